package trellis.lds;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.lds.kernel.FilteredBelief;
import trellis.lds.kernel.SmoothedBelief;
import trellis.lds.kernel.SquareRoots;
import trellis.lds.kernel.Tiling;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.RowSink;
import trellis.math.Vectors;

/** The filter, and the smoother if an output needs it, over one sequence. It advances in slices. */
public final class KalmanRun {
    /** Says where the filtered and smoothed means and covariances go. Those sent elsewhere have no rows in the result. */
    @FunctionalInterface
    public interface Destinations {
        /** Null keeps the output in the result. */
        @Nullable
        RowSink of(Output output, int rows, int columns);
    }

    /** The most steps that are taken at once while the gains stay as they are. */
    private static final int STRETCH = 256;

    private final StateSpace model;
    private final DMatrixRMaj observations;
    private final int steps;
    private final int m;
    private final List<Output> wanted;
    private final ForwardPass forward;
    private final KalmanSmoother smoother;
    private final Posterior parts;
    private final BeliefRecorder filtered;
    private final BeliefRecorder smoothed;

    /** The means of such a stretch. */
    private final double[] stretch;

    /** Whether any output besides those is wanted. */
    private final boolean detailed;

    /** Steps to take in all, forward and then backward. */
    private final int total;

    private int taken;

    public KalmanRun(StateSpace model, DMatrixRMaj observations, Output... outputs) {
        this(model, observations, ForwardPass.TAPE_NUMBERS, outputs);
    }

    /** For long series and large states: it also has the tiled kernels, whose last bits may differ for a large state. */
    public KalmanRun(StateSpace model, DMatrixRMaj observations, Destinations destinations, Output... outputs) {
        this(model, observations, ForwardPass.TAPE_NUMBERS, new Tiling(), destinations, outputs);
    }

    KalmanRun(StateSpace model, DMatrixRMaj observations, int tapeNumbers, Output... outputs) {
        this(model, observations, tapeNumbers, null, (output, rows, columns) -> null, outputs);
    }

    KalmanRun(
            StateSpace model,
            DMatrixRMaj observations,
            int tapeNumbers,
            @Nullable Tiling tiling,
            Destinations destinations,
            Output... outputs) {
        int d = model.sensor().apply(0).outputs();
        Checks.observations("observations", observations, d);
        this.model = model;
        this.observations = observations;
        steps = observations.numRows;
        m = model.prior().outputs();
        wanted = Arrays.asList(outputs);
        for (Output output : outputs) {
            Checks.fits("observations", (double) steps * width(output, d));
        }
        SmoothedBelief.Depth depth = wants(Output.PAIR_COVARIANCES)
                ? SmoothedBelief.Depth.PAIRS
                : wants(Output.SMOOTHED_COVARIANCES) || wants(Output.SMOOTHED_SIGNALS)
                        ? SmoothedBelief.Depth.COVARIANCES
                        : SmoothedBelief.Depth.MEANS;
        boolean smoothing = depth != SmoothedBelief.Depth.MEANS || wants(Output.SMOOTHED_MEANS);
        total = smoothing ? 2 * steps : steps;
        forward = new ForwardPass(model, steps, smoothing, tapeNumbers, tiling);
        forward.start(observations);
        smoother = new KalmanSmoother(forward, depth);
        filtered = new BeliefRecorder(
                Output.FILTERED_MEANS, Output.FILTERED_COVARIANCES, wanted, steps, m, destinations, tiling);
        smoothed = new BeliefRecorder(
                Output.SMOOTHED_MEANS, Output.SMOOTHED_COVARIANCES, wanted, steps, m, destinations, tiling);
        stretch = new double[Math.min(STRETCH, steps) * m];
        detailed = wants(Output.PREDICTED)
                || wants(Output.INNOVATIONS)
                || wants(Output.GAINS)
                || wants(Output.SMOOTHER_GAINS)
                || wants(Output.PAIR_COVARIANCES)
                || wants(Output.SMOOTHED_SIGNALS);
        parts = new Posterior(
                0,
                filtered.kept,
                smoothed.kept,
                GaussianSeries.allocate(rows(Output.PREDICTED), rows(Output.PREDICTED), m),
                GaussianSeries.allocate(rows(Output.INNOVATIONS), rows(Output.INNOVATIONS), d),
                new DMatrixRMaj(rows(Output.INNOVATIONS), d),
                new double[rows(Output.INNOVATIONS)],
                new DMatrixRMaj(rows(Output.GAINS), m * d),
                new DMatrixRMaj(Math.max(0, rows(Output.SMOOTHER_GAINS) - 1), m * m),
                new DMatrixRMaj(Math.max(0, rows(Output.PAIR_COVARIANCES) - 1), m * m),
                GaussianSeries.allocate(rows(Output.SMOOTHED_SIGNALS), rows(Output.SMOOTHED_SIGNALS), d));
    }

    /** Takes up to this many steps, forward or backward, and says whether there are more to take. */
    public boolean advance(int count) {
        try {
            for (int end = taken + Math.min(count, total - taken); taken < end; ) {
                int most = Math.min(STRETCH, end - taken);
                taken += taken < steps
                        ? goForward(taken, Math.min(most, steps - taken))
                        : goBack(total - 1 - taken, most);
            }
        } catch (InvalidInput fault) {
            throw ForwardPass.named(fault);
        }
        if (taken == total) {
            forward.tape.release();
        }
        return taken < total;
    }

    /** The share of the work that is done. */
    public double progress() {
        return (double) taken / total;
    }

    /** Takes the remaining steps. */
    public Posterior run() {
        // Browsers optimise a function between calls, so one long call would stay slow.
        boolean more = true;
        while (more) {
            more = advance(256);
        }
        return new Posterior(
                forward.logLikelihood(),
                parts.filtered(),
                parts.smoothed(),
                parts.predicted(),
                parts.predictedObservations(),
                parts.innovations(),
                parts.logNormalizers(),
                parts.gains(),
                parts.smootherGains(),
                parts.pairCovariances(),
                parts.smoothedSignals());
    }

    KalmanFilter filter() {
        return forward.filter;
    }

    private boolean wants(Output output) {
        return wanted.contains(output);
    }

    private int rows(Output output) {
        return wants(output) ? steps : 0;
    }

    /** The numbers a step in the output's largest array. */
    private int width(Output output, int d) {
        return switch (output) {
            case FILTERED_MEANS, SMOOTHED_MEANS -> m;
            case INNOVATIONS, SMOOTHED_SIGNALS -> d * d;
            case GAINS -> m * d;
            default -> m * m;
        };
    }

    /** Takes at least one step and up to {@code most}, and returns how many. Those that keep V are recorded together. */
    private int goForward(int first, int most) {
        FilteredBelief belief = forward.filter.belief;
        int count = 0;
        do {
            forward.predict(first + count);
            if (detailed) {
                updateInDetail(first + count);
            } else {
                forward.update(first + count);
            }
            if (belief.reused()) {
                Vectors.copy(belief.mean(), 0, stretch, count++ * m, m);
            }
        } while (belief.reused() && count < most);
        if (count > 0) {
            filtered.recordStretch(first, first + count - 1, stretch, 0);
        }
        if (!belief.reused()) {
            filtered.record(first + count++, belief.mean(), belief, true);
        }
        return count;
    }

    private int goBack(int n, int most) {
        int count = detailed ? 0 : smoother.belief.repeat(most, stretch);
        if (count == 0) {
            stepBackward(n);
            return 1;
        }
        smoothed.recordStretch(n, n - count + 1, stretch, stretch.length - count * m);
        return count;
    }

    private void updateInDetail(int n) {
        KalmanFilter filter = forward.filter;
        if (parts.predicted().means().numRows > 0) {
            parts.predicted().set(n, filter.mean(), filter.covariance());
        }
        if (parts.innovations().numRows > 0) {
            reportInnovation(n);
            parts.logNormalizers()[n] = forward.update(n);
        } else {
            forward.update(n);
        }
        if (parts.gains().numRows > 0) {
            GaussianSeries.setRow(parts.gains(), n, filter.gain().data);
        }
        if (n < parts.smootherGains().numRows) {
            // J_n (13.102) is the gain of an update that observes the next state.
            KalmanFilter ahead = filter.copy();
            ahead.update(model.into(n + 1), new double[m], 0);
            GaussianSeries.setRow(parts.smootherGains(), n, ahead.gain().data);
        }
    }

    private void reportInnovation(int n) {
        LinearGaussian sensor = model.sensor().apply(n);
        int d = observations.numCols;
        Checks.length("", d, sensor.outputs());
        DMatrixRMaj stateFactor = forward.filter.belief.covarianceFactor();
        checkReading(n, sensor, stateFactor);
        double[] expected = forward.filter.observationMean(sensor);
        parts.predictedObservations().set(n, expected, sensor.link.outputCovariance(stateFactor));
        for (int i = 0; i < d; i++) {
            parts.innovations().data[n * d + i] = observations.data[n * d + i] - expected[i];
        }
    }

    private static void checkReading(int n, LinearGaussian sensor, DMatrixRMaj stateFactor) {
        if (sensor.link.swampedBy(stateFactor)) {
            throw new InvalidInput(Checks.at("", n), "cannot be predicted: " + KalmanFilter.SWAMPED);
        }
    }

    private void stepBackward(int n) {
        smoother.smooth(n);
        SmoothedBelief belief = smoother.belief;
        smoothed.record(n, belief.mean(), belief, belief.changed());
        if (detailed) {
            reportSmoothedDetail(n);
        }
    }

    private void reportSmoothedDetail(int n) {
        if (n < parts.pairCovariances().numRows) {
            GaussianSeries.setRow(parts.pairCovariances(), n, smoother.pairCovariance().data);
        }
        if (parts.smoothedSignals().means().numRows > 0) {
            LinearGaussian sensor = model.sensor().apply(n);
            DMatrixRMaj factor = smoother.belief.factor();
            checkReading(n, sensor, factor);
            double[] signal = new double[sensor.outputs()];
            sensor.link.mean(smoother.belief.mean(), signal);
            parts.smoothedSignals()
                    .set(n, signal, SquareRoots.covariance(SquareRoots.product(sensor.link.matrix, factor)));
        }
    }
}
