package trellis.fitting;

import trellis.fitting.statistics.SampleMoments;
import trellis.math.Decimals;
import trellis.math.DistributionFunctions;
import trellis.math.Matrices;

/**
 * Checks on one column's residuals, which under the right model are uncorrelated, with mean 0 and standard deviation 1.
 *
 * @param count how many there are
 * @param size their root mean square
 * @param correlations their autocorrelation at lags 1, 2 and so on, within sequences
 * @param chance the Ljung–Box probability of correlations so large in independent noise; NaN without any lag
 * @param worstStep the row of the largest
 */
public record ResidualCheck(int count, double size, double[] correlations, double chance, int worstStep) {
    private static final int MOST_LAGS = 20;

    public static ResidualCheck of(Observed data, Analysis analysis, int column) {
        double[] values = Matrices.column(analysis.residuals(), column);
        int worst = 0;
        for (int n = 0; n < values.length; n++) {
            worst = Double.isNaN(values[worst]) || Math.abs(values[n]) > Math.abs(values[worst]) ? n : worst;
        }
        // Under a model that all but rules the data out, their squares would overflow.
        double unit = Math.abs(values[worst]) > 1 ? Math.abs(values[worst]) : 1;
        for (int n = 0; n < values.length; n++) {
            values[n] /= unit;
        }
        SampleMoments spread = SampleMoments.of(values);
        int count = spread.count();
        double[] correlations = new double[spread.deviation() > 0 ? Math.min(MOST_LAGS, count / 5) : 0];
        double statistic = 0;
        int freedom = 0;
        for (int lag = 1; lag <= correlations.length; lag++) {
            double sum = 0;
            int pairs = 0;
            for (int s = 0; s < data.sequences().size(); s++) {
                for (int n = data.start(s) + lag, end = data.start(s + 1); n < end; n++) {
                    double product = (values[n] - spread.mean()) * (values[n - lag] - spread.mean());
                    if (!Double.isNaN(product)) {
                        sum += product;
                        pairs++;
                    }
                }
            }
            double correlation = sum / (count * spread.variance());
            correlations[lag - 1] = correlation;
            // Without gaps there are count − lag pairs, and this is Ljung and Box's term.
            statistic += count * (count + 2.0) * correlation * correlation / Math.max(1, pairs);
            freedom += Math.min(1, pairs);
        }
        double chance = freedom == 0 ? Double.NaN : DistributionFunctions.chiSquare(statistic, freedom);
        return new ResidualCheck(count, unit * Math.sqrt(spread.meanSquare()), correlations, chance, worst);
    }

    /** The correlation that independent noise exceeds one time in twenty. */
    public double bound() {
        return 1.96 / Math.sqrt(count);
    }

    /**
     * Whether the model has left a pattern that matters: one that chance does not explain, and that is not so faint
     * that only a long series would show it.
     */
    public boolean showsStructure() {
        double largest = 0;
        for (double correlation : correlations) {
            largest = Math.max(largest, Math.abs(correlation));
        }
        // One strong correlation, as a missed season leaves, can be lost among twenty lags.
        return largest > 0.1 && (chance < 0.01 || largest > 1.8 * bound());
    }

    /** The checks in words. */
    public String verdict() {
        if (Double.isNaN(chance)) {
            return "There are too few residuals that vary to check.";
        }
        String p = chance < 0.001 ? "p < 0.001" : "p = " + Decimals.significant(chance, 2);
        return (chance < 0.05
                        ? "The residuals are correlated (Ljung–Box " + p + "), so the model misses some structure."
                        : "The residuals show no clear correlation (Ljung–Box " + p + ").")
                + " Their size is " + Decimals.fixed(size, 2) + ", where the model expects 1.";
    }

    /** The standardised error of a prediction; NaN if it allows only one value. */
    public static double standardise(double value, double mean, double variance) {
        return variance > 0 ? (value - mean) / Math.sqrt(variance) : Double.NaN;
    }

    /** For a symbol, given the predicted chance of the commonest one. */
    public static double ofSymbol(double value, int commonest, double chance) {
        return value >= 0 ? standardise(value == commonest ? 1 : 0, chance, chance * (1 - chance)) : Double.NaN;
    }

    /** The index of the greatest; the first among equals. */
    public static int greatest(double[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            best = values[i] > values[best] ? i : best;
        }
        return best;
    }
}
