package trellis.fitting;

import java.util.List;
import org.ejml.data.DMatrixRMaj;

/**
 * What a model says of each step, with the sequences end to end.
 *
 * @param logLikelihood ln p(X)
 * @param smoothed γ(z_n) = p(z_n | X); no columns unless the states are discrete
 * @param path the most probable path; empty unless the states are discrete
 * @param fitted where a value is missing, the reading that would have been made; elsewhere the signal under the noise,
 *     which has an interval in linear models only
 * @param residuals each value's distance from its prediction one step ahead, in that prediction's standard deviations. For
 *     symbols, the value is 1 for the commonest symbol and 0 for the others
 * @param parts named parts of a linear model's state, such as its slope, as means given all the data
 */
public record Analysis(
        double logLikelihood,
        DMatrixRMaj smoothed,
        int[] path,
        Estimates fitted,
        DMatrixRMaj residuals,
        List<Part> parts) {
    /** One series behind a column of the data; {@code column} is −1 if it lies behind them all. */
    public record Part(String name, int column, double[] means) {}

    /** The share of all steps that is expected to lie in each state. */
    public double[] shares() {
        double[] shares = new double[smoothed.numCols];
        for (int i = 0; i < smoothed.getNumElements(); i++) {
            shares[i % shares.length] += smoothed.data[i] / smoothed.numRows;
        }
        return shares;
    }
}
