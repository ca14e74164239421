package trellis.demos.particle;

import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.math.Portable;
import trellis.plot.Ink;
import trellis.plot.Numerals;
import trellis.plot.Scene;

/** The arithmetic of one particle at one step, and of the step's sums with that particle's term spelled out. */
public final class ParticleFormulas {
    /** Below this, a density underflows and only its logarithm can be shown. */
    private static final double SMALLEST_LOG = -600;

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
            give(sensorFacts() + ", and all likelihoods sum to " + shown(total.value()));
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
            give(system.optimal ? "" : sensorFacts());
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
                ? from.over(number(2))
                        .plus(number(25).times(from).over(number(1).plus(from.squared())))
                        .plus(number(8).times(number(1.2).times(number(n)).in("cos")))
                : number(ScalarSystem.PERSISTENCE).times(from);
        double kick = now.positions[place] - system.model.transition().at(n, from.value())[0];
        give("$z_{" + n + "}$ = " + shown(from.value()) + ", $ε$ = " + shown(kick));
        view.formula(system.growth ? "growth-move" : "linear-move", of("z"), drift.plus(number(kick)), position());
    }

    public void copies() {
        give("$w$ = " + shown(now.weights[place]));
        view.formula(
                "copies",
                "expected copies of particle " + now.number(place),
                number(run.particles).times(weightTerm()),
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
                number(1).over(weightTerm().squared().plus(new Term("others", Ink.TEXT, rest))),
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

    /** Above the picture, the numbers that the first question needs and the picture cannot give precisely. */
    private void give(String facts) {
        if (view.isAsking() && view.formulas().isEmpty()) {
            Scene scene = view.scene();
            scene.pen(Ink.TEXT).size(13).halo().textIfRoom(0.45 * scene.box().width(), 8, facts);
        }
    }

    private String sensorFacts() {
        return "$x$ = " + shown(system.readings.data[n]) + ", $z$ = " + shown(now.positions[place])
                + (view.scene().isNarrow()
                        ? ""
                        : ", $x$ ~ 𝒩(" + (system.growth ? "$z^2$/20, " : "$z$, ") + shown(system.sensorVariance)
                                + ")");
    }

    private static String shown(double value) {
        return Numerals.significant(value, 4);
    }

    /** What the reading multiplies the weight by. */
    private Expression density() {
        Term reading = new Term("reading", Ink.OBSERVATION, system.readings.data[n]);
        Expression noise = number(system.sensorVariance);
        if (!system.optimal) {
            return Expression.normal(
                    reading, system.growth ? position().squared().over(number(20)) : position(), noise);
        }
        return n == 0
                ? Expression.normal(
                        reading,
                        number(system.prior.mean()),
                        number(system.prior.variance()).plus(noise))
                : Expression.normal(
                        reading,
                        number(ScalarSystem.PERSISTENCE).times(origin()),
                        number(system.processVariance).plus(noise));
    }

    private Term origin() {
        return new Term("origin", Ink.FILTER, now.origins[place]);
    }

    private Term position() {
        return new Term("position", Ink.PREDICTION, now.positions[place]);
    }

    private Term weightTerm() {
        return new Term("weight", Ink.FILTER, now.weights[place]);
    }

    private String of(String symbol) {
        return "$" + symbol + "_{" + (n + 1) + "}$ of particle " + now.number(place);
    }

    private static Expression number(double value) {
        return Expression.constant(value);
    }
}
