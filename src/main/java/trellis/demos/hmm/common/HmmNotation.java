package trellis.demos.hmm.common;

import trellis.demo.formula.Term;
import trellis.plot.Ink;
import trellis.plot.text.Numerals;

/** How the HMM figures write their numbers. */
public final class HmmNotation {
    private HmmNotation() {}

    /** A logarithm in a formula. */
    public static Term log(String name, Ink ink, double value) {
        return new Term(name, ink, value, logDigits(value));
    }

    /** Enough for three places however large a logarithm is: its differences are what matter. */
    public static int logDigits(double value) {
        int digits = 4;
        for (double size = Math.abs(value); size >= 10 && digits < 12; size /= 10) {
            digits++;
        }
        return digits;
    }

    /** A row of numbers in words, to two places. */
    public static String spoken(double[] values) {
        String words = Numerals.fixed(values[0], 2);
        for (int k = 1; k < values.length; k++) {
            words += ", " + Numerals.fixed(values[k], 2);
        }
        return words;
    }
}
