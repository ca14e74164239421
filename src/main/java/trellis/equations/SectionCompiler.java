package trellis.equations;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import trellis.equations.Section.Instruction;
import trellis.expression.Identifiers;
import trellis.expression.MathFunction;
import trellis.expression.ParsedExpression;
import trellis.expression.Statement;
import trellis.math.Checks;
import trellis.math.InvalidInput;

/** Turns the lines of one section into a {@link Section}, and refuses names that are unknown or defined twice. */
final class SectionCompiler {
    static final String INITIAL = "initial";
    static final String TRANSITION = "transition";
    static final String OBSERVATION = "observation";

    private final String section;
    private final List<String> states;

    /** The names that a line may use, and the slot of each. */
    private final List<String> names = new ArrayList<>();

    private final List<Integer> slots = new ArrayList<>();
    private final List<String> defined = new ArrayList<>();
    private final List<Double> constants = new ArrayList<>();
    private final List<Boolean> varies = new ArrayList<>();
    private final List<Instruction> instructions = new ArrayList<>();
    private final List<CompiledLine> lines = new ArrayList<>();
    private int outputs;

    /** @param states empty for {@code initial}, which defines them */
    SectionCompiler(String section, List<String> states, List<String> inputs, Map<String, Double> values) {
        this.section = section;
        this.states = states;
        for (String state : states) {
            bind(state, slot(0, true));
        }
        bind("n", slot(0, false));
        for (int u = 0; u < inputs.size(); u++) {
            declare(Checks.at("names.inputs", u), inputs.get(u), 0);
        }
        for (Map.Entry<String, Double> constant : values.entrySet()) {
            declare("constants." + constant.getKey(), constant.getKey(), constant.getValue());
        }
    }

    Section compile(List<String> texts) {
        if (texts.isEmpty() || texts.size() > Equations.MOST_LINES) {
            throw new InvalidInput(
                    section, "must have from 1 to " + Equations.MOST_LINES + " lines, but has " + texts.size());
        }
        for (String text : texts) {
            String field = Checks.at(section, lines.size());
            try {
                lines.add(line(field, Statement.parse(text)));
            } catch (InvalidInput mistake) {
                throw mistake.within(field);
            }
        }
        checkComplete();
        double[] values = new double[constants.size()];
        boolean[] varying = new boolean[values.length];
        for (int slot = 0; slot < values.length; slot++) {
            values[slot] = constants.get(slot);
            varying[slot] = varies.get(slot);
        }
        return new Section(texts, lines, states, instructions, values, varying);
    }

    private CompiledLine line(String field, Statement statement) {
        Law law = statement.isRandom() ? Law.named(statement.law()) : null;
        int[] arguments = new int[statement.arguments().size()];
        if (law != null && arguments.length != law.arguments().size()) {
            throw mistake("must have the form " + law.usage() + ", but has " + arguments.length
                    + (arguments.length == 1 ? " argument" : " arguments"));
        }
        for (int k = 0; k < arguments.length; k++) {
            arguments[k] = slotOf(statement.arguments().get(k));
        }
        int value = law == null ? arguments[0] : slot(0, true);
        int output = define(statement, value);
        // A state that is an angle counts whole turns, so that a belief about it stays in one piece.
        boolean counted = law == Law.ANGLE && !section.equals(OBSERVATION);
        return new CompiledLine(
                field, statement, counted ? Law.NORMAL : law, output, arguments, value, instructions.size());
    }

    /** Returns the state or column that the line defines, or −1 for a helper. */
    private int define(Statement statement, int value) {
        String name = statement.name();
        if (Identifiers.indexOf(defined, name) >= 0) {
            throw mistake("defines " + name + " a second time");
        }
        defined.add(name);
        int state = Identifiers.indexOf(states, name);
        boolean isColumn = section.equals(OBSERVATION) && statement.isRandom();
        if (state >= 0 && section.equals(TRANSITION)) {
            return state;
        } else if (state >= 0 && !isColumn) {
            throw mistake("cannot define " + name + ", which is a state: a reading is written with ~");
        } else if (state < 0) {
            checkFree("", name);
        }
        if (!isColumn) {
            bind(name, value);
        }
        return isColumn || section.equals(INITIAL) ? outputs++ : -1;
    }

    private void checkComplete() {
        for (int d = 0; section.equals(TRANSITION) && d < states.size(); d++) {
            String state = states.get(d);
            if (Identifiers.indexOf(defined, state) < 0) {
                throw new InvalidInput(
                        section, "has no line for " + state + ". If it never changes, write " + state + " = " + state);
            }
        }
        if (section.equals(OBSERVATION) && outputs == 0) {
            throw new InvalidInput(section, "needs a line with ~, such as x ~ normal(" + states.get(0) + ", 1)");
        }
    }

    private int slotOf(ParsedExpression expression) {
        if (expression instanceof ParsedExpression.Literal literal) {
            return slot(literal.value(), false);
        } else if (expression instanceof ParsedExpression.Variable variable) {
            return slotOf(variable.name());
        }
        ParsedExpression.Application application = (ParsedExpression.Application) expression;
        MathFunction function = application.function();
        int a = slotOf(application.arguments().get(0));
        int b = function.arity() == 1 ? a : slotOf(application.arguments().get(1));
        // Only constants and typed numbers have a value yet.
        boolean isSquare = function == MathFunction.POWER && constants.get(b) == 2;
        int into = slot(0, varies.get(a) || varies.get(b));
        instructions.add(
                isSquare ? new Instruction(MathFunction.MULTIPLY, a, a, into) : new Instruction(function, a, b, into));
        return into;
    }

    private int slotOf(String name) {
        int index = Identifiers.indexOf(names, name);
        if (index >= 0) {
            return slots.get(index);
        }
        throw mistake(
                Identifiers.indexOf(defined, name) >= 0
                        ? "cannot use " + name + ", which is a reading"
                        : "uses " + name + ", which is not a constant, an input, n or "
                                + (section.equals(INITIAL) ? "a state defined above" : "a state, nor defined above"));
    }

    private void declare(String field, String name, double value) {
        Identifiers.check(field, name);
        checkFree(field, name);
        bind(name, slot(value, false));
    }

    private void checkFree(String field, String name) {
        if (Identifiers.indexOf(names, name) >= 0) {
            throw new InvalidInput(
                    field,
                    "cannot define " + name + ", which is already "
                            + (name.equals("n") ? "the number of the step" : "a constant or an input"));
        }
    }

    private void bind(String name, int slot) {
        names.add(name);
        slots.add(slot);
    }

    private int slot(double constant, boolean varying) {
        constants.add(constant);
        varies.add(varying);
        return constants.size() - 1;
    }

    private static InvalidInput mistake(String problem) {
        return new InvalidInput("", problem);
    }
}
