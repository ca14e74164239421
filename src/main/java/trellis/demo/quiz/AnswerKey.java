package trellis.demo.quiz;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Operator;
import trellis.demo.formula.Term;
import trellis.math.Decimals;
import trellis.plot.Ink;
import trellis.plot.Node;

/** All that is needed to mark an answer to a {@link QuizQuestion}. It passes from a worker to the page as a node. */
public record AnswerKey(Expression working, double answer) {
    /** Every mixture of this many earlier answers with the givens is tried. */
    private static final int MOST_CARRIED = 8;

    /** An earlier question's exact answer, and the number that was accepted for it. */
    public record Carried(double exact, double accepted) {
        boolean standsFor(Term term) {
            return Math.abs(term.value() - exact) <= 1e-9 * Math.abs(exact);
        }
    }

    /** Whether this is the exact answer, or what the shown digits yield, with or without the student's earlier answers. */
    public boolean accepts(TypedAnswer typed, List<Carried> earlier) {
        List<Carried> used = usedHere(earlier);
        boolean right = typed.matches(answer);
        for (int subset = 0; !right && subset < 1 << used.size(); subset++) {
            int chosen = subset;
            right = typed.matches(working.evaluate(term -> reading(term, used, chosen)));
        }
        return right;
    }

    public Node toNode() {
        return Node.of("key").set("answer", Decimals.plain(answer)).add(toNode(working));
    }

    public static AnswerKey fromNode(Node node) {
        return new AnswerKey(expression(node.children().get(0)), number(node.get("answer")));
    }

    /** The newest first. */
    private List<Carried> usedHere(List<Carried> earlier) {
        List<Term> terms = working.terms();
        List<Carried> used = new ArrayList<>();
        for (int i = earlier.size() - 1; i >= 0 && used.size() < MOST_CARRIED; i--) {
            boolean occurs = false;
            for (Term term : terms) {
                occurs |= earlier.get(i).standsFor(term);
            }
            if (occurs) {
                used.add(earlier.get(i));
            }
        }
        return used;
    }

    private static double reading(Term term, List<Carried> carried, int chosen) {
        for (int i = 0; i < carried.size(); i++) {
            if ((chosen >> i & 1) == 1 && carried.get(i).standsFor(term)) {
                return carried.get(i).accepted();
            }
        }
        return term.rounded();
    }

    private static Node toNode(Expression expression) {
        if (expression instanceof Term term) {
            return Node.of("term").set("value", Decimals.plain(term.value())).set("digits", term.digits());
        }
        Node node = Node.of("apply").set("operator", expression.operator().sign());
        for (Expression operand : expression.operands()) {
            node.add(toNode(operand));
        }
        return node;
    }

    private static Expression expression(Node node) {
        if (node.has("value")) {
            return new Term("", Ink.TEXT, number(node.get("value")), node.whole("digits"));
        }
        List<Expression> operands = new ArrayList<>();
        for (Node operand : node.children()) {
            operands.add(expression(operand));
        }
        return new Expression(Operator.of(node.get("operator")), operands);
    }

    private static double number(String text) {
        return TypedAnswer.of(text).value();
    }
}
