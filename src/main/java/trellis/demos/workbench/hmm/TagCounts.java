package trellis.demos.workbench.hmm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.demos.workbench.document.ModelDocument;
import trellis.hmm.Hmm;
import trellis.hmm.bayes.MapLearner.PseudoCounts;
import trellis.hmm.counting.PathCounts;
import trellis.hmm.emission.Family;
import trellis.math.Decimals;
import trellis.math.Matrices;
import trellis.math.Vectors;

/**
 * What has been counted in the first words of a tagged text.
 *
 * @param emissions how often each tag had each word
 */
record TagCounts(TaggedText text, double[] starts, DMatrixRMaj moves, DMatrixRMaj emissions) {
    static TagCounts of(TaggedText text, int words) {
        DMatrixRMaj emissions = new DMatrixRMaj(text.tags().size(), text.words().size());
        for (int s = 0, counted = 0; counted < words; s++) {
            int[] sentence = text.sentences().get(s);
            for (int n = 0; n < sentence.length && counted < words; n++, counted++) {
                emissions.add(text.paths().get(s)[n], sentence[n], 1);
            }
        }
        PathCounts counts = paths(text);
        return new TagCounts(text, counts.starts(words), counts.moves(words), emissions);
    }

    /** The model of the whole text, with this added to every count. */
    static Hmm model(TaggedText text, double pseudoCount) {
        return paths(text)
                .model(
                        Family.categorical(text.words().size()),
                        new PseudoCounts(pseudoCount, pseudoCount, pseudoCount),
                        new ArrayList<>());
    }

    /** A model file in which each number is still a count over its total. */
    ModelDocument document(double pseudoCount) {
        return ModelDocument.of(Map.of("kind", "hmm"))
                .with("title", "Counted from tagged text")
                .with("names.states", text.tags())
                .with("names.symbols", text.words())
                .with("initial", fractions(starts, pseudoCount))
                .with("transition", fractions(moves, pseudoCount))
                .with("emission.kind", "categorical")
                .with("emission.probabilities", fractions(emissions, pseudoCount));
    }

    private static PathCounts paths(TaggedText text) {
        return new PathCounts(text.observations(), text.paths(), text.tags().size());
    }

    private static List<List<String>> fractions(DMatrixRMaj counts, double pseudoCount) {
        List<List<String>> rows = new ArrayList<>();
        for (double[] row : Matrices.rows(counts)) {
            rows.add(fractions(row, pseudoCount));
        }
        return rows;
    }

    private static List<String> fractions(double[] counts, double pseudoCount) {
        double added = Vectors.sum(counts) + pseudoCount > 0 ? pseudoCount : 1;
        String total = Decimals.significant(Vectors.sum(counts) + counts.length * added, 12);
        List<String> cells = new ArrayList<>();
        for (double count : counts) {
            cells.add(count + added == 0 ? "0" : Decimals.significant(count + added, 12) + "/" + total);
        }
        return cells;
    }
}
