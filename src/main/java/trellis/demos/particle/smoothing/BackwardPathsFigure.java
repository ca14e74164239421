package trellis.demos.particle.smoothing;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.Band;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.FigureParts;
import trellis.demo.kit.GaussianCurve;
import trellis.demos.particle.LoopQueue;
import trellis.demos.particle.ParticleFormulas;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleMarks;
import trellis.demos.particle.ParticleParameters;
import trellis.demos.particle.ParticleRun;
import trellis.demos.particle.ParticleStep;
import trellis.demos.particle.ScalarSystem;
import trellis.demos.particle.ScalarWorking;
import trellis.lds.GaussianSeries;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.particle.ParticleSmoother;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** Paths traced through parents, drawn backwards, and drawn exactly. The transport goes from the last step to the first. */
public final class BackwardPathsFigure implements Result {
    private static final Layer TRACED = new Layer("traced", "Ancestors", Ink.FILTER, Layer.Swatch.LINE);
    private static final Layer BACKWARD = new Layer("backward", "Backward paths", Ink.SMOOTHER, Layer.Swatch.LINE);
    private static final Layer SAMPLES = new Layer("samples", "Exact samples", Ink.EXACT, Layer.Swatch.LINE);
    private static final Layer SMOOTHER = new Layer("exact", "Kalman smoother", Ink.MUTED, Layer.Swatch.AREA);
    private static final Layer CHOICES = new Layer("choices", "One path’s choices", Ink.PREDICTION, Layer.Swatch.DOT);

    /** The path whose arithmetic is shown. */
    private static final int FOLLOWED = 0;

    private final LoopQueue work = new LoopQueue();
    private final ScalarSystem system;
    private final int paths;
    private final ParticleSmoother smoother;
    private final ParticleRun run;

    /** Null for the growth model. */
    private final @Nullable GaussianSeries exact;

    /** Traced, backward, and exact if there is an exact answer. */
    private final List<PathBundle> bundles = new ArrayList<>();

    public BackwardPathsFigure(Inputs inputs) {
        int particles = ParticleParameters.PARTICLES.get(inputs);
        if (particles > ParticleStep.MOST_KEPT) {
            throw new InvalidInput(
                    "",
                    "This figure keeps every particle, so it takes at most " + Numerals.count(ParticleStep.MOST_KEPT)
                            + " of them.");
        }
        system = new ScalarSystem(inputs, ParticleParameters.LENGTH.get(inputs));
        paths = ParticleParameters.PATHS.get(inputs);
        smoother =
                new ParticleSmoother(system.proposal(inputs), system.length, particles, paths, inputs.random("paths"));
        run = system.run(inputs, work, smoother::record);
        exact = system.growth
                ? null
                : Kalman.smooth(system.linear(system.prior), system.readings).smoothed();
        work.add(system.length, n -> smoother.advance());
        work.add(1, once -> gatherPaths());
    }

    private void gatherPaths() {
        bundles.add(new PathBundle(TRACED, "traced through parents", smoother.ancestralPaths()));
        bundles.add(new PathBundle(BACKWARD, "drawn backwards", smoother.paths()));
        if (exact != null) {
            Lds model = system.linear(system.prior);
            DMatrixRMaj samples =
                    Kalman.samplePaths(model.stateSpace(), system.readings, paths, system.inputs.random("exact paths"));
            bundles.add(new PathBundle(SAMPLES, "exact posterior samples", samples));
        }
    }

    @Override
    public boolean advance() {
        return work.advance();
    }

    @Override
    public double progress() {
        return work.progress();
    }

    @Override
    public int steps() {
        return system.length;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = system.length - view.step();
        scene.list(TRACED, BACKWARD, SAMPLES, SMOOTHER, CHOICES, CommonLayers.READINGS, ParticleLayers.TRUTH);
        boolean stacked = scene.isNarrow() && !scene.isLow();
        int shown = scene.isNarrow() && scene.isLow() ? 2 : bundles.size();
        Box[] panels = stacked ? rows(scene.box(), shown) : columns(scene.box(), shown);
        boolean strips = !stacked && !scene.isLow() && scene.keeps(FigureParts.STRIP);
        Axis time = Axis.steps(system.length);
        for (int k = 0; k < shown; k++) {
            PathBundle bundle = bundles.get(k);
            Box[] parts = strips ? panels[k].rows(6, 1, 92) : new Box[] {panels[k]};
            boolean numbered = stacked || k == 0;
            Axis ticks = numbered ? time : Axis.steps("", 1, system.length);
            String title = scene.isNarrow() && !stacked ? (k == 0 ? "traced" : "backwards") : bundle.title();
            Plot plot = scene.plot(
                    parts[0],
                    strips || (stacked && k < shown - 1) ? time.bare("") : ticks,
                    ticked(states(title), numbered));
            drawPaths(view, plot, bundle, n);
            if (strips) {
                Axis counts = ticked(Axis.linear("different states", 0, paths), numbered);
                drawDistinct(scene.plot(parts[1], ticks, counts), bundle, n);
            }
        }
        system.offerControls(view, n);
        // Smoothing takes in all the readings, wherever the paths have got to.
        view.offerModel(() -> system.offer().with("smoothed", true));
        system.disableUnusedScheme(view);
        report(view, n);
        offerFormulas(view, n);
    }

    private static Axis ticked(Axis axis, boolean numbered) {
        return numbered ? axis : axis.named(value -> "");
    }

    /** Plots of equal width, of which only the first has room for numbers on its left. */
    private static Box[] columns(Box box, int count) {
        Box[] columns = box.inset(Scene.GUTTER, 0, 0, 0).columns(10, Vectors.of(count, k -> 1));
        for (int k = 0; k < count; k++) {
            columns[k] = columns[k].inset(-Scene.GUTTER, 0, 0, 0);
        }
        return columns;
    }

    /** Plots of equal height, of which only the last has room for numbers under it. */
    private static Box[] rows(Box box, int count) {
        Box[] rows = box.inset(0, 0, 0, Scene.FOOT).rows(6, Vectors.of(count, k -> 1));
        rows[count - 1] = rows[count - 1].inset(0, 0, 0, -Scene.FOOT);
        return rows;
    }

    private Axis states(String title) {
        GaussianSeries known = exact;
        if (known == null) {
            return Axis.linear(title, system.states.min(), system.states.max());
        }
        double[] reach = Vectors.of(
                2 * system.length,
                i -> known.mean(i / 2)[0] + (i % 2 == 0 ? -2.5 : 2.5) * Math.sqrt(known.variance(i / 2, 0)));
        return Axis.covering(title, reach, system.sampled);
    }

    private void drawPaths(View view, Plot plot, PathBundle bundle, int n) {
        double[] steps = Vectors.oneTo(system.length);
        if (exact != null) {
            Band band = Band.of(exact, 0);
            plot.pen(SMOOTHER).tint(0.2).band(steps, band.lows(), band.highs());
            plot.pen(CommonLayers.READINGS)
                    .shape(Shape.CROSS)
                    .opacity(0.7)
                    .dots(
                            steps,
                            system.readings.data,
                            Math.max(2, Math.min(3, plot.x().perUnit() / 3)));
        }
        bundle.draw(plot.pen(bundle.layer()), n);
        plot.pen(ParticleLayers.TRUTH).dashed().width(1.3).line(steps, system.truth);
        if (bundle.layer().equals(BACKWARD)) {
            drawChoice(view, plot, bundle, n);
        }
        int merged = mergedUpTo(bundle);
        if (merged > n + 1 && paths > 1 && !view.scene().isLow()) {
            int middle = (n + merged) / 2;
            plot.pen(bundle.layer()).halo().label(middle + 1, bundle.paths().get(0, middle), "all " + paths + " paths");
        }
        scrub(plot);
    }

    /** The particles that the followed path could go to, each with an area in proportion to its probability. */
    private void drawChoice(View view, Plot plot, PathBundle bundle, int n) {
        double[] chances = smoother.backwardProbabilities(FOLLOWED, n);
        double whole = view.scene().isNarrow() ? 9 : 14;
        plot.pen(CHOICES)
                .tint(0.55)
                .dots(
                        ParticleMarks.scattered(chances.length, n + 1, 0),
                        run.at(n).positions,
                        ParticleMarks.radii(ParticleMarks.pooled(chances, 1.0 / 200), whole, 0));
        double here = bundle.paths().get(FOLLOWED, n);
        if (n + 1 < system.length) {
            double next = bundle.paths().get(FOLLOWED, n + 1);
            plot.pen(CHOICES)
                    .ink(Ink.SMOOTHER)
                    .width(2.4)
                    .segment(n + 2, next, n + 1, here)
                    .term("position")
                    .width(0)
                    .dot(n + 2, next, 3.5);
        }
        plot.pen(CHOICES).hollow().width(1.6).term("origin").dot(n + 1, here, 3);
    }

    private void drawDistinct(Plot strip, PathBundle bundle, int n) {
        Outline bars = new Outline();
        for (int m = n; m < system.length; m++) {
            bars.rect(
                    strip.x().pixel(m + 0.62),
                    strip.y().pixel(0),
                    strip.x().pixel(m + 1.38),
                    strip.y().pixel(bundle.distinct(m)));
        }
        strip.pen(bundle.layer()).tint(0.6).fill(bars);
        scrub(strip);
    }

    private void scrub(Plot plot) {
        double half = plot.x().perUnit() / 2;
        Handle.scrub(plot.scene(), plot.area().inset(half, 0, half, 0), system.length, 1);
    }

    /** For how many steps from the first all the paths are the same. */
    private int mergedUpTo(PathBundle bundle) {
        int merged = 0;
        while (merged < system.length && bundle.distinct(merged) == 1) {
            merged++;
        }
        return merged;
    }

    private void report(View view, int n) {
        PathBundle traced = bundles.get(0);
        PathBundle backward = bundles.get(1);
        view.readout("tracedStates", "States here, ancestors", traced.distinct(n))
                .in(TRACED.ink());
        view.readout("backwardStates", "States here, backward", backward.distinct(n))
                .in(BACKWARD.ink());
        view.claim("collapses", 6 * traced.distinct(0) <= paths);
        view.claim("spread", backward.distinct(0) >= 3 * traced.distinct(0));
        if (exact != null) {
            double[] means = exact.means().data;
            view.readout("tracedGap", "Gap to Kalman, ancestors", traced.gap(means, n))
                    .places(2)
                    .in(TRACED.ink());
            view.readout("backwardGap", "Gap to Kalman, backward", backward.gap(means, n))
                    .places(2)
                    .in(BACKWARD.ink());
            view.readout("samplesGap", "Gap to Kalman, samples", bundles.get(2).gap(means, n))
                    .places(2)
                    .in(SAMPLES.ink());
            view.claim("closer", backward.gap(means, 0) < traced.gap(means, 0));
        }
        view.labelStep("back to step " + (n + 1));
        view.describe("At step " + (n + 1) + ", the number of different states among " + paths + " paths is "
                + Numerals.count(traced.distinct(n)) + " if they are traced through parents, and "
                + Numerals.count(backward.distinct(n)) + " if they are drawn backwards.");
    }

    private void offerFormulas(View view, int n) {
        int chosen = smoother.particle(FOLLOWED, n);
        ParticleStep now = run.at(n);
        if (n + 1 < system.length) {
            double next = bundles.get(1).paths().get(FOLLOWED, n + 1);
            DMatrixRMaj moved = new DMatrixRMaj(run.particles, 1);
            system.model.transition().apply(n + 1, Matrices.of(run.particles, 1, now.positions), moved);
            GaussianCurve kick = new GaussianCurve(next, system.processVariance);
            double total = Vectors.sum(Vectors.of(run.particles, i -> now.weights[i] * kick.density(moved.data[i])));
            Expression density = Expression.normal(
                    new Term("position", Ink.SMOOTHER, next),
                    new Term("origin", Ink.PREDICTION, moved.data[chosen]),
                    Expression.given("$Γ$", system.processVariance));
            if (total > 1e-290) {
                view.formula(
                        "backward",
                        "chance of particle " + now.number(chosen),
                        new Term("carried", Ink.FILTER, now.weights[chosen])
                                .times(density)
                                .over(new Term("total", Ink.TEXT, total)),
                        new Term("chance", Ink.PREDICTION, smoother.backwardProbabilities(FOLLOWED, n)[chosen]));
            }
        }
        new ParticleFormulas(view, new ScalarWorking(system), run, n, chosen).weight();
    }

    @Override
    public List<DataTable> tables() {
        DataTable steps = run.table(system.readings.data, system.truth);
        if (exact != null) {
            steps.column("Kalman smoothed mean", exact.means().data)
                    .column("Kalman smoothed variance", exact.covariances().data);
        }
        List<DataTable> tables = new ArrayList<>(List.of(steps));
        for (PathBundle bundle : bundles) {
            steps.column("mean, " + bundle.title(), bundle.means())
                    .column("states, " + bundle.title(), bundle::distinct);
            DataTable table = new DataTable(bundle.layer().label(), "$n$", system.length);
            for (int path = 0; path < paths; path++) {
                table.column("path " + (path + 1), Matrices.row(bundle.paths(), path));
            }
            tables.add(table);
        }
        return tables;
    }
}
