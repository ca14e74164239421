package trellis.demo.formula;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.Ink;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** The two lines of the formula panel. */
public final class FormulaMarkup {
    private FormulaMarkup() {}

    /** The book's equation, each term coloured like its numbers where they agree. */
    public static Node symbols(Node equation, Formula formula) {
        List<Term> terms = formula.working().terms();
        terms.add(formula.result());
        Node line = Node.of("div", "symbols");
        for (Node piece : equation.children()) {
            line.add(coloured(piece, terms));
        }
        return line;
    }

    /** All that {@link #symbols} takes from a formula. */
    public static String colouring(Formula formula) {
        String colouring = formula.result().name() + formula.result().ink().id();
        for (Term term : formula.working().terms()) {
            colouring += " " + term.name() + term.ink().id();
        }
        return colouring;
    }

    /** The equation with this step's numbers, as pieces between which the line may wrap. */
    public static Node numbers(Formula formula, boolean withWorking, boolean withResult) {
        Term result = formula.result();
        Node subject = Node.of("span", "subject " + result.ink().cssClass()).set("data-term", result.name());
        Node line = Node.of("div", "numbers").add(RichText.html(subject, formula.subject()));
        List<Node> tokens = new ArrayList<>();
        // A value that is only copied would stand twice.
        boolean copied = formula.working() instanceof Term term && term.value() == result.value();
        if (withWorking && !(copied && withResult)) {
            tokens.add(MathMl.operator("="));
            tokens.addAll(MathMl.tokens(formula.working()));
        }
        tokens.add(MathMl.operator("="));
        tokens.addAll(withResult ? MathMl.tokens(result) : new ArrayList<>());
        Node piece = line;
        int length = 0;
        for (Node token : tokens) {
            String sign = token.tag().equals("mo") ? token.words() : " ";
            if ("=+−".contains(sign) || ("×/,".contains(sign) && length > 6)) {
                piece = Node.of("math").set("displaystyle", true);
                line.add(piece);
                length = 0;
            }
            piece.add(token);
            length++;
        }
        return line;
    }

    private static Node coloured(Node source, List<Term> terms) {
        if (source.isText()) {
            return source;
        }
        Node copy = Node.of(source.tag()).setAll(source);
        if (source.has("data-term")) {
            copy.set("class", inkOf(source.get("data-term"), terms).cssClass());
        }
        for (Node child : source.children()) {
            copy.add(coloured(child, terms));
        }
        return copy;
    }

    private static Ink inkOf(String name, List<Term> terms) {
        Ink shared = null;
        for (Term term : terms) {
            if (Term.isWithin(term.name(), name)) {
                shared = shared == null || shared == term.ink() ? term.ink() : Ink.TEXT;
            }
        }
        return shared == null ? Ink.TEXT : shared;
    }
}
