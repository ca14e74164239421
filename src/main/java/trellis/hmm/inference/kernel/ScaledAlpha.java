package trellis.hmm.inference.kernel;

import trellis.hmm.inference.Timeline;
import trellis.math.Portable;
import trellis.math.memory.BlockTable;

/** α̂(z_n) and its scaling factor c_n, from a prediction and an emission, in units that keep both in range. */
public final class ScaledAlpha {
    /** A smaller c_n, relative to the likeliest emission, would magnify underflow past what a rescue allows for. */
    private static final double SURPRISING = 1e-100;

    /** α̂ = weights × inverseScale. */
    final StateVector weights;

    double inverseScale;

    private final StatePrediction prediction;
    private final EmissionBlocks emissions;
    private final Timeline timeline;
    private final double[] logPredicted;

    // The arrays that every step reads.
    private final double[] relative;
    private final double[] logLargest;

    private double scale;
    private double logEmissionUnit;
    private double logPredictionUnit;

    public ScaledAlpha(StatePrediction prediction, EmissionBlocks emissions, Timeline timeline) {
        this.prediction = prediction;
        this.emissions = emissions;
        this.timeline = timeline;
        weights = new StateVector(prediction.values.size);
        logPredicted = new double[weights.size];
        relative = emissions.block.relative;
        logLargest = emissions.block.logLargest;
    }

    /** Multiplies the prediction by p(x_n | z_n), and finds the sum c_n that normalises it. */
    public void weighByEmissions(int step) {
        int row = emissions.moveTo(step);
        double sum = weights.setProduct(prediction.values, prediction.unit, relative, row * weights.size);
        logEmissionUnit = logLargest[row];
        logPredictionUnit = 0;
        if (sum < SURPRISING) {
            sum = weighInLogarithms(step, row);
        }
        scale = sum;
        inverseScale = 1 / sum;
    }

    /** α̂, up to a factor that {@link StatePrediction#rescale} applies. */
    public StateVector weights() {
        return weights;
    }

    /** c_n, in units of exp({@link #logUnit}). */
    public double scale() {
        return scale;
    }

    public double logUnit() {
        return logEmissionUnit + logPredictionUnit;
    }

    /** ln α̂(z_n = state), which is right where α̂ underflows. */
    public double log(int state) {
        return log(state, weights.get(state), Portable.log(scale));
    }

    /** Writes α̂ to a table's row. */
    public void store(double[] table, int row) {
        weights.store(inverseScale, table, row);
    }

    /** After a rescue at this step, puts right the tiny entries of α̂ in the row before. */
    public void refineBefore(int step, BlockTable table) {
        double[] block = table.block(step - 1);
        for (int k = 0, row = table.offset(step - 1); k < weights.size; k++) {
            if (block[row + k] < StatePrediction.TINY) {
                block[row + k] = Likelihoods.exp(prediction.logPreviousAlpha[k]);
            }
        }
    }

    void logs(double[] into) {
        double logScale = Portable.log(scale);
        double[] weights = this.weights.array();
        for (int k = 0; k < into.length; k++) {
            into[k] = log(k, weights[k], logScale);
        }
    }

    private double log(int state, double weight, double logScale) {
        double alpha = weight * inverseScale;
        return alpha < StatePrediction.TINY ? logWeight(state) - logScale : Portable.log(alpha);
    }

    /** Like is subtracted from like, so that an outlier's huge logarithm does not swamp the prediction's. */
    private double logWeight(int state) {
        return (prediction.log(state) - logPredictionUnit) + (emissions.log(state) - logEmissionUnit);
    }

    /** The likeliest emission belongs to an all but unreachable state, so measure from the likeliest product instead. */
    private double weighInLogarithms(int step, int row) {
        for (int k = 0; k < weights.size; k++) {
            logPredicted[k] = prediction.log(k);
        }
        int best = PathScores.bestSum(logPredicted, emissions.logs(), row * weights.size, 0);
        if (best < 0) {
            throw timeline.impossible(step);
        }
        logPredictionUnit = logPredicted[best];
        logEmissionUnit = emissions.log(best);
        double[] weights = this.weights.array();
        double sum = 0;
        for (int k = 0; k < weights.length; k++) {
            weights[k] = Portable.exp(logWeight(k));
            sum += weights[k];
        }
        this.weights.readArray();
        return sum;
    }
}
