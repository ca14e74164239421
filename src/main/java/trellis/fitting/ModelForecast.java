package trellis.fitting;

import org.ejml.data.DMatrixRMaj;

/**
 * A forecast, a row for each step ahead.
 *
 * @param values p(x_{N+h} | X), as a mean and an interval
 * @param states p(z_{N+h} | X); no columns unless the states are discrete
 * @param symbols p(x_{N+h} | X) for each symbol; no columns for numbers
 */
public record ModelForecast(Estimates values, DMatrixRMaj states, DMatrixRMaj symbols) {
    public int horizon() {
        return values.means().numRows;
    }
}
