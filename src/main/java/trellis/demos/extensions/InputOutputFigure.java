package trellis.demos.extensions;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.EmHistory;
import trellis.demo.kit.StateBands;
import trellis.hmm.BaumWelch;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Filter;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inputoutput.InputOutput;
import trellis.hmm.inputoutput.InputOutputLearner;
import trellis.math.Angles;
import trellis.math.Em;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** A house's heating, switched by the weather: generalised EM for an input-output HMM, an iteration a step. */
final class InputOutputFigure implements Result {
    private static final int ITERATIONS = 20;
    private static final double MILD = 8;

    /** The temperature at which the formula is worked. */
    private static final int COLD = 2;

    /** How the power that the heating draws changes with each degree, in kW. */
    private static final double SLOPE = -0.15;

    private static final Layer INPUT = new Layer("input", "Input $u_n$", Ink.EXACT, Layer.Swatch.LINE);
    private static final Layer LEARNED = new Layer("learned", "Learned", Ink.state(0), Layer.Swatch.LINE);
    private static final Axis DEGREES = Axis.linear("temperature $u$, °C", -4, 20);

    private final InputOutput truth;
    private final DMatrixRMaj weather;
    private final int[] states;
    private final Sequences data;
    private final EmHistory<InputOutput> history;
    private final EmHistory<Hmm> plain;

    InputOutputFigure(Inputs inputs) {
        Rng gusts = inputs.random("weather");
        int length = ExtensionsParameters.LENGTH.get(inputs);
        weather = Matrices.of(length, 1, Vectors.of(length, n -> MILD + 8 * Angles.sin(n / 9.0) + gusts.gaussian()));
        truth = model(
                ExtensionsParameters.SENSITIVITY.get(inputs),
                1,
                4,
                SLOPE,
                Portable.power(ExtensionsParameters.NOISE.get(inputs), 2));
        Hmm.Sample sample = truth.sample(weather, inputs.random("data"));
        states = sample.states();
        data = Sequences.single(sample.observations());
        InputOutput start = model(0, 1.6, 2.4, 0, 2);
        history = new EmHistory<>(new InputOutputLearner(data, weather), start, ITERATIONS, Em.ALL_ITERATIONS);
        plain = new EmHistory<>(
                new BaumWelch(data),
                new Hmm(
                        start.initial(),
                        start.transition(MILD),
                        start.emission().noise()),
                50,
                1e-3);
    }

    /** State 1 is off, and state 2 on. */
    private static InputOutput model(double sensitivity, double off, double on, double slope, double variance) {
        DMatrixRMaj noise = Matrices.of(1, 1, variance);
        double middle = sensitivity * MILD;
        return new InputOutput(
                Starts.uniform(2),
                new DMatrixRMaj[] {
                    Matrices.of(2, 2, 0, 0, middle - 2, -sensitivity), Matrices.of(2, 2, 0, 0, middle + 2, -sensitivity)
                },
                new Regression(
                        new DMatrixRMaj[] {Matrices.of(1, 1, 0), Matrices.of(1, 1, slope)},
                        new Gaussian(Matrices.of(2, 1, off, on), new DMatrixRMaj[] {noise, noise})));
    }

    @Override
    public boolean advance() {
        return history.advance() || plain.advance();
    }

    @Override
    public double progress() {
        return history.progress();
    }

    @Override
    public int steps() {
        return history.models().size();
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int iteration = view.step() - 1;
        InputOutput model = history.models().get(iteration);
        Posterior posterior = smooth(model);
        double[] power = data.rows().data;
        Axis kilowatts = Axis.covering("power $x_n$, kW", power);
        Box[] panels = TimePanels.panels(scene, 0.62);
        Box side = panels[panels.length - 1];
        boolean wide = panels.length > 1 && !scene.isNarrow();
        Box[] sides = wide ? side.rows(4, 1, 1) : new Box[] {side};
        if (panels.length > 1) {
            TimePanels strips = new TimePanels(view, panels[0], Axis.steps(states.length), 1, 1.5, 20, wide ? 36 : 20);
            strips.plot(Axis.linear("outside temperature $u_n$, °C", DEGREES.min(), DEGREES.max()))
                    .pen(INPUT)
                    .line(Vectors.oneTo(states.length), weather.data);
            TimePanels.series(strips.plot(kilowatts).pen(TimePanels.READINGS), power);
            strips.path("truth", TimePanels.TRUTH, states);
            StateBands.draw(strips.lane("$γ$"), CommonLayers.GAMMA, posterior.smoothed());
        }
        Plot gates = scene.plot(sides[0], DEGREES, Axis.linear("chance of switching", 0, 1));
        double[] degrees = Vectors.of(25, i -> DEGREES.min() + i);
        for (int j = 0; j < 2; j++) {
            gates.pen(CommonLayers.TRUE_MODEL).dashed().width(1.2).line(degrees, switching(truth, j, degrees));
            double[] learned = switching(model, j, degrees);
            int at = j == 0 ? 5 : 19;
            gates.pen(LEARNED)
                    .ink(Ink.state(j))
                    .width(2.2)
                    .line(degrees, learned)
                    .label(degrees[at], learned[at], j == 0 ? "off to on" : "on to off");
        }
        double cold = model.transition(COLD).unsafe_get(0, 1);
        gates.pen(LEARNED).term("switch").dot(COLD, cold, 4);
        if (wide) {
            regressions(scene.plot(sides[1], DEGREES, kilowatts), model, posterior.likeliestStates());
        }
        DMatrixRMaj gate = model.gates()[0];
        Expression odds = new Term("bias", Ink.state(0), gate.unsafe_get(1, 0))
                .plus(new Term("weight", Ink.state(0), gate.unsafe_get(1, 1)).times(new Term("input", Ink.EXACT, COLD)))
                .in("exp");
        view.formula(
                "gate",
                "$A_{12}$(" + COLD + " °C)",
                odds.over(Expression.literal(1).plus(odds)),
                new Term("switch", Ink.state(0), cold));
        view.claim("switches", truth.gates()[0].unsafe_get(1, 1) < 0);
        view.claim("learns", hasLearned(history.last()));
        view.readout("logLikelihood", "ln $p(X | U)$", posterior.logLikelihood())
                .places(1)
                .from("13.63");
        view.readout("trueLikelihood", "True model", smooth(truth).logLikelihood())
                .places(1)
                .in(Ink.TRUTH);
        view.readout(
                        "plainLikelihood",
                        "Fitted with no input",
                        Filter.logLikelihood(plain.last().factors(data)))
                .places(1);
        view.labelStep("iteration " + iteration + " of " + (steps() - 1));
        view.describe("After " + iteration + " iterations the heating comes on at " + COLD + " °C with probability "
                + Numerals.fixed(cold, 2) + ", and the log likelihood is "
                + Numerals.fixed(posterior.logLikelihood(), 1) + ".");
    }

    /** Whether both chances of switching fall or rise with the temperature at least half as fast as they should, and the power too. */
    private boolean hasLearned(InputOutput model) {
        boolean learned = model.emission().weights()[1].data[0] < SLOPE / 2;
        for (int j = 0; j < 2; j++) {
            learned &= model.gates()[j].unsafe_get(1, 1) < truth.gates()[j].unsafe_get(1, 1) / 2;
        }
        return learned;
    }

    private void regressions(Plot plot, InputOutput model, int[] likeliest) {
        DMatrixRMaj ends = Matrices.of(2, 1, DEGREES.min(), DEGREES.max());
        for (int k = 0; k < 2; k++) {
            int state = k;
            plot.pen(TimePanels.READINGS)
                    .ink(Ink.state(k))
                    .shape(Shape.state(k))
                    .opacity(0.45)
                    .dots(
                            weather.data,
                            Vectors.of(states.length, n -> likeliest[n] == state ? data.rows().data[n] : Double.NaN),
                            2);
            double[] learned = line(model.emission(), k, ends);
            plot.pen(CommonLayers.TRUE_MODEL).dashed().width(1.2).line(ends.data, line(truth.emission(), k, ends));
            plot.pen(LEARNED)
                    .ink(Ink.state(k))
                    .width(2.2)
                    .line(ends.data, learned)
                    .label(-2, learned[0], k == 0 ? "off" : "on");
        }
    }

    private static double[] line(Regression emission, int state, DMatrixRMaj ends) {
        return Vectors.of(2, i -> emission.noise().means().data[state] + emission.effect(state, 0, ends, i));
    }

    private static double[] switching(InputOutput model, int from, double[] degrees) {
        return Vectors.of(degrees.length, i -> model.transition(degrees[i]).unsafe_get(from, 1 - from));
    }

    private Posterior smooth(InputOutput model) {
        return new ForwardBackward(model.factors(data, weather)).run();
    }

    @Override
    public List<DataTable> tables() {
        return List.of(
                new DataTable("Steps", "$n$", states.length)
                        .given()
                        .column("$u_n$", weather.data)
                        .column("$x_n$", data.rows().data)
                        .results()
                        .states("truth", states)
                        .columns("$γ_#$", smooth(history.last()).smoothed()),
                new DataTable("Iterations", "step", history.trace().length).column("ln $p(X | U)$", history.trace()));
    }
}
