package trellis.demos.extensions.strokes;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.demo.parameter.Track;
import trellis.hmm.classify.RecogniserTraining;
import trellis.hmm.classify.Strokes;
import trellis.math.Decimals;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/** The real handwriting that ships with the demo. demos/data/SOURCES.md describes its two files. */
final class PenDigits {
    private PenDigits() {}

    /** The seed's choice of this many examples of each digit. */
    static List<RecogniserTraining.Example> training(Inputs inputs, int count) {
        List<RecogniserTraining.Example> examples = new ArrayList<>();
        for (int digit = 0; digit < Strokes.DIGITS; digit++) {
            List<List<String>> rows = rows(inputs, "pen-directions.csv", digit);
            Rng rng = inputs.random("training").stream(digit);
            for (int i = 0; i < count; i++) {
                List<String> row = rows.remove(rng.nextInt(rows.size()));
                String hex = row.get(3);
                double[] directions = Vectors.of(hex.length(), n -> "0123456789abcdef".indexOf(hex.charAt(n)));
                examples.add(new RecogniserTraining.Example(
                        digit, (int) Decimals.parse(row.get(1)), Matrices.of(directions.length, 1, directions)));
            }
        }
        return examples;
    }

    /** The strokes of this digit as the seed's writer wrote it. None of these writers is among those of the training. */
    static List<DMatrixRMaj> example(Inputs inputs, int digit) {
        List<List<String>> rows = rows(inputs, "pen-examples.csv", digit);
        return Track.strokes(rows.get(Math.floorMod(Inputs.SEED.get(inputs) - 1, rows.size()))
                .get(2));
    }

    private static List<List<String>> rows(Inputs inputs, String file, int digit) {
        List<List<String>> rows = new ArrayList<>();
        for (String line : Strings.split(inputs.definition().file(file), '\n')) {
            if (line.startsWith(digit + ",")) {
                rows.add(Strings.split(line, ','));
            }
        }
        return rows;
    }
}
