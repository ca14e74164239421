package trellis.demos.hmm.common;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Handle;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.FigureParts;
import trellis.demo.kit.StateBands;
import trellis.demo.kit.StateLane;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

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

    /** Whether strips of this width have room to name every step's symbol. */
    public static boolean namesSymbols(NamedHmm model, Axis time, double width) {
        double step = (width - Scene.GUTTER - 12) / (time.max() - time.min());
        int symbols = model.hmm().emission().symbolProbabilities().numCols;
        return symbols > 0 && step >= 9 && model.symbols().fit(symbols, step - 2, 13);
    }

    /** The symbols in view, by name. */
    public void symbols(HmmData data) {
        Plot lane = next("$x_n$");
        double room = lane.x().perUnit() - 2;
        boolean large = lane.area().height() > 40
                && model.symbols().fit(model.hmm().emission().family().size(), room / 2, 18);
        for (int n = (int) time.min(); n < (int) time.max(); n++) {
            String name = data.isMissing(n) ? "–" : model.symbols().within((int) data.x(n), room, 13);
            lane.pen(FeaturePlane.POINTS)
                    .ink(Ink.OBSERVATION)
                    .size(large ? 18 : 13)
                    .textIfRoom(n + 1, 0.5, name);
        }
    }

    /** One column of the observations in view as dots, with its lowest and highest values named. */
    public void dots(HmmData data, int column) {
        boolean symbols = model.emitsSymbols();
        double low = symbols ? 0 : Double.POSITIVE_INFINITY;
        double high = symbols ? model.hmm().emission().family().size() - 1 : Double.NEGATIVE_INFINITY;
        for (int n = 0; n < data.steps(); n++) {
            double x = data.observations().unsafe_get(n, column);
            low = x < low ? x : low;
            high = x > high ? x : high;
        }
        String name =
                symbols || model.columns().areNumbers() ? "" : model.columns().within(column, 43, 13);
        Plot lane = next(name.isEmpty() ? "$x_n$" : name);
        int first = (int) time.min();
        double[] steps = Vectors.of((int) time.max() - first, i -> first + i + 1);
        double[] heights = new double[steps.length];
        for (int i = 0; i < steps.length; i++) {
            double x = data.observations().unsafe_get(first + i, column);
            heights[i] = 0.08 + 0.84 * (x - low) / (high > low ? high - low : 1);
        }
        Pen pen = lane.pen(FeaturePlane.POINTS).ink(Ink.OBSERVATION);
        pen.dots(steps, heights, lane.x().perUnit() < 4 ? 1.4 : 2.2);
        Pen tick = lane.scene().pen(Ink.MUTED).size(12).end();
        for (double end : high > low ? new double[] {low, high} : new double[0]) {
            tick.textIfRoom(
                    lane.area().left() - 4,
                    lane.y().pixel(end == low ? 0.08 : 0.92),
                    symbols ? model.symbols().within((int) end, 42, 12) : Numerals.significant(end, 2));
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
        if (!whole.scene().keeps(FigureParts.CURSOR)) {
            return;
        }
        double x = whole.x().pixel(step);
        double half = whole.x().perUnit() / 2 + 1;
        Pen pen = whole.scene().pen(Ink.PAPER).tint(0);
        Box area = whole.area();
        pen.width(2.5).rect(x - half, area.top() - 1, x + half, area.bottom());
        pen.ink(Ink.TEXT).width(1.5).rect(x - half, area.top() - 1, x + half, area.bottom());
    }
}
