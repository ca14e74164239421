package trellis.demos.kalman;

import java.util.Arrays;
import trellis.demo.kit.Band;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Ellipse;
import trellis.lds.GaussianSeries;
import trellis.lds.Posterior;
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Shape;

/** Two components of any model's state, as a plane: the truth, the readings, and each belief as an ellipse. */
public final class StatePlane {
    /** With more steps, the predictions' ellipses would bury the rest. */
    private static final int MOST_PREDICTIONS = 16;

    /** A point for each step. */
    private record Points(double[] xs, double[] ys) {
        double[] firstXs(int count) {
            return Arrays.copyOf(xs, count);
        }
    }

    private final FilteredSeries run;
    private final Posterior posterior;
    private final int across;
    private final int up;
    private final boolean everyStep;
    private final Points truth;
    private final Points readings;

    /** Without {@code everyStep}, only the current step has ellipses. */
    public StatePlane(FilteredSeries run, int across, int up, boolean everyStep) {
        this.run = run;
        this.across = across;
        this.up = up;
        this.everyStep = everyStep;
        posterior = run.posterior();
        truth = new Points(run.truthOf(across), run.truthOf(up));
        readings = new Points(run.readingsOf(across), run.readingsOf(up));
    }

    /** An axis with room for one component's truth, readings and filtered beliefs, and its first and last predictions. */
    public static Axis axis(FilteredSeries run, int component) {
        Band filter = Band.of(run.posterior().filtered(), component);
        Band predicted = Band.of(run.posterior().predicted(), component);
        int last = run.steps() - 1;
        double[] ends = {
            predicted.lows()[0],
            predicted.highs()[0],
            predicted.lows()[last],
            predicted.highs()[last]
        };
        return Axis.covering(
                run.stateNames().get(component),
                run.truthOf(component),
                run.readingsOf(component),
                filter.lows(),
                filter.highs(),
                ends);
    }

    /** The first {@code count} steps, with step n picked out. */
    public void draw(Plot plot, int n, int count) {
        double size = Math.max(2.4, Math.min(4, plot.x().perUnit() / 5));
        Pen truthPen = plot.pen(CommonLayers.TRUTH);
        truthPen.width(1.3).line(truth.firstXs(count), truth.ys);
        if (everyStep) {
            truthPen.dots(truth.firstXs(count), truth.ys, 0.5 * size);
            predictions(plot.pen(KalmanLayers.PREDICTION), count, size);
        }
        beliefs(plot.pen(KalmanLayers.FILTER), posterior.filtered(), count, size);
        beliefs(plot.pen(KalmanLayers.SMOOTHER).shape(Shape.DIAMOND), posterior.smoothed(), count, size);
        plot.pen(CommonLayers.READINGS)
                .shape(Shape.CROSS)
                .opacity(0.8)
                .dots(readings.firstXs(count), readings.ys, size);
        truthPen.hollow().dot(truth.xs[n], truth.ys[n], size);
        current(plot, n, size);
    }

    /** Each step's move from the last estimate to its prediction. */
    private void predictions(Pen pen, int count, double size) {
        if (!pen.isVisible()) {
            return;
        }
        Pen faint = pen.dashed().width(1).tint(0).edge(0.6);
        for (int n = 1; n < count && run.steps() <= MOST_PREDICTIONS; n++) {
            Ellipse predicted = ellipse(posterior.predicted(), n);
            Ellipse before = ellipse(posterior.filtered(), n - 1);
            predicted.draw(faint.segment(before.x(), before.y(), predicted.x(), predicted.y()));
        }
        Points means = means(posterior.predicted());
        pen.shape(Shape.SQUARE).opacity(0.7).dots(means.firstXs(count), means.ys, 0.55 * size);
    }

    private void beliefs(Pen pen, GaussianSeries series, int count, double size) {
        if (!pen.isVisible()) {
            return;
        }
        Points means = means(series);
        pen.width(2).line(means.firstXs(count), means.ys);
        if (everyStep) {
            Pen faint = pen.width(1).tint(0.07).edge(0.55);
            for (int n = 0; n < count; n++) {
                ellipse(series, n).draw(faint);
            }
            pen.dots(means.firstXs(count), means.ys, 0.6 * size);
        }
    }

    /** The marks that the formulas' terms point to. */
    private void current(Plot plot, int n, double size) {
        Ellipse predicted = ellipse(posterior.predicted(), n);
        Pen prediction = plot.pen(KalmanLayers.PREDICTION);
        Pen filter = plot.pen(KalmanLayers.FILTER);
        if (n > 0) {
            Ellipse before = ellipse(posterior.filtered(), n - 1);
            before.draw(filter.term("before.variance").width(1).tint(0).opacity(0.55));
            filter.term("before.mean").dot(before.x(), before.y(), 0.6 * size);
            prediction.dashed().segment(before.x(), before.y(), predicted.x(), predicted.y());
        }
        belief(prediction.dashed().shape(Shape.SQUARE), predicted, "prediction", 0.8 * size);
        prediction
                .on(CommonLayers.READINGS)
                .ink(Ink.MUTED)
                .dotted()
                .term("gain")
                .segment(predicted.x(), predicted.y(), readings.xs[n], readings.ys[n]);
        belief(filter, ellipse(posterior.filtered(), n), "filter", size);
        Pen smoother = plot.pen(KalmanLayers.SMOOTHER).shape(Shape.DIAMOND);
        belief(smoother, ellipse(posterior.smoothed(), n), "smoother", size);
        if (n + 1 < run.steps()) {
            Ellipse next = ellipse(posterior.smoothed(), n + 1);
            smoother.term("next.smoother").dot(next.x(), next.y(), 0.6 * size);
        }
        plot.pen(CommonLayers.READINGS)
                .shape(Shape.CROSS)
                .term("reading")
                .dot(readings.xs[n], readings.ys[n], 1.5 * size);
    }

    /** An ellipse and its centre, which light up with the variance and the mean of this term. */
    public static void belief(Pen pen, Ellipse belief, String term, double size) {
        belief.draw(pen.term(term + ".variance").width(1.8).tint(0.1));
        pen.term(term + ".mean").dot(belief.x(), belief.y(), size);
    }

    private Points means(GaussianSeries series) {
        return new Points(Matrices.column(series.means(), across), Matrices.column(series.means(), up));
    }

    private Ellipse ellipse(GaussianSeries series, int n) {
        return Ellipse.of(series, n, across, up);
    }
}
