package trellis.demos.kalman;

import java.util.Arrays;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.lds.GaussianSeries;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Numerals;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Shape;

/** The position's variance and gain over time, along one axis. Neither depends on what the readings say. */
final class TrackCharts {
    private final Pursuit pursuit;
    private final double[] predicted;
    private final double[] filtered;
    private final double[] smoothed;
    private final double[] gains;

    TrackCharts(Pursuit pursuit) {
        this.pursuit = pursuit;
        predicted = variances(pursuit.posterior.predicted());
        filtered = variances(pursuit.posterior.filtered());
        smoothed = variances(pursuit.posterior.smoothed());
        gains = new double[pursuit.steps()];
        Arrays.setAll(gains, pursuit::gain);
    }

    void variance(View view, Box where, int count) {
        int n = view.step() - 1;
        // The first predictions may be far wider than anything after them, so they have no say in the axis.
        int from = view.scene().shows(Layers.PREDICTION) ? Math.min(3, predicted.length - 1) : predicted.length;
        double[] later = Arrays.copyOfRange(predicted, from, predicted.length);
        double top = 1.1 * Axis.covering("", filtered, later, new double[1]).max();
        Plot plot = chart(view, where, Axis.linear("position variance", 0, top));
        double[] steps = Vectors.oneTo(count);
        plot.pen(Layers.PREDICTION)
                .dashed()
                .line(steps, predicted)
                .term("prediction.variance")
                .dot(n + 1, predicted[n], 3.5);
        plot.pen(Layers.SMOOTHER)
                .width(2)
                .line(steps, smoothed)
                .shape(Shape.DIAMOND)
                .dot(n + 1, smoothed[n], 3);
        Pen filter = plot.pen(Layers.FILTER).width(2).line(steps, filtered);
        mark(view, filter.term("filter.variance"), filtered[n]);
    }

    void gain(View view, Box where, int count) {
        Plot plot = chart(view, where, Axis.linear("position gain $K_n$", 0, 1));
        mark(view, plot.pen(Ink.TEXT).width(2).line(Vectors.oneTo(count), gains).term("gain"), gains[view.step() - 1]);
    }

    private static void mark(View view, Pen pen, double value) {
        pen.dot(view.step(), value, 3);
        if (!view.isAsking()) {
            pen.label(view.step(), value, Numerals.significant(value, 2));
        }
    }

    private Plot chart(View view, Box where, Axis y) {
        Plot plot = view.scene().plot(where, Axis.steps(pursuit.steps()), y);
        Outline gaps = new Outline();
        for (int n = 0; n < pursuit.steps(); n++) {
            if (pursuit.isMissing(n)) {
                gaps.rect(
                        plot.x().pixel(n + 0.5),
                        plot.area().top(),
                        plot.x().pixel(n + 1.5),
                        plot.area().bottom());
            }
        }
        plot.pen(Ink.MUTED).tint(0.12).fill(gaps).width(0.8).segment(view.step(), y.min(), view.step(), y.max());
        Handle.scrub(plot);
        return plot;
    }

    private double[] variances(GaussianSeries series) {
        return Vectors.of(pursuit.steps(), n -> series.variance(n, pursuit.axis));
    }
}
