package trellis.demos.particle.series;

import trellis.demo.kit.CommonLayers;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleMarks;
import trellis.demos.particle.ParticleRun;
import trellis.demos.particle.ParticleStep;
import trellis.demos.particle.ScalarSystem;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** One step's three phases side by side, on the main plot's state axis: dots if they are few, else histograms. */
final class PhaseColumns {
    private static final int MOST_DOTS = 30;
    private static final double FILL = 0.88;

    /** The radius of a dot that has all the weight. */
    private static final double WHOLE = 11;

    private final ScalarSystem system;
    private final ParticleStep now;
    private final ExactBeliefs exact;
    private final Plot main;
    private final int n;
    private final boolean optimal;

    /** The effective size after each phase. */
    private final double[] sizes;

    PhaseColumns(ScalarSystem system, ParticleRun run, ExactBeliefs exact, Plot main, int n) {
        this.system = system;
        this.now = run.at(n);
        this.exact = exact;
        this.main = main;
        this.n = n;
        optimal = system.optimal;

        sizes = new double[] {
            run.effectiveSizeBefore(n), now.effectiveSize, now.resampled ? now.count : now.effectiveSize
        };
    }

    /** Phase k has the span from k to k + 1. A narrow box shows the middle one alone. */
    void draw(Box box) {
        Scene scene = main.scene();
        boolean all = box.width() > 150;
        Box area = new Box(
                box.left() + 8 - Scene.GUTTER,
                main.area().top(),
                box.right() + 4,
                main.area().bottom());
        Plot plot = scene.plot(area, Axis.linear("", all ? 0 : 1, all ? 3 : 2).bare(""), system.states.bare(""));
        String[] names = {optimal ? "propose" : "predict", "weight", now.resampled ? "resample" : "keep"};
        for (int k = all ? 0 : 1; k < (all ? 3 : 2); k++) {
            plot.pen(Ink.RULE).tint(0.3).rect(k, system.states.min(), k + 0.94, system.states.max());
            scene.pen(Ink.TEXT).textIfRoom(plot.x().pixel(k + 0.47), area.top() - 13, names[k]);
        }
        Box under = new Box(plot.area().left(), area.bottom() + 8, plot.area().right(), box.bottom());
        if (under.height() > 70) {
            sizes(plot, under, all);
        }

        if (now.count <= MOST_DOTS) {
            dots(plot, all);
        } else {
            histograms(plot, all);
        }
        if (!system.isMissing(n)) {
            double[] states = system.states.evenly(160);
            plot.pen(CommonLayers.READINGS)
                    .term("likelihood")
                    .width(1.3)
                    .line(ParticleMarks.scaled(visible(system.likelihoodShape(n, states), 0.004), 1, FILL), states);
        }
        double heaviest = now.positions[now.heaviest];
        plot.pen(ParticleLayers.WEIGHTED).term("weight").shape(Shape.LEFT).dot(1.92, heaviest, 3.5);
        if (all) {
            plot.pen(ParticleLayers.PREDICTED)
                    .term("position")
                    .shape(Shape.LEFT)
                    .dot(0.92, heaviest, 3.5);
        }
    }

    /** A bar under each phase, which is full when the weights are equal. */
    private void sizes(Plot plot, Box box, boolean all) {
        Scene scene = plot.scene();
        double top = Math.max(box.top() + Scene.HEAD, box.bottom() - 90);
        double base = box.bottom() - Scene.FOOT;
        scene.pen(Ink.TEXT)
                .start()
                .textIfRoom(box.left(), top - 13, all ? "effective size in step " + (n + 1) : "eff. size");
        for (int k = all ? 0 : 1; k < (all ? 3 : 2); k++) {
            double left = plot.x().pixel(k);
            double right = plot.x().pixel(k + 0.94);
            scene.pen(Ink.RULE).tint(0.3).rect(left, top, right, base);
            Pen pen = scene.pen(k == 0 ? ParticleLayers.PREDICTED : ParticleLayers.WEIGHTED)
                    .term(k == 1 || !now.resampled ? "size" : "");
            pen.tint(0.35).rect(left, base - Math.max(1, (base - top) * sizes[k] / now.count), right, base);
            pen.textIfRoom(
                    (left + right) / 2,
                    base + 12,
                    sizes[k] < 10 ? Numerals.significant(sizes[k], 2) : Numerals.count(sizes[k]));
        }
    }

    /** A particle has the same place across each phase's column, so that the eye can follow it. */
    private void dots(Plot plot, boolean all) {
        double[] at = now.positions;
        double[] across = Vectors.of(at.length, j -> 0.47 + 0.75 * ((j + 0.5) / at.length - 0.5));
        double[] radii = ParticleMarks.radii(now.weights, WHOLE, 1.5);
        Pen pen = plot.pen(ParticleLayers.WEIGHTED).tint(0.6);
        pen.dots(ParticleMarks.scaled(across, 1, 1), at, radii);
        if (all) {
            plot.pen(ParticleLayers.PREDICTED).tint(0.7).dots(across, at, ParticleMarks.radii(now.carried, WHOLE, 1.5));
            double[] copies = Vectors.of(at.length, j -> at[now.parents[j]]);
            double[] equal = {WHOLE / Math.sqrt(at.length)};
            pen.dots(ParticleMarks.scaled(across, 2, 1), copies, now.resampled ? equal : radii);
        }
    }

    private void histograms(Plot plot, boolean all) {
        // The prediction has a scale of its own: beside a collapsed belief it would be too flat to see.
        double predictedPeak = Vectors.largest(now.densities().predicted());
        double predictedScale = predictedPeak > 1e-9 ? FILL / predictedPeak : 0;
        double peak = Math.max(
                Vectors.largest(now.densities().weighted()),
                Vectors.largest(now.densities().renewed()));
        double[] filtered = exact.knows(n) ? exact.filtered(n) : new double[1];
        peak = Math.max(peak, Vectors.largest(filtered));
        double scale = peak > 1e-9 ? FILL / peak : 0;
        ParticleMarks.histogram(
                plot.pen(ParticleLayers.WEIGHTED),
                system.states,
                now.densities().weighted(),
                1,
                scale,
                true);
        if (all) {
            ParticleMarks.histogram(
                    plot.pen(ParticleLayers.PREDICTED),
                    system.states,
                    now.densities().predicted(),
                    0,
                    predictedScale,
                    true);
            ParticleMarks.histogram(
                    plot.pen(ParticleLayers.WEIGHTED),
                    system.states,
                    now.densities().renewed(),
                    2,
                    scale,
                    true);
        }
        if (exact.knows(n)) {
            Pen pen = plot.pen(ParticleLayers.exact(system)).width(1.3);
            pen.line(ParticleMarks.scaled(visible(filtered, peak / 300), all ? 2 : 1, scale), exact.points);
            if (all && !optimal) {
                pen.line(
                        ParticleMarks.scaled(visible(exact.predicted(n), predictedPeak / 300), 0, predictedScale),
                        exact.points);
            }
        }
    }

    /** Leaves out the flat tails, which would only rule a line. */
    private static double[] visible(double[] values, double least) {
        return Vectors.of(values.length, i -> {
            double neighbours = Math.max(values[Math.max(0, i - 1)], values[Math.min(values.length - 1, i + 1)]);
            return Math.max(values[i], neighbours) < least ? Double.NaN : values[i];
        });
    }
}
