package trellis.demos.particle;

import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Slip;
import trellis.demo.formula.Term;
import trellis.math.Portable;
import trellis.plot.Ink;

/** The arithmetic of one particle at one step, and of the step's sums with that particle's term spelled out. */
public final class ParticleFormulas {
    /** Below this, a density underflows and only its logarithm can be shown. */
    private static final double SMALLEST_LOG = -600;

    private final View view;
    private final ParticleRun run;
    private final ModelWorking model;
    private final ParticleStep now;
    private final int n;
    private final int place;

    public ParticleFormulas(View view, ModelWorking model, ParticleRun run, int n, int place) {
        this.view = view;
        this.run = run;
        this.model = model;
        this.now = run.at(n);
        this.n = n;
        this.place = place;
    }

    public void weight() {
        Term carried = new Term("carried", Ink.PREDICTION, now.carried[place]);
        double logEvidence = run.logEvidence(n);
        double logFactor = now.logFactors[place];
        String subject = of("$w_{" + (n + 1) + "}$");
        if (!model.isMissing(n)) {
            model.spellOutDensity(view, n);
        }
        if (model.isMissing(n)) {
            view.formula("unread", subject, carried, weightTerm());
        } else if (Math.min(logEvidence, logFactor) < SMALLEST_LOG || now.carried[place] == 0) {
            if (now.carried[place] > 0) {
                Expression ratio = new Term("likelihood", Ink.OBSERVATION, logFactor, 10)
                        .minus(new Term("total", Ink.TEXT, logEvidence, 10).or(Slip.WEIGHTS_NOT_NORMALISED, 0));
                view.formula("log-weight", subject, carried.in("ln").plus(ratio).in("exp"), weightTerm());
            }
        } else if (!model.isOptimal() && (n == 0 || run.at(n - 1).resampled)) {
            Term total = new Term("total", Ink.TEXT, run.particles * Portable.exp(logEvidence))
                    .or(Slip.WEIGHTS_NOT_NORMALISED, 1)
                    .or(Slip.WEIGHTS_NOT_NORMALISED, run.particles);
            view.formula("weight", subject, density().over(total), weightTerm());
        } else {
            Term total = new Term("total", Ink.TEXT, Portable.exp(logEvidence)).or(Slip.WEIGHTS_NOT_NORMALISED, 1);
            view.formula(
                    model.isOptimal() ? "optimal-weight" : "carried-weight",
                    subject,
                    carried.times(density()).over(total).or(Slip.EMISSION_LEFT_OUT, carried),
                    weightTerm());
        }
    }

    public void likelihood() {
        if (!model.isMissing(n)) {

            Term result = new Term("likelihood", Ink.OBSERVATION, Portable.exp(now.logFactors[place]));
            view.formula(model.densityEquation(n), "likelihood of particle " + now.number(place), density(), result);
        }
    }

    public void move() {
        if (n > 0) {
            model.offerMove(view, now, n, place, of(model.state(n)));
        }
    }

    public void copies() {

        view.formula(
                "copies",
                "expected copies of particle " + now.number(place),
                Expression.given("$L$", run.particles).times(weightTerm()),
                new Term("copies", Ink.FILTER, run.particles * now.weights[place]));
    }

    public void mean() {
        if (view.skipsFormula("mean")) {
            return;
        }
        Term others = new Term("others", Ink.TEXT, now.mean - now.weights[place] * now.positions[place]);
        view.formula(
                "mean",
                "mean at step " + (n + 1),
                weightTerm().times(now.position(place)).plus(others),
                new Term("mean", Ink.FILTER, now.mean).or(Slip.STEP_BEFORE, n == 0 ? Double.NaN : run.at(n - 1).mean));
    }

    public void effectiveSize() {
        if (view.skipsFormula("size")) {
            return;
        }
        double rest = Math.max(0, 1 / now.effectiveSize - now.weights[place] * now.weights[place]);
        view.formula(
                "size",
                "effective size",
                Expression.literal(1).over(weightTerm().squared().plus(new Term("others", Ink.TEXT, rest))),
                new Term("size", Ink.FILTER, now.effectiveSize));
    }

    public void logLikelihood() {
        if (view.skipsFormula("evidence")) {
            return;
        }
        Term earlier = new Term("earlier", Ink.TEXT, n == 0 ? 0 : run.at(n - 1).logLikelihood);
        view.formula(
                "evidence",
                "log likelihood to step " + (n + 1),
                earlier.plus(new Term("total", Ink.TEXT, run.logEvidence(n))),
                new Term("evidence", Ink.TEXT, now.logLikelihood)
                        .or(Slip.STEP_BEFORE, n == 0 ? Double.NaN : earlier.value()));
    }

    private Expression density() {
        return model.density(now, n, place);
    }

    private Term weightTerm() {
        return new Term("weight", Ink.FILTER, now.weights[place]);
    }

    private String of(String symbol) {
        return symbol + " of particle " + now.number(place);
    }
}
