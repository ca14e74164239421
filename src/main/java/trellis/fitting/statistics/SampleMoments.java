package trellis.fitting.statistics;

import java.util.Arrays;
import trellis.fitting.Observed;
import trellis.math.Matrices;

/** The count, mean and standard deviation of the values that are not missing: the units in which starts are chosen. */
public record SampleMoments(int count, double mean, double deviation) {
    public static SampleMoments of(double[] values) {
        int count = 0;
        double mean = 0;
        double squares = 0;
        for (double value : values) {
            if (!Double.isNaN(value)) {
                double apart = value - mean;
                mean += apart / ++count;
                squares += apart * (value - mean);
            }
        }
        return new SampleMoments(count, mean, Math.sqrt(squares / Math.max(1, count)));
    }

    public static SampleMoments of(Observed data, int column) {
        return of(Matrices.column(data.rows(), column));
    }

    public static SampleMoments[] of(Observed data) {
        SampleMoments[] spreads = new SampleMoments[data.columns()];
        for (int d = 0; d < spreads.length; d++) {
            spreads[d] = of(data, d);
        }
        return spreads;
    }

    /** Of a column's changes over this many steps, within sequences. */
    public static SampleMoments ofChanges(Observed data, int column, int lag) {
        double[] changes = new double[data.steps()];
        for (int s = 0; s < data.sequences().size(); s++) {
            for (int n = data.start(s); n < data.start(s + 1); n++) {
                changes[n] = n - lag < data.start(s)
                        ? Double.NaN
                        : data.rows().unsafe_get(n, column) - data.rows().unsafe_get(n - lag, column);
            }
        }
        return of(changes);
    }

    /** Of values with none missing, which it sorts. */
    public static double median(double[] values) {
        Arrays.sort(values);
        return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }

    /** The values that are not missing, in order. */
    public static double[] sorted(double[] values) {
        double[] sorted = new double[values.length];
        int count = 0;
        for (double value : values) {
            sorted[count] = value;
            count += Double.isNaN(value) ? 0 : 1;
        }
        sorted = Arrays.copyOf(sorted, count);
        Arrays.sort(sorted);
        return sorted;
    }

    /** The least gap between different values, of values in order. */
    public static double resolution(double[] sorted) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1; i < sorted.length; i++) {
            least = sorted[i] > sorted[i - 1] ? Math.min(least, sorted[i] - sorted[i - 1]) : least;
        }
        return least;
    }

    public double variance() {
        return deviation * deviation;
    }

    public double meanSquare() {
        return mean * mean + variance();
    }

    public double standard(double value) {
        return (value - mean) / deviation;
    }
}
