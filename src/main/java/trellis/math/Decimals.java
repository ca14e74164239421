package trellis.math;

/**
 * Numbers to and from short decimal text, identically on every target. The JDK's conversions differ between targets
 * and add some 25 kB to a page, so compiled code never concatenates a double with a string.
 */
public final class Decimals {
    private Decimals() {}

    /** Rounded to a number of places, trailing zeros kept; in exponent form from 10¹⁵ up. */
    public static String fixed(double value, int places) {
        double scaled = Portable.round(Math.abs(value) * Portable.power(10, places));
        if (!(scaled < 1e15)) {
            return significant(value, 6);
        }
        int billions = (int) (scaled / 1e9);
        String digits = "" + (int) (scaled - billions * 1e9);
        digits = padded(billions > 0 ? billions + padded(digits, 9) : digits, places + 1);
        int point = digits.length() - places;
        String size = places > 0 ? digits.substring(0, point) + "." + digits.substring(point) : digits;
        return value < 0 && scaled > 0 ? "-" + size : size;
    }

    /** At most 15 significant digits, without trailing zeros: 0.25, 1200, 3.1e-7. Whole digits are never dropped. */
    public static String significant(double value, int digits) {
        if (value == 0 || !Double.isFinite(value)) {
            return value == 0 ? "0" : value > 0 ? "Infinity" : value < 0 ? "-Infinity" : "NaN";
        }
        if (Math.abs(value) < 1e9 && value == (int) value) {
            return "" + (int) value;
        }
        int exponent = exponent(value, digits);
        if (exponent >= -4 && exponent < 12) {
            return trimmed(fixed(value, Math.max(0, digits - 1 - exponent)));
        }
        return trimmed(fixed(timesPowerOfTen(value, -exponent), digits - 1)) + "e" + exponent;
    }

    /** Twelve significant digits: what messages and links use. */
    public static String plain(double value) {
        return significant(value, 12);
    }

    /** The power of ten of the leading digit, once the value is rounded to this many digits. */
    public static int exponent(double value, int digits) {
        double size = Math.abs(value);
        int exponent = (int) Math.floor(Portable.log10(size)) - 1;
        double overflow = Portable.power(10, digits) - 0.5;
        while (timesPowerOfTen(size, digits - 1 - exponent) >= overflow) {
            exponent++;
        }
        return exponent;
    }

    /** The double nearest to text such as 12, −.5 or 3e-4, or NaN for anything else. */
    public static double parse(String text) {
        return DecimalParser.parse(text.toCharArray(), text.length());
    }

    private static double timesPowerOfTen(double value, int exponent) {
        if (Math.abs(exponent) > 300) {
            return timesPowerOfTen(timesPowerOfTen(value, exponent / 2), exponent - exponent / 2);
        }
        return exponent < 0 ? value / Portable.power(10, -exponent) : value * Portable.power(10, exponent);
    }

    private static String padded(String digits, int length) {
        while (digits.length() < length) {
            digits = "0" + digits;
        }
        return digits;
    }

    private static String trimmed(String number) {
        int end = number.length();
        if (number.indexOf('.') >= 0 && number.indexOf('e') < 0) {
            while (number.charAt(end - 1) == '0') {
                end--;
            }
            end -= number.charAt(end - 1) == '.' ? 1 : 0;
        }
        return number.substring(0, end);
    }
}
