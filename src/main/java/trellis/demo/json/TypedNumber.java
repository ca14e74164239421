package trellis.demo.json;

import trellis.math.Decimals;

/** A JSON number that keeps its digits, so that 0.50 is still 0.50 when the file is written. */
public final class TypedNumber extends Number {
    private static final long serialVersionUID = 1;

    private final String text;

    public TypedNumber(String text) {
        this.text = text;
    }

    /** Whether JSON allows this as a number. It refuses ".5", "5." and "05", which stay text. */
    public static boolean isValid(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        int end = afterDigits(text, start);
        if (end == start || (text.charAt(start) == '0' && end > start + 1)) {
            return false;
        }
        if (text.startsWith(".", end) && afterDigits(text, end + 1) > end + 1) {
            end = afterDigits(text, end + 1);
        }
        if (text.startsWith("e", end) || text.startsWith("E", end)) {
            int digits = end + (text.startsWith("-", end + 1) || text.startsWith("+", end + 1) ? 2 : 1);
            end = afterDigits(text, digits) > digits ? afterDigits(text, digits) : end;
        }
        return end == text.length();
    }

    private static int afterDigits(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    public String text() {
        return text;
    }

    @Override
    public double doubleValue() {
        return Decimals.parse(text);
    }

    @Override
    public float floatValue() {
        throw new UnsupportedOperationException("A float has different bits in browsers");
    }

    @Override
    public int intValue() {
        return (int) doubleValue();
    }

    @Override
    public long longValue() {
        return (long) doubleValue();
    }
}
