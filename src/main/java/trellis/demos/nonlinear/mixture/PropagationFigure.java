package trellis.demos.nonlinear.mixture;

import java.util.List;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.Band;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.GaussianCurve;
import trellis.demos.nonlinear.EditableSeries;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.demos.nonlinear.TimePlots;
import trellis.math.Fit;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.nonlinear.Moments;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;
import trellis.switching.ExpectationPropagation.Visit;
import trellis.switching.MixtureFilter;
import trellis.switching.SwitchingPosterior;

/** Expectation propagation repairs the collapsing filter's early mistake. The transport counts visits to readings. */
public final class PropagationFigure implements Result {
    private static final InferenceMethod ADF =
            new InferenceMethod(new Layer("collapsed", "ADF", Ink.STATE_3, Layer.Swatch.DOTTED));
    private static final InferenceMethod EP =
            new InferenceMethod(new Layer("propagated", "EP", Ink.SMOOTHER, Layer.Swatch.LINE));
    private static final Layer CAVITY = new Layer("cavity", "Cavity", Ink.PREDICTION, Layer.Swatch.DASHED);
    private static final Layer TILTED = new Layer("tilted", "Cavity × reading", Ink.OBSERVATION, Layer.Swatch.AREA);

    private final PropagationRun run;
    private final EditableSeries data;

    public PropagationFigure(Inputs inputs) {
        run = new PropagationRun(inputs);
        data = run.data;
    }

    @Override
    public boolean advance() {
        return run.advance();
    }

    @Override
    public double progress() {
        return run.progress();
    }

    @Override
    public int steps() {
        return run.visits.size();
    }

    @Override
    public double stepsPerSecond() {
        return Math.max(3, steps() / 30.0);
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int index = view.step() - 1;
        TimePlots.legend(scene, InferenceMethod.EXACT, ADF, EP);
        Box[] panels = MixtureFilterFigure.panels(scene);
        Axis tight = Axis.covering("", data.sampled.data, data.truth);
        Axis levels = Axis.linear("level $z$", tight.min() - 0.5, tight.max() + 0.5);
        drawTrack(view, scene.plot(panels[0], TimePlots.time(data.length, scene.isLow()), levels), index);
        if (!scene.isLow()) {
            Axis doubt = Axis.linear("probability that the reading is wild", -0.08, 1.1);
            drawDoubts(scene.plot(panels[1], Axis.steps(data.length), doubt), index);
            Box[] side = scene.isNarrow() ? panels[2].columns(0, 1, 1) : panels[2].rows(4, 1, 125);
            drawVisit(view, side[0], levels, index);
            drawChanges(scene, side[1], index);
        }
        if (run.model.chain().initial()[1] == 0) {
            view.disable(NonlinearParameters.DAMPING, "With no wild readings, the first sweep is exact.");
        }
        report(view, index);
        offerFormulas(view, index);
    }

    private void drawTrack(View view, Plot plot, int index) {
        int n = run.visits.get(index).step();
        int sweep = sweep(index);
        int seen = Math.min(index + 1, data.length);
        SwitchingPosterior exact = run.exact();
        if (exact != null) {
            Band known = Band.of(exact.states(), 0);
            double[] all = Vectors.oneTo(data.length);
            InferenceMethod.EXACT
                    .pen(plot)
                    .width(1)
                    .line(all, known.means())
                    .width(0)
                    .tint(0.28)
                    .band(all, known.lows(), known.highs());
        }
        data.drawTruth(plot, data.length);
        double[] filtered = run.collapsed.band().means();
        ADF.pen(plot).line(Vectors.oneTo(seen), filtered);
        Band band = Band.of(run.approximations.get(index).states(), 0);
        double[] steps = Vectors.oneTo(seen);
        EP.pen(plot)
                .width(2.2)
                .line(steps, band.means())
                .width(1)
                .opacity(0.7)
                .line(steps, band.lows())
                .line(steps, band.highs());
        plot.pen(Ink.MUTED).width(1).opacity(0.6).vertical(n + 1);
        scrub(plot, sweep);
        data.draw(view, plot, 0, n, seen, step -> Change.step(position(sweep, step)));
        if (commits() && !view.scene().isLow()) {
            plot.pen(CommonLayers.NOTES)
                    .ink(ADF.layer().ink())
                    .halo()
                    .label(1.5, (filtered[0] + filtered[1]) / 2, "ADF is misled");
        }
        if (!view.scene().isLow()) {
            boolean inView = band.means()[n] > plot.y().min()
                    && band.means()[n] < plot.y().max();
            String direction = sweep % 2 == 1 ? "forwards" : "backwards";
            TimePlots.remark(plot, Ink.SMOOTHER, "sweep " + sweep + ", " + (inView ? direction : "off the scale"));
        }
    }

    private void drawDoubts(Plot strip, int index) {
        SwitchingPosterior exact = run.exact();
        for (int n = 0; exact != null && n < data.length; n++) {
            strip.pen(InferenceMethod.EXACT.layer())
                    .tint(0.4)
                    .rect(n + 0.7, 0, n + 1.3, exact.regimes().get(n, 1));
        }
        double[] seen = Vectors.oneTo(Math.min(index + 1, data.length));
        double radius = Math.min(3.5, strip.x().perUnit() / 3);
        strip.pen(ADF.layer()).hollow().width(1.4).dots(seen, run.collapsedDoubts, radius + 1.8);
        double[] doubts = Matrices.column(run.approximations.get(index).regimes(), 1);
        int n = run.visits.get(index).step();
        strip.pen(EP.layer()).dots(seen, doubts, radius).term("weight").dot(n + 1, doubts[n], radius);
        scrub(strip, sweep(index));
    }

    /** The cavity, its product with the reading's true likelihood, and the Gaussian that takes that product's place. */
    private void drawVisit(View view, Box box, Axis levels, int index) {
        Scene scene = view.scene();
        Visit visit = run.visits.get(index);
        GaussianCurve belief = belief(index);
        double[] points = MixtureFilterFigure.points(levels);
        double[] tilted = MixtureFilterFigure.density(visit.tilted(), points);
        boolean fitted = !visit.tilted().isEmpty();
        double top = Math.max(
                Math.max(belief.peak(), Vectors.largest(tilted)),
                fitted ? cavity(visit).peak() : 0);
        String title = (scene.isNarrow() ? "at reading " : "visit to reading ") + (visit.step() + 1);
        Axis across = Axis.linear(scene.isNarrow() ? "" : "level $z$", levels.min(), levels.max());
        Plot plot = scene.plot(box, across, Axis.linear("", 0, 1.15 * top).bare(title));
        if (fitted) {
            plot.pen(TILTED).tint(0.28).band(points, new double[points.length], tilted);
        } else {
            scene.pen(Ink.ERROR)
                    .halo()
                    .textIfRoom(plot.area().centreX(), plot.area().top() + 9, "no cavity: skipped");
        }
        belief.draw(EP.pen(plot), 0);
        if (fitted) {
            cavity(visit).draw(plot.pen(CAVITY).term("prediction").dashed().width(1.8), 0);
        }
        plot.pen(CommonLayers.READINGS)
                .shape(Shape.CROSS)
                .term("reading")
                .dot(data.readings.get(visit.step()), 0.06 * top, 5);
        if (visit.tilted().size() > 1 && data.isRead(visit.step()) && !scene.isNarrow() && !view.isAsking()) {
            plot.pen(CommonLayers.NOTES)
                    .ink(Ink.OBSERVATION)
                    .halo()
                    .label(
                            data.readings.get(visit.step()),
                            0.06 * top,
                            Numerals.percent(visit.tilted().get(1).weight()) + " wild");
        }
    }

    private void drawChanges(Scene scene, Box box, int index) {
        double least = PropagationRun.TOLERANCE / 10;
        double[] changes = run.propagation.changes();
        double[] shown = Vectors.of(changes.length, s -> Math.max(least, Math.min(100, changes[s])));
        Plot plot = scene.plot(
                box,
                Axis.steps("sweep", 1, changes.length),
                Axis.log(box.width() < 240 ? "largest move" : "largest move, in deviations", least, 100));
        Ink ink = run.propagation.status() == Fit.Status.CONVERGED ? Ink.SMOOTHER : Ink.ERROR;
        int done = (index + 1) / data.length;
        plot.pen(Ink.MUTED).width(1).dashed().horizontal(PropagationRun.TOLERANCE);
        plot.pen(ink).width(1.5).opacity(0.25).line(Vectors.oneTo(shown.length), shown);
        plot.pen(ink).width(1.8).line(Vectors.oneTo(done), shown).width(0).dots(Vectors.oneTo(done), shown, 2.5);
        double half = plot.x().perUnit() / 2;
        Handle.scrub(scene, plot.area().inset(half, 0, half, 0), data.length, steps());
    }

    /** A press chooses a reading of this sweep. */
    private void scrub(Plot plot, int sweep) {
        double half = plot.x().perUnit() / 2;
        Handle.scrub(
                plot.scene(), plot.area().inset(half, 0, half, 0), position(sweep, 1), position(sweep, data.length));
    }

    private int sweep(int index) {
        return index / data.length + 1;
    }

    /** Where the transport is when this sweep visits this step. All count from 1. */
    private int position(int sweep, int step) {
        return (sweep - 1) * data.length + (sweep % 2 == 1 ? step : data.length + 1 - step);
    }

    private static GaussianCurve cavity(Visit visit) {
        return new GaussianCurve(visit.cavityMean()[0], visit.cavityCovariance().get(0));
    }

    /** The approximation at the step just visited. */
    private GaussianCurve belief(int index) {
        int n = run.visits.get(index).step();
        SwitchingPosterior q = run.approximations.get(index);
        return new GaussianCurve(q.states().mean(n)[0], q.states().variance(n, 0));
    }

    /** Whether the first reading is probably wild, and yet the first sweep's answer is far off for having believed it. */
    private boolean commits() {
        SwitchingPosterior exact = run.exact();
        return exact != null
                && exact.regimes().get(0, 1) > 0.5
                && run.collapsedDoubts[0] < 0.5
                && PropagationRun.gap(run.approximations.get(data.length - 1), exact) > 2;
    }

    private void report(View view, int index) {
        SwitchingPosterior now = run.approximations.get(index);
        SwitchingPosterior exact = run.exact();
        boolean converged = run.propagation.status() == Fit.Status.CONVERGED;
        int sweeps = run.propagation.sweeps();
        if (exact != null) {
            double first = PropagationRun.gap(run.approximations.get(data.length - 1), exact);
            double last = PropagationRun.gap(run.approximations.get(steps() - 1), exact);
            view.readout("firstGap", "Deviations off, sweep 1", first)
                    .places(2)
                    .in(ADF.layer().ink());
            view.readout("gap", "Deviations off, now", PropagationRun.gap(now, exact))
                    .places(2)
                    .in(Ink.SMOOTHER);
            view.claim("commits", commits());
            view.claim("repairs", commits() && converged && last < 0.5);
        }
        view.claim(
                "unstuck",
                exact == null || !converged || PropagationRun.gap(run.approximations.get(steps() - 1), exact) < 2);
        view.readout("estimate", "ln $p(X)$, by EP", now.logLikelihood())
                .places(2)
                .in(Ink.SMOOTHER);
        if (exact != null) {
            view.readout("logLikelihood", "ln $p(X)$, exact", exact.logLikelihood())
                    .places(2)
                    .in(Ink.EXACT);
        }
        int settled = run.propagation.changes()[sweeps - 2] <= PropagationRun.TOLERANCE ? sweeps - 1 : sweeps;
        view.readout("sweeps", "Converged", settled)
                .as(
                        converged
                                ? "in " + settled + " sweeps"
                                : run.propagation.status() == Fit.Status.DEGENERATE ? "no: a site is skipped" : "no")
                .in(converged ? Ink.SMOOTHER : Ink.ERROR);
        view.claim("converges", converged);
        Visit visit = run.visits.get(index);
        view.labelStep("sweep " + sweep(index) + ", reading " + (visit.step() + 1));
        view.describe("In sweep " + sweep(index) + ", reading " + (visit.step() + 1) + " is wild with probability "
                + Numerals.fixed(now.regimes().get(visit.step(), 1), 2) + ". The filter gave "
                + Numerals.fixed(run.collapsedDoubts[visit.step()], 2) + ". EP "
                + (converged ? "has" : "has not") + " converged after " + sweeps + " sweeps.");
    }

    private void offerFormulas(View view, int index) {
        Visit visit = run.visits.get(index);
        int n = visit.step();
        Term spread =
                new Term("prediction", Ink.PREDICTION, visit.cavityCovariance().get(0)).called("cavity variance $P$");
        if (visit.tilted().size() > 1 && data.isRead(n)) {
            double wild = visit.tilted().get(1).weight();
            double evidence = Portable.exp(visit.logEvidence());
            Expression density = Expression.normal(
                    data.term(n, 0),
                    new Term("prediction", Ink.PREDICTION, visit.cavityMean()[0]).called("cavity mean $m$"),
                    spread.plus(new Term(
                            "noise",
                            Ink.OBSERVATION,
                            run.model.regimes().get(1).observationNoise().get(0))));
            if (wild * evidence > 1e-290) {
                view.formula(
                        "revisit",
                        TimePlots.at("w", 2),
                        new Term("before", Ink.TEXT, run.model.chain().initial()[1])
                                .times(density)
                                .over(new Term("evidence", Ink.TEXT, evidence)),
                        new Term("weight", Ink.SMOOTHER, wild));
            }
        }
        if (!visit.tilted().isEmpty()) {
            MixtureFilterFigure.offerMoments(view, n, visit.tilted(), matched(visit), EP);
        }
        double variance = belief(index).variance();
        view.formula(
                "site",
                "precision of site " + (n + 1),
                Expression.literal(1)
                        .over(new Term("belief", Ink.SMOOTHER, variance))
                        .minus(Expression.literal(1).over(spread)),
                new Term("site", Ink.OBSERVATION, visit.precision().get(0)));
    }

    private static GaussianCurve matched(Visit visit) {
        Moments moments = MixtureFilter.moments(visit.tilted(), 1);
        return new GaussianCurve(moments.mean()[0], moments.covariance().get(0));
    }

    @Override
    public List<DataTable> tables() {
        DataTable readings = data.table().column("wild", n -> run.regimes[n]);
        run.collapsed.addTo(readings).column("collapsed $p$(wild)", run.collapsedDoubts);
        addTo(readings, "sweep 1", run.approximations.get(data.length - 1));
        addTo(readings, "EP", run.approximations.get(steps() - 1));
        SwitchingPosterior exact = run.exact();
        if (exact != null) {
            addTo(readings, "exact", exact);
        }
        DataTable visits = new DataTable("Visits", "visit", steps())
                .column("sweep", this::sweep)
                .column("$n$", i -> run.visits.get(i).step() + 1)
                .column("cavity mean", i -> cavity(run.visits.get(i)).mean())
                .column("cavity variance", i -> cavity(run.visits.get(i)).variance())
                .column("new mean", i -> belief(i).mean())
                .column("new variance", i -> belief(i).variance())
                .column("site precision", i -> run.visits.get(i).precision().get(0));
        DataTable sweeps = new DataTable("Sweeps", "sweep", run.propagation.sweeps())
                .column("largest move", run.propagation.changes())
                .column(
                        "ln $p(X)$, by EP",
                        s -> run.approximations.get((s + 1) * data.length - 1).logLikelihood());
        return List.of(readings, visits, sweeps);
    }

    private static void addTo(DataTable table, String name, SwitchingPosterior posterior) {
        table.column(name + " mean", posterior.states().means().data)
                .column(name + " variance", posterior.states().covariances().data)
                .column(name + " $p$(wild)", Matrices.column(posterior.regimes(), 1));
    }
}
