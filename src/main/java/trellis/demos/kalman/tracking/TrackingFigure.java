package trellis.demos.kalman.tracking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Ellipse;
import trellis.demo.kit.Readouts;
import trellis.demos.kalman.ChartLayout;
import trellis.demos.kalman.KalmanLayers;
import trellis.demos.kalman.StateCharts;
import trellis.lds.Posterior;
import trellis.plot.Ink;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** The track in the plane, beside its variance and gain over time (Fig. 13.22). */
public final class TrackingFigure implements Result {
    private final TrackingRun run;
    private final TrackClaims claims;
    private final TrackPlane plane;
    private final StateCharts charts;

    public TrackingFigure(Inputs inputs) {
        this(new TrackingRun(inputs, List.of()));
    }

    private TrackingFigure(TrackingRun run) {
        this.run = run;
        claims = new TrackClaims(run);
        plane = new TrackPlane(run, claims);
        charts = new StateCharts(run.kalman, run.axis, run.axis, "position");
    }

    @Override
    public @Nullable Result followedBy(Inputs next) {
        return next.preset() == run.inputs.preset() ? new TrackingFigure(run.followedBy(next)) : null;
    }

    @Override
    public int steps() {
        return run.steps();
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        scene.list(CommonLayers.TRUTH, CommonLayers.READINGS, KalmanLayers.PREDICTION, KalmanLayers.FILTER);
        boolean smoothing = scene.shows(KalmanLayers.SMOOTHER);
        // The smoother rests on every reading, so with it the whole track is on show at every step.
        int count = smoothing ? steps() : view.step();
        ChartLayout panels = ChartLayout.of(scene);
        plane.draw(view, panels.main(), count);
        if (panels.hasCharts()) {
            charts.variance(view, panels.first(), count);
            charts.gain(view, panels.second(), count);
        }
        run.formulas(view, smoothing).offer(view, smoothing);
        run.offerControls(view);
        claims.judge(view);
        report(view, count, smoothing);
    }

    @Override
    public List<DataTable> tables() {
        return List.of(run.table());
    }

    private void report(View view, int count, boolean smoothing) {
        int n = view.step() - 1;
        Posterior posterior = run.posterior;
        double readingError = run.rmsError(run.readings, count);
        double filterError = run.rmsError(posterior.filtered().means(), count);
        view.readout("readingError", "RMS error, readings", readingError)
                .places(2)
                .in(Ink.OBSERVATION);
        view.readout("filterError", "RMS error, filter", filterError).places(2).in(Ink.FILTER);
        if (smoothing) {
            view.readout(
                            "smootherError",
                            "RMS error, smoother",
                            run.rmsError(posterior.smoothed().means(), count))
                    .places(2)
                    .in(Ink.SMOOTHER);
        } else {
            view.readout("gain", "Position gain $K_n$", run.gain(n)).from("13.92");
        }
        Readouts.logLikelihood(view, posterior.logLikelihood());
        Ellipse belief = Ellipse.of(posterior.filtered(), n);
        view.describe("At step " + (n + 1) + (run.isMissing(n) ? " there is no reading, and" : "")
                + " the filter puts the object at " + point(belief.x(), belief.y()) + ", give or take "
                + Numerals.fixed(Math.sqrt(posterior.filtered().variance(n, run.axis)), 2) + "; it is really at "
                + point(run.truth.get(n, 0), run.truth.get(n, 1)) + ". Over " + count
                + (count == 1 ? " step" : " steps") + " the filter’s RMS error is " + Numerals.fixed(filterError, 2)
                + ".");
    }

    private static String point(double east, double north) {
        return "(" + Numerals.fixed(east, 1) + ", " + Numerals.fixed(north, 1) + ")";
    }
}
