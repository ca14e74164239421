package trellis.hmm.emission;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import trellis.math.DistributionFunctions;

/** The distribution of one entry of an observation, as a mixture of one or more parts. */
public final class Marginal {
    private static final int BISECTIONS = 50;

    /** A part with less weight than this does not widen the first guess at where a quantile lies. */
    private static final double SLIGHT = 1e-9;

    private record Part(double weight, double mean, double variance, DoubleUnaryOperator cumulative) {}

    private final List<Part> parts;
    private final boolean discrete;

    private Marginal(List<Part> parts, boolean discrete) {
        this.parts = parts;
        this.discrete = discrete;
    }

    /** A distribution with a density. {@code cumulative} gives P(X ≤ x). */
    public static Marginal continuous(double mean, double variance, DoubleUnaryOperator cumulative) {
        return new Marginal(List.of(new Part(1, mean, variance, cumulative)), false);
    }

    /** A distribution over the whole numbers from 0, at which alone {@code cumulative} is asked for P(X ≤ x). */
    public static Marginal discrete(double mean, double variance, DoubleUnaryOperator cumulative) {
        return new Marginal(List.of(new Part(1, mean, variance, cumulative)), true);
    }

    public static Marginal normal(double mean, double variance) {
        return continuous(mean, variance, x -> DistributionFunctions.normal((x - mean) / Math.sqrt(variance)));
    }

    /** Σ_k weights[k] · marginals[k], such as the predictive distribution (13.44). The weights sum to 1. */
    public static Marginal mixture(double[] weights, IntFunction<Marginal> marginals) {
        List<Part> parts = new ArrayList<>();
        boolean discrete = true;
        for (int k = 0; k < weights.length; k++) {
            Marginal marginal = marginals.apply(k);
            discrete &= marginal.discrete;
            for (Part part : marginal.parts) {
                parts.add(new Part(weights[k] * part.weight, part.mean, part.variance, part.cumulative));
            }
        }
        return new Marginal(parts, discrete);
    }

    public double mean() {
        double mean = 0;
        for (Part part : parts) {
            mean += part.weight * part.mean;
        }
        return mean;
    }

    public double variance() {
        double mean = mean();
        double variance = 0;
        for (Part part : parts) {
            variance += part.weight * (part.variance + (part.mean - mean) * (part.mean - mean));
        }
        return variance;
    }

    /** The least x at which P(X ≤ x) reaches a level strictly between 0 and 1, by bisection. */
    public double quantile(double level) {
        // Cantelli's inequality puts the quantile of any part within this many of its standard deviations.
        double deviations = Math.sqrt(1 / Math.min(level, 1 - level));
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (Part part : parts) {
            if (part.weight > SLIGHT) {
                low = Math.min(low, part.mean - deviations * Math.sqrt(part.variance));
                high = Math.max(high, part.mean + deviations * Math.sqrt(part.variance));
            }
        }
        if (discrete) {
            low = -1;
            high = Math.ceil(high);
        }
        for (int i = 0; discrete ? high - low > 1 && i < 2 * BISECTIONS : i < BISECTIONS; i++) {
            double middle = discrete ? Math.floor((low + high) / 2) : (low + high) / 2;
            if (cumulative(middle) < level) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    private double cumulative(double x) {
        double below = 0;
        for (Part part : parts) {
            below += part.weight * part.cumulative.applyAsDouble(x);
        }
        return below;
    }
}
