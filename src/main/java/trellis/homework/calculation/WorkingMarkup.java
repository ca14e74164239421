package trellis.homework.calculation;

import java.util.List;
import trellis.demo.formula.Expression;
import trellis.demo.formula.MathMl;
import trellis.demo.formula.Term;
import trellis.plot.Ink;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** Writes lines of a calculation as plain HTML, which is a tenth the size of MathML and wraps like text. */
final class WorkingMarkup {
    private final Calculation calculation;
    private final int digits;

    WorkingMarkup(Calculation calculation, int digits) {
        this.calculation = calculation;
        this.digits = digits;
    }

    Node of(List<Calculation.Line> lines) {
        Node working = Node.of("div", "working");
        for (Calculation.Line line : lines) {
            if (!line.heading().isEmpty()) {
                working.add(RichText.html(Node.of("p", "method"), line.heading()));
            }
            Node row = Node.of("div", "line")
                    .add(RichText.html(Node.of("span"), line.result().label()));
            if (!line.isCopy()) {
                row.add(" = ").add(write(Node.of("span", "sum"), line.working()));
            }
            working.add(row.add(" = ").add(write(Node.of("b"), line.result())));
        }
        return working;
    }

    private Node write(Node parent, Expression expression) {
        for (Node token : MathMl.tokens(expression.replacing(this::shown))) {
            append(parent, token);
        }
        return parent;
    }

    /** A printed number keeps all its digits. */
    private Term shown(Term term) {
        boolean printed = RoundingErrors.isShort(term.value()) && !calculation.isWorkedOut(term);
        return new Term("", Ink.TEXT, term.value(), printed ? RoundingErrors.MOST_PRINTED : digits);
    }

    private static void append(Node parent, Node token) {
        if (token.tag().equals("msup")) {
            append(parent, token.children().get(0));
            parent.add(Node.of("sup").add(token.children().get(1).words()));
        } else if (token.tag().equals("mrow")) {
            for (Node part : token.children()) {
                append(parent, part);
            }
        } else {
            String text = token.words().replace('∣', '|');
            boolean spaced = token.tag().equals("mo") && "+−×/|".contains(text);
            parent.add(spaced ? " " + text + " " : text.equals(",") ? ", " : text);
        }
    }
}
