package trellis.demos.kalman.tracking;

import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Ellipse;
import trellis.demo.kit.FigureParts;
import trellis.demo.kit.ObservationHandles;
import trellis.demos.kalman.FilteredSeries;
import trellis.demos.kalman.KalmanLayers;
import trellis.demos.kalman.KalmanParameters;
import trellis.demos.kalman.StatePlane;
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** The track seen from above, with what the reader can change there: the prior and the readings, or the track itself. */
final class TrackPlane {
    /** On a longer track, only the current step has ellipses and a handle. */
    private static final int MOST_IN_FULL = 50;

    private final TrackingRun run;
    private final TrackClaims claims;
    private final boolean followsPointer;
    private final boolean inFull;
    private final StatePlane plane;
    private final Axis east;
    private final Axis north;

    TrackPlane(TrackingRun run, TrackClaims claims) {
        this.claims = claims;
        this.run = run;
        followsPointer = TrackingModel.followsPointer(run.inputs);
        inFull = !followsPointer && run.steps() <= MOST_IN_FULL;
        plane = new StatePlane(run.kalman, 0, 1, inFull);
        FilteredSeries unedited = run.unedited().kalman;
        east = followsPointer ? Axis.linear("east", 0, TrackingModel.FIELD_WIDTH) : StatePlane.axis(unedited, 0);
        north = followsPointer ? Axis.linear("north", 0, TrackingModel.FIELD_HEIGHT) : StatePlane.axis(unedited, 1);
    }

    /** The first {@code count} steps, with the view's own picked out. */
    void draw(View view, Box where, int count) {
        Scene scene = view.scene();
        Plot plot = scene.plane(where, east, north);
        int n = view.step() - 1;
        Ellipse prior = Ellipse.of(run.posterior.predicted(), 0);
        if (followsPointer) {
            field(plot);
        } else if (scene.keeps(FigureParts.PRIOR)) {
            Pen pen = plot.pen(Ink.PREDICTION);
            prior.draw(pen.dashed().width(1.2).tint(0.05));
            pen.label(prior.x(), prior.y() + Math.sqrt(prior.varianceY()), "prior");
        }
        plane.draw(plot, n, count);
        if (scene.shows(KalmanLayers.FILTER) && !scene.isLow()) {
            TrackAnnotation.draw(plot, run, claims, count);
        }
        if (!followsPointer && scene.shows(CommonLayers.READINGS)) {
            readingHandles(plot, n, count);
        }
        if (!followsPointer && scene.keeps(FigureParts.PRIOR)) {
            // Last, so that the first reading, which lies close by, never covers them.
            prior.shapeHandles(plot, KalmanParameters.PRIOR_SHAPE, 0, Ink.PREDICTION, "the prior");
            prior.centreHandle(plot, KalmanParameters.PRIOR_CENTRE, 0, "the prior")
                    .knob(Ink.PREDICTION);
        }
    }

    private void field(Plot plot) {
        plot.pen(Ink.MUTED).width(1).tint(0.04).rect(0, 0, TrackingModel.FIELD_WIDTH, TrackingModel.FIELD_HEIGHT);
        if (run.inputs.text(KalmanParameters.TRACK).isEmpty()) {
            plot.pen(Ink.TEXT).halo().textIfRoom(TrackingModel.FIELD_WIDTH / 2, 1.3, "press and move here");
        }
        Box field = new Box(
                plot.x().pixel(0),
                plot.y().pixel(TrackingModel.FIELD_HEIGHT),
                plot.x().pixel(TrackingModel.FIELD_WIDTH),
                plot.y().pixel(0));
        Handle.over(plot.scene(), field, "The field in which to move the object")
                .records(KalmanParameters.TRACK, true);
    }

    private void readingHandles(Plot plot, int current, int count) {
        for (int n = 0; inFull && n < count; n++) {
            if (n != current
                    && !run.isMissing(n)
                    && !Handle.skips(plot, run.readings.get(n, 0), run.readings.get(n, 1))) {
                readingHandle(plot, n).press(Change.step(n + 1)).pointerOnly();
            }
        }
        if (!run.isMissing(current)) {
            readingHandle(plot, current).term("reading");
        }
    }

    private Handle readingHandle(Plot plot, int n) {
        double[] at = Matrices.row(run.readings, n);
        return ObservationHandles.inPlane(plot, KalmanParameters.READINGS, "Reading at step", n, at[0], at[1]);
    }
}
