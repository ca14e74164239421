package trellis.demo.formula;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.Node;
import trellis.plot.text.Numerals;

/** Writes an expression as MathML tokens side by side rather than nested, so that a long line can wrap between any two. */
public final class MathMl {
    // How tightly an expression binds, loosest first.
    private static final int SUM = 0;
    private static final int PRODUCT = 1;
    private static final int UNIT = 2;
    private static final int ATOM = 3;

    private final List<Node> tokens = new ArrayList<>();

    private MathMl() {}

    /** A term's digits, in its colour. */
    public static Node number(Term term) {
        Node number = number(Numerals.withSigns(term.shown()));
        return term.name().isEmpty()
                ? number
                : number.set("class", term.ink().cssClass()).set("data-term", term.name());
    }

    public static Node operator(String sign) {
        return Node.of("mo").set("form", "infix").add(sign);
    }

    public static List<Node> tokens(Expression expression) {
        MathMl line = new MathMl();
        line.write(expression, SUM);
        return line.tokens;
    }

    /** In brackets if it binds less tightly than its place needs. */
    private void write(Expression expression, int needed) {
        boolean bracketed = binding(expression) < needed;
        if (bracketed) {
            tokens.add(bracket("("));
        }
        if (expression instanceof Term term) {
            tokens.add(number(term));
        } else {
            write(expression.operator(), expression.operands());
        }
        if (bracketed) {
            tokens.add(bracket(")"));
        }
    }

    private void write(Operator operator, List<Expression> operands) {
        switch (operator) {
            case PLUS, MINUS -> infix(operator, operands, SUM, PRODUCT);
            case TIMES -> infix(operator, operands, PRODUCT, PRODUCT);
            // Division on one line keeps the panel low, and lets it wrap.
            case OVER -> infix(operator, operands, PRODUCT, UNIT);
            case POWER -> {
                MathMl base = new MathMl();
                base.write(operands.get(0), ATOM);
                tokens.add(
                        Node.of("msup").add(Node.of("mrow").addAll(base.tokens)).addAll(tokens(operands.get(1))));
            }
            default -> call(operator, operands);
        }
    }

    private void infix(Operator operator, List<Expression> operands, int left, int right) {
        write(operands.get(0), left);
        tokens.add(operator(operator.sign()));
        write(operands.get(1), right);
    }

    private void call(Operator function, List<Expression> arguments) {
        tokens.add(Node.of("mi").add(function.sign()));
        tokens.add(bracket("("));
        for (int i = 0; i < arguments.size(); i++) {
            if (i > 0) {
                tokens.add(operator(function == Operator.NORMAL && i == 1 ? "∣" : ","));
            }
            write(arguments.get(i), SUM);
        }
        tokens.add(bracket(")"));
    }

    private static int binding(Expression expression) {
        if (expression instanceof Term term) {
            return term.value() < 0 ? SUM : term.shown().indexOf('e') > 0 ? PRODUCT : ATOM;
        }
        return switch (expression.operator()) {
            case PLUS, MINUS -> SUM;
            case TIMES, OVER -> PRODUCT;
            // Or exp(x)² might be read as exp(x²), and a power of a power as a tower.
            case LN, EXP, SIN, COS, POWER -> UNIT;
            default -> ATOM;
        };
    }

    private static Node bracket(String sign) {
        return Node.of("mo").set("stretchy", false).add(sign);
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
