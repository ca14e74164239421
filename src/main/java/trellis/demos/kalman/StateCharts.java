package trellis.demos.kalman;

import java.util.Arrays;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.lds.Posterior;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** The variance and the gain of one component of any model's state, over time. Neither depends on the readings' values. */
public final class StateCharts {
    private final FilteredSeries run;
    private final String name;
    private final double[] predicted;
    private final double[] filtered;
    private final double[] smoothed;
    private final double[] gains;

    /** The gain is that from this sensor. The titles call the component by this name. */
    public StateCharts(FilteredSeries run, int component, int sensor, String name) {
        this.run = run;
        this.name = name;
        Posterior posterior = run.posterior();
        predicted = Vectors.of(run.steps(), n -> posterior.predicted().variance(n, component));
        filtered = Vectors.of(run.steps(), n -> posterior.filtered().variance(n, component));
        smoothed = Vectors.of(run.steps(), n -> posterior.smoothed().variance(n, component));
        gains = Vectors.of(run.steps(), n -> run.gain(n, component, sensor));
    }

    public void variance(View view, Box where, int count) {
        int n = view.step() - 1;
        // The first predictions may be far wider than anything after them, so they have no say in the axis.
        int from = view.scene().shows(KalmanLayers.PREDICTION) ? Math.min(3, predicted.length - 1) : predicted.length;
        double[] later = Arrays.copyOfRange(predicted, from, predicted.length);
        double top = 1.1 * Axis.covering("", filtered, later, new double[1]).max();
        Plot plot = chart(view, where, Axis.linear(name + " variance", 0, top));
        double[] steps = Vectors.oneTo(count);
        plot.pen(KalmanLayers.PREDICTION)
                .dashed()
                .line(steps, predicted)
                .term("prediction.variance")
                .dot(n + 1, predicted[n], 3.5);
        plot.pen(KalmanLayers.SMOOTHER)
                .width(2)
                .line(steps, smoothed)
                .shape(Shape.DIAMOND)
                .dot(n + 1, smoothed[n], 3);
        Pen filter = plot.pen(KalmanLayers.FILTER).width(2).line(steps, filtered);
        mark(view, filter.term("filter.variance"), filtered[n]);
    }

    public void gain(View view, Box where, int count) {
        Plot plot = chart(view, where, Axis.covering(name + " gain $K_n$", gains, new double[] {0, 1}));
        mark(view, plot.pen(Ink.TEXT).width(2).line(Vectors.oneTo(count), gains).term("gain"), gains[view.step() - 1]);
    }

    private static void mark(View view, Pen pen, double value) {
        pen.dot(view.step(), value, 3);
        if (!view.isAsking()) {
            pen.label(view.step(), value, Numerals.significant(value, 2));
        }
    }

    private Plot chart(View view, Box where, Axis y) {
        Plot plot = view.scene().plot(where, Axis.steps(run.steps()), y);
        Outline gaps = new Outline();
        for (int n = 0; n < run.steps(); n++) {
            if (run.isMissing(n)) {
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
}
