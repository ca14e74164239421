package trellis.demos.workbench.linear;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.FigureParts;
import trellis.demos.kalman.KalmanLayers;
import trellis.demos.kalman.StatePlane;
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** The plane of two states: one step close up, beside the whole path. Their units differ, so the scales do too. */
final class PlaneFigure extends LinearFigure {
    private final int across;
    private final int up;
    private final StatePlane path;
    private final Axis pathX;
    private final Axis pathY;
    private final StepCloseUp closeUp;

    PlaneFigure(LinearRun run) {
        super(run);
        across = LinearParameters.ACROSS.index(settings);
        int chosen = LinearParameters.UP.index(settings);
        up = chosen != across ? chosen : across == 0 ? 1 : 0;
        path = new StatePlane(run.series, across, up, false);
        pathX = StatePlane.axis(run.series, across);
        pathY = StatePlane.axis(run.series, up);
        closeUp = new StepCloseUp(run, across, up);
    }

    @Override
    String draw(View view, Box where, StepMatrices step, EntryFormulas formulas) {
        Scene scene = view.scene();
        scene.list(CommonLayers.TRUTH, CommonLayers.READINGS, KalmanLayers.PREDICTION, KalmanLayers.FILTER);
        boolean beside = where.width() > 800;
        boolean alone = scene.isLow() || !scene.keeps(FigureParts.PANELS);
        Box[] boxes = alone ? new Box[] {where} : beside ? where.columns(14, 1.5, 1) : where.rows(0, 3, 1);
        Plot near = closeUp.draw(view, boxes[0], step);
        if (boxes.length > 1) {
            wholePath(view, boxes[1], near, beside);
        }
        int sensor = mostTelling(step, up);
        formulas.mean(up);
        if (step.n > 0) {
            formulas.prediction(across);
            formulas.spread(across, up);
        }
        formulas.gain(up, sensor);
        formulas.variance(up, up);

        double correlation = step.predictedCovariance.get(across, up)
                / Math.sqrt(step.predictedCovariance.get(across, across))
                / Math.sqrt(step.predictedCovariance.get(up, up));
        double correction = step.mean.get(up) - step.predictedMean.get(up);
        view.readout("correlation", "Predicted correlation", correlation)
                .places(2)
                .in(Ink.PREDICTION);
        view.readout("gain", "Gain for " + run.state(up), step.gain.get(up, sensor))
                .from("13.92");
        view.claim("sheared", step.n > 0 && Math.abs(correlation) > 0.1);
        return belief(step, up) + " The prediction’s correlation between " + run.state(across) + " and " + run.state(up)
                + " is " + Numerals.fixed(correlation, 2) + ", and the reading moved " + run.state(up) + " by "
                + Numerals.significant(correction, 2) + ".";
    }

    /** With a frame round the part that is shown close up. */
    private void wholePath(View view, Box where, Plot near, boolean labelled) {
        Plot plot = view.scene()
                .plot(
                        where,
                        labelled ? pathX : Axis.linear("", pathX.min(), pathX.max()),
                        Axis.linear(labelled ? run.state(up) : "the whole path", pathY.min(), pathY.max()));
        plot.pen(Ink.MUTED)
                .width(0.8)
                .tint(0.06)
                .rect(near.x().min(), near.y().min(), near.x().max(), near.y().max());
        DMatrixRMaj means = run.posterior.filtered().means();
        plot.pen(KalmanLayers.FILTER)
                .width(1)
                .opacity(0.3)
                .line(Matrices.column(means, across), Matrices.column(means, up));
        path.draw(plot, view.step() - 1, view.step());
    }
}
