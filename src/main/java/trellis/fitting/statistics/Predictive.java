package trellis.fitting.statistics;

import trellis.math.DistributionFunctions;
import trellis.math.Portable;

/** A forecast of one value, as a mixture of Gaussians for the value itself or as one Gaussian for its logarithm. */
public record Predictive(double[] weights, double[] means, double[] variances, boolean ofLogarithm) {
    private static final double NEGLIGIBLE = 1e-9;

    public static Predictive gaussian(double mean, double variance) {
        return new Predictive(new double[] {1}, new double[] {mean}, new double[] {variance}, false);
    }

    /** The forecast of e to the power of this Gaussian. */
    public Predictive exponential() {
        return new Predictive(weights, means, variances, true);
    }

    /**
     * The continuous ranked probability score, E|X − value| − E|X − X′|/2 for independent draws X and X′. It is in the
     * value's own units, and is the absolute error if the forecast is a single number.
     */
    public double crps(double value) {
        if (ofLogarithm) {
            double deviation = Math.sqrt(variances[0]);
            double z = (Portable.log(value) - means[0]) / deviation;
            double mean = Portable.exp(means[0] + variances[0] / 2);
            return value * (2 * DistributionFunctions.normal(z) - 1)
                    - 2
                            * mean
                            * (DistributionFunctions.normal(z - deviation)
                                    - DistributionFunctions.normal(-deviation / Math.sqrt(2)));
        }
        double score = 0;
        for (int i = 0; i < weights.length; i++) {
            if (weights[i] > NEGLIGIBLE) {
                score += weights[i] * meanAbsolute(means[i] - value, variances[i]);
                score -= weights[i] * weights[i] * Math.sqrt(variances[i] / Math.PI);
                for (int j = 0; j < i; j++) {
                    score -= weights[i] * weights[j] * meanAbsolute(means[i] - means[j], variances[i] + variances[j]);
                }
            }
        }
        return score;
    }

    /** E|X| for a Gaussian X. */
    private static double meanAbsolute(double mean, double variance) {
        if (!(variance > 0)) {
            return Math.abs(mean);
        }
        double z = mean / Math.sqrt(variance);
        return mean * (2 * DistributionFunctions.normal(z) - 1)
                + Math.sqrt(2 * variance / Math.PI) * Portable.exp(-z * z / 2);
    }
}
