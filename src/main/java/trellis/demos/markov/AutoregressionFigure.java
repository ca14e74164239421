package trellis.demos.markov;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Slip;
import trellis.demo.formula.Term;
import trellis.demo.kit.Band;
import trellis.demo.kit.ObservationHandles;
import trellis.markov.Autoregression;
import trellis.markov.AutoregressionFit;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** An autoregression fitted to a noisy oscillation, forecasting from the current step. */
final class AutoregressionFigure implements Result {
    private static final Layer OBSERVED =
            new Layer("observations", "Observed $x_n$", Ink.OBSERVATION, Layer.Swatch.DOT);
    private static final Layer FUTURE = new Layer("future", "What comes", Ink.MUTED, Layer.Swatch.RING);
    private static final Layer FORECAST =
            new Layer("forecast", "Forecast ± 1 deviation", Ink.PREDICTION, Layer.Swatch.LINE_IN_BAND);
    private static final Layer TRUTH = new Layer("truth", "True weights", Ink.TRUTH, Layer.Swatch.CROSS);

    /** Values before step 1, so that every order predicts the same N. */
    private static final int LEAD = MarkovParameters.HIGHEST_ORDER;

    private static final int WARM_UP = 100;
    private static final int HORIZON = 35;

    private final Inputs inputs;
    private final Autoregression source;
    private final int length;
    private final Axis values;

    /** Step n, from 1, is at LEAD + n − 1. The last HORIZON values are never fitted. */
    private final double[] series;

    private final double[] times;
    private final double[] deviations = new double[LEAD + 1];
    private final AutoregressionFit fit;

    /** Whether the fit of order 2 swings, and keeps enough of each swing for that to show. */
    private final boolean oscillates;

    AutoregressionFigure(Inputs inputs) {
        this.inputs = inputs;
        length = MarkovParameters.LENGTH.get(inputs);
        double kept = MarkovParameters.PERSISTENCE.get(inputs);
        double[] weights = {2 * kept * Angles.cos(2 * Math.PI / MarkovParameters.PERIOD.get(inputs)), -kept * kept};
        source = new Autoregression(0, 0, weights, 1);
        double[] drawn = source.sample(WARM_UP + length + HORIZON, inputs.random("noise"));
        series = Arrays.copyOfRange(drawn, WARM_UP - LEAD, drawn.length);
        values = Axis.covering("value $x_n$", series).rounded();
        DMatrixRMaj seen = Matrices.of(length, 1, Arrays.copyOfRange(series, LEAD, LEAD + length));
        System.arraycopy(MarkovParameters.EDITS.apply(inputs, seen).data, 0, series, LEAD, length);
        times = new double[series.length];
        Arrays.setAll(times, i -> i + 1 - LEAD);
        Arrays.setAll(deviations, order -> Math.sqrt(fitted(order).model().variance()));
        fit = fitted(MarkovParameters.ORDER.get(inputs));
        double[] two = fitted(2).model().coefficients();
        // The roots of z² = a₁z + a₂ are complex, and their modulus is √−a₂.
        oscillates = two[0] * two[0] + 4 * two[1] < 0 && two[1] < -0.5;
    }

    @Override
    public int steps() {
        return length;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step();
        Autoregression.Forecast forecast = forecast(n);
        Box main = scene.box();
        if (!scene.isLow()) {
            Box[] parts = scene.isNarrow() ? main.rows(4, 1.6, 1) : main.columns(4, 2.6, 1);
            Box[] small = scene.isNarrow() ? parts[1].columns(0, 1, 1) : parts[1].rows(6, 1, 1);
            drawWeights(scene, small[0]);
            drawDeviations(scene, small[1]);
            main = parts[0];
        }
        drawSeries(
                scene.plot(main, Axis.steps("step $n$", 1 - LEAD, length + HORIZON), values),
                n,
                forecast,
                view.isAsking());

        double[] weights = fit.model().coefficients();
        Expression sum = Expression.given("$b$", fit.model().intercept());
        boolean complete = true;
        for (int m = 0; m < weights.length; m++) {
            double tap = series[LEAD + n - 1 - m];
            complete &= !Double.isNaN(tap);
            sum = sum.plus(new Term("weight." + m, FORECAST.ink(), weights[m])
                    .called("$a_" + (m + 1) + "$")
                    .times(new Term("tap." + m, OBSERVED.ink(), tap)
                            .called("$x_{" + (n - m) + "}$")
                            .or(Slip.OBSERVATION_BEFORE, LEAD + n - m < 2 ? Double.NaN : series[LEAD + n - 2 - m])));
        }
        double next = forecast.means()[0];
        if (complete) {
            view.formula("predict", "forecast of $x_{" + (n + 1) + "}$", sum, new Term("next", FORECAST.ink(), next));
        }
        view.editor("$x_{" + n + "}$", inputs, MarkovParameters.EDITS, n - 1, series[LEAD + n - 1]);
        if (MarkovParameters.PERSISTENCE.get(inputs) == 0) {
            view.disable(MarkovParameters.PERIOD, "With no persistence, nothing swings.");
        }
        view.claim("oscillates", oscillates);
        view.claim("two-suffice", deviations[LEAD] > 0.9 * deviations[2]);
        view.readout("deviation", "Residual $σ$ (true 1)", deviations[weights.length])
                .places(3);
        view.readout("logLikelihood", "ln $p(X)$", fit.logLikelihood()).places(2);
        view.describe("From step " + n + ", the autoregression of order " + weights.length + " forecasts "
                + Numerals.fixed(next, 2)
                + ". Its deviation grows from " + Numerals.fixed(Math.sqrt(forecast.variances()[0]), 2) + " to "
                + Numerals.fixed(Math.sqrt(forecast.variances()[HORIZON - 1]), 2) + " over " + HORIZON + " steps.");
    }

    @Override
    public List<DataTable> tables() {
        double[] residuals = fit.model().residuals(series);
        double[] weights = fit.model().coefficients();
        Autoregression.Forecast forecast = forecast(length);
        return List.of(
                new DataTable("Series", "row", LEAD + length)
                        .given()
                        .column("$n$", times)
                        .column("$x_n$", series)
                        .results()
                        .column("residual", residuals),
                new DataTable("Weights", "$m$", weights.length).column("$a_m$", weights),
                new DataTable("Forecast", "steps ahead", HORIZON)
                        .column("mean", forecast.means())
                        .column("variance", forecast.variances()));
    }

    private AutoregressionFit fitted(int order) {
        return AutoregressionFit.of(List.of(Arrays.copyOfRange(series, LEAD - order, LEAD + length)), order);
    }

    private Autoregression.Forecast forecast(int n) {
        return fit.model().forecast(Arrays.copyOf(series, LEAD + n), HORIZON);
    }

    private void drawSeries(Plot plot, int n, Autoregression.Forecast forecast, boolean asking) {
        int known = LEAD + n;
        double[] past = Arrays.copyOf(times, known);
        double[] ahead = Arrays.copyOfRange(times, known, known + HORIZON);
        double radius = Math.max(1.2, Math.min(2.8, 0.45 * plot.x().perUnit()));
        Band band = Band.of(forecast.means(), forecast.variances());
        Pen predicted = plot.pen(FORECAST);
        plot.pen(OBSERVED).width(1.2).line(past, series).dots(past, series, radius);
        if (!asking) {
            predicted
                    .tint(0.18)
                    .band(ahead, band.lows(), band.highs())
                    .width(2.4)
                    .line(ahead, band.means());
            predicted
                    .segment(n, series[known - 1], n + 1, band.means()[0])
                    .term("next")
                    .dot(n + 1, band.means()[0], 4.5);
        }
        plot.pen(FUTURE).width(1).hollow().dots(ahead, Arrays.copyOfRange(series, known, known + HORIZON), radius);
        plot.pen(Ink.MUTED).width(1).dotted().segment(n + 0.5, values.min(), n + 0.5, values.max());
        int order = fit.model().coefficients().length;
        for (int m = 0; m < order; m++) {
            plot.pen(OBSERVED).term("tap." + m).width(1.5).tint(0.25).dot(n - m, series[known - 1 - m], 6);
        }
        plot.pen(OBSERVED).label(n, series[known - 1], order == 0 ? "" : "last " + order);
        Handle.scrub(plot);
        ObservationHandles.overTime(plot, MarkovParameters.EDITS, "Observation", n - 1, 0, series[known - 1]);
    }

    private void drawWeights(Scene scene, Box box) {
        double[] weights = fit.model().coefficients();
        Plot plot = scene.plot(
                box, Axis.whole("lag $m$", 1, LEAD), Axis.covering("weight $a_m$", weights, new double[] {-1, 2}));
        for (int m = 0; m < weights.length; m++) {
            plot.pen(FORECAST).term("weight." + m).tint(0.6).rect(m + 0.65, 0, m + 1.35, weights[m]);
        }
        plot.pen(TRUTH).shape(Shape.CROSS).dots(Vectors.oneTo(LEAD), Arrays.copyOf(source.coefficients(), LEAD), 4);
    }

    private void drawDeviations(Scene scene, Box box) {
        Plot plot =
                scene.plot(box, Axis.whole("order $M$", 0, LEAD), Axis.linear("residual $σ$", 0, 1.1 * deviations[0]));
        int order = fit.model().coefficients().length;
        double[] orders = Arrays.copyOfRange(times, LEAD - 1, 2 * LEAD);
        plot.pen(Ink.MUTED)
                .line(orders, deviations)
                .dots(orders, deviations, 2.5)
                .ink(FORECAST.ink())
                .dot(order, deviations[order], 5);
    }
}
