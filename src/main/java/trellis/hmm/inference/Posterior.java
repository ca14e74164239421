package trellis.hmm.inference;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Vectors;

/**
 * What forward-backward finds: a row a step, a column a state.
 *
 * @param logLikelihood ln p(X)
 * @param filtered α̂(z_n) = p(z_n | x_1..x_n)
 * @param smoothed γ(z_n) = p(z_n | X)
 */
public record Posterior(double logLikelihood, DMatrixRMaj filtered, DMatrixRMaj smoothed) {
    /** The argmax of γ at each step, the lowest state among equals. As a path it may be impossible. */
    public int[] likeliestStates() {
        int[] states = new int[smoothed.numRows];
        for (int n = 0; n < states.length; n++) {
            states[n] = Vectors.argmax(smoothed.data, n * smoothed.numCols, smoothed.numCols);
        }
        return states;
    }

    /** The posterior of a chain whose states are each this many of these in a row. */
    public Posterior merged(int parts) {
        return new Posterior(logLikelihood, merge(filtered, parts), merge(smoothed, parts));
    }

    /** Sums each run of this many columns. */
    public static DMatrixRMaj merge(DMatrixRMaj table, int parts) {
        DMatrixRMaj merged = new DMatrixRMaj(table.numRows, table.numCols / parts);
        for (int i = 0, at = 0; i < merged.data.length; i++) {
            double sum = 0;
            for (int end = at + parts; at < end; at++) {
                sum += table.data[at];
            }
            merged.data[i] = sum;
        }
        return merged;
    }
}
