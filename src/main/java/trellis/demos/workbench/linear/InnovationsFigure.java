package trellis.demos.workbench.linear;

import java.util.Arrays;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demo.kit.Band;
import trellis.demo.kit.CommonLayers;
import trellis.demos.kalman.BandChart;
import trellis.demos.kalman.InnovationChart;
import trellis.demos.kalman.KalmanLayers;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** One sensor's readings against their predictions, and two checks of the misses: their size, and their independence. */
final class InnovationsFigure extends LinearFigure {
    private static final int MOST_LAGS = 10;

    private final int sensor;
    private final double[] readings;
    private final Band predicted;
    private final InnovationChart chart;
    private final Axis readingAxis;
    private final Axis innovationAxis;

    /** The innovations in units of their expected standard deviations. */
    private final double[] standardised;

    InnovationsFigure(LinearRun run) {
        super(run);
        sensor = LinearParameters.SENSOR.index(settings);
        readings = Matrices.column(run.experiment.readings, sensor);
        predicted = Band.of(run.posterior.predictedObservations(), sensor);
        chart = InnovationChart.of(run.posterior, sensor);
        standardised = Vectors.of(
                steps(), n -> chart.innovations()[n] / chart.expected().highs()[n]);
        readingAxis =
                Axis.covering(run.sensor(sensor), readings, settled(predicted.lows()), settled(predicted.highs()));
        Axis misses = Axis.covering(
                "", settled(chart.innovations()), settled(chart.expected().highs()), new double[1]);
        double reach = Math.max(-misses.min(), misses.max());
        innovationAxis = Axis.linear("innovation: reading − prediction", -reach, reach);
    }

    @Override
    String draw(View view, Box where, StepMatrices step, EntryFormulas formulas) {
        Scene scene = view.scene();
        scene.list(
                CommonLayers.READINGS, KalmanLayers.PREDICTION, InnovationChart.INNOVATIONS, InnovationChart.EXPECTED);
        Box innovations = where;
        if (!scene.isLow()) {
            Box[] parts = scene.isNarrow() ? where.rows(4, 2.1, 1) : where.columns(10, 2.3, 1);
            Box[] rows = parts[0].rows(4, 1, 1);
            predictions(view, rows[0]);
            innovations = rows[1];
            autocorrelations(scene, parts[1], view.step());
        }
        chart.draw(scene.plot(innovations, Axis.steps(steps()), innovationAxis), step.n);
        formulas.innovation(sensor);
        formulas.expectedSpread(sensor);
        double inBand = chart.shareInBand(view.step());
        view.readout("shareInBand", "In band (68% due)", inBand)
                .as(Numerals.percent(inBand))
                .in(Ink.OBSERVATION);
        return "Up to step " + view.step() + ", " + Numerals.percent(inBand) + " of the innovations of "
                + run.sensor(sensor) + " lay within their band, where 68% is due.";
    }

    private void predictions(View view, Box where) {
        Plot plot = view.scene().plot(where, Axis.steps(steps()), readingAxis);
        BandChart bands = new BandChart(plot, readings, new double[0]);
        bands.belief(KalmanLayers.PREDICTION, "expected", predicted, view.step());
        bands.data(view.step() - 1);
        Handle.scrub(plot);
    }

    /** Of the first steps. Independent innovations stay within the band 95% of the time. */
    private void autocorrelations(Scene scene, Box where, int count) {
        int lags = Math.max(1, Math.min(MOST_LAGS, steps() / 3));
        Plot plot = scene.plot(where, Axis.steps("lag", 1, lags), Axis.linear("autocorrelation", -1, 1));
        double present = Vectors.sum(Vectors.of(count, n -> Double.isFinite(standardised[n]) ? 1 : 0));
        double chance = Math.min(1, 1.96 / Math.sqrt(present));
        plot.pen(InnovationChart.EXPECTED).tint(0.2).rect(0.5, -chance, lags + 0.5, chance);
        Pen pen = plot.pen(InnovationChart.INNOVATIONS);
        for (int lag = 1; lag <= lags && lag < count; lag++) {
            double correlation = product(lag, count) / product(0, count);
            pen.width(2).segment(lag, 0, lag, correlation);
            pen.dot(lag, correlation, 3);
        }
    }

    /** The model says that their mean is 0, so none is taken off. */
    private double product(int lag, int count) {
        double sum = 0;
        for (int n = lag; n < count; n++) {
            double product = standardised[n] * standardised[n - lag];
            sum += Double.isFinite(product) ? product : 0;
        }
        return sum;
    }

    /** Without the first steps, which a vague prior may make huge. */
    private double[] settled(double[] values) {
        return Arrays.copyOfRange(values, Math.min(run.stateSize(), steps() - 1), steps());
    }
}
