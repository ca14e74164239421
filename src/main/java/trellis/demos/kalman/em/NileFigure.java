package trellis.demos.kalman.em;

import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.EmTrace;
import trellis.demos.kalman.ChartLayout;
import trellis.demos.kalman.KalmanLayers;
import trellis.demos.kalman.KalmanParameters;
import trellis.lds.GaussianSeries;
import trellis.lds.Lds;
import trellis.lds.Parameter;
import trellis.lds.Posterior;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** EM finds the two variances of a wandering level in the Nile's yearly flow. */
public final class NileFigure extends LdsEmFigure {
    private static final Layer PUBLISHED =
            new Layer("published", "Durbin and Koopman’s values", Ink.EXACT, Layer.Swatch.DASHED);
    private static final double PUBLISHED_NOISE = 15099;
    private static final double PUBLISHED_PROCESS = 1469.1;
    private static final int FIRST_YEAR = 1871;
    private static final int DROP = 1899 - FIRST_YEAR + 1;

    /** The fall of the level, from four years before to four after, that counts as a drop. */
    private static final double VISIBLE_DROP = 100;

    /** Wide enough to say nothing about the first level. */
    private static final double PRIOR_VARIANCE = 1e7;

    public NileFigure(Inputs inputs) {
        super(
                inputs,
                inputs.series("nile.csv"),
                start(inputs),
                List.of(Parameter.PROCESS_NOISE, Parameter.OBSERVATION_NOISE));
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        scene.list(CommonLayers.READINGS, KalmanLayers.SMOOTHER);
        int iteration = view.step() - 1;
        ChartLayout panels = ChartLayout.of(scene);
        Plot flow = series(
                view,
                panels.main(),
                Axis.steps("year", 1, readings.numRows).startingAt(FIRST_YEAR),
                "flow at Aswan, $10^8$ m³ (Cobb, 1978)",
                Vectors.of(readings.numRows, n -> Double.NaN));
        double[] level = signal(iteration).means();
        boolean drops = level[DROP - 5] - level[DROP + 3] > VISIBLE_DROP;
        if (drops) {
            flow.pen(Ink.MUTED).width(1).dotted().vertical(DROP);
            flow.pen(Ink.TEXT).label(DROP, 0.97 * flow.y().max(), "1899: the level drops");
        }
        double[] noise = history(model -> model.observationNoise().get(0));
        double[] process = history(model -> model.processNoise().get(0));
        view.claim("drop", drops);
        view.claim("wiggles", process[0] > noise[0] && noise[steps() - 1] > 2 * process[steps() - 1]);
        if (panels.hasCharts()) {
            Plot plot = EmTrace.plot(
                    scene, panels.first(), "variances", noise, process, new double[] {0, 1.3 * PUBLISHED_NOISE});
            variance(view, plot, plot.pen(Ink.OBSERVATION).term("noise"), noise, PUBLISHED_NOISE, "$Σ$");
            variance(view, plot, plot.pen(Ink.PREDICTION).term("process"), process, PUBLISHED_PROCESS, "$Γ$");
            EmTrace.draw(
                    EmTrace.plot(scene, panels.second(), "ln $p(X)$", trace)
                            .pen(Ink.TEXT)
                            .term("likelihood"),
                    trace,
                    iteration);
        }
        view.readout("sensorNoise", "Flow variance $Σ$", noise[iteration])
                .places(0)
                .in(Ink.OBSERVATION)
                .from("13.116");
        view.readout("processNoise", "Level variance $Γ$", process[iteration])
                .places(0)
                .in(Ink.PREDICTION)
                .from("13.114");
        if (iteration > 0) {
            Posterior expected = expectations(iteration);
            offerSensorNoise(view, expected);
            offerProcessNoise(view, expected, process[iteration]);
        }
        offerLikelihood(view);
        view.describe("At iteration " + iteration + " the flow has variance " + Numerals.count(noise[iteration])
                + " about a level whose yearly change has variance " + Numerals.count(process[iteration])
                + ". The published values are 15,099 and 1469.");
    }

    @Override
    public List<DataTable> tables() {
        return List.of(
                iterationTable()
                        .column("$Γ$", history(model -> model.processNoise().get(0))),
                seriesTable().given().column("year", n -> FIRST_YEAR + n));
    }

    private void variance(View view, Plot plot, Pen pen, double[] values, double published, String symbol) {
        int iteration = view.step() - 1;
        plot.pen(PUBLISHED).width(1.2).dashed().segment(0, published, steps() + 1, published);
        EmTrace.draw(pen, values, iteration);
        pen.label(
                view.step(),
                values[iteration],
                view.isAsking() ? symbol : symbol + " = " + Numerals.count(values[iteration]));
    }

    /** 13.114 with A = 1: the smoothed level's squared changes, plus the doubt about them. */
    private void offerProcessNoise(View view, Posterior expected, double learned) {
        GaussianSeries level = expected.smoothed();
        double squares = 0;
        double doubt = 0;
        for (int n = 1; n < readings.numRows; n++) {
            double change = level.means().get(n) - level.means().get(n - 1);
            squares += change * change;
            doubt += level.variance(n, 0)
                    + level.variance(n - 1, 0)
                    - 2 * expected.pairCovariances().get(n - 1);
        }
        Expression working = new Term("signal.change", Ink.SMOOTHER, squares)
                .plus(new Term("signal.doubt", Ink.SMOOTHER, doubt))
                .over(Expression.given("$N$ − 1", readings.numRows - 1));
        view.formula("learn-process", "new $Γ$", working, new Term("process", Ink.PREDICTION, learned));
    }

    private static Lds start(Inputs inputs) {
        return new Lds(
                Matrices.identity(1),
                Matrices.diagonal(KalmanParameters.START_PROCESS.get(inputs)),
                Matrices.identity(1),
                Matrices.diagonal(KalmanParameters.START_NOISE.get(inputs)),
                new double[1],
                Matrices.diagonal(PRIOR_VARIANCE));
    }
}
