package trellis.fitting.statistics;

import trellis.fitting.Observed;
import trellis.math.Matrices;

/** The count, mean and deviation of the values that are not missing: the units in which starts are chosen. */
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
