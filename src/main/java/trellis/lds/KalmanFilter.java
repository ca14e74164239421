package trellis.lds;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * The Kalman step (§13.3.1) on a Gaussian belief, in square-root form. Each call takes its own link, so matrices may
 * change at every step; while the same objects are passed and the covariance has settled, the gain is reused.
 */
public final class KalmanFilter {
    private final int m;
    private final boolean smoothing;
    private final ExactReadings exactReadings;
    private double[] mean;
    private double[] previousMean;

    /** S, lower triangular. While a prediction is pending it belongs to the state before. */
    final double[] factor;

    /** The prediction whose covariance the next update will work into its one QR. */
    private @Nullable LinearGaussian pending;

    private JointFactor joint;
    private double[] surprises = new double[0];
    private double[] whitened = new double[0];

    /** Whether the joint factor both starts from and leads to the present factor. */
    private boolean steady;

    private boolean reused;

    /** Starts from N(mean, covariance), ready for an update or a prediction. */
    public KalmanFilter(double[] mean, DMatrixRMaj covariance) {
        this(mean.length, false);
        predict(LinearGaussian.prior(mean, covariance));
    }

    /** Starts from a state that is known to be zero. */
    KalmanFilter(int stateSize, boolean smoothing) {
        this.m = stateSize;
        this.smoothing = smoothing;
        exactReadings = new ExactReadings(m);
        mean = new double[m];
        previousMean = new double[m];
        factor = new double[m * m];
        joint = new JointFactor(m, 0, smoothing);
    }

    /** An independent filter with the same belief, for following several hypotheses. */
    public KalmanFilter copy() {
        KalmanFilter copy = new KalmanFilter(m, smoothing);
        copy.restore(mean, factor);
        copy.pending = pending;
        Triangles.copy(previousMean, 0, copy.previousMean, 0, m);
        copy.exactReadings.copyFrom(exactReadings);
        return copy;
    }

    /**
     * Makes the state exactly the M values at {@code from}. A prediction and an update then give the optimal particle
     * proposal p(z_n | z_{n−1}, x_n), and particles after the first reuse the gain.
     */
    public void reset(double[] state, int from) {
        Checks.range("from", from, 0, state.length - m);
        Triangles.copy(state, from, mean, 0, m);
        Arrays.fill(factor, 0);
        exactReadings.clear();
        pending = null;
        steady = false;
    }

    /** Moves the belief one step on: p(z_n | x_1..x_{n−1}) (13.87). */
    public void predict(LinearGaussian dynamics) {
        if (dynamics.outputs() != m || dynamics.inputs() != m) {
            Checks.shape("dynamics", dynamics.matrix, m, m);
        }
        settle();
        double[] before = mean;
        mean = previousMean;
        previousMean = before;
        dynamics.mean(before, mean);
        pending = dynamics;
    }

    /**
     * Conditions the belief on the D values of {@code x} at {@code from}, NaN where missing (13.89, 13.90).
     *
     * @return ln c_n = ln p(x_n | x_1..x_{n−1}) (13.91), to which an entry that is determined exactly adds 0; −∞ if
     *     such an entry has another value; NaN if the numbers overflowed
     */
    public double update(LinearGaussian sensor, double[] x, int from) {
        int d = sensor.outputs();
        if (sensor.inputs() != m || from < 0 || from > x.length - d) {
            Checks.shape("sensor", sensor.matrix, d, m);
            throw new InvalidInput("observation", "must have " + d + " values");
        }
        LinearGaussian dynamics = pending;
        if (dynamics == null) {
            dynamics = LinearGaussian.identity(m);
            predict(dynamics);
        }
        pending = null;
        updateFactor(dynamics, sensor, x, from);
        double logNormalizer = updateMean(sensor, x, from);
        if (sensor.exact()) {
            exactReadings.notePrediction(dynamics, previousMean);
            if (!exactReadings.reconcile(joint, dynamics, sensor, x, from, surprises, mean)) {
                return Double.NEGATIVE_INFINITY;
            }
        }
        return logNormalizer;
    }

    /** μ_n after an update, A μ_{n−1} after a prediction. */
    public double[] mean() {
        return mean.clone();
    }

    /** V_n after an update, P_{n−1} after a prediction (13.88). */
    public DMatrixRMaj covariance() {
        return Factors.covariance(spread());
    }

    /** The mean of what this sensor would read now: C A μ_{n−1} plus the offset, after a prediction. */
    public double[] observationMean(LinearGaussian sensor) {
        Checks.shape("sensor", sensor.matrix, sensor.outputs(), m);
        double[] expected = new double[sensor.outputs()];
        sensor.mean(mean, expected);
        return expected;
    }

    /** The covariance of that reading: the innovation's, C P Cᵀ + Σ, after a prediction (13.91). */
    public DMatrixRMaj observationCovariance(LinearGaussian sensor) {
        Checks.shape("sensor", sensor.matrix, sensor.outputs(), m);
        return Factors.covariance(sensor.spread(spread()));
    }

    /** K_n of the last update (13.92), M×D, with zero columns for entries that were missing or determined. */
    public DMatrixRMaj gain() {
        return joint.gain();
    }

    /** Writes a draw from the belief as the M values at {@code to}. */
    public void sample(Rng rng, double[] into, int to) {
        Checks.range("to", to, 0, into.length - m);
        settle();
        Triangles.copy(mean, 0, into, to, m);
        for (int k = 0; k < m; k++) {
            double draw = rng.gaussian();
            for (int i = k; i < m; i++) {
                into[to + i] += factor[i * m + k] * draw;
            }
        }
    }

    /** Goes to an earlier belief, from which the same steps give the same factors whatever came between. */
    void restore(double[] mean, double[] factor) {
        Triangles.copy(mean, 0, this.mean, 0, m);
        Triangles.copy(factor, 0, this.factor, 0, m * m);
        pending = null;
        steady = false;
        joint.forget();
    }

    /** Whether the last update kept the joint factor of the one before. */
    boolean reused() {
        return reused;
    }

    JointFactor joint() {
        return joint;
    }

    /** The mean, until the next prediction. */
    double[] liveMean() {
        return mean;
    }

    /** Writes the mean, then Lux e: what the last observation says about the state before, in its whitened terms. */
    void writeForSmoother(double[] into, int to) {
        double[] lower = joint.lower;
        double[] mean = this.mean;
        double[] e = whitened;
        for (int i = 0, size = joint.size, row = size * size; i < mean.length; i++, row += size) {
            into[to + i] = mean[i];
            into[to + mean.length + i] = Triangles.dot(lower, row, e, e.length);
        }
    }

    private DMatrixRMaj spread() {
        DMatrixRMaj s = Matrices.of(m, m, factor);
        return pending == null ? s : pending.spread(s);
    }

    /** Works a pending prediction into the factor, as an update that observes nothing. */
    private void settle() {
        if (pending != null) {
            double[] nothing = new double[0];
            update(new LinearGaussian(new DMatrixRMaj(0, m), nothing, new DMatrixRMaj(0, 0)), nothing, 0);
        }
    }

    private void updateFactor(LinearGaussian dynamics, LinearGaussian sensor, double[] x, int from) {
        int d = sensor.outputs();
        if (d != joint.d) {
            joint = new JointFactor(m, d, smoothing);
            surprises = new double[d];
            whitened = new double[d];
        }
        reused = joint.serves(dynamics, sensor, x, from) && (steady || joint.startedFrom(factor));
        if (reused && steady) {
            return;
        }
        if (!reused) {
            joint.compute(factor, dynamics, sensor, x, from);
        }
        Triangles.copy(joint.factor, 0, factor, 0, m * m);
        steady = reused && joint.startedFrom(factor);
    }

    private double updateMean(LinearGaussian sensor, double[] x, int from) {
        double[] lower = joint.lower;
        double[] precisions = joint.precisions;
        double[] surprises = this.surprises;
        double[] mean = this.mean;
        double[] e = whitened;
        int d = e.length;
        int size = joint.size;
        sensor.mean(mean, surprises);
        double distance = 0;
        for (int i = 0; i < d; i++) {
            double value = x[from + i];
            double surprise = Double.isNaN(value) ? 0 : value - surprises[i] - Triangles.dot(lower, i * size, e, i);
            double white = surprise * precisions[i];
            surprises[i] = surprise;
            e[i] = white;
            distance += white * white;
        }
        double total = distance;
        for (int i = 0, row = d * size; i < mean.length; i++, row += size) {
            double moved = mean[i] + Triangles.dot(lower, row, e, d);
            mean[i] = moved;
            total += moved;
        }
        return Double.isFinite(total) ? joint.logPeak - distance / 2 : Double.NaN;
    }
}
