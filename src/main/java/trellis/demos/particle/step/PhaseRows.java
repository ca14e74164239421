package trellis.demos.particle.step;

import org.jspecify.annotations.Nullable;
import trellis.demo.View;
import trellis.demo.kit.FigureParts;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleMarks;
import trellis.demos.particle.ParticleRun;
import trellis.demos.particle.ParticleStep;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** One step of a particle filter on any model: a row for each phase over one state axis. Phases still to come are faint. */
public final class PhaseRows {
    /** With more particles, each row is a histogram. */
    public static final int MOST_DOTS = 60;

    public static final int WEIGHTS = 0;
    public static final int RESAMPLE = 1;
    public static final int PREDICT = 2;
    public static final int SCORE = 3;
    public static final int REWEIGH = 4;
    public static final int COUNT = 5;

    /** How many points, evenly along the state axis, a likelihood's curve has. */
    public static final int CURVE_POINTS = 240;

    /**
     * p(x_n | z) as a share of the tallest that is drawn: along the state axis, and at each particle. Either is empty if it
     * would mislead: the curve where other components matter too, and the stems where they are not the weights' factors.
     */
    public record Likelihood(double[] curve, double[] stems) {}

    private static final Layer ARROWS = new Layer("arrows", "Parent to child", Ink.MUTED, Layer.Swatch.ARROW);

    /** Each row's baseline, as a share of the plot's height, and the height of the curves that stand on them. */
    private static final double[] LEVELS = {0.88, 0.69, 0.49, 0.23, 0.08};

    private static final double RISE = 0.17;

    /** Copies overlap if their stack would take a larger share of the plot's height. */
    private static final double TALLEST_STACK = 0.13;

    private final View view;
    private final ParticleRun run;
    private final ParticleStep old;
    private final ParticleStep now;
    private final int n;
    private final int parent;
    private final int child;
    private final boolean dotted;
    private final Axis states;
    private final Plot plot;

    /** How many rows are drawn, from the top. They share the whole height. */
    private final int rows;

    /** The radius of a dot that has all the weight. */
    private final double whole;

    /** The picture arrives at step n. {@code child} is the particle of that step which is picked out. */
    public PhaseRows(View view, ParticleRun run, int n, int child, Axis states) {
        this.view = view;
        this.run = run;
        this.n = n;
        this.child = child;
        this.states = states;
        old = run.at(n - 1);
        now = run.at(n);
        dotted = run.particles <= MOST_DOTS;
        parent = dotted ? old.parents[child] : old.heaviest;
        Scene scene = view.scene();
        Box box = scene.box().inset(scene.isNarrow() ? 8 - Scene.GUTTER : 140 - Scene.GUTTER, 0, 0, 0);
        rows = scene.keeps(FigureParts.UPCOMING) ? COUNT : view.step();
        plot = scene.plot(
                box,
                states,
                Axis.linear("", rows == COUNT ? 0 : LEVELS[rows - 1] - 0.1, 1).bare(""));
        whole = Math.min(plot.area().width() / 18, plot.area().height() / 14);
    }

    /** The height in {@link #plot} of a row's baseline, plus this share of the tallest curve. */
    public static double height(int row, double share) {
        return LEVELS[row] + RISE * share;
    }

    public Plot plot() {
        return plot;
    }

    public boolean draws(int row) {
        return row < rows;
    }

    /** The place, in the step before, of the particle that is picked out there. */
    public int parent() {
        return parent;
    }

    public String name(int row) {
        return switch (row) {
            case WEIGHTS -> "weights";
            case RESAMPLE -> old.resampled ? "resample" : "keep";
            case PREDICT -> "predict";
            case SCORE -> "likelihood";
            default -> "new weights";
        };
    }

    /** Draws the rows. The likelihood, which has this label, is null if there is no reading. */
    public void draw(@Nullable Likelihood likelihood, String label) {
        for (int row = 0; row < rows; row++) {
            plot.pen(Ink.MUTED).width(0.8).opacity(0.5).segment(states.min(), LEVELS[row], states.max(), LEVELS[row]);
            title(row, likelihood == null ? "no reading" : label);
        }
        if (dotted) {
            weighted(WEIGHTS, old, parent, view.step() - 1 <= RESAMPLE);
            if (rows > RESAMPLE) {
                copiesAndMoves();
            }
            if (rows > REWEIGH) {
                weighted(REWEIGH, now, child, view.step() - 1 > RESAMPLE);
            }
        } else {
            histogram(ParticleLayers.WEIGHTED, WEIGHTS, old.densities().weighted());
            histogram(ParticleLayers.COPIES, RESAMPLE, old.densities().renewed());
            histogram(ParticleLayers.PREDICTED, PREDICT, now.densities().predicted());
            histogram(ParticleLayers.WEIGHTED, REWEIGH, now.densities().weighted());
        }
        if (likelihood != null && rows > SCORE) {
            likelihood(likelihood);
        }
    }

    private void title(int row, String likelihood) {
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
        String[] meanings = {
            "belief at step " + n,
            old.resampled ? "copies, by weight" : "weights carry over",
            "move, with noise",
            likelihood,
            "belief at step " + (n + 1)
        };
        pen.size(16).textIfRoom(4, y - 9, words);
        scene.pen(Ink.MUTED).start().size(13).textIfRoom(20, y + 9, meanings[row]);
    }

    private void weighted(int row, ParticleStep step, int followed, boolean inFormula) {
        double[] radii = ParticleMarks.radii(step.weights, whole, 2);
        Pen pen = pen(ParticleLayers.WEIGHTED, row);
        // The followed dot is drawn apart, so that a question can conceal it.
        double followedRadius = radii[followed];
        radii[followed] = 0;
        double at = step.positions[followed];
        Pen followedPen = pen;
        if (row == REWEIGH) {
            double[] carried = carriedRadii();
            followedPen = pen.from(at, LEVELS[PREDICT], carried[followed]);
            carried[followed] = 0;
            pen = pen.from(step.positions, level(PREDICT), carried);
        }
        pen.tint(0.4).width(1).dots(step.positions, level(row), radii);
        followedPen.term(inFormula ? "weight" : "").tint(0.85).width(1).dot(at, LEVELS[row], followedRadius);
        if (row < view.step() && !view.scene().isLow()) {
            double above = plot.y().pixel(LEVELS[row]) - followedRadius - 9;
            view.scene()
                    .pen(ParticleLayers.WEIGHTED)
                    .term(inFormula ? "weight" : "")
                    .halo()
                    .textIfRoom(
                            plot.x().pixel(at),
                            above,
                            Numerals.significant(step.weights[followed], view.isAsking() ? 4 : 2));
        }
    }

    /** Copies of one parent share its state, so they are stacked there to be counted. */
    private void copiesAndMoves() {
        double[] radii = carriedRadii();
        double[] oldRadii = ParticleMarks.radii(old.weights, whole, 2);
        double[] parentRadii = Vectors.of(now.count, j -> oldRadii[old.parents[j]]);
        double[] copies = old.copies();
        double perPixel = 1 / Math.abs(plot.y().perUnit());
        double[] heights = new double[now.count];
        double[] bottoms = new double[now.count];
        int[] stacked = new int[now.count];
        for (int j = 0; j < now.count; j++) {
            int from = old.parents[j];
            double pitch = Math.min(2 * radii[j] * perPixel, TALLEST_STACK / copies[from]);
            double half = pitch * (copies[from] - 1) / 2;
            heights[j] = LEVELS[RESAMPLE] + half - pitch * stacked[from]++;
            bottoms[j] = LEVELS[RESAMPLE] - half - (radii[j] + 1) * perPixel;
            double top = LEVELS[RESAMPLE] + half + (radii[j] + 2) * perPixel;
            double at = now.origins[j];
            if (stacked[from] == 1) {
                arrowPen(RESAMPLE, from == parent)
                        .arrow(at, LEVELS[WEIGHTS] - (parentRadii[j] + 1) * perPixel, at, top);
            }
        }
        for (int j = 0; draws(PREDICT) && j < now.count; j++) {
            arrowPen(PREDICT, j == child)
                    .arrow(now.origins[j], bottoms[j], now.positions[j], LEVELS[PREDICT] + (radii[j] + 2) * perPixel);
        }
        Pen pen = pen(ParticleLayers.COPIES, RESAMPLE);
        pen.term("copies")
                .hollow()
                .from(now.origins, level(WEIGHTS), parentRadii)
                .dots(now.origins, heights, radii);
        pen.term("origin")
                .tint(0.85)
                .from(now.origins[child], LEVELS[WEIGHTS], parentRadii[child])
                .dot(now.origins[child], heights[child], radii[child]);
        if (draws(PREDICT)) {
            moved(heights, radii);
        }
    }

    private void moved(double[] copyHeights, double[] radii) {
        double followedRadius = radii[child];
        radii[child] = 0;
        Pen pen = pen(ParticleLayers.PREDICTED, PREDICT).width(1);
        pen.tint(0.4).from(now.origins, copyHeights, radii).dots(now.positions, level(PREDICT), radii);
        pen.term("position")
                .from(now.origins[child], copyHeights[child], followedRadius)
                .dot(now.positions[child], LEVELS[PREDICT], followedRadius);
    }

    private double[] carriedRadii() {
        return ParticleMarks.radii(now.carried, 0.8 * whole, 2);
    }

    private Pen arrowPen(int row, boolean followed) {
        Pen pen = pen(ARROWS, row).width(0.9);
        return followed ? pen.ink(Ink.TEXT).width(1.5).term(row == PREDICT ? "position" : "origin") : pen;
    }

    private void likelihood(Likelihood shape) {
        Pen pen = pen(ParticleLayers.LIKELIHOOD, SCORE);
        double base = LEVELS[SCORE];
        if (shape.curve.length > 0) {
            double[] along = states.evenly(CURVE_POINTS);
            double[] curve = ParticleMarks.scaled(shape.curve, base, RISE);
            pen.tint(0.12)
                    .band(along, ParticleMarks.scaled(along, base, 0), curve)
                    .width(1.8)
                    .line(along, curve);
        }
        if (dotted && shape.stems.length > 0) {
            double[] heights = ParticleMarks.scaled(shape.stems, base, RISE);
            for (int j = 0; j < now.count; j++) {
                double at = now.positions[j];
                Pen stem = j == child ? pen.term("likelihood").width(2.2) : pen.width(1);
                stem.segment(at, base, at, heights[j]).width(0).dot(at, heights[j], j == child ? 3.5 : 2.5);
            }
        }
    }

    private void histogram(Layer layer, int row, double[] densities) {
        if (row >= rows) {
            return;
        }
        double peak = Vectors.largest(densities);
        ParticleMarks.histogram(
                pen(layer, row), run.states, densities, LEVELS[row], peak > 1e-9 ? 0.115 / peak : 0, false);
    }

    private Pen pen(Layer layer, int row) {
        return plot.pen(layer).opacity(row < view.step() ? 1 : 0.12);
    }

    private double[] level(int row) {
        return ParticleMarks.scattered(now.count, LEVELS[row], 0);
    }
}
