package trellis.demos.kalman;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demo.kit.Band;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Ellipse;
import trellis.demo.kit.Readings;
import trellis.lds.GaussianSeries;
import trellis.lds.Posterior;
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;

/** The truth, the readings and the beliefs about position, seen from above. */
final class TrackPlane {
    /** On a longer track, only the current step has ellipses and a handle. */
    private static final int MOST_IN_FULL = 50;

    /** On a longer track, the predictions' ellipses would bury the rest. */
    private static final int MOST_PREDICTIONS = 16;

    private final Pursuit pursuit;
    private final Posterior posterior;
    private final boolean followsPointer;
    private final Axis east;
    private final Axis north;

    TrackPlane(Pursuit pursuit) {
        this.pursuit = pursuit;
        posterior = pursuit.posterior;
        followsPointer = Course.followsPointer(pursuit.inputs);
        Pursuit plain = pursuit.unedited();
        east = followsPointer ? Axis.linear("east", 0, Course.FIELD_WIDTH) : covering("east", plain, 0);
        north = followsPointer ? Axis.linear("north", 0, Course.FIELD_HEIGHT) : covering("north", plain, 1);
    }

    /** The first {@code count} steps, with the view's own picked out. */
    void draw(View view, Box where, int count) {
        Scene scene = view.scene();
        Plot plot = scene.plane(where, east, north);
        int n = view.step() - 1;
        double size = Math.max(2.4, Math.min(4, plot.x().perUnit() / 5));
        if (followsPointer) {
            field(plot);
        } else {
            prior(plot);
        }
        Pen truth = plot.pen(CommonLayers.TRUTH);
        truth.width(1.3).line(along(pursuit.truth, 0, count), along(pursuit.truth, 1, count));
        if (isInFull()) {
            truth.dots(along(pursuit.truth, 0, count), along(pursuit.truth, 1, count), 0.5 * size);
            predictions(plot.pen(Layers.PREDICTION), count, size);
        }
        beliefs(plot.pen(Layers.FILTER), posterior.filtered(), count, size);
        beliefs(plot.pen(Layers.SMOOTHER).shape(Shape.DIAMOND), posterior.smoothed(), count, size);
        plot.pen(CommonLayers.READINGS)
                .shape(Shape.CROSS)
                .opacity(0.8)
                .dots(along(pursuit.readings, 0, count), along(pursuit.readings, 1, count), size);
        truth.hollow().dot(pursuit.truth.get(n, 0), pursuit.truth.get(n, 1), size);
        current(plot, n, size);
        if (scene.shows(Layers.FILTER) && !scene.isLow()) {
            TrackNote.draw(plot, pursuit, count);
        }
        if (!followsPointer && scene.shows(CommonLayers.READINGS)) {
            readingHandles(plot, n, count);
        }
    }

    private void prior(Plot plot) {
        Ellipse prior = Ellipse.of(posterior.predicted(), 0);
        Pen pen = plot.pen(Ink.PREDICTION);
        prior.draw(pen.dashed().width(1.2).tint(0.05));
        pen.label(prior.x(), prior.y() + Math.sqrt(prior.varianceY()), "prior");
        prior.shapeHandles(plot, KalmanDemo.PRIOR_SHAPE, 0, Ink.PREDICTION, "the prior");
        prior.centreHandle(plot, KalmanDemo.PRIOR_CENTRE, 0, "the prior").knob(Ink.PREDICTION);
    }

    private void field(Plot plot) {
        plot.pen(Ink.MUTED).width(1).tint(0.04).rect(0, 0, Course.FIELD_WIDTH, Course.FIELD_HEIGHT);
        if (pursuit.inputs.text(KalmanDemo.TRACK).isEmpty()) {
            plot.pen(Ink.TEXT).halo().textIfRoom(Course.FIELD_WIDTH / 2, 1.3, "press and move here");
        }
        Box field = new Box(
                plot.x().pixel(0),
                plot.y().pixel(Course.FIELD_HEIGHT),
                plot.x().pixel(Course.FIELD_WIDTH),
                plot.y().pixel(0));
        Handle.over(plot.scene(), field, "The field in which to move the object")
                .records(KalmanDemo.TRACK, true);
    }

    /** Each step's leap from the last estimate to its prediction. */
    private void predictions(Pen pen, int count, double size) {
        Pen faint = pen.dashed().width(1).tint(0).opacity(0.6);
        for (int n = 1; n < count && pursuit.steps() <= MOST_PREDICTIONS; n++) {
            Ellipse predicted = Ellipse.of(posterior.predicted(), n);
            double[] before = posterior.filtered().mean(n - 1);
            predicted.draw(faint.segment(before[0], before[1], predicted.x(), predicted.y()));
        }
        DMatrixRMaj means = posterior.predicted().means();
        pen.shape(Shape.SQUARE).opacity(0.7).dots(along(means, 0, count), along(means, 1, count), 0.55 * size);
    }

    private void beliefs(Pen pen, GaussianSeries series, int count, double size) {
        double[] xs = along(series.means(), 0, count);
        double[] ys = along(series.means(), 1, count);
        pen.width(2).line(xs, ys);
        if (isInFull()) {
            Pen faint = pen.width(1).tint(0.12).opacity(0.55);
            for (int n = 0; n < count; n++) {
                Ellipse.of(series, n).draw(faint);
            }
            pen.dots(xs, ys, 0.6 * size);
        }
    }

    /** The marks that the formulas' terms point to. */
    private void current(Plot plot, int n, double size) {
        Ellipse predicted = Ellipse.of(posterior.predicted(), n);
        Pen prediction = plot.pen(Layers.PREDICTION);
        if (n > 0) {
            Ellipse before = Ellipse.of(posterior.filtered(), n - 1);
            before.draw(plot.pen(Layers.FILTER)
                    .term("before.variance")
                    .width(1)
                    .tint(0)
                    .opacity(0.55));
            plot.pen(Layers.FILTER).term("before.mean").dot(before.x(), before.y(), 0.6 * size);
            prediction.dashed().segment(before.x(), before.y(), predicted.x(), predicted.y());
        }
        belief(prediction.dashed().shape(Shape.SQUARE), predicted, "prediction", 0.8 * size);
        double readEast = pursuit.readings.get(n, 0);
        double readNorth = pursuit.readings.get(n, 1);
        prediction
                .on(CommonLayers.READINGS)
                .ink(Ink.MUTED)
                .dotted()
                .term("gain")
                .segment(predicted.x(), predicted.y(), readEast, readNorth);
        belief(plot.pen(Layers.FILTER), Ellipse.of(posterior.filtered(), n), "filter", size);
        Pen smoother = plot.pen(Layers.SMOOTHER).shape(Shape.DIAMOND);
        belief(smoother, Ellipse.of(posterior.smoothed(), n), "smoother", size);
        if (n + 1 < pursuit.steps()) {
            double[] next = posterior.smoothed().mean(n + 1);
            smoother.term("next.smoother").dot(next[0], next[1], 0.6 * size);
        }
        plot.pen(CommonLayers.READINGS).shape(Shape.CROSS).term("reading").dot(readEast, readNorth, 1.5 * size);
    }

    private static void belief(Pen pen, Ellipse belief, String term, double size) {
        belief.draw(pen.term(term + ".variance").width(1.8).tint(0.1));
        pen.term(term + ".mean").dot(belief.x(), belief.y(), size);
    }

    private void readingHandles(Plot plot, int current, int count) {
        for (int n = 0; isInFull() && n < count; n++) {
            if (n != current && !pursuit.isMissing(n)) {
                readingHandle(plot, n).press(Change.step(n + 1)).pointerOnly();
            }
        }
        if (!pursuit.isMissing(current)) {
            readingHandle(plot, current).term("reading");
        }
    }

    private Handle readingHandle(Plot plot, int n) {
        double[] at = Matrices.row(pursuit.readings, n);
        return Readings.inPlane(plot, KalmanDemo.READINGS, "Reading at step", n, at[0], at[1]);
    }

    private boolean isInFull() {
        return !followsPointer && pursuit.steps() <= MOST_IN_FULL;
    }

    private static double[] along(DMatrixRMaj positions, int axis, int count) {
        return Arrays.copyOf(Matrices.column(positions, axis), count);
    }

    private static Axis covering(String label, Pursuit pursuit, int axis) {
        Band filter = Band.of(pursuit.posterior.filtered(), axis);
        Band predicted = Band.of(pursuit.posterior.predicted(), axis);
        int last = pursuit.steps() - 1;
        double[] ends = {
            predicted.lows()[0],
            predicted.highs()[0],
            predicted.lows()[last],
            predicted.highs()[last]
        };
        return Axis.covering(
                label,
                Matrices.column(pursuit.truth, axis),
                Matrices.column(pursuit.readings, axis),
                filter.lows(),
                filter.highs(),
                ends);
    }
}
