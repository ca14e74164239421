package trellis.lds.kernel;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/** The filter's Gaussian, as a mean and a square root of its covariance, with the phases of a Kalman step on it. */
public final class FilteredBelief implements FactorSquare.Factored {
    final int m;

    /** The mean after the latest phase. */
    double[] mean;

    /** μ_{n−1}, from which the latest prediction was made. */
    private double[] previousMean;

    /** S: S Sᵀ is the V of the latest update. */
    final double[] factor;

    final SplitMean split;
    JointFactor joint;
    Innovation innovation;
    private final boolean smoothing;
    private final @Nullable Tiling tiling;

    /** A and Γ of the latest prediction. Until the update, P is held as its factor [A S | Γ^½]. */
    private @Nullable FactoredLink dynamics;

    private boolean predicted;

    /** Whether the joint factor both starts from and leads to the present factor. */
    private boolean steady;

    private boolean reused;

    /** A state that is known to be zero. With {@code smoothing}, each step also works out what a smoother needs. */
    public FilteredBelief(int stateSize, boolean smoothing, @Nullable Tiling tiling) {
        m = stateSize;
        this.smoothing = smoothing;
        this.tiling = tiling;
        mean = new double[m];
        previousMean = new double[m];
        factor = new double[m * m];
        split = new SplitMean(m);
        joint = new JointFactor(m, 0, smoothing, tiling);
        innovation = new Innovation(joint);
    }

    /** A μ + offset. */
    public void predictMean(FactoredLink link) {
        double[] before = mean;
        mean = previousMean;
        previousMean = before;
        link.mean(before, mean);
    }

    /** P = A V Aᵀ + Γ. Its factor [A S | Γ^½] is multiplied out as part of the next {@link #gain}. */
    public void predictCovariance(FactoredLink link) {
        dynamics = link;
        predicted = true;
    }

    /** The joint factor of the reading and the state, which holds K. The last one is reused if nothing has changed. */
    public JointFactor gain(FactoredLink sensor, double[] x, int from) {
        FactoredLink link = dynamics();
        reused = joint.serves(link, sensor, x, from) && (steady || joint.startedFrom(factor));
        if (!reused || joint.wide) {
            factorise(link, sensor, x, from);
        }
        return joint;
    }

    /** x − C A μ − offset. */
    public Innovation innovation(FactoredLink sensor, double[] x, int from) {
        if (split.active) {
            innovation.setExplained(split.residuals);
        } else {
            innovation.set(sensor, x, from, mean);
        }
        return innovation;
    }

    /** Adds K × innovation to the mean. */
    public void correctMean(JointFactor gain, Innovation innovation) {
        double total = split.active ? split.update(gain, innovation, mean) : addCorrection(gain, innovation);
        if (!Double.isFinite(total)) {
            innovation.distance = Double.NaN;
        }
    }

    /** V = (I − K C) P, whose factor the QR has already left in the joint factor. */
    public void correctCovariance(JointFactor gain) {
        predicted = false;
        if (!(reused && steady)) {
            Vectors.copy(gain.factor, 0, factor, 0, m * m);
            steady = reused && gain.startedFrom(factor);
        }
    }

    /** Whether S is sure to be lower triangular. */
    boolean triangular() {
        return !split.active;
    }

    /** Whether the latest update failed because a variable was a small difference of huge terms. */
    public boolean swamped() {
        return joint.swamped;
    }

    /** Whether a prediction awaits its update. */
    public boolean predicted() {
        return predicted;
    }

    /** Whether the last update kept the gain and covariance of the one before. */
    public boolean reused() {
        return reused;
    }

    /** The dynamics of the latest prediction. */
    public FactoredLink dynamics() {
        if (dynamics == null) {
            throw new IllegalStateException("Nothing has been predicted");
        }
        return dynamics;
    }

    /** The joint factor of the latest update. */
    public JointFactor joint() {
        return joint;
    }

    /** The belief's own array, as are the next two: read them before the next phase. */
    public double[] mean() {
        return mean;
    }

    public double[] previousMean() {
        return previousMean;
    }

    public double[] updatedFactor() {
        return factor;
    }

    @Override
    public void writeCovariance(FactorSquare square, double[] into) {
        if (joint.squared != null) {
            joint.squared.writeCovariance(into);
        } else {
            square.write(factor, triangular(), into);
        }
    }

    /** A factor of P after a prediction, and of V after an update. */
    public DMatrixRMaj covarianceFactor() {
        DMatrixRMaj s = Matrices.of(m, m, factor);
        return predicted ? dynamics().outputFactor(s) : s;
    }

    /** Moves one component of an updated mean. */
    public void addToMean(int component, double change) {
        mean[component] += change;
        split.base[component] += change;
    }

    /** Writes a draw from an updated belief as the M values at {@code to}. */
    public void sample(Rng rng, double[] into, int to) {
        Vectors.copy(mean, 0, into, to, m);
        for (int k = 0; k < m; k++) {
            double draw = rng.gaussian();
            for (int i = 0; i < m; i++) {
                into[to + i] += factor[i * m + k] * draw;
            }
        }
    }

    /** Makes the state exactly the M values at {@code from}. */
    public void setKnown(double[] state, int from) {
        Vectors.copy(state, from, mean, 0, m);
        Arrays.fill(factor, 0);
        split.active = false;
        predicted = false;
        steady = false;
    }

    /** Takes on another belief, from which the same steps give the same factors whatever this one did before. */
    public void setTo(FilteredBelief other) {
        Vectors.copy(other.mean, 0, mean, 0, m);
        Vectors.copy(other.previousMean, 0, previousMean, 0, m);
        Vectors.copy(other.factor, 0, factor, 0, m * m);
        split.setTo(other.split);
        dynamics = other.dynamics;
        predicted = other.predicted;
        steady = false;
        joint.forget();
    }

    /** Subtracts the mean, leaving the covariance. */
    public void centre() {
        Arrays.fill(mean, 0);
        Arrays.fill(split.base, 0);
        Arrays.fill(split.shift, 0);
    }

    /** Returns a sum that is finite unless something overflowed. */
    private double addCorrection(JointFactor gain, Innovation innovation) {
        double[] lower = gain.lower;
        double[] e = innovation.whitened;
        double[] mean = this.mean;
        double total = innovation.distance;
        for (int i = 0, size = gain.size, row = e.length * size; i < mean.length; i++, row += size) {
            double moved = mean[i] + Triangles.dot(lower, row, e, e.length);
            mean[i] = moved;
            total += moved;
        }
        return total;
    }

    private void factorise(FactoredLink link, FactoredLink sensor, double[] x, int from) {
        if (sensor.matrix.numRows != joint.d) {
            joint = new JointFactor(m, sensor.matrix.numRows, smoothing, tiling);
            innovation = new Innovation(joint);
        }
        if (!reused && !split.active) {
            joint.compute(factor, link, sensor, x, from);
        }
        if (split.active || (joint.wide && SplitMean.needed(joint, mean, link, sensor, x, from))) {
            split.predict(previousMean, factor, link, sensor, x, from);
            joint.compute(factor, link, sensor, x, from, split);
            reused = false;
        }
    }
}
