package trellis.demos.hmm.common;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Handle;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.StateBands;
import trellis.demo.kit.StateLane;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.RichText;
import trellis.plot.Scene;

/** Strips stacked over one time axis, with a line of notes above them and one cursor. */
public final class StateStrips {
    public static final Layer TRUTH = new Layer("truth", "Truth $z_n$", Ink.TRUTH, Layer.Swatch.STATES);
    public static final Layer ALPHA = new Layer("alpha", "Filter $α̂$", Ink.FILTER, Layer.Swatch.STATES);
    public static final Layer VITERBI = new Layer("viterbi", "Viterbi", Ink.TEXT, Layer.Swatch.STATES);
    public static final double LANE = 19;

    /** A longer sequence is shown a page at a time. */
    private static final int PAGE = 400;

    private static final double NOTE_LINE = 24;

    /** Spans all the strips, and holds the axis. */
    public final Plot whole;

    private final NamedHmm model;
    private final Axis time;
    private final Box[] rows;
    private int used;

    /** The heights are as for {@link Box#rows}. */
    public StateStrips(Scene scene, Box box, NamedHmm model, Axis time, double... heights) {
        this.model = model;
        this.time = time;
        whole = scene.plot(
                box.inset(0, NOTE_LINE, 0, 0), time, Axis.linear("", 0, 1).bare(""));
        rows = new Box(box.left(), whole.area().top(), box.right(), whole.area().bottom() - 1).rows(4, heights);
        Handle.scrub(whole);
    }

    /** The heights that are not 0, so that a figure can leave strips out. */
    public static double[] present(double... heights) {
        int count = 0;
        double[] kept = new double[heights.length];
        for (double height : heights) {
            if (height > 0) {
                kept[count++] = height;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** The page of time that holds this step, from 0. */
    public static Axis page(int step, int steps) {
        int first = Math.max(0, Math.min(step / PAGE * PAGE, steps - PAGE));
        return Axis.steps("step $n$", first + 1, Math.min(steps, first + PAGE));
    }

    public Plot next(String name) {
        return whole.scene().lane(rows[used++], time.bare(""), name);
    }

    public void path(String name, Layer layer, int[] path) {
        StateLane.draw(next(name), layer, path, path.length, model.states());
    }

    public void bands(String name, Layer layer, DMatrixRMaj shares) {
        StateBands.draw(next(name), layer, shares, 1, model.states());
    }

    /** The observations in view: symbols by name where there is room, and else the first feature as dots. */
    public void observations(HmmData data) {
        Plot lane = next("$x_n$");
        int first = (int) lane.x().min();
        double[] steps = Vectors.of((int) lane.x().max() - first, i -> first + i + 1);
        double[] values = Vectors.of(steps.length, i -> data.x(first + i));
        Pen pen = lane.pen(FeaturePlane.POINTS).ink(Ink.OBSERVATION).size(13);
        if (model.emitsSymbols() && lane.x().perUnit() >= 11) {
            for (int i = 0; i < steps.length; i++) {
                pen.textIfRoom(
                        steps[i],
                        0.5,
                        data.isMissing(first + i)
                                ? "–"
                                : model.symbols()
                                        .within((int) values[i], lane.x().perUnit() - 3, 13));
            }
        } else {
            Axis range = Axis.covering("", values);
            pen.dots(steps, Vectors.of(steps.length, i -> (values[i] - range.min()) / (range.max() - range.min())), 2);
        }
    }

    /** Names steps {@code from} to {@code to}, counted from 1, above the strips. */
    public void note(double from, double to, String words) {
        Box area = whole.area();
        double left = Math.max(area.left(), whole.x().pixel(from - 0.5));
        double right = Math.min(area.right(), whole.x().pixel(to + 0.5));
        double half = RichText.width(words, 14) / 2 + 2;
        if (left < right) {
            whole.scene()
                    .pen(CommonLayers.NOTES)
                    .textIfRoom(
                            Math.max(area.left() + half, Math.min(area.right() - half, (left + right) / 2)),
                            area.top() - 16,
                            words)
                    .width(1.2)
                    .line(
                            new double[] {left, left, right, right},
                            new double[] {area.top() - 2, area.top() - 6, area.top() - 6, area.top() - 2});
        }
    }

    /** Frames a step, counted from 1. */
    public void cursor(int step) {
        double x = whole.x().pixel(step);
        double half = whole.x().perUnit() / 2 + 1;
        Pen pen = whole.scene().pen(Ink.PAPER).tint(0);
        Box area = whole.area();
        pen.width(2.5).rect(x - half, area.top() - 1, x + half, area.bottom());
        pen.ink(Ink.TEXT).width(1.5).rect(x - half, area.top() - 1, x + half, area.bottom());
    }
}
