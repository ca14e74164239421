package trellis.hmm.classify;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.bayes.MapLearner;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Sequences;

/**
 * Learns a {@link DigitRecogniser} from handwriting, a digit at a time. People write one digit in different orders, such
 * as a 5 with its bar first or last, so a digit's HMM has a left-to-right branch for each style.
 */
public final class RecogniserTraining {
    /** A digit as {@link Strokes#directions}. Examples of one digit with the same style train the same branch. */
    public record Example(int digit, int style, DMatrixRMaj directions) {}

    private static final int ROUNDS = 8;

    /** Without it, one direction that a state never saw in training would rule its digit out. */
    private static final MapLearner.PseudoCounts PRIOR = new MapLearner.PseudoCounts(0, 0, 0.03);

    /** The share of a direction's probability that goes to each of its two neighbours, since other writers slant more. */
    private static final double BLUR = 0.22;

    private final List<Example> examples;
    private final int states;
    private final List<Hmm> models = new ArrayList<>();

    /** Every digit needs an example. Each branch has this many states. */
    public RecogniserTraining(List<Example> examples, int states) {
        this.examples = examples;
        this.states = states;
    }

    /** Trains the next digit's model, and says whether any is left. */
    public boolean advance() {
        if (progress() < 1) {
            models.add(train(models.size()));
        }
        return progress() < 1;
    }

    public double progress() {
        return models.size() / (double) Strokes.DIGITS;
    }

    /** The result, once no digit is left. */
    public DigitRecogniser recogniser() {
        return new DigitRecogniser(new Classifier(List.copyOf(models), Starts.uniform(Strokes.DIGITS)));
    }

    private Hmm train(int digit) {
        Map<Integer, List<DMatrixRMaj>> styles = new LinkedHashMap<>();
        double total = 0;
        for (Example example : examples) {
            if (example.digit == digit) {
                styles.computeIfAbsent(example.style, style -> new ArrayList<>())
                        .add(example.directions);
                total++;
            }
        }
        int size = styles.size() * states;
        double[] initial = new double[size];
        DMatrixRMaj transition = new DMatrixRMaj(size, size);
        DMatrixRMaj emission = new DMatrixRMaj(size, Strokes.DIRECTIONS);
        int first = 0;
        for (List<DMatrixRMaj> style : styles.values()) {
            Hmm branch = branch(Sequences.of(style));
            initial[first] = style.size() / total;
            DMatrixRMaj moves = branch.transition();
            for (int k = 0; k < states; k++) {
                System.arraycopy(moves.data, k * states, transition.data, (first + k) * size + first, states);
            }
            System.arraycopy(
                    directions(branch).data, 0, emission.data, first * Strokes.DIRECTIONS, states * Strokes.DIRECTIONS);
            first += states;
        }
        return new Hmm(initial, transition, new Categorical(emission));
    }

    private Hmm branch(Sequences style) {
        MapLearner learner = new MapLearner(style, PRIOR);
        Hmm model = Strokes.start(states, style);
        for (int round = 0; round < ROUNDS; round++) {
            Hmm improved = learner.improve(model).improved();
            model = new Hmm(improved.initial(), improved.transition(), new Categorical(blurred(directions(improved))));
        }
        return model;
    }

    private static DMatrixRMaj directions(Hmm model) {
        return ((Categorical) model.emission()).probabilities();
    }

    private static DMatrixRMaj blurred(DMatrixRMaj table) {
        int count = Strokes.DIRECTIONS;
        DMatrixRMaj blurred = new DMatrixRMaj(table.numRows, count);
        for (int k = 0; k < table.numRows; k++) {
            for (int d = 0; d < count; d++) {
                double neighbours = table.get(k, (d + 1) % count) + table.get(k, (d + count - 1) % count);
                blurred.set(k, d, (1 - 2 * BLUR) * table.get(k, d) + BLUR * neighbours);
            }
        }
        return blurred;
    }
}
