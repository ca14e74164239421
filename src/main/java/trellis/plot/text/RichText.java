package trellis.plot.text;

import trellis.notation.Symbols;
import trellis.plot.Node;

/**
 * The little markup of labels and captions. Between dollar signs letters are italic, and {@code _} and {@code ^} lower
 * or raise one character or a group in braces: {@code "Stay probability $A_{kk}$"}. Two dollar signs stand for one.
 * Maths is written in the book's notation, and is measured and shown in the {@link Symbols} that are in use.
 */
public final class RichText {
    public static final double SMALLEST_SIZE = 12;

    private RichText() {}

    /** Markup that shows a user's text exactly as it is. */
    public static String literal(String text) {
        return isPlain(text) ? text : text.replace("$", "$$");
    }

    /** Markup for a user's own maths, which no notation changes. */
    public static String ownMaths(String maths) {
        return "$" + Symbols.AS_TYPED + maths + "$";
    }

    /** The words without their markup, for screen readers and files. */
    public static String plain(String markup) {
        if (isPlain(markup)) {
            return markup;
        }
        String out = "";
        int level = 0;
        for (TextRun run = TextRun.first(markup); run != null; run = run.next) {
            out += (run.level == level || run.level == 0 ? "" : run.level < 0 ? "_" : "^") + run.text;
            level = run.level;
        }
        return out;
    }

    /** An estimate, so that layout is the same with and without a browser. */
    public static double width(String markup, double size) {
        if (isPlain(markup)) {
            return TextRun.ems(markup) * size;
        }
        double width = 0;
        for (TextRun run = TextRun.first(markup); run != null; run = run.next) {
            width += run.ems * (run.level == 0 ? size : scriptSize(size));
        }
        return width;
    }

    /** Appends the text to an HTML element, and returns that. */
    public static Node html(Node parent, String markup) {
        if (isPlain(markup)) {
            return markup.isEmpty() ? parent : parent.add(markup);
        }
        for (TextRun run = TextRun.first(markup); run != null; run = run.next) {
            Node words = run.italic ? Node.of("i").add(run.text) : Node.text(run.text);
            parent.add(
                    run.level == 0
                            ? words
                            : Node.of(run.level < 0 ? "sub" : "sup").add(words));
        }
        return parent;
    }

    /** Appends the text to an SVG text element. Shifts use {@code dy}, since Firefox has no baseline-shift. */
    public static Node svg(Node parent, String markup, double size) {
        if (isPlain(markup)) {
            return parent.add(markup);
        }
        double shifted = 0;
        for (TextRun run = TextRun.first(markup); run != null; run = run.next) {
            double shift = run.level == 0 ? 0 : run.level < 0 ? 0.24 * size : -0.36 * size;
            Node span = Node.of("tspan").add(run.text);
            if (run.italic) {
                span.set("font-style", "italic");
            }
            if (run.level != 0) {
                span.pixels("font-size", scriptSize(size));
            }
            if (shift != shifted) {
                span.pixels("dy", shift - shifted);
            }
            shifted = shift;
            parent.add(span.firstAttribute() == null ? Node.text(run.text) : span);
        }
        return parent;
    }

    private static double scriptSize(double size) {
        return Math.max(SMALLEST_SIZE, 0.72 * size);
    }

    private static boolean isPlain(String markup) {
        return markup.indexOf('$') < 0;
    }
}
