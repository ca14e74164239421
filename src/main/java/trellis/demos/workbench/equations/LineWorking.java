package trellis.demos.workbench.equations;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demos.particle.ModelWorking;
import trellis.equations.CompiledLine;
import trellis.equations.EquationModel;
import trellis.equations.Equations;
import trellis.equations.Law;
import trellis.equations.Section;
import trellis.expression.Identifiers;
import trellis.expression.MathFunction;
import trellis.expression.ParsedExpression.Application;
import trellis.expression.ParsedExpression.Literal;
import trellis.expression.ParsedExpression.Variable;
import trellis.math.Angles;
import trellis.math.GammaFunction;
import trellis.math.Portable;
import trellis.plot.Ink;
import trellis.plot.text.RichText;

/** The arguments of one section's lines as formulas, with one particle's numbers in place of the names. */
public final class LineWorking {
    /** A longer argument is shown as its value, so that the formula fits its panel. */
    private static final int MOST_TERMS = 10;

    private final List<String> names = new ArrayList<>();
    private final List<Term> terms = new ArrayList<>();

    /** For a particle that no picture shows. */
    public LineWorking(EquationModel model, Section section, int n, double[] state) {
        this(model, section, n, state, 0, "", Ink.TEXT);
    }

    /** The followed state's number lights up with the marks of this term, in this ink. A drawn helper is unknown: NaN. */
    LineWorking(EquationModel model, Section section, int n, double[] state, int followed, String term, Ink ink) {
        Equations equations = model.equations();
        List<String> states = equations.states();
        for (int d = 0; d < state.length; d++) {
            bind(states.get(d), d == followed ? term : "", ink, state[d]);
        }
        bind("n", "", Ink.TEXT, n + 1);
        for (int u = 0; u < equations.inputs().size(); u++) {
            bind(equations.inputs().get(u), "", Ink.TEXT, model.inputs(n)[u]);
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

    /** The density of a reading under its line's law. {@code name} is that of its column. */
    public Expression density(CompiledLine line, Term reading, String name) {
        Law law = Objects.requireNonNull(line.law());
        double x = reading.value();
        List<Expression> given = new ArrayList<>();
        for (String role : law.argumentNames()) {
            given.add(argument(line, given.size(), role + " of " + name));
        }
        Expression first = given.get(0);
        Expression last = given.get(given.size() - 1);
        Expression one = Expression.literal(1);
        return switch (law) {
            case NORMAL -> Expression.normal(reading, first, variance(line, last));
            case ANGLE -> {
                Term error = number("reading", Ink.OBSERVATION, Angles.wrap(x - value(line, 0)));
                yield Expression.normal(error.called("error in " + name), Expression.literal(0), variance(line, last));
            }
            case STUDENT -> {
                Term peak = number("", Ink.TEXT, Portable.exp(Law.logStudentPeak(value(line, 0))));
                Expression spread = one.plus(
                        reading.minus(given.get(1)).over(last).squared().over(first));
                Expression power = first.plus(one).over(Expression.literal(-2));
                yield peak.called("$C$")
                        .over(last)
                        .times(power.times(spread.in("ln")).in("exp"));
            }
            case LAPLACE -> {
                Expression exponent = x < value(line, 0) ? reading.minus(first) : first.minus(reading);
                yield exponent.over(last).in("exp").over(Expression.literal(2).times(last));
            }
            case UNIFORM -> {
                boolean inside = x >= value(line, 0) && x <= value(line, 1);
                yield (inside ? one : Expression.constant(0)).over(last.minus(first));
            }
            case POISSON -> {
                Term factorial = new Term("", Ink.TEXT, GammaFunction.logFactorial(x), 7).called("ln " + name + "!");
                yield x == 0
                        ? reading.minus(first).in("exp")
                        : reading.times(first.in("ln"))
                                .minus(first)
                                .minus(factorial)
                                .in("exp");
            }
            case BERNOULLI -> reading.times(first).plus(one.minus(reading).times(one.minus(first)));
        };
    }

    /** What a law's density is, as {@link RichText}. */
    public static String inWords(Law law) {
        return law.usage() + " has $p(x)$ = " + densityInWords(law);
    }

    private static String densityInWords(Law law) {
        return switch (law) {
            case NORMAL -> "𝒩($x$ | mean, deviation²)";
            case ANGLE -> "𝒩(error | 0, deviation²)";
            case STUDENT ->
                "$C$/scale × (1 + $t^2$/degrees) to the power −(degrees + 1)/2, where $t$ = ($x$ − centre)/scale";
            case LAPLACE -> "exp(−|$x$ − centre|/scale)/(2 scale)";
            case UNIFORM -> "1/(high − low) between them";
            case POISSON -> "exp($x$ ln rate − rate − ln $x$!)";
            case BERNOULLI -> "probability if $x$ = 1, and else 1 − probability";
        };
    }

    /** The square of a deviation, which undoes the root in one typed as sqrt(r). */
    private Expression variance(CompiledLine line, Expression deviation) {
        if (line.statement().arguments().get(1) instanceof Application root
                && root.function() == MathFunction.SQRT
                && root.arguments().get(0) instanceof Variable variable) {
            return spelled(variable);
        }
        return deviation.squared();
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
