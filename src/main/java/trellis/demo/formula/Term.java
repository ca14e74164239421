package trellis.demo.formula;

import java.util.List;
import trellis.math.Decimals;
import trellis.plot.Ink;

/**
 * One number in a formula. Its name ties it to marks and to {@code \term} in the equation. Names nest by dots: pointing
 * at "alpha" lights "alpha.2" too, and the reverse.
 */
public final class Term extends Expression {
    private static final int USUAL_DIGITS = 4;

    private final String name;
    private final Ink ink;
    private final double value;
    private final int digits;
    private final String label;
    private final boolean literal;

    /** Shown to four significant digits. */
    public Term(String name, Ink ink, double value) {
        this(name, ink, value, USUAL_DIGITS);
    }

    public Term(String name, Ink ink, double value, int digits) {
        this(name, ink, value, digits, "", false);
    }

    private Term(String name, Ink ink, double value, int digits, String label, boolean literal) {
        super(Operator.NUMBER, List.of());
        this.name = name;
        this.ink = ink;
        this.value = value;
        this.digits = digits;
        this.label = label;
        this.literal = literal;
    }

    static Term written(double value) {
        return new Term("", Ink.TEXT, value, USUAL_DIGITS, "", true);
    }

    /** Whether one name is the other or nested in it. */
    public static boolean isWithin(String inner, String outer) {
        return inner.equals(outer) || inner.startsWith(outer + ".");
    }

    /** The same number, which a question gives under this label, such as "$A_{12}$", and not the equation's symbol. */
    public Term called(String newLabel) {
        return new Term(name, ink, value, digits, newLabel, literal);
    }

    public String name() {
        return name;
    }

    public Ink ink() {
        return ink;
    }

    public double value() {
        return value;
    }

    /** How many significant digits are shown. */
    public int digits() {
        return digits;
    }

    /** The digits shown, as in "3.1e-7". */
    public String shown() {
        return Decimals.significant(value, digits);
    }

    /** The number that a reader takes from the digits shown. */
    public double rounded() {
        return Double.isFinite(value) ? Decimals.parse(shown()) : value;
    }

    /** See {@link #called}; "" if it has none. */
    public String label() {
        return label;
    }

    /** See {@link Expression#literal}. */
    public boolean isLiteral() {
        return literal;
    }
}
