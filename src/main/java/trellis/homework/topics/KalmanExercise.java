package trellis.homework.topics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.formula.Term;
import trellis.demo.offer.ModelAndData;
import trellis.format.LdsSchedule;
import trellis.homework.exercise.Exercise;
import trellis.homework.exercise.Perturbation;
import trellis.homework.exercise.Topic;
import trellis.homework.exercise.Variant;
import trellis.homework.exercise.Vary;
import trellis.lds.GaussianSeries;
import trellis.lds.KalmanRun;
import trellis.lds.Lds;
import trellis.lds.Output;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.plot.text.RichText;

/**
 * One step of the Kalman filter, and one back of the smoother. Of a model that falls into independent parts, such as the
 * two axes of a track, it takes the first, and of many readings the first two.
 */
public final class KalmanExercise implements Exercise {
    static final Topic PREDICTION = new Topic("prediction", "The prediction");
    static final Topic GAIN = new Topic("gain", "The Kalman gain");
    static final Topic UPDATE = new Topic("update", "The new mean and covariance");
    static final Topic LIKELIHOOD = new Topic("likelihood", "The likelihood of the reading");
    static final Topic SMOOTHER = new Topic("smoother", "A step of the smoother");

    private static final int MOST_STATES = 4;

    /** In deviations from 0. */
    private static final double FARTHEST = 1000;

    /** The largest matrix that is inverted by hand. */
    private static final int MOST_INVERTED = 2;

    /** The step that is worked out, from 1. */
    final int step;

    /** As {@code RichText}. */
    final List<String> states = new ArrayList<>();

    final List<String> columns = new ArrayList<>();
    final boolean isPart;
    private final Vary vary;
    private final boolean smooths;
    private final KalmanNumbers own;

    /** {@code smooths} says whether the figure shows the smoother. */
    public KalmanExercise(ModelAndData source, Vary vary, boolean smooths) {
        this.vary = vary;
        this.smooths = smooths;
        DMatrixRMaj data = source.observations();
        LdsSchedule schedule = source.schedule();
        GaussianSeries beliefs = new KalmanRun(
                        schedule.stateSpace(), data, Output.FILTERED_MEANS, Output.FILTERED_COVARIANCES)
                .run()
                .filtered();
        int n = nearestReadStep(data, stepWithFewDigits(beliefs, source.step() - 1));
        Lds model = schedule.at(n);
        List<Integer> read = new ArrayList<>();
        for (int d = 0; d < data.numCols && n > 0; d++) {
            if (!Double.isNaN(data.get(n, d))) {
                read.add(d);
            }
        }
        List<Integer> kept = linkedStates(model, read);
        while (read.size() > MOST_INVERTED) {
            read.remove(MOST_INVERTED);
        }
        int before = Math.max(0, n - 1);
        own = new KalmanNumbers(
                part(model.transition(), kept, kept),
                part(model.transitionOffset(), kept),
                part(model.processNoise(), kept, kept),
                part(model.observation(), read, kept),
                part(model.observationOffset(), read),
                part(model.observationNoise(), read, read),
                part(beliefs.mean(before), kept),
                part(beliefs.covariance(before), kept, kept),
                part(Matrices.row(data, n), read));
        step = n + 1;
        isPart = kept.size() < model.stateSize();
        for (int i : kept) {
            states.add(component(source.states(), "z", i));
        }
        for (int d : read) {
            columns.add(component(source.columns(), "x", d));
        }
    }

    /** None if the model is too large, or if no step after the first has a reading. */
    @Override
    public List<Topic> topics() {
        if (columns.isEmpty() || states.isEmpty() || states.size() > MOST_STATES) {
            return List.of();
        }
        return states.size() > MOST_INVERTED
                ? List.of(PREDICTION, GAIN, UPDATE, LIKELIHOOD)
                : List.of(PREDICTION, GAIN, UPDATE, LIKELIHOOD, SMOOTHER);
    }

    @Override
    public List<Topic> usualTopics() {
        List<Topic> usual = new ArrayList<>(topics());
        usual.removeIf(topic -> topic.equals(LIKELIHOOD) || (topic.equals(SMOOTHER) && !smooths));
        return usual;
    }

    /** The maps say what the states are, so they stay. The noises and the belief's covariance are what varies of the model. */
    @Override
    public Variant draw(Rng rng, int attempt) {
        Perturbation parameters = new Perturbation(rng, vary.parameters());
        Perturbation data = new Perturbation(rng, vary.data());
        DMatrixRMaj mean = column(
                states.size(),
                i -> data.shifted(own.mean().get(i), Math.sqrt(own.covariance().get(i, i))));
        KalmanNumbers unread = new KalmanNumbers(
                kept(own.transition()),
                kept(own.drift()),
                parameters.covariance(own.processNoise()),
                kept(own.sensor()),
                kept(own.bias()),
                parameters.covariance(own.sensorNoise()),
                mean,
                parameters.covariance(own.covariance()),
                own.reading().createLike());
        KalmanStep expected = new KalmanStep(this, unread, null);
        for (int d = 0; d < columns.size(); d++) {
            double spread = Math.sqrt(expected.readingCovariance()[d][d].value());
            // A reading that is just as expected would leave the mean where it was.
            double surprise = (0.5 + 1.5 * rng.uniform()) * (rng.nextInt(2) == 0 ? -spread : spread);
            double reading = vary.data()
                    ? Perturbation.roundedFor(expected.expectedReading(d).evaluate(Term::value) + surprise, spread)
                    : Perturbation.kept(
                            own.reading().get(d), Math.sqrt(own.sensorNoise().get(d, d)));
            unread.reading().set(d, reading);
        }
        return new KalmanVariant(this, unread, null);
    }

    /** One that is only called z1 or x2 goes by its number, since another notation has other letters. */
    private static String component(List<String> names, String letter, int index) {
        boolean unnamed = names.isEmpty() || names.get(index).equals(letter + (index + 1));
        return unnamed ? "" + (index + 1) : RichText.literal(names.get(index));
    }

    /** The step on show, unless the state has drifted so far by then that an earlier one saves writing many digits. */
    private static int stepWithFewDigits(GaussianSeries beliefs, int shown) {
        for (int n = shown; n > 0; n /= 2) {
            boolean near = true;
            double[] mean = beliefs.mean(n);
            for (int i = 0; i < mean.length; i++) {
                near &= beliefs.variance(n, i) == 0 || Math.abs(mean[i]) < FARTHEST * Math.sqrt(beliefs.variance(n, i));
            }
            if (near) {
                return n;
            }
        }
        return shown;
    }

    /** From 0, and never the first, which has no step before it. It is 0 if there is none. */
    private static int nearestReadStep(DMatrixRMaj data, int shown) {
        int nearest = 0;
        for (int n = 1; n < data.numRows; n++) {
            if (!Matrices.allMissing(Matrices.row(data, n))
                    && (nearest == 0 || Math.abs(n - shown) <= Math.abs(nearest - shown))) {
                nearest = n;
            }
        }
        return nearest;
    }

    /** The states that the first reading depends on in any way. Readings of other states are dropped from the list. */
    private static List<Integer> linkedStates(Lds model, List<Integer> read) {
        int size = model.stateSize();
        DMatrixRMaj transition = model.transition();
        DMatrixRMaj noise = model.processNoise();
        DMatrixRMaj sensor = model.observation();
        DMatrixRMaj sensorNoise = model.observationNoise();
        // States, and then readings.
        List<Integer> found = new ArrayList<>();
        for (int i = 0; i < size && size <= MOST_INVERTED; i++) {
            found.add(i);
        }
        if (!read.isEmpty()) {
            found.add(size + read.get(0));
        }
        for (int next = 0; next < found.size(); next++) {
            for (int other = 0; other < size + sensor.numRows; other++) {
                int low = Math.min(found.get(next), other);
                int high = Math.max(found.get(next), other);
                boolean linked = high < size
                        ? transition.get(low, high) != 0 || transition.get(high, low) != 0 || noise.get(low, high) != 0
                        : (low < size ? sensor.get(high - size, low) : sensorNoise.get(high - size, low - size)) != 0;
                if (linked && !found.contains(other)) {
                    found.add(other);
                }
            }
        }
        read.removeIf(d -> !found.contains(size + d));
        List<Integer> states = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            if (found.contains(i)) {
                states.add(i);
            }
        }
        return states;
    }

    private static DMatrixRMaj part(DMatrixRMaj matrix, List<Integer> rows, List<Integer> columns) {
        DMatrixRMaj part = new DMatrixRMaj(rows.size(), columns.size());
        Arrays.setAll(part.data, i -> matrix.get(rows.get(i / part.numCols), columns.get(i % part.numCols)));
        return part;
    }

    private static DMatrixRMaj part(double[] vector, List<Integer> entries) {
        return column(entries.size(), i -> vector[entries.get(i)]);
    }

    private static DMatrixRMaj column(int size, IntToDoubleFunction entry) {
        return Matrices.of(size, 1, Vectors.of(size, entry));
    }

    private static DMatrixRMaj kept(DMatrixRMaj matrix) {
        return Matrices.of(
                matrix.numRows,
                matrix.numCols,
                Vectors.of(matrix.getNumElements(), i -> Perturbation.kept(matrix.get(i))));
    }
}
