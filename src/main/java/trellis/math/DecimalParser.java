package trellis.math;

/**
 * Decimal text to the nearest double, by arithmetic that is the same on every target. Short numbers need one exact
 * operation, nearly all others a pair of doubles, and the rest a {@link LongDecimal}.
 */
public final class DecimalParser {
    private static final int EXACT_DIGITS = 15;
    private static final int EXACT_POWER = 22;
    private static final int LARGEST_POWER = 250;

    /** Far above the error of the paired arithmetic, and far below half a unit in the last place. */
    private static final double MARGIN = 1e-25;

    /** 10^(i − LARGEST_POWER) is HIGH[i] + LOW[i], to some 29 digits. */
    private static final double[] HIGH = new double[2 * LARGEST_POWER + 1];

    private static final double[] LOW = new double[HIGH.length];

    static {
        HIGH[LARGEST_POWER] = 1;
        for (int up = LARGEST_POWER, down = LARGEST_POWER; down > 0; up++, down--) {
            double product = HIGH[up] * 10;
            store(up + 1, product, productError(HIGH[up], 10, product) + LOW[up] * 10);
            double quotient = HIGH[down] / 10;
            double back = quotient * 10;
            store(down - 1, quotient, (HIGH[down] - back - productError(quotient, 10, back) + LOW[down]) / 10);
        }
    }

    private DecimalParser() {}

    /**
     * The value of characters such as 12, −.5 or 3e-4; NaN for anything else, and on overflow.
     *
     * @param text is overwritten, so that a caller with millions of numbers needs only one array
     */
    public static double parse(char[] text, int length) {
        int sign = length == 0 ? 0 : sign(text[0]);
        int first = Math.abs(sign);
        int at = first;
        int point = -1;
        int count = 0;
        for (; at < length && (isDigit(text[at]) || (text[at] == '.' && point < 0)); at++) {
            if (text[at] == '.') {
                point = at;
            } else if (count > 0 || text[at] != '0') {
                text[count++] = text[at];
            }
        }
        double exponent = (at == length ? 0 : exponent(text, at, length)) - (point < 0 ? 0 : at - point - 1);
        if (at - first == (point < 0 ? 0 : 1) || Double.isNaN(exponent)) {
            return Double.NaN;
        }
        double size = nearest(text, count, (int) Math.max(-1e9, Math.min(1e9, exponent)));
        return size == Double.POSITIVE_INFINITY ? Double.NaN : sign < 0 ? -size : size;
    }

    private static double exponent(char[] text, int from, int to) {
        int sign = from + 1 < to ? sign(text[from + 1]) : 0;
        int first = from + 1 + Math.abs(sign);
        boolean valid = (text[from] == 'e' || text[from] == 'E') && first < to;
        for (int i = first; i < to; i++) {
            valid &= isDigit(text[i]);
        }
        return valid ? (sign < 0 ? -1 : 1) * whole(text, first, to) : Double.NaN;
    }

    private static int sign(char c) {
        return c == '+' ? 1 : c == '-' || c == '−' ? -1 : 0;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** The whole number with these digits, the first not 0, times ten to the exponent. Infinite on overflow. */
    private static double nearest(char[] digits, int count, int exponent) {
        int leading = Math.min(count, EXACT_DIGITS);
        double head = whole(digits, 0, leading);
        if (count == leading && Math.abs(exponent) <= EXACT_POWER) {
            return exponent < 0 ? head / HIGH[LARGEST_POWER - exponent] : head * HIGH[LARGEST_POWER + exponent];
        }
        if (count == 0 || Math.abs(exponent + count) > 330) {
            return count == 0 || exponent < -count ? 0 : Double.POSITIVE_INFINITY;
        }
        int used = Math.min(count, 2 * EXACT_DIGITS);
        int power = exponent + count - used;
        if (Math.abs(power) <= LARGEST_POWER) {
            double shift = HIGH[LARGEST_POWER + used - leading];
            double shifted = head * shift;
            double rest = productError(head, shift, shifted) + whole(digits, leading, used);
            double high = shifted + rest;
            double low = shifted - high + rest;
            double scale = HIGH[LARGEST_POWER + power];
            double product = high * scale;
            double error = productError(high, scale, product) + high * LOW[LARGEST_POWER + power] + low * scale;
            double above = error + product * MARGIN + product;
            if (above == error - product * MARGIN + product) {
                return above;
            }
        }
        return new LongDecimal(digits, count, exponent).nearestDouble();
    }

    private static double whole(char[] digits, int from, int to) {
        double value = 0;
        for (int i = from; i < to; i++) {
            value = value * 10 + (digits[i] - '0');
        }
        return value;
    }

    private static void store(int index, double high, double low) {
        HIGH[index] = high + low;
        LOW[index] = high - HIGH[index] + low;
    }

    /** What rounding took from a × b (Dekker's product). */
    private static double productError(double a, double b, double product) {
        double aHigh = upperHalf(a);
        double bHigh = upperHalf(b);
        double aLow = a - aHigh;
        double bLow = b - bHigh;
        return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
    }

    private static double upperHalf(double x) {
        double spread = x * 134217729.0;
        return x - spread + spread;
    }
}
