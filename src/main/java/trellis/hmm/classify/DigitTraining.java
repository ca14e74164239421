package trellis.hmm.classify;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.bayes.MapLearner;
import trellis.hmm.emission.Sequences;
import trellis.math.Checks;
import trellis.math.Rng;

/**
 * Maximum-likelihood training of an HMM for each digit, on strokes made from templates. It never changes: each round of EM
 * gives a new one.
 *
 * @param strokes the directions of each digit's training strokes
 * @param rounds how many rounds have been run, over all the digits
 */
public record DigitTraining(List<List<DMatrixRMaj>> strokes, Classifier classifier, int rounds) {
    public static final int ITERATIONS = 25;

    /** Without it, one direction that a state never saw in training would rule its digit out. */
    private static final MapLearner.PseudoCounts SMOOTHING = new MapLearner.PseudoCounts(0, 0, 0.25);

    /** Untrained models of this many states, and {@code count} strokes of each digit. */
    public static DigitTraining start(int states, int count, double distortion, Rng rng) {
        List<List<DMatrixRMaj>> strokes = write(count, distortion, rng);
        List<Hmm> models = new ArrayList<>();
        for (List<DMatrixRMaj> ofDigit : strokes) {
            models.add(Strokes.start(states, Sequences.of(ofDigit)));
        }
        return new DigitTraining(strokes, new Classifier(models, Starts.uniform(Strokes.DIGITS)), 0);
    }

    /** For each digit, the directions of this many strokes.  */
    public static List<List<DMatrixRMaj>> write(int count, double distortion, Rng rng) {
        Checks.range("strokes", count, 1, 10_000);
        List<List<DMatrixRMaj>> strokes = new ArrayList<>();
        for (int digit = 0; digit < Strokes.DIGITS; digit++) {
            List<DMatrixRMaj> ofDigit = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                ofDigit.add(
                        Strokes.directions(Strokes.digit(digit, distortion, rng.stream(i * Strokes.DIGITS + digit))));
            }
            strokes.add(ofDigit);
        }
        return strokes;
    }

    /** The share of the rounds that have been run. */
    public double progress() {
        return rounds / (double) (ITERATIONS * Strokes.DIGITS);
    }

    /** After one more round on one digit. */
    public DigitTraining next() {
        int digit = rounds % Strokes.DIGITS;
        List<Hmm> models = new ArrayList<>(classifier.models());
        MapLearner learner = new MapLearner(Sequences.of(strokes.get(digit)), SMOOTHING);
        models.set(digit, learner.improve(models.get(digit)).improved());
        return new DigitTraining(strokes, new Classifier(models, classifier.priors()), rounds + 1);
    }
}
