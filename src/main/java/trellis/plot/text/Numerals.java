package trellis.plot.text;

import trellis.math.Decimals;

/** Numbers as a reader sees them, in {@link RichText}: a true minus sign, ∞, and powers of ten written out. */
public final class Numerals {
    private Numerals() {}

    public static String significant(double value, int digits) {
        return typeset(Decimals.significant(value, digits));
    }

    public static String fixed(double value, int places) {
        return typeset(Decimals.fixed(value, places));
    }

    /** A count with thousands separated: 100,000. */
    public static String count(double value) {
        String digits = Decimals.fixed(value, 0);
        for (int at = digits.length() - 3; at > 0 && value >= 1e4 && value < 1e15; at -= 3) {
            digits = digits.substring(0, at) + "," + digits.substring(at);
        }
        return typeset(digits);
    }

    /** A share from 0 to 1 as a whole percentage. */
    public static String percent(double share) {
        return fixed(100 * share, 0) + "%";
    }

    /** A number from {@link Decimals}, with true minus signs and ∞. */
    public static String withSigns(String number) {
        int minus = number.indexOf('-');
        if (minus >= 0) {
            return number.substring(0, minus) + "−" + withSigns(number.substring(minus + 1));
        }
        return number.equals("Infinity") ? "∞" : number;
    }

    private static String typeset(String number) {
        if (number.length() < 2) {
            return number;
        }
        if (number.equals("NaN")) {
            return "–";
        }
        String signed = withSigns(number);
        int mark = signed.indexOf('e');
        if (mark < 0) {
            return signed;
        }
        String mantissa = signed.substring(0, mark);
        return (mantissa.equals("1") ? "" : mantissa + "×") + "$10^{" + signed.substring(mark + 1) + "}$";
    }
}
