package trellis.math;

/**
 * Exponentials and logarithms built from {@code + − × ÷} alone. {@link Math}'s differ in the last bit between the JVM
 * and browsers; these do not.
 */
public final class Portable {
    public static final double LOG_TWO = 0.6931471805599453;
    public static final double LOG_TEN = 2.302585092994046;
    public static final double LOG_TWO_PI = 1.8378770664093456;

    // ln 2 in two parts; the first has few enough bits that its integer multiples are exact.
    private static final double LOG_TWO_HIGH = 0.6931471803691238;
    private static final double LOG_TWO_LOW = 1.9082149292705877e-10;

    /** Doubles this large are whole, so adding it and taking it away rounds a number, faster than a cast does. */
    public static final double ROUNDER = 0x1.8p52;

    static final int CELLS = 128;
    static final int BIAS = 1023;
    private static final int LOWEST_CELL = 0x3f35;

    /** A class of their own, because in a browser every method of a class with an initialiser checks that it has run. */
    static final class Tables {
        static final double[] TWO_TO_THE = new double[2 * BIAS + 1];
        static final double[] TWO_TO_THE_CELL = new double[CELLS];
        static final double[] CENTRE = new double[CELLS];
        static final double[] INVERSE_CENTRE = new double[CELLS];
        static final double[] LOG_CENTRE = new double[CELLS];

        static {
            double power = Double.MIN_NORMAL;
            for (int i = 1; i < TWO_TO_THE.length; i++) {
                TWO_TO_THE[i] = power;
                power *= 2;
            }
            for (int i = 0; i < CELLS; i++) {
                TWO_TO_THE_CELL[i] = 1 + expm1BySeries(i * LOG_TWO / CELLS);
                // The numbers from 0.707 to 1.406 that have eight significant bits.
                int mantissa = (LOWEST_CELL & 127) + i;
                CENTRE[i] = mantissa < CELLS ? (CELLS + mantissa) / 256.0 : mantissa / 128.0;
                INVERSE_CENTRE[i] = 1 / CENTRE[i];
                LOG_CENTRE[i] = logBySeries(CENTRE[i]);
            }
        }
    }

    private Portable() {}

    public static double exp(double x) {
        return x > -708 && x < 709 ? scaledExp(x, 0) : extremeExp(x);
    }

    /** Writes exp(logs[i] − shift) for every i. */
    public static void exps(double[] logs, double shift, double[] into) {
        for (int i = 0; i < logs.length; i++) {
            into[i] = exp(logs[i] - shift);
        }
    }

    /** The nearest int, halves to even, to a number in the range of an int. In WebAssembly it is faster than a cast. */
    public static int nearest(double x) {
        return (int) (x + ROUNDER - ROUNDER);
    }

    private static double extremeExp(double x) {
        if (x < 0) {
            return x < -746 ? 0 : scaledExp(x, 64) * 0x1p-64;
        }
        return x < 710 ? scaledExp(x, -64) * 0x1p64 : x + Double.POSITIVE_INFINITY;
    }

    /** eˣ · 2^shift. */
    private static double scaledExp(double x, int shift) {
        int n = cell(x);
        double start = Tables.TWO_TO_THE_CELL[n & (CELLS - 1)];
        return (expm1InCell(pastCell(x)) * start + start) * Tables.TWO_TO_THE[(n >> 7) + shift + BIAS];
    }

    /** The n for which n ln 2 / 128 is nearest to x. */
    static int cell(double x) {
        return nearest(x * (CELLS / LOG_TWO));
    }

    /** x − n ln 2 / 128, for that n. */
    static double pastCell(double x) {
        double n = x * (CELLS / LOG_TWO) + ROUNDER - ROUNDER;
        return x - n * (LOG_TWO_HIGH / CELLS) - n * (LOG_TWO_LOW / CELLS);
    }

    static double expm1InCell(double r) {
        double square = r * r;
        return ((r * (1.0 / 120) + 1.0 / 24) * square + r * (1.0 / 6) + 0.5) * square + r;
    }

    public static double log(double x) {
        return x > 0x1p-120 && x < 0x1p120 ? scaledLog(x, 0) : extremeLog(x);
    }

    private static double extremeLog(double x) {
        if (!(x > 0) || x == Double.POSITIVE_INFINITY) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x > 0 ? x : Double.NaN;
        }
        int shift = 0;
        for (; x <= 0x1p-120; shift -= 200) {
            x *= 0x1p200;
        }
        for (; x >= 0x1p120; shift += 200) {
            x *= 0x1p-200;
        }
        return scaledLog(x, shift);
    }

    /** ln(x · 2^shift). The exponent is read through a float, since a double's bits need a slow long in JavaScript. */
    private static double scaledLog(double x, int shift) {
        int rounded = ((Float.floatToRawIntBits((float) x) + 0x8000) >> 16) - LOWEST_CELL;
        int exponent = rounded >> 7;
        int cell = rounded & (CELLS - 1);
        double r = (x * Tables.TWO_TO_THE[BIAS - exponent] - Tables.CENTRE[cell]) * Tables.INVERSE_CENTRE[cell];
        double square = r * r;
        double rest = ((r * (1.0 / 7) - 1.0 / 6) * square + r * 0.2 - 0.25) * square + r * (1.0 / 3) - 0.5;
        int twos = exponent + shift;
        return (twos * LOG_TWO_LOW + rest * square + r) + (twos * LOG_TWO_HIGH + Tables.LOG_CENTRE[cell]);
    }

    /** ln(1 + x), accurate for small x. */
    public static double log1p(double x) {
        double sum = 1 + x;
        return sum == 1 || x == Double.POSITIVE_INFINITY ? x : log(sum) * (x / (sum - 1));
    }

    /** eˣ − 1, accurate for small x. */
    public static double expm1(double x) {
        return Math.abs(x) < 0.5 ? expm1BySeries(x) : exp(x) - 1;
    }

    public static double log10(double x) {
        return log(x) / LOG_TEN;
    }

    /** A positive base to any power. */
    public static double pow(double base, double exponent) {
        return exponent == 0 ? 1 : exp(exponent * log(base));
    }

    /** A whole power by repeated squaring, so that powers of ten are exact up to 10²². */
    public static double power(double base, int exponent) {
        double result = 1;
        for (int bits = Math.abs(exponent); bits != 0; bits >>>= 1) {
            result *= (bits & 1) == 0 ? 1 : base;
            base *= base;
        }
        return exponent < 0 ? 1 / result : result;
    }

    /** The nearest whole number, halves upward. */
    public static double round(double x) {
        double floor = Math.floor(x);
        return x - floor < 0.5 ? floor : floor + 1;
    }

    /** ln Σ exp(values[i]) for from ≤ i &lt; to. */
    public static double logSumExp(double[] values, int from, int to) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = from; i < to; i++) {
            largest = Math.max(largest, values[i]);
        }
        if (Double.isInfinite(largest)) {
            return largest;
        }
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += exp(values[i] - largest);
        }
        return largest + log(sum);
    }

    public static double logSumExp(double... values) {
        return logSumExp(values, 0, values.length);
    }

    private static double expm1BySeries(double x) {
        double sum = 0;
        for (int k = 20; k >= 1; k--) {
            sum = (sum + 1) * x / k;
        }
        return sum;
    }

    /** ln x = 2 atanh((x − 1)/(x + 1)). */
    private static double logBySeries(double x) {
        double s = (x - 1) / (x + 1);
        double tail = 0;
        for (int k = 31; k >= 3; k -= 2) {
            tail = (tail + 1.0 / k) * s * s;
        }
        return (x - 1) - s * ((x - 1) - 2 * tail);
    }
}
