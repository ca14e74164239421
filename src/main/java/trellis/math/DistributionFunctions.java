package trellis.math;

/** Distribution functions, all from the regularised incomplete gamma function. */
public final class DistributionFunctions {
    private static final double PRECISION = 1e-15;

    private DistributionFunctions() {}

    /** P(Z ≤ z) for a standard normal Z. */
    public static double normal(double z) {
        double tail = upperGamma(0.5, z * z / 2) / 2;
        return z < 0 ? tail : 1 - tail;
    }

    /** P(X ≤ count) for a whole count. Past a rate of 10⁶, where the series is long, it is the normal limit. */
    public static double poisson(double count, double rate) {
        return rate > 1e6 ? normal((count + 0.5 - rate) / Math.sqrt(rate)) : upperGamma(count + 1, rate);
    }

    /** P(χ² > value). */
    public static double chiSquare(double value, int freedom) {
        return upperGamma(freedom / 2.0, value / 2);
    }

    /** Q(a, x): by the power series of P below a + 1, and above it by Legendre's continued fraction. */
    private static double upperGamma(double a, double x) {
        if (x <= 0) {
            return 1;
        }
        double front = Portable.exp(a * Portable.log(x) - x - GammaFunction.log(a));
        if (!(front > 0)) {
            return x < a ? 1 : 0;
        }
        if (x < a + 1) {
            double term = 1 / a;
            double sum = term;
            for (int i = 1; term > PRECISION * sum; i++) {
                term *= x / (a + i);
                sum += term;
            }
            return 1 - front * sum;
        }
        double above = Double.POSITIVE_INFINITY;
        double below = 1 / (x + 1 - a);
        double fraction = below;
        double factor = 0;
        for (int i = 1; Math.abs(factor - 1) > 4 * PRECISION; i++) {
            double denominator = x + 1 - a + 2 * i;
            below = 1 / (denominator + i * (a - i) * below);
            above = denominator + i * (a - i) / above;
            factor = above * below;
            fraction *= factor;
        }
        return front * fraction;
    }
}
