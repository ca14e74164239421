package trellis.api.extensions;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.api.FitOperations;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.ExtensionFormats;
import trellis.format.Field;
import trellis.format.ModelFile;
import trellis.hmm.classify.Classifier;
import trellis.hmm.classify.Discriminative;
import trellis.hmm.classify.Strokes;

/** The operations that classify sequences, and that make sequences of pen strokes. */
final class ClassifierOperations {
    private ClassifierOperations() {}

    static List<Operation> all() {
        return List.of(
                Operation.of("classifier.classify", ClassifierOperations::classify)
                        .takes("model", "observations")
                        .gives("best", "logLikelihoods", "logPosterior"),
                FitOperations.operation("classifier.fit", ClassifierOperations::fit)
                        .takes("model", "labels"),
                Operation.of("strokes.directions", ClassifierOperations::directions)
                        .takes("points")
                        .gives("observations"),
                Operation.of("strokes.sample", ClassifierOperations::sample)
                        .takes("digit", "seed", "distortion")
                        .gives("points"));
    }

    private static void classify(Field input, Results results) {
        Classifier.Verdict verdict = ExtensionFormats.CLASSIFIER
                .read(input.get("model"))
                .classify(input.get("observations").series());
        results.put("best", verdict::best);
        results.put("logLikelihoods", verdict::logLikelihoods);
        results.put("logPosterior", verdict::logPosterior);
    }

    private static void fit(Field input, Results results) {
        ModelFile<Classifier> start = ExtensionFormats.CLASSIFIER.readFile(input.get("model"));
        int[] labels = input.get("labels").wholes(0, start.model().models().size() - 1);
        Discriminative learner = new Discriminative(input.get("sequences").sequences(), labels);
        FitOperations.run(input, results, learner, start);
    }

    private static void directions(Field input, Results results) {
        DMatrixRMaj directions = Strokes.directions(input.get("points").matrix());
        results.reserve("points", directions.getNumElements(), "observations");
        results.rows("observations", () -> directions);
    }

    private static void sample(Field input, Results results) {
        Field distortion = input.get("distortion");
        DMatrixRMaj points = Strokes.digit(
                input.get("digit").whole(0, Strokes.DIGITS - 1),
                distortion.given() ? distortion.number() : 1,
                input.get("seed").rng());
        results.reserve("digit", points.getNumElements(), "points");
        results.rows("points", () -> points);
    }
}
