package trellis.demos.kalman.step;

import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Readout;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.GaussianCurve;
import trellis.demo.offer.ModelOffer;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Edits;
import trellis.demo.parameter.Real;
import trellis.demos.kalman.KalmanFormulas;
import trellis.demos.kalman.KalmanLayers;
import trellis.demos.kalman.KalmanParameters;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** One scalar step as four curves (Fig. 13.21). */
public final class KalmanStepFigure implements Result {
    private static final Layer PRIOR = new Layer("prior", "Prior", Ink.FILTER, Layer.Swatch.DOTTED);
    private static final Layer LIKELIHOOD = new Layer("likelihood", "Likelihood", Ink.OBSERVATION, Layer.Swatch.AREA);
    private static final Layer POSTERIOR = new Layer("posterior", "Posterior", Ink.FILTER, Layer.Swatch.LINE);
    private static final int PREDICT = 2;
    private static final int READ = 3;
    private static final int UPDATE = 4;
    private static final double FIRST_Z = -2.2;
    private static final double LAST_Z = 5;

    /** Room for a reading further out would flatten every curve to a line. */
    private static final double FARTHEST = 20;

    private final ScalarStep step;

    public KalmanStepFigure(Inputs inputs) {
        step = new ScalarStep(inputs);
    }

    @Override
    public int steps() {
        return UPDATE;
    }

    @Override
    public double stepsPerSecond() {
        return 0.6;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        scene.list(PRIOR, KalmanLayers.PREDICTION, LIKELIHOOD, POSTERIOR);
        // Handles move only sideways, so the height may follow the tallest curve.
        double top = Math.max(1, 1.25 * Math.max(step.prior.peak(), step.posterior.peak()));
        Plot plot = scene.plot(scene.box(), states(), Axis.linear("density", 0, top));
        int stage = view.step();
        // First, so that the other curves' names keep clear of its knob.
        handles(plot, PRIOR, step.prior, KalmanParameters.MEAN, step.prior.mean(), KalmanParameters.VARIANCE);
        if (stage >= UPDATE && !view.isAsking()) {
            curve(plot.pen(POSTERIOR).width(3).bold(), step.posterior, "filter", "posterior", 0.16);
        }
        if (stage >= READ && step.hasReading()) {
            curve(plot.pen(LIKELIHOOD).width(2), step.likelihood, "reading", "likelihood", 0.1);
            plot.pen(LIKELIHOOD)
                    .shape(Shape.CROSS)
                    .term("reading.mean")
                    .dot(step.likelihood.mean(), step.likelihood.peak(), 5);
            handles(
                    plot,
                    LIKELIHOOD,
                    step.likelihood,
                    KalmanParameters.READINGS,
                    step.likelihood.mean(),
                    KalmanParameters.SENSOR_VARIANCE);
        }
        curve(
                plot.pen(PRIOR).width(2.2).dotted(),
                step.prior,
                "before",
                stage <= PREDICT ? "prior" + moments(step.prior) : "prior",
                0.04);
        if (stage >= PREDICT) {
            curve(
                    plot.pen(KalmanLayers.PREDICTION).width(2).dashed(),
                    step.prediction,
                    "prediction",
                    "prediction",
                    0.08);
            handles(
                    plot,
                    KalmanLayers.PREDICTION,
                    step.prediction,
                    KalmanParameters.DRIFT,
                    KalmanParameters.DRIFT.get(step.inputs),
                    KalmanParameters.PROCESS_VARIANCE);
        }
        if (stage <= PREDICT) {
            plot.pen(KalmanLayers.PREDICTION)
                    .term("drift")
                    .arrow(step.prior.mean(), 0.1 * top, step.prediction.mean(), 0.1 * top)
                    .label(
                            (step.prior.mean() + step.prediction.mean()) / 2,
                            0.1 * top,
                            "drift $a$ = " + Numerals.significant(step.model.transitionOffset()[0], 4));
        } else if (stage == UPDATE && step.hasReading() && !view.isAsking()) {
            balance(plot, 0.92 * top);
        }
        explain(view);
    }

    @Override
    public List<DataTable> tables() {
        return List.of(step.table());
    }

    /** The axis holds still unless a curve's peak or width knob would leave it. */
    private Axis states() {
        double low = FIRST_Z;
        double high = LAST_Z;
        for (GaussianCurve bell : List.of(step.prior, step.prediction, step.likelihood)) {
            if (Math.abs(bell.mean()) < FARTHEST) {
                low = Math.min(low, bell.mean() - 0.2);
                high = Math.max(high, bell.mean() + bell.deviation() + 0.2);
            }
        }
        return Axis.linear("state $z$", low, high);
    }

    private static void curve(Pen pen, GaussianCurve bell, String term, String name, double tint) {
        bell.draw(pen.term(term + ".variance"), tint);
        pen.term(term + ".mean").width(1).opacity(0.6).segment(bell.mean(), 0, bell.mean(), bell.peak());
        pen.size(15).label(bell.mean(), bell.peak(), name);
    }

    /** The peak moves a curve, and a knob one standard deviation out widens it. */
    private void handles(
            Plot plot, Layer layer, GaussianCurve bell, DemoParameter position, double value, Real variance) {
        if (plot.scene().shows(layer)) {
            double edge = bell.mean() + bell.deviation();
            double x = plot.x().pixel(edge);
            double y = plot.y().pixel(bell.density(edge));
            plot.scene().reserve(new Box(x - 5, y - 5, x + 5, y + 5));
            Handle.at(plot, edge, bell.density(edge), layer.label() + ": width")
                    .dragsVariance(plot, variance, variance.get(step.inputs), bell.deviation())
                    .knob(layer.ink());
            Handle peak = Handle.at(plot, bell.mean(), bell.peak(), layer.label() + ": centre")
                    .dragsX(plot, position, 0, value);
            if (position instanceof Edits) {
                peak.removes(position, 0);
            } else {
                peak.knob(layer.ink());
            }
        }
    }

    /** A beam from the prediction to the reading, on which the new mean lies a share K of the way. */
    private void balance(Plot plot, double height) {
        Pen pen = plot.pen(POSTERIOR);
        pen.ink(Ink.MUTED)
                .width(1)
                .dotted()
                .segment(step.prediction.mean(), step.prediction.peak(), step.prediction.mean(), height)
                .segment(step.likelihood.mean(), step.likelihood.peak(), step.likelihood.mean(), height);
        pen.ink(Ink.MUTED).segment(step.prediction.mean(), height, step.likelihood.mean(), height);
        pen.ink(Ink.TEXT)
                .term("gain")
                .width(2.5)
                .arrow(step.prediction.mean(), height, step.posterior.mean(), height, 4, 0)
                .size(15)
                .label(
                        (step.prediction.mean() + step.likelihood.mean()) / 2,
                        height,
                        "$K$ = " + Numerals.fixed(step.gain, 2) + " of the way");
        pen.ink(Ink.PREDICTION).shape(Shape.SQUARE).term("prediction.mean").dot(step.prediction.mean(), height, 4);
        pen.ink(Ink.OBSERVATION).shape(Shape.CROSS).term("reading.mean").dot(step.likelihood.mean(), height, 5);
        pen.term("filter.mean").dot(step.posterior.mean(), height, 4.5);
    }

    /** This stage's formula comes first, and what it leads to is not given away. */
    private void explain(View view) {
        int stage = view.step();
        KalmanFormulas formulas = new KalmanFormulas(step.model, step.readings, step.answer, 1, 0);
        view.given("$A$ = $C$ = 1");
        view.claim("read", step.hasReading());
        if (!step.hasReading()) {
            view.disable(KalmanParameters.SENSOR_VARIANCE, "There is no reading.");
        }
        if (stage >= UPDATE) {
            if (step.hasReading()) {
                formulas.average(view);
            } else {
                formulas.mean(view);
            }
            formulas.variance(view);
        }
        if (stage >= READ) {
            formulas.gain(view);
        }
        if (stage >= PREDICT) {
            formulas.spread(view);
        }
        formulas.prediction(view);
        known(
                view,
                PREDICT,
                view.readout("predictedVariance", "Predicted $P_{n−1}$", step.prediction.variance())
                        .in(Ink.PREDICTION)
                        .from("13.88"));
        known(view, READ, view.readout("gain", "Gain $K_n$", step.gain).from("13.92"));
        known(
                view,
                UPDATE,
                view.readout("newMean", "New mean $μ_n$", step.posterior.mean())
                        .in(Ink.FILTER)
                        .from("13.89"));
        known(
                view,
                UPDATE,
                view.readout("newVariance", "New variance $V_n$", step.posterior.variance())
                        .in(Ink.FILTER)
                        .from("13.90"));
        view.offerModel(() -> ModelOffer.of(step.model, step.readings));
        view.readout("logLikelihood", "ln $c_n$", step.answer.logLikelihood()).from("13.91");
        view.editor("Reading $x_n$", step.inputs, KalmanParameters.READINGS, 0, step.likelihood.mean());
        view.labelStep(List.of("prior", "predict", "read", "update").get(stage - 1));
        view.describe(sentence("prior", step.prior)
                + (stage >= PREDICT ? sentence("prediction", step.prediction) : "")
                + (stage >= READ
                        ? step.hasReading() ? sentence("likelihood", step.likelihood) : "There is no reading. "
                        : "")
                + (stage >= UPDATE ? sentence("posterior", step.posterior) : ""));
    }

    private static void known(View view, int fromStage, Readout readout) {
        if (view.step() < fromStage) {
            readout.as("?");
        }
    }

    /** The givens, for someone working the step by hand. */
    private static String moments(GaussianCurve bell) {
        return ": $μ$ = " + Numerals.significant(bell.mean(), 4) + ", $V$ = "
                + Numerals.significant(bell.variance(), 4);
    }

    private static String sentence(String name, GaussianCurve bell) {
        return "The " + name + " has mean " + Numerals.significant(bell.mean(), 3) + " and variance "
                + Numerals.significant(bell.variance(), 3) + ". ";
    }
}
