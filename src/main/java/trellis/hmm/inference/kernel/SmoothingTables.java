package trellis.hmm.inference.kernel;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Timeline;

/** The memory of one forward-backward pass. Each table has a row a step and a column a state. */
public final class SmoothingTables {
    /** p(z_n | x_1..x_{n−1}). */
    public final BlockTable predicted;

    /** α̂(z_n). */
    public final DMatrixRMaj filtered;

    /** γ(z_n). */
    public final DMatrixRMaj smoothed;

    public SmoothingTables(Timeline timeline, int states) {
        filtered = timeline.newTable(states);
        smoothed = timeline.newTable(states);
        predicted = new BlockTable(timeline, states);
    }

    /** Keeps what the backward pass will need of a step of the filter. */
    public void store(int step, StatePrediction prediction, ScaledAlpha alpha) {
        double[] predictions = predicted.block(step);
        double[] alphas = filtered.data;
        double[] values = prediction.values;
        double[] weights = alpha.weights;
        double unit = prediction.unit;
        double inverseScale = alpha.inverseScale;
        for (int k = 0, at = predicted.offset(step), row = step * values.length; k < values.length; k++) {
            predictions[at + k] = values[k] * unit;
            alphas[row + k] = weights[k] * inverseScale;
        }
        if (prediction.rescued) {
            alpha.refine(alphas, (step - 1) * values.length);
        }
    }

    /** Copies out α̂ at one step, and returns the copy. */
    public double[] alpha(int step, double[] into) {
        double[] table = filtered.data;
        for (int k = 0, row = step * into.length; k < into.length; k++) {
            into[k] = table[row + k];
        }
        return into;
    }

    /** Stores γ at one step. Dividing by its sum stops rounding from building up along the sequence. */
    public void storeGamma(int step, double[] gamma, double sum) {
        double[] table = smoothed.data;
        double normaliser = 1 / sum;
        for (int k = 0, row = step * gamma.length; k < gamma.length; k++) {
            table[row + k] = gamma[k] * normaliser;
        }
    }
}
