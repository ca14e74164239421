package trellis.demos.particle;

import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.math.Portable;
import trellis.plot.Ink;

/** The arithmetic of one particle at one step, and of the step's sums with that particle's term spelled out. */
public final class ParticleFormulas {
    /** Below this, a density underflows and only its logarithm can be shown. */
    private static final double SMALLEST_LOG = -600;

    /** A sharp likelihood magnifies the rounding of a position, so these have a digit more than other numbers. */
    private static final int POSITION_DIGITS = 5;

    private final View view;
    private final ParticleRun run;
    private final ScalarSystem system;
    private final ParticleStep now;
    private final int n;
    private final int place;

    public ParticleFormulas(View view, ScalarSystem system, ParticleRun run, int n, int place) {
        this.view = view;
        this.run = run;
        this.system = system;
        this.now = run.at(n);
        this.n = n;
        this.place = place;
    }

    public void weight() {
        Term carried = new Term("carried", Ink.PREDICTION, now.carried[place]);
        double logEvidence = run.logEvidence(n);
        double logFactor = now.logFactors[place];
        String subject = of("w");
        if (!system.isMissing(n)) {
            view.given(densityInWords());
        }
        if (system.isMissing(n)) {
            view.formula("unread", subject, carried, weightTerm());
        } else if (Math.min(logEvidence, logFactor) < SMALLEST_LOG || now.carried[place] == 0) {
            if (now.carried[place] > 0) {
                Expression ratio = new Term("likelihood", Ink.OBSERVATION, logFactor, 10)
                        .minus(new Term("total", Ink.TEXT, logEvidence, 10));
                view.formula("log-weight", subject, carried.in("ln").plus(ratio).in("exp"), weightTerm());
            }
        } else if (!system.optimal && (n == 0 || run.at(n - 1).resampled)) {
            Term total = new Term("total", Ink.TEXT, run.particles * Portable.exp(logEvidence));

            view.formula("weight", subject, density().over(total), weightTerm());
        } else {
            Term total = new Term("total", Ink.TEXT, Portable.exp(logEvidence));
            view.formula(
                    system.optimal ? "optimal-weight" : "carried-weight",
                    subject,
                    carried.times(density()).over(total),
                    weightTerm());
        }
    }

    public void likelihood() {
        if (!system.isMissing(n)) {

            Term result = new Term("likelihood", Ink.OBSERVATION, Portable.exp(now.logFactors[place]));
            view.formula(
                    system.optimal ? "optimal-score" : system.growth ? "growth-score" : "linear-score",
                    "likelihood of particle " + now.number(place),
                    density(),
                    result);
        }
    }

    /** The kick is whatever the draw added to the dynamics' mean. */
    public void move() {
        if (n == 0 || system.optimal) {
            return;
        }
        Term from = origin();
        Expression drift = system.growth
                ? from.over(Expression.literal(2))
                        .plus(Expression.literal(25)
                                .times(from)
                                .over(Expression.literal(1).plus(from.squared())))
                        .plus(Expression.literal(8)
                                .times(Expression.literal(1.2)
                                        .times(Expression.given("$n$ − 1", n))
                                        .in("cos")))
                : Expression.given("$A$", ScalarSystem.PERSISTENCE).times(from);
        double kick = now.positions[place] - system.model.transition().at(n, from.value())[0];

        view.formula(
                system.growth ? "growth-move" : "linear-move",
                of("z"),
                drift.plus(Expression.given("$ε$", kick)),
                position());
    }

    public void copies() {

        view.formula(
                "copies",
                "expected copies of particle " + now.number(place),
                Expression.given("$L$", run.particles).times(weightTerm()),
                new Term("copies", Ink.FILTER, run.particles * now.weights[place]));
    }

    public void mean() {
        Term others = new Term("others", Ink.TEXT, now.mean - now.weights[place] * now.positions[place]);
        view.formula(
                "mean",
                "mean at step " + (n + 1),
                weightTerm().times(position()).plus(others),
                new Term("mean", Ink.FILTER, now.mean));
    }

    public void effectiveSize() {
        double rest = Math.max(0, 1 / now.effectiveSize - now.weights[place] * now.weights[place]);
        view.formula(
                "size",
                "effective size",
                Expression.literal(1).over(weightTerm().squared().plus(new Term("others", Ink.TEXT, rest))),
                new Term("size", Ink.FILTER, now.effectiveSize));
    }

    public void logLikelihood() {
        Term earlier = new Term("earlier", Ink.TEXT, n == 0 ? 0 : run.at(n - 1).logLikelihood);
        view.formula(
                "evidence",
                "log likelihood to step " + (n + 1),
                earlier.plus(new Term("total", Ink.TEXT, run.logEvidence(n))),
                new Term("evidence", Ink.TEXT, now.logLikelihood));
    }

    /** The density that the equations call p, which a question must spell out. */
    private String densityInWords() {
        if (system.optimal) {
            return n == 0 ? "$p$ = 𝒩($x$ | $μ_0$, $P_0$ + $Σ$)" : "$p$ = 𝒩($x$ | $Az$, $Γ$ + $Σ$)";
        }
        return "$p(x | z)$ = 𝒩($x$ | " + (system.growth ? "$z^2$/20" : "$z$") + ", $Σ$)";
    }

    /** What the reading multiplies the weight by. */
    private Expression density() {
        Term reading = new Term("reading", Ink.OBSERVATION, system.readings.data[n], POSITION_DIGITS);
        Expression noise = Expression.given("$Σ$", system.sensorVariance);
        if (!system.optimal) {
            Expression expected = system.growth ? position().squared().over(Expression.literal(20)) : position();
            return Expression.normal(reading, expected, noise);
        }
        return n == 0
                ? Expression.normal(
                        reading,
                        Expression.given("$μ_0$", system.prior.mean()),
                        Expression.given("$P_0$", system.prior.variance()).plus(noise))
                : Expression.normal(
                        reading,
                        Expression.given("$A$", ScalarSystem.PERSISTENCE).times(origin()),
                        Expression.given("$Γ$", system.processVariance).plus(noise));
    }

    private Term origin() {
        return new Term("origin", Ink.FILTER, now.origins[place], POSITION_DIGITS);
    }

    private Term position() {
        return new Term("position", Ink.PREDICTION, now.positions[place], POSITION_DIGITS);
    }

    private Term weightTerm() {
        return new Term("weight", Ink.FILTER, now.weights[place]);
    }

    private String of(String symbol) {
        return "$" + symbol + "_{" + (n + 1) + "}$ of particle " + now.number(place);
    }
}
