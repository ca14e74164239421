package trellis.demo.formula;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.Ink;
import trellis.plot.Node;

/** Arithmetic on {@link Term}s, to be shown and never evaluated: the result beside it is the library's own. */
public class Expression {
    static final int SUM = 0;
    static final int PRODUCT = 1;
    static final int ATOM = 2;

    /** MathML side by side rather than nested, so that a long line can wrap between any two. */
    final List<Node> tokens = new ArrayList<>();

    final List<Term> terms = new ArrayList<>();
    private final int binding;

    Expression(int binding) {
        this.binding = binding;
    }

    /** A number that belongs to no mark. */
    public static Expression constant(double value) {
        return new Term("", Ink.TEXT, value);
    }

    public static Expression sum(List<Expression> parts) {
        Expression sum = parts.isEmpty() ? constant(0) : parts.get(0);
        for (int i = 1; i < parts.size(); i++) {
            sum = sum.plus(parts.get(i));
        }
        return sum;
    }

    public static Expression max(List<Expression> candidates) {
        Expression call = new Expression(ATOM).put(Node.of("mi").add("max")).put(bracket("("));
        for (int i = 0; i < candidates.size(); i++) {
            (i == 0 ? call : call.put(operator(","))).put(candidates.get(i), SUM);
        }
        return call.put(bracket(")"));
    }

    /** The density of a scalar Gaussian. */
    public static Expression normal(Expression x, Expression mean, Expression variance) {
        return new Expression(ATOM)
                .put(Node.of("mi").add("𝒩"))
                .put(bracket("("))
                .put(x, SUM)
                .put(operator("∣"))
                .put(mean, SUM)
                .put(operator(","))
                .put(variance, SUM)
                .put(bracket(")"));
    }

    public final Expression plus(Expression other) {
        return new Expression(SUM).put(this, SUM).put(operator("+")).put(other, PRODUCT);
    }

    public final Expression minus(Expression other) {
        return new Expression(SUM).put(this, SUM).put(operator("−")).put(other, PRODUCT);
    }

    public final Expression times(Expression other) {
        return new Expression(PRODUCT).put(this, PRODUCT).put(operator("×")).put(other, PRODUCT);
    }

    /** Division on one line, which keeps the panel low and lets it wrap. */
    public final Expression over(Expression other) {
        return new Expression(PRODUCT).put(this, PRODUCT).put(operator("/")).put(other, ATOM);
    }

    public final Expression toThe(int exponent) {
        Expression base = new Expression(ATOM).put(this, ATOM);
        return base.wrapped(Node.of("msup").add(base.row()).add(Node.of("mn").add(Integer.toString(exponent))));
    }

    public final Expression squared() {
        return toThe(2);
    }

    /** A function of this expression: "ln", "exp", "sin" or "cos". */
    public final Expression in(String function) {
        return new Expression(ATOM).put(Node.of("mi").add(function)).put(this, ATOM + 1);
    }

    static Node operator(String sign) {
        return Node.of("mo").set("form", "infix").add(sign);
    }

    private static Node bracket(String sign) {
        return Node.of("mo").set("stretchy", false).add(sign);
    }

    private Node row() {
        return Node.of("mrow").addAll(tokens);
    }

    private Expression wrapped(Node whole) {
        Expression wrapped = new Expression(ATOM).put(whole);
        wrapped.terms.addAll(terms);
        return wrapped;
    }

    private Expression put(Node token) {
        tokens.add(token);
        return this;
    }

    /** In brackets if it binds less tightly than its place needs. */
    private Expression put(Expression part, int needed) {
        if (part.binding < needed) {
            return put(bracket("(")).put(part, SUM).put(bracket(")"));
        }
        tokens.addAll(part.tokens);
        terms.addAll(part.terms);
        return this;
    }
}
