package trellis.demo.share;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A formula or a question written along a line, for a still picture: an SVG file cannot hold MathML. */
public final class FormulaText {
    private static final String SPACED = "=+−×∝≈";

    private FormulaText() {}

    /** The equation, and then its numbers or its question, as {@link RichText}, from a frame's formula panel. */
    public static List<String> lines(Node panel) {
        List<String> lines = new ArrayList<>();
        for (Node row : panel.children()) {
            if (row.get("class").equals("symbols") || row.get("class").equals("numbers")) {
                lines.add(of(row, false).replace("  ", " ").trim());
            }
        }
        return lines;
    }

    /** A script cannot have scripts of its own, so within one they stand in line. */
    private static String of(Node node, boolean inScript) {
        List<Node> parts = node.children();
        return switch (node.tag()) {
            case "" -> inScript ? node.words() : RichText.literal(node.words());
            case "a", "annotation", "mphantom" -> "";
            case "input" -> " ?";
            case "i" -> inScript ? node.words() : italic(node.words());
            // A longer name, such as ln, is upright.
            case "mi" -> inScript || !isLetter(node.words()) ? node.words() : italic(node.words());
            case "mo" -> inScript ? node.words() : spaced(node.words());
            case "mspace" -> inScript ? "" : " ";
            case "sub" -> script("_", joined(parts, true), inScript);
            case "sup" -> script("^", joined(parts, true), inScript);
            case "msub", "munder" -> of(parts.get(0), inScript) + script("_", of(parts.get(1), true), inScript);
            case "msup" -> of(parts.get(0), inScript) + script("^", of(parts.get(1), true), inScript);
            case "msubsup", "munderover" ->
                of(parts.get(0), inScript)
                        + script("_", of(parts.get(1), true), inScript)
                        + script("^", of(parts.get(2), true), inScript);
            case "mover" -> accented(parts.get(0).words(), parts.get(1).words(), inScript);
            case "mfrac" -> bracketed(parts.get(0), inScript) + "/" + bracketed(parts.get(1), inScript);
            case "msqrt" -> "√(" + joined(parts, inScript) + ")";
            case "mtable" -> "[" + listed(parts, "; ", inScript) + "]";
            case "mtr" -> listed(parts, ", ", inScript);
            // A line may break between givens, and never within one.
            default ->
                node.get("class").equals("given")
                        ? "\u2003 " + joined(parts, inScript).replace(" = ", "\u00a0=\u00a0")
                        : joined(parts, inScript);
        };
    }

    private static String joined(List<Node> parts, boolean inScript) {
        return listed(parts, "", inScript);
    }

    private static String listed(List<Node> parts, String separator, boolean inScript) {
        List<String> texts = new ArrayList<>();
        for (Node part : parts) {
            texts.add(of(part, inScript));
        }
        return String.join(separator, texts);
    }

    private static boolean isLetter(String name) {
        return name.length() == 1 || (name.length() == 2 && name.charAt(1) > 'z');
    }

    private static String spaced(String operator) {
        return SPACED.contains(operator) ? " " + operator + " " : operator.equals(",") ? ", " : operator;
    }

    private static String italic(String letters) {
        return letters.isEmpty() ? "" : "$" + letters + "$";
    }

    private static String script(String sign, String text, boolean inScript) {
        return inScript ? (sign.equals("^") ? "ˆ" : "") + "(" + text + ")" : "$" + sign + "{" + text + "}$";
    }

    private static String accented(String base, String accent, boolean inScript) {
        String marked = base + ("~˜".contains(accent) ? "\u0303" : "¯‾ˉ".contains(accent) ? "\u0304" : "\u0302");
        return inScript ? marked : italic(marked);
    }

    private static String bracketed(Node part, boolean inScript) {
        String text = of(part, inScript);
        return hasOperator(part) || (part.tag().equals("mrow") && part.size() > 1) ? "(" + text + ")" : text;
    }

    private static boolean hasOperator(Node node) {
        boolean found = node.tag().equals("mo") || node.tag().equals("mfrac");
        // What a script holds belongs to its base.
        int reach = node.tag().startsWith("msu") ? 1 : node.size();
        for (int i = 0; i < reach; i++) {
            found |= hasOperator(node.children().get(i));
        }
        return found;
    }
}
