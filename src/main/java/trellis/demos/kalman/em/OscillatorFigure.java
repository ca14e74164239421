package trellis.demos.kalman.em;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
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
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.lds.Parameter;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/**
 * EM learns a damped oscillator from one noisy coordinate. A change of basis alters A, Γ and C but not the likelihood,
 * so the fit is held against the truth only in its signal, its sensor noise and the eigenvalues of A.
 */
public final class OscillatorFigure extends LdsEmFigure {
    /** The share of its swing that the oscillator keeps in a step. */
    private static final double DECAY = 0.96;

    private static final double KICK_VARIANCE = 0.25;

    private final Lds truth;
    private final double[] signal;
    private final double trueLogLikelihood;

    public OscillatorFigure(Inputs inputs) {
        this(inputs, oscillator(inputs));
    }

    private OscillatorFigure(Inputs inputs, Lds truth) {
        this(inputs, truth, truth.sample(KalmanParameters.LENGTH.get(inputs), inputs.random("oscillator")));
    }

    private OscillatorFigure(Inputs inputs, Lds truth, Lds.Sample sample) {
        super(
                inputs,
                sample.observations(),
                guess(inputs.random("start")),
                List.of(
                        Parameter.TRANSITION,
                        Parameter.PROCESS_NOISE,
                        Parameter.OBSERVATION,
                        Parameter.OBSERVATION_NOISE));
        this.truth = truth;
        signal = Matrices.column(sample.states(), 0);
        trueLogLikelihood = Kalman.infer(truth, readings).logLikelihood();
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        scene.list(CommonLayers.TRUTH, CommonLayers.READINGS, KalmanLayers.SMOOTHER);
        int iteration = view.step() - 1;
        ChartLayout panels = ChartLayout.of(scene);
        series(view, panels.main(), Axis.steps(signal.length), "signal $Cz_n$", signal);
        if (panels.hasCharts()) {
            eigenvalues(view, panels.first());
            double headroom = trueLogLikelihood + 0.4 * Math.abs(trueLogLikelihood - trace[0]);
            Plot plot = EmTrace.plot(
                    scene, panels.second(), "ln $p(X)$", trace, new double[] {trueLogLikelihood, headroom});
            plot.pen(CommonLayers.TRUTH)
                    .width(1.1)
                    .dashed()
                    .segment(0, trueLogLikelihood, steps() + 1, trueLogLikelihood);
            plot.pen(CommonLayers.TRUTH).label(0.2 * steps(), trueLogLikelihood, "true model");
            EmTrace.draw(plot.pen(Ink.TEXT).term("likelihood"), trace, iteration);
        }
        Lds model = models.get(iteration);
        Eigenvalue learned = Eigenvalue.of(model.transition());
        double noise = model.observationNoise().get(0);
        view.readout(
                        "period",
                        "Period (true " + Numerals.significant(KalmanParameters.PERIOD.get(inputs), 3) + ")",
                        learned.period())
                .places(1)
                .from("13.113");
        view.readout("decay", "Decay $|λ|$ (true " + Numerals.fixed(DECAY, 2) + ")", learned.size())
                .places(3)
                .from("13.113");
        view.readout(
                        "sensorNoise",
                        "$Σ$ (true "
                                + Numerals.significant(truth.observationNoise().get(0), 3) + ")",
                        noise)
                .places(3)
                .in(Ink.OBSERVATION)
                .from("13.116");
        if (iteration > 0) {
            offerSensorNoise(view, expectations(iteration));
        }
        offerDeterminant(view, model.transition());
        offerLikelihood(view);
        view.describe("At iteration " + iteration + " the learned dynamics "
                + (learned.imaginary() > 0
                        ? "swing with period " + Numerals.fixed(learned.period(), 1)
                        : "do not swing")
                + " and decay by " + Numerals.fixed(learned.size(), 2) + " a step. The log likelihood is "
                + Numerals.fixed(trace[iteration], 1) + ", against " + Numerals.fixed(trueLogLikelihood, 1)
                + " for the true model.");
    }

    @Override
    public List<DataTable> tables() {
        DataTable iterations = iterationTable()
                .column(
                        "Re $λ$",
                        history(model -> Eigenvalue.of(model.transition()).real()))
                .column(
                        "Im $λ$",
                        history(model -> Eigenvalue.of(model.transition()).imaginary()));
        for (int i = 0; i < 4; i++) {
            int cell = i;
            iterations.column(
                    "$A_{" + (i / 2 + 1) + (i % 2 + 1) + "}$",
                    history(model -> model.transition().get(cell)));
        }
        return List.of(iterations, seriesTable().column("true signal", signal));
    }

    /** The path of the leading eigenvalue over the upper half of the unit disc. */
    private void eigenvalues(View view, Box where) {
        int iteration = view.step() - 1;
        double[] real = history(model -> Eigenvalue.of(model.transition()).real());
        double[] imaginary = history(model -> Eigenvalue.of(model.transition()).imaginary());
        Eigenvalue target = Eigenvalue.of(truth.transition());
        Plot plot = view.scene()
                .plane(
                        where,
                        Axis.covering("real part", real, new double[] {target.real(), 1.05}),
                        Axis.covering("eigenvalue $λ$ of $A$", imaginary, new double[] {0, 1.3 * target.imaginary()}));
        plot.pen(Ink.MUTED).width(0.8).tint(0).ellipse(0, 0, 1, 0, 1);
        plot.pen(CommonLayers.TRUTH)
                .hollow()
                .dot(target.real(), target.imaginary(), 6)
                .label(target.real(), target.imaginary(), "true");
        Pen pen = plot.pen(Ink.SMOOTHER).term("eigenvalue");
        double[] shown = Arrays.copyOf(real, iteration + 1);
        pen.line(shown, imaginary).dots(shown, imaginary, 1.8).dot(real[iteration], imaginary[iteration], 4);
        pen.label(real[0], imaginary[0], "start");
    }

    private static void offerDeterminant(View view, DMatrixRMaj a) {
        Expression working =
                entry(a, 0, 0).times(entry(a, 1, 1)).minus(entry(a, 0, 1).times(entry(a, 1, 0)));
        view.formula(
                "determinant", "$λ_1λ_2$", working, new Term("eigenvalue", Ink.SMOOTHER, Eigenvalue.determinant(a)));
    }

    private static Expression entry(DMatrixRMaj a, int i, int j) {
        return Expression.given("$A_{" + (i + 1) + (j + 1) + "}$", a.get(i, j));
    }

    private static Lds oscillator(Inputs inputs) {
        double angle = 2 * Math.PI / KalmanParameters.PERIOD.get(inputs);
        double cos = DECAY * Angles.cos(angle);
        double sin = DECAY * Angles.sin(angle);
        double deviation = KalmanParameters.NOISE.get(inputs);
        double settled = KICK_VARIANCE / (1 - DECAY * DECAY);
        return new Lds(
                Matrices.of(2, 2, cos, -sin, sin, cos),
                Matrices.diagonal(KICK_VARIANCE, KICK_VARIANCE),
                Matrices.of(1, 2, 1, 0),
                Matrices.diagonal(deviation * deviation),
                new double[2],
                Matrices.diagonal(settled, settled));
    }

    /** Random dynamics that soon forget, under a sensor that is thought poor. */
    private static Lds guess(Rng rng) {
        DMatrixRMaj transition = Matrices.diagonal(0.3, 0.3);
        for (int i = 0; i < 4; i++) {
            transition.data[i] += 0.6 * (rng.uniform() - 0.5);
        }
        return new Lds(
                transition,
                Matrices.identity(2),
                Matrices.of(1, 2, 1, rng.gaussian()),
                Matrices.diagonal(4),
                new double[2],
                Matrices.diagonal(4, 4));
    }
}
