package trellis.fitting;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/**
 * A mean and a central 95% interval for each step and column, NaN where there is none. For symbols the mean is the
 * likeliest symbol's index, and there is no interval.
 */
public record Estimates(DMatrixRMaj means, DMatrixRMaj lows, DMatrixRMaj highs) {
    public static final double TAIL = 0.025;

    /** The standard normal's quantile at 1 − TAIL. */
    private static final double DEVIATIONS = 1.959963984540054;

    public static Estimates unknown(int steps, int columns) {
        return new Estimates(missing(steps, columns), missing(steps, columns), missing(steps, columns));
    }

    public static DMatrixRMaj missing(int steps, int columns) {
        DMatrixRMaj values = new DMatrixRMaj(steps, columns);
        Arrays.fill(values.data, Double.NaN);
        return values;
    }

    public void set(int step, int column, double mean, double low, double high) {
        means.unsafe_set(step, column, mean);
        lows.unsafe_set(step, column, low);
        highs.unsafe_set(step, column, high);
    }

    /** The variance of the Gaussian that has this interval. */
    double variance(int step, int column) {
        double deviation = (highs.get(step, column) - lows.get(step, column)) / (2 * DEVIATIONS);
        return deviation * deviation;
    }

    public void setGaussian(int step, int column, double mean, double variance) {
        // A variance too large for a double gives no interval.
        double reach = Double.isFinite(variance) ? DEVIATIONS * Math.sqrt(variance) : Double.NaN;
        set(step, column, mean, mean - reach, mean + reach);
    }
}
