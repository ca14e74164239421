package trellis.demos.workbench.equations;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.View;
import trellis.demo.formula.Term;
import trellis.demo.kit.Paragraph;
import trellis.demo.offer.Computation;
import trellis.demo.offer.ModelOffer;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.comparison.ComparisonSetup;
import trellis.demos.nonlinear.comparison.DensityComparisonFigure;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.nonlinear.GaussianFilter;
import trellis.nonlinear.GaussianModel;
import trellis.nonlinear.GridFilter;
import trellis.nonlinear.GridModel;
import trellis.nonlinear.Linearisation;
import trellis.particle.ParticleSettings;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** Every filter that applies to a reader's equations, side by side, and the reason why each other one does not. */
final class EquationFiltersFigure extends DensityComparisonFigure {
    /** Steps times the square of the grid's points: about a second's work. */
    private static final double GRID_WORK = 5e7;

    private static final int FEWEST_POINTS = 121;
    private static final int MOST_POINTS = 801;

    private final EquationSystem system;

    /** Why filters were never started, a sentence each. */
    private final List<String> absences;

    private EquationFiltersFigure(
            EquationSystem system,
            ComparisonSetup setup,
            Axis states,
            @Nullable GridFilter grid,
            List<String> absences) {
        super(setup, states, grid);
        this.system = system;
        this.absences = absences;
    }

    static EquationFiltersFigure of(EquationSystem system, ParticleSurvey survey) {
        List<String> absences = new ArrayList<>();
        int component = system.data.component;
        ComparisonSetup setup = new ComparisonSetup(
                system.model,
                gaussian(system, absences),
                null,
                system.data,
                new ParticleSettings(system.particles()),
                system.inputs.random("filter"));
        Axis states =
                survey.axis(system.state(component), component, 2.5, betterMeans(system, setup.gaussian(), survey));
        return new EquationFiltersFigure(system, setup, states, grid(system, survey, absences), absences);
    }

    @Override
    protected boolean stepGaussian(FilterRun run, GaussianFilter filter, int n) {
        return run.tryStep(filter, n);
    }

    /** The grid is the shading behind the others, and has a row of its own if they leave room. */
    @Override
    protected List<FilterRun> rows() {
        List<FilterRun> rows = super.rows();
        if (rows.size() < runs.length && exact.knows(0)) {
            rows.add(exact);
        }
        return rows;
    }

    @Override
    public void show(View view) {
        int n = view.step() - 1;
        Scene scene = view.scene();
        String reasons = RichText.literal(String.join(" ", reasons()));
        Box room = Paragraph.above(scene.pen(Ink.MUTED), scene.box(), scene.isLow() ? "" : reasons);
        drawDensities(view, room, system.state(data.component), system.column(0) + ", read");
        system.limitControls(view);
        view.offerModel(() -> offer(n));
        view.claim("gaussian", runs[0].knows(0) || runs[1].knows(0));
        view.claim("grid", exact.knows(n));
        FilterRun best = exact.knows(n) ? exact : runs[2];
        String opening = "Each filter’s belief about " + data.stateNames.get(data.component) + ". " + reasons;
        report(view, 1, best, exact, opening.trim());
        for (FilterRun run : List.of(runs[0], runs[1])) {
            if (run.knows(n)) {
                String word = run.method.word();
                view.readout(word + "LogLikelihood", "ln $p(X)$, " + word, run.logLikelihoods[n])
                        .places(2);
            }
        }
        double earlier = n == 0 ? 0 : best.logLikelihoods[n - 1];
        view.formula(
                "running-total",
                "log likelihood to step " + (n + 1),
                new Term("earlier", Ink.TEXT, earlier)
                        .plus(new Term("latest", Ink.OBSERVATION, best.logLikelihoods[n] - earlier)),
                new Term("total", Ink.TEXT, best.logLikelihoods[n]));
    }

    private ModelOffer offer(int n) {
        ModelOffer offer = system.offer(Computation.FILTERS, system.particles()).at(n + 1);
        return exact.knows(n)
                ? offer.with("grid", new double[] {points[0], points[points.length - 1], points.length})
                : offer;
    }

    private List<String> reasons() {
        List<String> reasons = new ArrayList<>(absences);
        for (FilterRun run : List.of(runs[0], runs[1], exact)) {
            InvalidInput failure = run.failure();
            int n = 0;
            while (failure != null && run.knows(n)) {
                n++;
            }
            if (failure != null) {
                reasons.add("The " + (run.equals(exact) ? "grid" : run.method.word() + " filter") + " stops at step "
                        + (n + 1) + ": " + RunFailures.clause(failure) + ".");
            }
        }
        return reasons;
    }

    private static @Nullable GaussianModel gaussian(EquationSystem system, List<String> absences) {
        try {
            GaussianModel model = system.model.gaussian();
            for (Linearisation method : Linearisation.values()) {
                model.prior(method);
            }
            return model;
        } catch (InvalidInput why) {
            absences.add("No Gaussian filter: " + RunFailures.clause(why) + ".");
            return null;
        }
    }

    /** The unscented filter's means if it explains the data better, as it does where the particles have lost the state. */
    private static double[] betterMeans(EquationSystem system, @Nullable GaussianModel model, ParticleSurvey survey) {
        FilterRun run = new FilterRun(InferenceMethod.UNSCENTED, system.data);
        int last = system.data.length - 1;
        if (model != null) {
            GaussianFilter filter = new GaussianFilter(model, Linearisation.UNSCENTED);
            for (int n = 0; n <= last; n++) {
                run.tryStep(filter, n);
            }
        }
        return run.logLikelihoods[last] > survey.filtered.logLikelihoods[last]
                ? Matrices.column(run.beliefs.means(), system.data.component)
                : new double[0];
    }

    /** Somewhat wider than the particles went, where the lines allow, and finer than the narrowest belief. */
    private static @Nullable GridFilter grid(EquationSystem system, ParticleSurvey survey, List<String> absences) {
        int steps = system.data.length;
        double affordable = Math.min(MOST_POINTS, Math.sqrt(GRID_WORK / steps));
        if (system.model.stateDimension() > 1) {
            absences.add("No grid: it covers one state, and this model has " + system.model.stateDimension() + ".");
            return null;
        } else if (affordable < FEWEST_POINTS) {
            absences.add("No grid: it is too slow for a series this long.");
            return null;
        }
        try {
            GridModel model = system.model.onGrid();
            double margin = survey.highest > survey.lowest ? (survey.highest - survey.lowest) / 2 : 1;
            double from = farthestSensible(system, model, survey.lowest, -margin);
            double to = farthestSensible(system, model, survey.highest, margin);
            double narrowest = Double.POSITIVE_INFINITY;
            for (int n = 0; n < steps; n++) {
                double deviation = survey.filtered.bell(n).deviation();
                narrowest = deviation > 0 ? Math.min(narrowest, deviation) : narrowest;
            }
            double points = Math.min(affordable, Math.max(FEWEST_POINTS, 6 * (to - from) / narrowest));
            return new GridFilter(model, from, to, (int) points);
        } catch (InvalidInput why) {
            absences.add("No grid: " + RunFailures.clause(why) + ".");
            return null;
        }
    }

    /** Goes from a state that a particle had by up to this reach, but not as far as, say, the logarithm of a negative number. */
    private static double farthestSensible(EquationSystem system, GridModel model, double start, double reach) {
        if (makesSense(system, model, start + reach)) {
            return start + reach;
        }
        double farthest = start;
        for (double stride = reach / 2; Math.abs(stride) > Math.abs(reach) / 1000; stride /= 2) {
            farthest += makesSense(system, model, farthest + stride) ? stride : 0;
        }
        return farthest;
    }

    private static boolean makesSense(EquationSystem system, GridModel model, double state) {
        DMatrixRMaj point = Matrices.of(1, 1, state);
        try {
            for (int n = 0; n < system.data.length; n++) {
                model.move(n, point, 1);
                model.score(n, system.data.reading(n), point, new double[1]);
            }
            return true;
        } catch (InvalidInput outside) {
            return false;
        }
    }
}
