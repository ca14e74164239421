package trellis.demos.extensions;

import java.util.function.IntPredicate;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.ObservationHandles;
import trellis.demo.kit.StateLane;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** Plots and lanes stacked over one time axis. */
final class TimePanels {
    static final Layer READINGS = new Layer("observations", "Data $x_n$", Ink.OBSERVATION, Layer.Swatch.DOT);
    static final Layer TRUTH = new Layer("truth", "Truth", Ink.TRUTH, Layer.Swatch.STATES);

    /** Spans all the rows, and holds the axis. */
    final Plot whole;

    private final View view;
    private final Axis time;
    private final Box[] rows;
    private int used;
    private boolean noted;

    /** The heights are as for {@link Box#rows}. */
    TimePanels(View view, Box box, Axis time, double... heights) {
        this.view = view;
        this.time = time.bare("");
        whole = view.scene().plot(box, time, Axis.linear("", 0, 1).bare(""));
        rows = new Box(box.left(), box.top(), box.right(), whole.area().bottom() - 4).rows(6, heights);
    }

    /** The main panel and a second, beside or under it. A low picture has only the first. */
    static Box[] panels(Scene scene, double share) {
        Box box = scene.box();
        return scene.isLow()
                ? new Box[] {box}
                : scene.isNarrow() ? box.rows(8, 1, 125) : box.columns(16, share, 1 - share);
    }

    Plot plot(Axis values) {
        return view.scene().plot(rows[used++], time, values);
    }

    Plot lane(String name) {
        return view.scene().lane(rows[used++], time, name);
    }

    Plot path(String name, Layer layer, int[] path) {
        Plot lane = lane(name);
        StateLane.draw(lane, layer, path, path.length);
        return lane;
    }

    static void series(Pen pen, double[] values) {
        double[] steps = Vectors.oneTo(values.length);
        pen.width(1).opacity(0.55).line(steps, values);
        pen.dots(steps, values, 1.9);
    }

    /** Draws the observations, makes the transport's step one of them, and lets that one be moved or removed. */
    void edit(Plot plot, Inputs inputs, double[] values) {
        int step = view.step();
        double value = values[step - 1];
        series(plot.pen(READINGS), values);
        double x = whole.x().pixel(step);
        view.scene()
                .pen(Ink.TEXT)
                .width(1)
                .opacity(0.6)
                .segment(
                        x, plot.area().top() + (noted ? 19 : 0), x, whole.area().bottom());
        plot.pen(READINGS).term("x").dot(step, value, 4.5);
        Handle.scrub(whole);
        if (!Double.isNaN(value)) {
            ObservationHandles.overTime(plot, ExtensionsParameters.READINGS, "Observation", step - 1, 0, value);
        }
        view.editor("$x_{" + step + "}$", inputs, ExtensionsParameters.READINGS, step - 1, value);
    }

    /** An axis with room for a {@link #note} above the values. */
    static Axis withHeadroom(String label, double[] values) {
        Axis tight = Axis.covering(label, values);
        return Axis.linear(label, tight.min(), tight.max() + (tight.max() - tight.min()) / 6);
    }

    /** Names and shades the longest run of steps, from 0, that pass a test, if it is five or more. */
    void note(Plot plot, IntPredicate test, String words) {
        int longest = 0;
        int last = 0;
        for (int n = 0, run = 0; n + 1 < time.max(); n++) {
            run = test.test(n) ? run + 1 : 0;
            if (run > longest) {
                longest = run;
                last = n + 1;
            }
        }
        if (longest >= 5 && !view.scene().isLow()) {
            Pen pen = view.scene().pen(CommonLayers.NOTES);
            noted = true;
            Box area = plot.area();
            double left = plot.x().pixel(last - longest + 0.5);
            double right = plot.x().pixel(last + 0.5);
            double half = RichText.width(words, 14) / 2 + 2;
            pen.tint(0.07).rect(left, area.top(), right, whole.area().bottom());
            pen.halo()
                    .textIfRoom(
                            Math.max(area.left() + half, Math.min(area.right() - half, (left + right) / 2)),
                            area.top() + 9,
                            words);
        }
    }

    /** The area under a value that holds for the whole of each step. */
    static void stairs(Pen pen, double[] values) {
        double[] xs = new double[2 * values.length];
        double[] ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = (i >> 1) + (i & 1) + 0.5;
            ys[i] = values[i >> 1];
        }
        pen.band(xs, new double[xs.length], ys);
    }
}
