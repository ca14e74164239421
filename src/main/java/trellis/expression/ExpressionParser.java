package trellis.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import trellis.expression.ParsedExpression.Application;
import trellis.expression.ParsedExpression.Literal;
import trellis.expression.ParsedExpression.Variable;
import trellis.expression.Tokens.Sort;
import trellis.math.Decimals;
import trellis.math.InvalidInput;

/**
 * Reads one line by recursive descent.
 *
 * <pre>
 * sum     = product {(+ | -) product}
 * product = signed {(* | /) signed}
 * signed  = (+ | -) signed | power
 * power   = atom [superscript | ^ signed]
 * atom    = number | name | function(sum, …) | (sum)
 * </pre>
 */
final class ExpressionParser {
    static final int MOST_NESTING = 32;

    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";

    private final Tokens tokens;
    private int nesting;

    ExpressionParser(String text) {
        tokens = new Tokens(text);
    }

    ParsedExpression wholeExpression() {
        ParsedExpression expression = sum();
        expectEnd();
        return expression;
    }

    Statement wholeStatement() {
        String name = name("the name that it defines");
        Identifiers.check("", name);
        if (tokens.skip("=")) {
            return new Statement(name, "", Arrays.asList(wholeExpression()));
        } else if (!tokens.skip("~")) {
            throw tokens.needs("~ or =");
        }
        String law = name("a law such as normal(0, 1)").toLowerCase(Locale.ROOT);
        Statement statement = new Statement(name, law, arguments());
        expectEnd();
        return statement;
    }

    private ParsedExpression sum() {
        ParsedExpression sum = product();
        while (tokens.isAt("+") || tokens.isAt("-")) {
            sum = apply(tokens.take().equals("+") ? MathFunction.ADD : MathFunction.SUBTRACT, sum, product());
        }
        return sum;
    }

    private ParsedExpression product() {
        ParsedExpression product = signed();
        while (tokens.isAt("*") || tokens.isAt("/")) {
            product = apply(tokens.take().equals("*") ? MathFunction.MULTIPLY : MathFunction.DIVIDE, product, signed());
        }
        // 1/2x could mean two things, so no product is implied.
        if (tokens.sort() == Sort.NUMBER || tokens.sort() == Sort.NAME || tokens.isAt("(")) {
            throw tokens.needs("a sign such as *");
        }
        return product;
    }

    private ParsedExpression signed() {
        if (nesting++ > MOST_NESTING) {
            throw new InvalidInput("", "is nested more than " + MOST_NESTING + " deep");
        }
        ParsedExpression signed =
                tokens.skip("-") ? apply(MathFunction.NEGATE, signed()) : tokens.skip("+") ? signed() : power();
        nesting--;
        return signed;
    }

    private ParsedExpression power() {
        ParsedExpression base = atom();
        if (tokens.sort() == Sort.SUPERSCRIPT) {
            boolean isNegative = tokens.word().startsWith("-");
            ParsedExpression exponent = number(tokens.word().substring(isNegative ? 1 : 0));
            return apply(MathFunction.POWER, base, isNegative ? apply(MathFunction.NEGATE, exponent) : exponent);
        }
        return tokens.skip("^") ? apply(MathFunction.POWER, base, signed()) : base;
    }

    private ParsedExpression atom() {
        if (tokens.sort() == Sort.NUMBER) {
            return number(tokens.word());
        }
        int bracket = tokens.sort() == Sort.SIGN ? OPENING.indexOf(tokens.word()) : -1;
        if (bracket >= 0) {
            tokens.take();
            ParsedExpression inside = sum();
            expect(CLOSING.substring(bracket, bracket + 1));
            return inside;
        }
        String name = name("a number or a name");
        MathFunction function = MathFunction.named(name);
        if (function != null) {
            return call(function);
        } else if (tokens.isAt("(")) {
            throw new InvalidInput(
                    "",
                    "has no function “" + name + "”. To multiply, write *. The functions are " + MathFunction.NAMES);
        }
        return Identifiers.isPi(name) ? new Literal(Math.PI, "π") : new Variable(name);
    }

    private ParsedExpression call(MathFunction function) {
        List<ParsedExpression> arguments = arguments();
        boolean takesMore = function == MathFunction.MIN || function == MathFunction.MAX;
        while (takesMore && arguments.size() > 2) {
            arguments.add(0, apply(function, arguments.remove(0), arguments.remove(0)));
        }
        if (arguments.size() != function.arity()) {
            String wanted = function.arity() == 1 ? "one argument" : "two arguments";
            throw new InvalidInput(
                    "", "must give " + function.spelling() + " " + wanted + ", but gives it " + arguments.size());
        }
        return new Application(function, arguments);
    }

    private List<ParsedExpression> arguments() {
        expect("(");
        List<ParsedExpression> arguments = new ArrayList<>();
        do {
            arguments.add(sum());
        } while (tokens.skip(","));
        expect(")");
        return arguments;
    }

    private ParsedExpression number(String digits) {
        double value = Decimals.parse(digits);
        if (!Double.isFinite(value)) {
            throw tokens.needs("a finite number");
        }
        tokens.take();
        return new Literal(value, digits);
    }

    private String name(String needed) {
        if (tokens.sort() != Sort.NAME) {
            throw tokens.needs(needed);
        } else if (tokens.word().length() > Identifiers.MOST_CHARACTERS) {
            throw tokens.needs("a name of at most " + Identifiers.MOST_CHARACTERS + " characters");
        }
        return tokens.take();
    }

    private void expect(String sign) {
        if (!tokens.skip(sign)) {
            throw tokens.needs("“" + sign + "”");
        }
    }

    private void expectEnd() {
        if (tokens.sort() != Sort.END) {
            throw tokens.needs(tokens.isAt(",") ? "a point for its decimals" : "to end");
        }
    }

    private static ParsedExpression apply(MathFunction function, ParsedExpression... arguments) {
        return new Application(function, Arrays.asList(arguments));
    }
}
