package trellis.demo.formula;

import java.util.ArrayList;
import java.util.List;
import trellis.notation.Symbols;
import trellis.plot.Node;

/**
 * Puts a typeset equation into another notation by the rules that serve labels: it spells the MathML as a label,
 * rewrites that, and reads it back. Whatever a label cannot spell is set aside, and a private character keeps its place.
 */
public final class EquationRewriter {
    private static final char FIRST_PLACEHOLDER = '\ue000';
    private static final String SIGNS = "()∣,=+−";
    private static final String THIN_SPACE = "0.1667em";

    private final List<Node> setAside = new ArrayList<>();
    private String text = "";
    private int at;

    private EquationRewriter() {}

    /** A copy with the same terms, number and title. */
    public static Node rewrite(Node equation, Symbols symbols) {
        if (symbols == Symbols.BOOK) {
            return equation;
        }
        EquationRewriter rewriter = new EquationRewriter();
        rewriter.text = symbols.rewrite("$" + rewriter.spell(equation) + "$");
        rewriter.at = 1;
        return rewriter.readBase(false);
    }

    private String spell(Node node) {
        String tag = node.tag();
        String words = node.words();
        if (tag.equals("msub") || tag.equals("msup") || tag.equals("msubsup")) {
            List<Node> parts = node.children();
            return spell(parts.get(0))
                    + spellScript(tag.equals("msup") ? "^" : "_", parts.get(1))
                    + (parts.size() > 2 ? spellScript("^", parts.get(2)) : "");
        }
        if (tag.equals("mover") && words.length() == 2) {
            return words.charAt(0) + (words.endsWith("ˆ") ? "\u0302" : "\u0304");
        }
        boolean isSign = tag.equals("mo") && SIGNS.contains(words) && !node.has("form") && !node.has("minsize");
        if (words.length() == 1
                && (isSign
                        || (tag.equals("mi") && isLetter(words.charAt(0)))
                        || (tag.equals("mn") && isDigit(words.charAt(0))))) {
            return words.replace('∣', '|');
        }
        char placeholder = (char) (FIRST_PLACEHOLDER + setAside.size());
        setAside.add(node);
        return placeholder + (isToken(node) ? "" : "{" + spellChildren(node) + "}");
    }

    private String spellScript(String sign, Node script) {
        boolean isGroup = script.tag().equals("mrow") && script.firstAttribute() == null;
        return sign + "{" + (isGroup ? spellChildren(script) : spell(script)) + "}";
    }

    private String spellChildren(Node node) {
        String spelt = "";
        for (Node child : node.children()) {
            spelt += spell(child);
        }
        return spelt;
    }

    /** Reads a group in braces into a parent. */
    private Node readGroup(Node parent, boolean inScript) {
        for (at++; text.charAt(at) != '}'; ) {
            if (text.charAt(at) == ' ') {
                at++;
            } else {
                parent.add(withScripts(readBase(inScript)));
            }
        }
        at++;
        return parent;
    }

    private Node withScripts(Node base) {
        Node below = null;
        Node above = null;
        while (text.charAt(at) == '_' || text.charAt(at) == '^') {
            boolean isBelow = text.charAt(at++) == '_';
            Node script = readGroup(Node.of("mrow"), true);
            below = isBelow ? script : below;
            above = isBelow ? above : script;
        }
        if (below == null) {
            return above == null ? base : Node.of("msup").add(base).add(above);
        }
        Node scripted = Node.of(above == null ? "msub" : "msubsup").add(base).add(below);
        return above == null ? scripted : scripted.add(above);
    }

    private Node readBase(boolean inScript) {
        char c = text.charAt(at++);
        if (c >= FIRST_PLACEHOLDER) {
            Node kept = setAside.get(c - FIRST_PLACEHOLDER);
            return isToken(kept) ? kept : readGroup(Node.of(kept.tag()).setAll(kept), inScript);
        }
        if (c == Symbols.LN) {
            return Node.of("mrow")
                    .add(Node.of("mi").add("ln"))
                    .add(Node.of("mspace").set("width", THIN_SPACE));
        }
        if (isLetter(c)) {
            return letter(c);
        }
        return isDigit(c) ? Node.of("mn").add("" + c) : sign(c, inScript);
    }

    private Node letter(char c) {
        Node letter = Node.of("mi").add("" + c);
        if (c >= 'Α' && c <= 'Ω') {
            letter.set("mathvariant", "normal");
        }
        int accent = "\u0302\u0304".indexOf(text.charAt(at));
        if (accent < 0) {
            return letter;
        }
        at++;
        return Node.of("mover").set("accent", true).add(letter).add(sign("ˆˉ".charAt(accent), false));
    }

    /** Spaced as TeX would space it. */
    private static Node sign(char c, boolean inScript) {
        Node sign = Node.of("mo").set("stretchy", false).add(c == '|' ? "∣" : "" + c);
        String space = inScript ? "0" : THIN_SPACE;
        return inScript || c == '|' ? sign.set("lspace", space).set("rspace", space) : sign;
    }

    private static boolean isToken(Node node) {
        return node.size() == 0 || node.children().get(0).isText();
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= 'Α' && c <= 'ϕ');
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
