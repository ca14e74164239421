package trellis.demo.formula;

import trellis.math.Decimals;
import trellis.plot.Ink;
import trellis.plot.Node;

/**
 * One number in a formula. Its name ties it to marks and to {@code \term} in the equation. Names nest by dots: pointing
 * at "alpha" lights "alpha.2" too, and the reverse.
 */
public final class Term extends Expression {
    private final String name;
    private final Ink ink;
    private final double value;

    /** Shown to four significant digits. */
    public Term(String name, Ink ink, double value) {
        this(name, ink, value, 4);
    }

    public Term(String name, Ink ink, double value, int digits) {
        this(name, ink, value, Decimals.significant(value, digits));
    }

    private Term(String name, Ink ink, double value, String shown) {
        super(value < 0 ? SUM : shown.indexOf('e') > 0 ? PRODUCT : ATOM);
        this.name = name;
        this.ink = ink;
        this.value = value;
        Node number = number(shown.replace("-", "−").replace("Infinity", "∞"));
        tokens.add(name.isEmpty() ? number : number.set("class", ink.cssClass()).set("data-term", name));
        terms.add(this);
    }

    /** Whether one name is the other or nested in it. */
    public static boolean isWithin(String inner, String outer) {
        return inner.equals(outer) || inner.startsWith(outer + ".");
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

    private static Node number(String text) {
        int mark = text.indexOf('e');
        if (mark < 0) {
            return Node.of("mn").add(text);
        }
        Node power = Node.of("msup").add(number("10")).add(number(text.substring(mark + 1)));
        return Node.of("mrow")
                .add(number(text.substring(0, mark)))
                .add(operator("·"))
                .add(power);
    }
}
