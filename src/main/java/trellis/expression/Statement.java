package trellis.expression;

import java.util.List;

/**
 * One line of a model: {@code name ~ law(arguments)}, or {@code name = expression}.
 *
 * @param law as typed, in lower case; "" after {@code =}, where the one argument is the expression
 */
public record Statement(String name, String law, List<ParsedExpression> arguments) {
    /** Refuses, with the cause, text that is not such a line. */
    public static Statement parse(String text) {
        return new ExpressionParser(text).wholeStatement();
    }

    public boolean isRandom() {
        return !law.isEmpty();
    }
}
