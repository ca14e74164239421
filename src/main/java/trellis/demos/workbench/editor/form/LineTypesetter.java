package trellis.demos.workbench.editor.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import trellis.demo.formula.MathMl;
import trellis.expression.Identifiers;
import trellis.expression.MathFunction;
import trellis.expression.ParsedExpression;
import trellis.expression.ParsedExpression.Application;
import trellis.expression.ParsedExpression.Literal;
import trellis.expression.ParsedExpression.Variable;
import trellis.expression.Statement;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** Sets a typed line as a book would, in MathML Core, with no more brackets than its meaning needs. */
public final class LineTypesetter {
    // How tightly what is written holds together, loosest first.
    private static final int SUM = 0;
    private static final int SIGNED = 1;
    private static final int PRODUCT = 2;

    /** A fraction, a power, a root or a call, which needs brackets only under an exponent. */
    private static final int UNIT = 3;

    private static final int ATOM = 4;

    private static final String INVISIBLE_TIMES = "\u2062";

    private final UnaryOperator<String> stepOf;

    /** {@code stepOf} gives the step at which a name on the right is meant, such as "n−1", or "" if it has none. */
    public LineTypesetter(UnaryOperator<String> stepOf) {
        this.stepOf = stepOf;
    }

    /** The notation's letter for the step, or n if the lines have another use for that letter, or name the step. */
    public static String stepLetter(List<Statement> statements) {
        String letter = RichText.plain("$n$");
        for (Statement statement : statements) {
            List<String> names = new ArrayList<>(List.of(statement.name()));
            for (ParsedExpression argument : statement.arguments()) {
                names.addAll(argument.names());
            }
            if (names.contains("n") || names.contains(letter)) {
                return "n";
            }
        }
        return letter;
    }

    /** {@code step} is that of the name on the left. */
    public Node line(Statement statement, String step) {
        Node math = Node.of("math").set("displaystyle", true).add(name(statement.name(), step));
        if (!statement.isRandom()) {
            return math.add(MathMl.operator("="))
                    .add(write(statement.arguments().get(0)));
        }
        List<ParsedExpression> arguments = statement.arguments();
        // The book's 𝒩 takes the variance, where normal takes the standard deviation.
        Node law = statement.law().equals("normal") && arguments.size() == 2
                ? call("𝒩", List.of(arguments.get(0), squared(arguments.get(1))))
                : call(statement.law(), arguments);
        return math.add(MathMl.operator("∼")).add(law);
    }

    Node write(ParsedExpression expression) {
        if (expression instanceof Literal number) {
            return number(number.text());
        } else if (expression instanceof Variable variable) {
            return name(variable.name(), stepOf.apply(variable.name()));
        }
        Application application = (Application) expression;
        List<ParsedExpression> arguments = application.arguments();
        ParsedExpression first = arguments.get(0);
        ParsedExpression last = arguments.get(arguments.size() - 1);
        return switch (application.function()) {
            case ADD -> row(write(first), MathMl.operator("+"), following(last, SUM));
            case SUBTRACT -> row(write(first), MathMl.operator("−"), following(last, PRODUCT));
            case NEGATE -> row(Node.of("mo").set("form", "prefix").add("−"), following(first, PRODUCT));
            case MULTIPLY -> row(within(first, SIGNED), times(first, last), following(last, PRODUCT));
            case DIVIDE -> Node.of("mfrac").add(write(first)).add(write(last));
            case POWER -> raised(within(first, ATOM), write(last));
            case SQRT -> Node.of("msqrt").add(write(first));
            case ABS -> fenced("|", write(first), "|");
            case LOG -> call("ln", arguments);
            default -> call(application.function().spelling(), arguments);
        };
    }

    /** Undoes what was typed to get a deviation from a variance: a root, or the half in exp(h/2). */
    private static ParsedExpression squared(ParsedExpression deviation) {
        if (deviation instanceof Application application) {
            List<ParsedExpression> parts = application.arguments();
            if (is(deviation, MathFunction.SQRT)) {
                return parts.get(0);
            } else if (is(deviation, MathFunction.DIVIDE) && is(parts.get(1), MathFunction.SQRT)) {
                return new Application(MathFunction.DIVIDE, List.of(squared(parts.get(0)), squared(parts.get(1))));
            } else if (is(deviation, MathFunction.EXP)
                    && parts.get(0) instanceof Application half
                    && is(half, MathFunction.DIVIDE)
                    && isNumber(half.arguments().get(1), 2)) {
                return new Application(
                        MathFunction.EXP, List.of(half.arguments().get(0)));
            }
        }
        return isNumber(deviation, 1)
                ? deviation
                : new Application(MathFunction.POWER, List.of(deviation, new Literal(2, "2")));
    }

    private static boolean isNumber(ParsedExpression expression, double value) {
        return expression instanceof Literal number && number.value() == value;
    }

    /** An exponent stands over a subscript. */
    private static Node raised(Node base, Node exponent) {
        return base.tag().equals("msub")
                ? Node.of("msubsup").addAll(base.children()).add(exponent)
                : Node.of("msup").add(base).add(exponent);
    }

    private Node within(ParsedExpression expression, int needed) {
        return binding(expression) < needed ? fenced("(", write(expression), ")") : write(expression);
    }

    /** After a sign, where a minus sign may not come next. */
    private Node following(ParsedExpression expression, int needed) {
        return within(expression, is(edge(expression, true), MathFunction.NEGATE) ? ATOM : needed);
    }

    private static int binding(ParsedExpression expression) {
        if (expression instanceof Application application) {
            return switch (application.function()) {
                case ADD, SUBTRACT -> SUM;
                case NEGATE -> SIGNED;
                case MULTIPLY -> PRODUCT;
                case ABS -> ATOM;
                default -> UNIT;
            };
        }
        return expression instanceof Literal number && exponentMark(number.text()) >= 0 ? PRODUCT : ATOM;
    }

    /** Factors stand side by side unless they could then be read as one word or number, or as a call. */
    private static Node times(ParsedExpression left, ParsedExpression right) {
        ParsedExpression before = binding(left) < SIGNED ? left : edge(left, false);
        ParsedExpression after = binding(right) < PRODUCT ? right : edge(right, true);
        boolean dotted = isWord(before)
                || isWord(after)
                || is(after, MathFunction.ABS)
                || (after instanceof Literal number && !number.text().equals("π"))
                || (before instanceof Literal && is(after, MathFunction.DIVIDE));
        return Node.of("mo")
                .set("lspace", dotted ? "0.15em" : "0.1em")
                .set("rspace", dotted ? "0.15em" : "0")
                .add(dotted ? "·" : INVISIBLE_TIMES);
    }

    /** The part that is written first or last, or the bracketed part that holds it. */
    private static ParsedExpression edge(ParsedExpression expression, boolean first) {
        if (!(expression instanceof Application application)) {
            return expression;
        }
        List<ParsedExpression> arguments = application.arguments();
        ParsedExpression part = arguments.get(first ? 0 : arguments.size() - 1);
        boolean bare = switch (application.function()) {
            case ADD, SUBTRACT -> true;
            case MULTIPLY -> binding(part) > SUM;
            case NEGATE -> !first && binding(part) > SUM;
            case POWER -> first && binding(part) == ATOM;
            default -> false;
        };
        return bare ? edge(part, first) : application.function() == MathFunction.MULTIPLY ? part : expression;
    }

    private static boolean is(ParsedExpression expression, MathFunction function) {
        return expression instanceof Application application && application.function() == function;
    }

    private static boolean isWord(ParsedExpression expression) {
        return expression instanceof Variable variable && stemLength(Identifiers.inGreek(variable.name())) > 1;
    }

    private Node call(String function, List<ParsedExpression> arguments) {
        Node inside = Node.of("mrow");
        for (ParsedExpression argument : arguments) {
            if (inside.size() > 0) {
                inside.add(MathMl.operator(","));
            }
            inside.add(write(argument));
        }
        return row(Node.of("mi").add(function), fenced("(", inside, ")"));
    }

    /** The end of sigma_v or x2 is a subscript, and the step comes after it. */
    private static Node name(String typed, String step) {
        String name = Identifiers.inGreek(typed);
        int stem = stemLength(name);
        String index = name.substring(name.startsWith("_", stem) ? stem + 1 : stem);
        Node letter = Node.of("mi").add(name.substring(0, stem));
        Node subscript = Node.of("mrow");
        if (!index.isEmpty()) {
            subscript.add(Node.of(index.charAt(0) <= '9' ? "mn" : "mi").add(Identifiers.inGreek(index)));
        }
        if (!step.isEmpty()) {
            subscript.add(step(step, !index.isEmpty()));
        }
        return subscript.size() == 0 ? letter : Node.of("msub").add(letter).add(subscript);
    }

    private static Node step(String step, boolean afterIndex) {
        Node row = Node.of("mrow", "step");
        for (char c : ((afterIndex ? "," : "") + step).toCharArray()) {
            row.add(
                    c != ',' && c != '−'
                            ? Node.of(c == '1' ? "mn" : "mi").add("" + c)
                            : Node.of("mo")
                                    .set("lspace", "0")
                                    .set("rspace", "0")
                                    .add("" + c));
        }
        return row;
    }

    private static int stemLength(String name) {
        int underscore = name.indexOf('_');
        if (underscore > 0) {
            return underscore < name.length() - 1 ? underscore : name.length();
        }
        int end = name.length();
        while (name.charAt(end - 1) <= '9') {
            end--;
        }
        return end;
    }

    private static Node number(String text) {
        int mark = exponentMark(text);
        if (mark < 0) {
            return Node.of(text.equals("π") ? "mi" : "mn").add(text);
        }
        String exponent = text.substring(mark + 1).replace("+", "").replace('-', '−');
        Node power = Node.of("msup").add(number("10")).add(number(exponent));
        String digits = text.substring(0, mark);
        return digits.equals("1") ? power : row(number(digits), MathMl.operator("·"), power);
    }

    private static int exponentMark(String number) {
        return Math.max(number.indexOf('e'), number.indexOf('E'));
    }

    private static Node fenced(String open, Node inside, String close) {
        boolean stretch = isTall(inside);
        return row(
                Node.of("mo").set("form", "prefix").set("stretchy", stretch).add(open),
                inside,
                Node.of("mo").set("form", "postfix").set("stretchy", stretch).add(close));
    }

    private static boolean isTall(Node node) {
        boolean tall = node.tag().equals("mfrac") || node.tag().equals("msqrt");
        for (Node child : node.children()) {
            tall |= isTall(child);
        }
        return tall;
    }

    private static Node row(Node... parts) {
        return Node.of("mrow").addAll(List.of(parts));
    }
}
