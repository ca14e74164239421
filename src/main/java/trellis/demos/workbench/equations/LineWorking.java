package trellis.demos.workbench.equations;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demos.particle.ModelWorking;
import trellis.equations.CompiledLine;
import trellis.equations.Equations;
import trellis.equations.Section;
import trellis.expression.Identifiers;
import trellis.expression.ParsedExpression.Application;
import trellis.expression.ParsedExpression.Literal;
import trellis.expression.ParsedExpression.Variable;
import trellis.plot.Ink;
import trellis.plot.RichText;

/** The arguments of one section's lines as formulas, with one particle's numbers in place of the names. */
final class LineWorking {
    /** A longer argument is shown as its value, so that the formula fits its panel. */
    private static final int MOST_TERMS = 10;

    private final List<String> names = new ArrayList<>();
    private final List<Term> terms = new ArrayList<>();

    /** The followed state's number lights up with the marks of this term, in this ink. A drawn helper is unknown: NaN. */
    LineWorking(EquationSystem system, Section section, int n, double[] state, String term, Ink ink) {
        Equations equations = system.model.equations();
        List<String> states = equations.states();
        for (int d = 0; d < state.length; d++) {
            boolean followed = d == system.data.component;
            bind(states.get(d), followed ? term : "", ink, state[d]);
        }
        bind("n", "", Ink.TEXT, n + 1);
        for (int u = 0; u < equations.inputs().size(); u++) {
            bind(equations.inputs().get(u), "", Ink.TEXT, system.model.inputs(n)[u]);
        }
        for (Map.Entry<String, Double> constant : equations.constants().entrySet()) {
            bind(constant.getKey(), "", Ink.TEXT, constant.getValue());
        }
        for (CompiledLine line : section.lines()) {
            if (line.output() < 0) {
                bind(line.name(), "", Ink.TEXT, line.law() == null ? value(line, 0) : Double.NaN);
            }
        }
    }

    double value(CompiledLine line, int argument) {
        return valueOf(line.statement().arguments().get(argument));
    }

    /** An argument spelled out, or else its value under this label. */
    Expression argument(CompiledLine line, int argument, String label) {
        Expression spelled = spelled(line.statement().arguments().get(argument));
        boolean sound = spelled.terms().size() <= MOST_TERMS && Double.isFinite(spelled.evaluate(Term::value));
        return sound ? spelled : number("", Ink.TEXT, value(line, argument)).called(label);
    }

    static Term number(String term, Ink ink, double value) {
        return new Term(term, ink, value, ModelWorking.POSITION_DIGITS);
    }

    private Expression spelled(trellis.expression.ParsedExpression typed) {
        if (typed instanceof Variable variable) {
            return terms.get(Identifiers.indexOf(names, variable.name()));
        } else if (typed instanceof Literal literal) {
            return Expression.literal(literal.value());
        }
        Application application = (Application) typed;
        List<trellis.expression.ParsedExpression> arguments = application.arguments();
        Expression first = spelled(arguments.get(0));
        Expression last = arguments.size() == 1 ? first : spelled(arguments.get(1));
        boolean wholePower = last instanceof Term power
                && power.value() == Math.floor(power.value())
                && Math.abs(power.value()) < 100;
        return switch (application.function()) {
            case ADD -> first.plus(last);
            case SUBTRACT -> first.minus(last);
            case MULTIPLY -> first.times(last);
            case DIVIDE -> first.over(last);
            case NEGATE -> Expression.literal(-1).times(first);
            case EXP, SIN, COS -> first.in(application.function().spelling());
            case LOG -> first.in("ln");
            case MAX -> Expression.max(List.of(first, last));
            case POWER -> wholePower ? first.toThe(last) : workedOut(typed);
            default -> workedOut(typed);
        };
    }

    /** For a function that formulas cannot show. It has no label, so a question shows the whole working. */
    private Expression workedOut(trellis.expression.ParsedExpression typed) {
        return number("", Ink.TEXT, valueOf(typed));
    }

    private double valueOf(trellis.expression.ParsedExpression typed) {
        return typed.evaluate(
                name -> terms.get(Identifiers.indexOf(names, name)).value());
    }

    private void bind(String name, String term, Ink ink, double value) {
        names.add(name);
        terms.add(number(term, ink, value).called(RichText.literal(Identifiers.inGreek(name))));
    }
}
