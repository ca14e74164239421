package trellis.math;

/**
 * One Poisson distribution, with ln p(x | λ) = countTerm + rateTerm. The plain x ln λ − λ − ln x! is a small difference of
 * huge terms when x is large, so there the two parts are ln p(x | x) and minus the deviance, as in Loader's method.
 */
public final class PoissonLaw {
    private static final int LARGE = 256;
    private static final double[] LOG_FACTORIAL = new double[LARGE];

    static {
        for (int x = 2; x < LARGE; x++) {
            LOG_FACTORIAL[x] = GammaFunction.logFactorial(x);
        }
    }

    private PoissonLaw() {}

    public static double countTerm(double x) {
        return x < LARGE
                ? -LOG_FACTORIAL[(int) x]
                : -GammaFunction.stirlingError(x) - (Portable.LOG_TWO_PI + Portable.log(x)) / 2;
    }

    public static double rateTerm(double x, double rate, double logRate) {
        if (x < LARGE) {
            return x == 0 ? -rate : x * logRate - rate;
        }
        double v = (x - rate) / (x + rate);
        if (v * v > 0.01) {
            return x - rate - x * (Portable.log(x) - logRate);
        }
        // ln(x / λ) = 2 atanh v, whose first term cancels against x − λ in closed form.
        double series = 0;
        for (int power = 17; power >= 3; power -= 2) {
            series = (series + 1.0 / power) * v * v;
        }
        return -v * (x - rate + 2 * x * series);
    }

    /** A count from one uniform draw of {@code noise}: by inversion, so that it grows with the rate, if that is small. */
    public static double draw(double rate, Rng noise) {
        double u = noise.uniform();
        if (rate >= LARGE) {
            return drawLarge(rate, noise.stream((int) (u * Integer.MAX_VALUE)));
        }
        int x = 0;
        for (double mass = Portable.exp(-rate); u > mass && (x < rate || mass > 0x1p-60); mass *= rate / ++x) {
            u -= mass;
        }
        return x;
    }

    /** Hörmann's transformed rejection. */
    private static double drawLarge(double rate, Rng rng) {
        double b = 0.931 + 2.53 * Math.sqrt(rate);
        double a = -0.059 + 0.02483 * b;
        double envelope = 1.1239 + 1.1328 / (b - 3.4);
        double logRate = Portable.log(rate);
        while (true) {
            double u = rng.uniform() - 0.5;
            double edge = 0.5 - Math.abs(u);
            double x = Math.floor((2 * a / edge + b) * u + rate + 0.43);
            double height = rng.uniform() * envelope / (a / (edge * edge) + b);
            if (x >= 0 && Portable.log(height) <= countTerm(x) + rateTerm(x, rate, logRate)) {
                return x;
            }
        }
    }
}
