package trellis.demos.hmm.common;

import trellis.demo.formula.Term;
import trellis.hmm.Hmm;
import trellis.plot.Ink;
import trellis.plot.Numerals;

/** How this page's figures write the model's numbers. Steps and states are counted from 0. */
public final class HmmNotation {
    private HmmNotation() {}

    public static Term start(Hmm model, int k) {
        return new Term("start." + k, Ink.MUTED, model.initial()[k]);
    }

    public static Term move(Hmm model, int j, int k) {
        return new Term("move." + j + "." + k, Ink.state(j), model.transition().unsafe_get(j, k));
    }

    /** A logarithm, to three places however large it is: its differences are what matter. */
    public static Term log(String name, Ink ink, double value) {
        int digits = 4;
        for (double size = Math.abs(value); size >= 10 && digits < 12; size /= 10) {
            digits++;
        }
        return new Term(name, ink, value, digits);
    }

    /** Such as α(z₃ = 1), in markup. */
    static String cell(String symbol, int n, int k) {
        return "$" + symbol + "(z_{" + (n + 1) + "} = " + (k + 1) + ")$";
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
