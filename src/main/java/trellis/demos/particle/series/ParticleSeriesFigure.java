package trellis.demos.particle.series;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.Band;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.FigureParts;
import trellis.demo.kit.Readouts;
import trellis.demos.particle.LoopQueue;
import trellis.demos.particle.ParticleFormulas;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleMarks;
import trellis.demos.particle.ParticleParameters;
import trellis.demos.particle.ParticleRun;
import trellis.demos.particle.ParticleStep;
import trellis.demos.particle.ScalarSystem;
import trellis.demos.particle.ScalarWorking;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.particle.ParticleFilter;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** A filter along time: its particles, a strip under them, and a second view beside them. */
abstract class ParticleSeriesFigure implements Result {
    static final String EFFECTIVE_SIZE = "effective size 1/Σ$w^2$";

    /** The least weight that a dot in a crowd stands for, which bounds the cost of drawing. */
    private static final double LIGHTEST = 1.0 / 80;

    private static final int FEW = 30;

    final LoopQueue work = new LoopQueue();
    final ScalarSystem system;
    final ParticleRun run;
    final ExactBeliefs exact;

    /** Step 0 is where the prior stands. */
    final Axis time;

    /** {@code known} is the exact answer, if an earlier figure has worked it out. */
    ParticleSeriesFigure(Inputs inputs, boolean grid, @Nullable ExactBeliefs known, Consumer<ParticleFilter> watcher) {
        system = new ScalarSystem(inputs, ParticleParameters.LENGTH.get(inputs));
        run = system.run(inputs, work, watcher);
        exact = known == null ? new ExactBeliefs(system, grid, work) : known;
        time = Axis.steps("step $n$", 0, system.length);
    }

    /** With no exact answer for the growth model. */
    ParticleSeriesFigure(Inputs inputs) {
        this(inputs, false, null, filter -> {});
    }

    final boolean differsOnlyInParticles(Inputs next) {
        return system.inputs.sameAs(next, ParticleParameters.PARTICLES);
    }

    /** Marks the figure's point, gives its readouts, and returns a sentence about it. */
    abstract String explain(View view, Plot main, @Nullable Plot strip, int n);

    /** The strip's vertical axis, or null for no strip. */
    @Nullable
    Axis stripAxis() {
        return Axis.linear(EFFECTIVE_SIZE, 0, run.particles);
    }

    /** The box of the time panels, and then that of the second view if there is one. */
    Box[] split(Scene scene) {
        return scene.box()
                .columns(
                        0,
                        1,
                        scene.isNarrow() ? 72 : Math.min(250, 0.28 * scene.box().width()));
    }

    /** Whether a second filter resamples even if this one never does. */
    boolean hasResamplingRival() {
        return false;
    }

    void drawSecondView(View view, Box box, Plot main, int n) {
        new PhaseColumns(system, run, exact, main, n).draw(box);
    }

    void drawParticles(Plot main, int n) {
        if (run.particles > ParticleStep.MOST_KEPT) {
            DMatrixRMaj shades = new DMatrixRMaj(n + 1, ParticleStep.BINS);
            for (int m = 0; m <= n; m++) {
                double[] densities = run.at(m).densities().weighted();
                double peak = Vectors.largest(densities);
                Matrices.setRow(shades, m, ParticleMarks.scaled(densities, 0, peak > 0 ? 1 / peak : 0));
            }
            main.pen(ParticleLayers.WEIGHTED)
                    .tint(0.6)
                    .heat(shades, 0.5, system.states.min(), n + 1.5, system.states.max());
            return;
        }
        boolean few = run.particles <= FEW;
        double whole = few
                ? Math.min(10, Math.max(6, main.x().perUnit() / 2))
                : main.scene().isNarrow() ? 10 : 13;
        Pen pen = main.pen(ParticleLayers.WEIGHTED).tint(few ? 0.6 : 0.5);
        Pen faint = pen.tint(0.2);
        double[] across = ParticleMarks.scattered(run.particles, 0, few ? 0 : 0.5);
        for (int m = 0; m <= n; m++) {
            double[] weights = run.at(m).weights;
            double[] radii = few
                    ? ParticleMarks.radii(weights, whole, 1.5)
                    : ParticleMarks.radii(ParticleMarks.pooled(weights, LIGHTEST), whole, 0);
            if (!few) {
                // A faint few show where the weightless ones are.
                faint.dots(ParticleMarks.scattered(FEW / 2, m + 1, 0.5), run.at(m).positions, 1);
            }
            pen.dots(ParticleMarks.scaled(across, m + 1, 1), run.at(m).positions, radii);
        }
    }

    void drawEstimates(Plot main, int n) {
        main.pen(ParticleLayers.MEAN).term("mean").width(1.8).line(Vectors.oneTo(n + 1), run.means());
    }

    void offerFormulas(View view, int n) {
        ParticleFormulas formulas = new ParticleFormulas(view, new ScalarWorking(system), run, n, run.at(n).heaviest);
        formulas.weight();
        formulas.move();
        formulas.mean();
        formulas.effectiveSize();
        formulas.logLikelihood();
    }

    @Override
    public final void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        Box[] parts = scene.isLow() || !scene.keeps(FigureParts.PANELS) ? new Box[] {scene.box()} : split(scene);
        Axis stripAxis = scene.isLow() || !scene.keeps(FigureParts.STRIP) ? null : stripAxis();
        boolean readingsApart = system.growth && !scene.isLow() && (stripAxis == null || parts[0].height() > 340);
        int strips = (stripAxis == null ? 0 : 1) + (readingsApart ? 1 : 0);
        Box[] rows = parts[0].rows(8, Arrays.copyOf(new double[] {strips == 2 ? 2.4 : 2.3, 1, 1.1}, strips + 1));

        Plot main = panel(scene, rows, 0, system.states);
        scene.list(ParticleLayers.TRUTH, CommonLayers.READINGS);
        Band band = exact.band();
        if (band != null) {
            band.draw(main.pen(ParticleLayers.KALMAN).width(1.3), n + 1);
        }
        drawParticles(main, n);
        main.pen(ParticleLayers.TRUTH).dashed().width(1.3).line(Vectors.oneTo(n + 1), system.truth);
        drawEstimates(main, n);
        if (scene.keeps(FigureParts.PRIOR)) {
            SeriesHandles.prior(system, main);
        }
        if (readingsApart) {
            SeriesHandles.readings(system, panel(scene, rows, 1, readingAxis()), n);
        } else if (!system.growth) {
            SeriesHandles.readings(system, main, n);
        }
        system.offerControls(view, n);
        if (!hasResamplingRival()) {
            system.disableUnusedScheme(view);
        }
        Plot strip = stripAxis == null ? null : panel(scene, rows, strips, stripAxis);
        if (parts.length > 1) {
            drawSecondView(view, parts[1], main, n);
        }

        ParticleStep now = run.at(n);
        String point = explain(view, main, strip, n);
        Readouts.logLikelihood(view, now.logLikelihood);
        offerFormulas(view, n);
        view.describe("At step " + (n + 1) + " the mean of " + Numerals.count(run.particles) + " particles is "
                + Numerals.fixed(now.mean, 2) + " and the true state is " + Numerals.fixed(system.truth[n], 2) + ". "
                + point);
    }

    /** A series in the strip up to step n, ending in a dot. */
    static void trace(Pen pen, double[] values, int n) {
        pen.line(Vectors.oneTo(n + 1), values).width(0).dot(n + 1, values[n], 3.5);
    }

    final void readEffectiveSize(View view, int n) {
        view.readout("effectiveSize", "Effective size", run.at(n).effectiveSize)
                .places(1)
                .in(Ink.FILTER);
    }

    final void readError(View view, int n) {
        view.readout("error", "RMS error", run.error(system.truth, n)).places(3).in(Ink.FILTER);
    }

    final DataTable table() {
        DataTable table = run.table(system.readings.data, system.truth);
        return exact.knows(0) ? table.column("exact mean", exact.means) : table;
    }

    @Override
    public List<DataTable> tables() {
        return List.of(table());
    }

    @Override
    public final boolean advance() {
        return work.advance();
    }

    @Override
    public final double progress() {
        return work.progress();
    }

    @Override
    public final int steps() {
        return system.length;
    }

    private Axis readingAxis() {
        return Axis.covering("reading $x_n$ = $z_n^2$/20 + noise", system.sampled, new double[] {-1, 10});
    }

    private Plot panel(Scene scene, Box[] rows, int row, Axis y) {
        Plot plot = scene.plot(rows[row], row == rows.length - 1 ? time : time.bare(""), y);
        Handle.scrub(plot);
        return plot;
    }
}
