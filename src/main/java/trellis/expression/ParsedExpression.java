package trellis.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A typed formula such as {@code q*dt^3/3}, as a tree. */
public sealed interface ParsedExpression {
    /** Refuses, with the cause, text that is not an expression. */
    static ParsedExpression parse(String text) {
        return new ExpressionParser(text).wholeExpression();
    }

    /** The result may be NaN or infinite: the caller knows which cell and step to name. */
    double evaluate(ToDoubleFunction<String> valueOf);

    /** The names that it uses, each once, from left to right. */
    default List<String> names() {
        List<String> names = new ArrayList<>();
        collectNames(this, names);
        return names;
    }

    private static void collectNames(ParsedExpression part, List<String> names) {
        if (part instanceof Variable variable && !names.contains(variable.name())) {
            names.add(variable.name());
        } else if (part instanceof Application application) {
            for (ParsedExpression argument : application.arguments()) {
                collectNames(argument, names);
            }
        }
    }

    /** A number, with its digits as they were typed, or π. */
    record Literal(double value, String text) implements ParsedExpression {
        @Override
        public double evaluate(ToDoubleFunction<String> valueOf) {
            return value;
        }
    }

    record Variable(String name) implements ParsedExpression {
        @Override
        public double evaluate(ToDoubleFunction<String> valueOf) {
            return valueOf.applyAsDouble(name);
        }
    }

    /** An operator or a function, applied to as many arguments as it takes. */
    record Application(MathFunction function, List<ParsedExpression> arguments) implements ParsedExpression {
        @Override
        public double evaluate(ToDoubleFunction<String> valueOf) {
            double first = arguments.get(0).evaluate(valueOf);
            return function.apply(first, arguments.size() > 1 ? arguments.get(1).evaluate(valueOf) : 0);
        }
    }
}
