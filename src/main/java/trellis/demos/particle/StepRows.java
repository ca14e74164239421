package trellis.demos.particle;

import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demo.parameter.Edits;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Numerals;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** The picture of one step: a row for each phase over one state axis. Phases still to come are faint. */
final class StepRows {
    static final int WEIGHTS = 0;
    static final int RESAMPLE = 1;
    static final int PREDICT = 2;
    static final int SCORE = 3;
    static final int REWEIGH = 4;
    static final int COUNT = 5;

    private static final Layer ARROWS = new Layer("arrows", "Parent to child", Ink.MUTED, Layer.Swatch.ARROW);

    /** Each row's baseline, as a share of the plot's height, and the height of the curves that stand on them. */
    private static final double[] LEVELS = {0.88, 0.69, 0.49, 0.23, 0.08};

    private static final double RISE = 0.17;

    private final View view;
    private final Problem problem;
    private final Generation old;
    private final Generation now;
    private final int n;
    private final int parent;
    private final int child;
    private final boolean dotted;
    private final Axis states;
    private final Plot plot;

    /** The radius of a dot that has all the weight. */
    private final double whole;

    /** {@code child} is the particle of step n whose arithmetic is shown, and {@code parent} is its parent. */
    StepRows(View view, Run run, int n, int parent, int child) {
        this.view = view;
        this.problem = run.problem;
        this.old = run.at(n - 1);
        this.now = run.at(n);
        this.n = n;
        this.parent = parent;
        this.child = child;
        dotted = run.particles <= OneStep.MOST_DOTS;
        // The optimal proposal's particles follow the reading, so an axis that covered them would move in a drag.
        double[] peak = {problem.explaining(problem.sampled[n])};
        Axis range = dotted && !run.optimal ? Axis.covering("", old.positions, now.positions, peak) : problem.states;
        states = Axis.linear("state $z$", range.min() - 1, range.max() + 1);
        Scene scene = view.scene();
        Box box = scene.box().inset(scene.isNarrow() ? 8 - Scene.GUTTER : 140 - Scene.GUTTER, 0, 0, 0);
        plot = scene.plot(box, states, Axis.linear("", 0, 1).bare(""));
        whole = Math.min(plot.area().width() / 18, plot.area().height() / 14);
    }

    String name(int row) {
        return switch (row) {
            case WEIGHTS -> "weights";
            case RESAMPLE -> old.resampled ? "resample" : "keep";
            case PREDICT -> "predict";
            case SCORE -> "likelihood";
            default -> "new weights";
        };
    }

    void draw() {
        for (int row = 0; row < COUNT; row++) {
            plot.pen(Ink.MUTED).width(0.8).opacity(0.5).segment(states.min(), LEVELS[row], states.max(), LEVELS[row]);
            title(row);
        }
        if (dotted) {
            weighted(WEIGHTS, old, parent, view.step() - 1 <= RESAMPLE);
            copiesAndMoves();
            likelihood();
            weighted(REWEIGH, now, child, view.step() - 1 > RESAMPLE);
            choosers();
        } else {
            histogram(Layers.WEIGHTED, WEIGHTS, old.weighted);
            histogram(Layers.COPIES, RESAMPLE, old.renewed);
            histogram(Layers.PREDICTED, PREDICT, now.predicted);
            likelihood();
            histogram(Layers.WEIGHTED, REWEIGH, now.weighted);
        }
        readingHandle();
    }

    private void title(int row) {
        Scene scene = view.scene();
        Ink[] inks = {Ink.FILTER, Ink.FILTER, Ink.PREDICTION, Ink.OBSERVATION, Ink.FILTER};
        Pen pen = scene.pen(row < view.step() ? inks[row] : Ink.MUTED).start();
        pen = row == view.step() - 1 ? pen.bold() : pen;
        double y = plot.y().pixel(LEVELS[row]);
        String words = (row + 1) + "  " + name(row);
        if (scene.isNarrow()) {
            pen.size(scene.isLow() ? 12 : 14)
                    .halo()
                    .textIfRoom(8, y + (scene.isLow() ? -6 : row == PREDICT ? 15 : -16), words);
            return;
        }
        String next = "_{" + (n + 1) + "}";
        String[] meanings = {
            "belief at step " + n,
            old.resampled ? "copies, by weight" : "weights carry over",
            "move, with noise",
            problem.isMissing(n) ? "no reading" : "$p(x" + next + " | z" + next + ")$",
            "belief at step " + (n + 1)
        };
        pen.size(16).textIfRoom(4, y - 9, words);
        scene.pen(Ink.MUTED).start().size(13).textIfRoom(20, y + 9, meanings[row]);
    }

    private void weighted(int row, Generation generation, int followed, boolean inFormula) {
        double[] radii = Marks.radii(generation.weights, whole, 2);
        Pen pen = pen(Layers.WEIGHTED, row);
        // The followed dot is drawn apart, so that a question can conceal it.
        double followedRadius = radii[followed];
        radii[followed] = 0;
        pen.tint(0.4).width(1).dots(generation.positions, level(row), radii);
        double at = generation.positions[followed];
        pen.term(inFormula ? "weight" : "").tint(0.85).width(1).dot(at, LEVELS[row], followedRadius);
        if (row < view.step() && !view.scene().isLow()) {
            double above = plot.y().pixel(LEVELS[row]) - followedRadius - 9;
            view.scene()
                    .pen(Layers.WEIGHTED)
                    .term(inFormula ? "weight" : "")
                    .halo()
                    .textIfRoom(plot.x().pixel(at), above, Numerals.significant(generation.weights[followed], 2));
        }
    }

    /** Copies of one parent share its state, so they are fanned out to be counted. */
    private void copiesAndMoves() {
        double radius = Math.max(2, whole / Math.sqrt(now.count) * 0.8);
        double gap = Math.min(2 * radius + 4, 0.5 * plot.area().width() / now.count)
                / plot.x().perUnit();
        double[] copies = old.resampled ? Marks.spread(now.origins, gap) : now.origins;
        double[] parentRadii = Marks.radii(old.weights, whole, 2);
        for (int j = 0; j < now.count; j++) {
            int from = old.parents[j];
            arrow(RESAMPLE, j, old.positions[from], parentRadii[from], copies[j], radius);
            arrow(PREDICT, j, copies[j], radius, now.positions[j], radius);
        }
        double[] radii = Marks.radii(now.carried, 0.8 * whole, 2);
        pen(Layers.COPIES, RESAMPLE).term("copies").hollow().dots(copies, level(RESAMPLE), radii);
        pen(Layers.COPIES, RESAMPLE).term("origin").tint(0.85).dot(copies[child], LEVELS[RESAMPLE], radii[child]);
        double followedRadius = radii[child];
        radii[child] = 0;
        Pen predicted = pen(Layers.PREDICTED, PREDICT).width(1);
        predicted.tint(0.4).dots(now.positions, level(PREDICT), radii);
        predicted.term("position").dot(now.positions[child], LEVELS[PREDICT], followedRadius);
    }

    /** From the edge of a dot in the row above to the edge of one in this row. */
    private void arrow(int row, int particle, double from, double fromRadius, double to, double toRadius) {
        double perPixel = 1 / plot.y().perUnit();
        Pen pen = pen(ARROWS, row).width(0.9);
        if (particle == child) {
            pen = pen.ink(Ink.TEXT).width(1.5).term(row == PREDICT ? "position" : "origin");
        }
        pen.arrow(from, LEVELS[row - 1] + (fromRadius + 1) * perPixel, to, LEVELS[row] - (toRadius + 2) * perPixel);
    }

    private void likelihood() {
        Pen pen = pen(Layers.LIKELIHOOD, SCORE);
        if (problem.isMissing(n)) {
            return;
        }
        double base = LEVELS[SCORE];
        double[] along = states.evenly(240);
        double[] curve = Marks.scaled(problem.likelihoodShape(n, along), base, RISE);
        pen.tint(0.12)
                .band(along, Marks.scaled(along, base, 0), curve)
                .width(1.8)
                .line(along, curve);
        if (dotted && !Problem.isOptimal(problem.inputs)) {
            double[] heights = Marks.scaled(problem.likelihoodShape(n, now.positions), base, RISE);
            for (int j = 0; j < now.count; j++) {
                double at = now.positions[j];
                Pen stem = j == child ? pen.term("likelihood").width(2.2) : pen.width(1);
                stem.segment(at, base, at, heights[j]).width(0).dot(at, heights[j], j == child ? 3.5 : 2.5);
            }
        }
    }

    /** The growth model's peak lies at √(20x), so the reading changes by z/10 for each unit that the peak moves. */
    private void readingHandle() {
        if (!view.scene().shows(Layers.LIKELIHOOD)) {
            return;
        }
        double reading = problem.isMissing(n) ? problem.sampled[n] : problem.readings.data[n];
        double peak = problem.explaining(reading);
        double rate = problem.growth ? Math.max(peak, 3) / 10 : 1;
        double height = problem.isMissing(n) ? 0 : problem.likelihoodShape(n, new double[] {peak})[0];
        Handle.at(plot, peak, LEVELS[SCORE] + RISE * height, "Reading " + (n + 1))
                .drags(
                        ParticleDemo.READINGS,
                        Edits.cell(n, 0),
                        reading,
                        rate / plot.x().perUnit(),
                        0)
                .removes(ParticleDemo.READINGS, n)
                .term("reading")
                .knob(Ink.OBSERVATION);
    }

    /** The keyboard chooses a particle through its control instead. */
    private void choosers() {
        for (int j = 0; j < now.count; j++) {
            Change follow = Change.of(ParticleDemo.FOLLOW, Integer.toString(j + 1));
            Handle.at(plot, now.positions[j], LEVELS[PREDICT], "").press(follow).pointerOnly();
            Handle.at(plot, now.positions[j], LEVELS[REWEIGH], "").press(follow).pointerOnly();
        }
    }

    private void histogram(Layer layer, int row, double[] densities) {
        double peak = Vectors.largest(densities);
        Marks.histogram(pen(layer, row), problem.states, densities, LEVELS[row], peak > 1e-9 ? 0.115 / peak : 0, false);
    }

    private Pen pen(Layer layer, int row) {
        return plot.pen(layer).opacity(row < view.step() ? 1 : 0.12);
    }

    private double[] level(int row) {
        return Marks.scattered(now.count, LEVELS[row], 0);
    }
}
