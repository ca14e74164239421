package trellis.demos.workbench.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Ellipse;
import trellis.demos.kalman.KalmanLayers;
import trellis.demos.kalman.StatePlane;
import trellis.lds.GaussianSeries;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** One step in the plane of two states: the dynamics shear the last ellipse, and a reading cuts a strip from it. */
final class StepCloseUp {
    private static final double MARGIN = 1.2;

    /** Where a sensor that reads only these two states puts them: a x + b y = value, give or take the standard deviation. */
    private record Strip(int sensor, double a, double b, double value, double deviation) {
        /** The likeliest point of its middle line under a belief, or NaNs if the belief cannot reach it. */
        double[] nearest(Ellipse belief) {
            double dx = belief.varianceX() * a + belief.covariance() * b;
            double dy = belief.covariance() * a + belief.varianceY() * b;
            double far = (value - a * belief.x() - b * belief.y()) / (a * dx + b * dy);
            return new double[] {belief.x() + far * dx, belief.y() + far * dy};
        }
    }

    private final LinearRun run;
    private final int across;
    private final int up;

    /** The window is no smaller than most steps need, so that its scale holds still once the filter has settled. */
    private final double leastWidth;

    private final double leastHeight;

    StepCloseUp(LinearRun run, int across, int up) {
        this.run = run;
        this.across = across;
        this.up = up;
        leastWidth = usualSpan(across);
        leastHeight = usualSpan(up);
    }

    Plot draw(View view, Box where, StepMatrices step) {
        Ellipse last = Ellipse.of(step.lastMean.data, step.lastCovariance, across, up);
        Ellipse predicted = Ellipse.of(step.predictedMean.data, step.predictedCovariance, across, up);
        Ellipse updated = Ellipse.of(step.mean.data, step.covariance, across, up);
        List<Strip> strips = strips(step);
        Plot plot = view.scene()
                .plot(
                        where,
                        window(
                                across,
                                step.n,
                                leastWidth,
                                Vectors.of(strips.size(), k -> strips.get(k).nearest(predicted)[0])),
                        window(
                                up,
                                step.n,
                                leastHeight,
                                Vectors.of(strips.size(), k -> strips.get(k).nearest(predicted)[1])));
        for (Strip strip : strips) {
            draw(plot, strip, predicted);
        }
        Pen filter = plot.pen(KalmanLayers.FILTER);
        Pen prediction = plot.pen(KalmanLayers.PREDICTION);
        if (step.n > 0) {
            last.draw(filter.term("before.variance").width(1.2).tint(0.05).opacity(0.6));
            filter.term("before.mean").opacity(0.6).dot(last.x(), last.y(), 3);
            Ellipse.of(step.predictedMean.data, step.moved(), across, up)
                    .draw(prediction.dotted().width(1.3).tint(0));
            prediction.term("transition").width(1.3).arrow(last.x(), last.y(), predicted.x(), predicted.y(), 5, 0);
        }
        StatePlane.belief(prediction.dashed().shape(Shape.SQUARE), predicted, "prediction", 3.2);
        boolean read = !run.series.isMissing(step.n);
        if (read) {
            StatePlane.belief(filter, updated, "filter", 4);
            correction(view, plot, predicted, updated);
        }
        if (run.experiment.hasTruth()) {
            plot.pen(CommonLayers.TRUTH)
                    .hollow()
                    .dot(run.experiment.truth.get(step.n, across), run.experiment.truth.get(step.n, up), 4);
        }
        double side = updated.y() >= predicted.y() ? 1 : -1;
        label(
                plot,
                prediction,
                predicted,
                read ? -side : 1,
                step.n == 0 ? "prior" : read ? "prediction" : "prediction, with no reading");
        if (read) {
            label(plot, filter, updated, side, "after the reading");
        }
        if (step.n > 0) {
            label(plot, filter, last, side, "step " + step.n);
        }
        return plot;
    }

    /** The update's move, and the part of it that goes to the upright state. */
    private void correction(View view, Plot plot, Ellipse from, Ellipse to) {
        Pen pen = plot.pen(KalmanLayers.FILTER).ink(Ink.TEXT).term("gain");
        double rise = to.y() - from.y();
        if (Math.abs(rise * plot.y().perUnit())
                        + Math.abs((to.x() - from.x()) * plot.x().perUnit())
                > 14) {
            pen.width(1.5).arrow(from.x(), from.y(), to.x(), to.y(), 4, 0);
        }
        if (Math.abs(rise * plot.y().perUnit()) > 1) {
            pen.dotted().segment(from.x(), from.y(), to.x(), from.y()).segment(to.x(), from.y(), to.x(), to.y());
            if (!view.isAsking()) {
                String change = run.state(up) + (rise > 0 ? " +" : " ") + Numerals.significant(rise, 2);
                double outward = (to.x() >= from.x() ? 1 : -1) * (RichText.width(change, 14) / 2 + 7);
                write(plot, pen, to.x(), from.y() + rise / 2, outward, 0, change);
            }
        }
    }

    /** Names an ellipse above its top, or under its bottom if the side is −1. */
    private static void label(Plot plot, Pen pen, Ellipse ellipse, double side, String name) {
        double height = Math.sqrt(ellipse.varianceY());
        double lean = height > 0 ? ellipse.covariance() / height : 0;
        write(plot, pen, ellipse.x() + side * lean, ellipse.y() + side * height, 0, -10 * side, name);
    }

    /** Centres text this many pixels from a point, and keeps it inside the plot. */
    private static void write(Plot plot, Pen pen, double x, double y, double right, double down, String text) {
        Box room = plot.area().inset(RichText.width(text, 14) / 2 + 2, 6, RichText.width(text, 14) / 2, 9);
        double atX = Math.max(room.left(), Math.min(room.right(), plot.x().pixel(x) + right));
        double atY = Math.max(room.top(), Math.min(room.bottom(), plot.y().pixel(y) + down));
        pen.size(14).halo().textIfRoom(plot.x().value(atX), plot.y().value(atY), text);
    }

    private void draw(Plot plot, Strip strip, Ellipse predicted) {
        double[] middle = ends(plot, strip, 0);
        double[] low = ends(plot, strip, -strip.deviation);
        double[] high = ends(plot, strip, strip.deviation);
        Pen pen = plot.pen(CommonLayers.READINGS);
        pen.term("reading.variance").tint(0.11).polygon(new double[] {low[0], low[2], high[2], high[0]}, new double[] {
            low[1], low[3], high[3], high[1]
        });
        pen.term("reading.mean").width(1.5).segment(middle[0], middle[1], middle[2], middle[3]);
        double along = strip.nearest(predicted)[1] > (middle[1] + middle[3]) / 2 ? 0.06 : 0.94;
        pen.halo()
                .label(
                        middle[0] + along * (middle[2] - middle[0]),
                        middle[1] + along * (middle[3] - middle[1]),
                        run.sensor(strip.sensor));
    }

    /** x and y of two points at which a line of the strip meets opposite edges of the plot. */
    private static double[] ends(Plot plot, Strip strip, double shift) {
        double value = strip.value + shift;
        double left = plot.x().min();
        double right = plot.x().max();
        double bottom = plot.y().min();
        double top = plot.y().max();
        return Math.abs(strip.a) * (right - left) >= Math.abs(strip.b) * (top - bottom)
                ? new double[] {(value - strip.b * bottom) / strip.a, bottom, (value - strip.b * top) / strip.a, top}
                : new double[] {left, (value - strip.a * left) / strip.b, right, (value - strip.a * right) / strip.b};
    }

    private List<Strip> strips(StepMatrices step) {
        List<Strip> strips = new ArrayList<>();
        for (int d = 0; d < run.sensorCount(); d++) {
            double a = step.observation.get(d, across);
            double b = step.observation.get(d, up);
            boolean inPlane = step.isRead(d) && (a != 0 || b != 0);
            for (int i = 0; i < run.stateSize(); i++) {
                inPlane &= i == across || i == up || step.observation.get(d, i) == 0;
            }
            if (inPlane) {
                double value = step.reading.get(d) - step.observationOffset.get(d);
                strips.add(new Strip(d, a, b, value, Math.sqrt(step.observationNoise.get(d, d))));
            }
        }
        return strips;
    }

    private Axis window(int i, int n, double least, double[] readings) {
        Axis needed = Axis.covering("", extent(i, n), readings);
        double middle = (needed.min() + needed.max()) / 2;
        double half = Math.max(MARGIN * least, 1.12 * (needed.max() - needed.min())) / 2;
        return Axis.linear(run.state(i), middle - half, middle + half);
    }

    private double usualSpan(int i) {
        double[] spans = Vectors.of(run.steps(), n -> {
            Axis needed = Axis.covering("", extent(i, n));
            return needed.max() - needed.min();
        });
        Arrays.sort(spans);
        return spans[spans.length / 2];
    }

    /** The ends of this step's three ellipses along one state. */
    private double[] extent(int i, int n) {
        GaussianSeries filtered = run.posterior.filtered();
        return Vectors.of(6, k -> {
            GaussianSeries beliefs = k < 2 ? run.posterior.predicted() : filtered;
            int at = k < 4 ? n : Math.max(0, n - 1);
            return beliefs.means().get(at, i) + (k % 2 == 0 ? -1 : 1) * Math.sqrt(beliefs.variance(at, i));
        });
    }
}
