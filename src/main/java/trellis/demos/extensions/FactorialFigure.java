package trellis.demos.extensions;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.State;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.EmHistory;
import trellis.hmm.emission.Sequences;
import trellis.hmm.factorial.Factorial;
import trellis.hmm.factorial.FactorialLearner;
import trellis.hmm.factorial.Gibbs;
import trellis.hmm.factorial.StructuredVariational;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** Appliances behind one power meter: a factorial HMM's exact posterior, beside its two approximations. */
final class FactorialFigure implements Result {
    private static final Layer ON = new Layer("truth", "Truly on", Ink.TRUTH, Layer.Swatch.LINE);
    private static final Layer EXACT = new Layer("exact", "Exact", Ink.EXACT, Layer.Swatch.AREA);
    private static final Layer VARIATIONAL = new Layer("variational", "Variational", Ink.PREDICTION, Layer.Swatch.LINE);
    private static final Layer GIBBS = new Layer("gibbs", "Gibbs", Ink.SMOOTHER, Layer.Swatch.DASHED);
    private static final String[] NAMES = {"heater", "kettle", "fridge", "oven", "iron", "pump", "dryer", "lamp"};
    private static final double[] KILOWATTS = {2, 2, 1, 3.4, 1.3, 0.9, 2.6, 0.4};
    private static final double[] TURN_ON = {0.04, 0.04, 0.06, 0.02, 0.02, 0.05, 0.01, 0.05};
    private static final double[] TURN_OFF = {0.1, 0.12, 0.06, 0.1, 0.15, 0.2, 0.05, 0.05};
    private static final int MOST_CHARTED = 14;

    /** Inference under one model: a table of p(z_n | X) for each chain, by each method. */
    private record Posteriors(
            double logLikelihood,
            DMatrixRMaj[] exact,
            EmHistory<StructuredVariational.Beliefs> variational,
            Gibbs gibbs) {}

    private final Inputs inputs;
    private final int chains;
    private final int sweeps;
    private final Factorial.Sample sample;
    private final DMatrixRMaj meter;
    private final EmHistory<Factorial> learning;
    private @Nullable Posteriors posteriors;
    private int swept;

    FactorialFigure(Inputs inputs) {
        this.inputs = inputs;
        chains = ExtensionsParameters.CHAINS.get(inputs);
        sweeps = ExtensionsParameters.SWEEPS.get(inputs);
        double noise = ExtensionsParameters.NOISE.get(inputs);
        Factorial truth = model(1, noise);
        sample = truth.sample(ExtensionsParameters.LENGTH.get(inputs), inputs.random("data"));
        meter = ExtensionsParameters.READINGS.apply(inputs, sample.observations());
        boolean learn = ExtensionsParameters.LEARN.get(inputs);
        learning = new EmHistory<>(
                new FactorialLearner(Sequences.single(meter)), learn ? model(0.8, 1) : truth, learn ? 40 : 0, 1e-3);
    }

    private Factorial model(double share, double noise) {
        DMatrixRMaj initial = new DMatrixRMaj(chains, 2);
        DMatrixRMaj[] transitions = new DMatrixRMaj[chains];
        DMatrixRMaj[] powers = new DMatrixRMaj[chains];
        for (int m = 0; m < chains; m++) {
            double on = TURN_ON[m] / (TURN_ON[m] + TURN_OFF[m]);
            Matrices.setRow(initial, m, new double[] {1 - on, on});
            transitions[m] = Matrices.of(2, 2, 1 - TURN_ON[m], TURN_ON[m], TURN_OFF[m], 1 - TURN_OFF[m]);
            powers[m] = Matrices.of(2, 1, 0, share * KILOWATTS[m]);
        }
        return new Factorial(initial, transitions, powers, Matrices.of(1, 1, noise * noise));
    }

    @Override
    public boolean advance() {
        if (!learning.advance() && !posteriors().variational.advance()) {
            posteriors().gibbs.sweep();
            swept++;
        }
        return swept < sweeps;
    }

    private Posteriors posteriors() {
        if (posteriors == null) {
            Factorial model = learning.last();
            Posterior joint = new ForwardBackward(model.factors(Sequences.single(meter))).run();
            StructuredVariational variational = new StructuredVariational(model, meter);
            posteriors = new Posteriors(
                    joint.logLikelihood(),
                    model.marginals(joint.smoothed()),
                    new EmHistory<>(variational, variational.start(), 50, 1e-3),
                    new Gibbs(model, meter, sweeps / 5, inputs.random("gibbs")));
        }
        return posteriors;
    }

    @Override
    public double progress() {
        return swept / (double) sweeps;
    }

    @Override
    public int steps() {
        return meter.numRows;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        Posteriors found = posteriors();
        StructuredVariational.Beliefs beliefs = found.variational.last();
        Box[] panels = scene.isNarrow() ? new Box[] {scene.box()} : TimePanels.panels(scene, 0.71);
        int shown = Math.min(chains, (int) (scene.box().height() / 52));
        TimePanels strips = new TimePanels(
                view, panels[0], Axis.steps(steps()), Vectors.of(shown + 1, i -> i == 0 ? 1.3 + shown / 4.0 : 1));
        Plot top = strips.plot(TimePanels.withHeadroom("meter $x_n$, kW; below, $p$(on)", sample.observations().data));
        List<Expression> parts = new ArrayList<>();
        double expected = 0;
        double[] gaps = new double[2];
        for (int m = 0; m < chains; m++) {
            double[] exact = Matrices.column(found.exact[m], 1);
            double[] variational = Matrices.column(beliefs.marginals()[m], 1);
            double[] gibbs = Matrices.column(found.gibbs.marginals()[m], 1);
            for (int i = 0; i < steps(); i++) {
                gaps[0] += Math.abs(variational[i] - exact[i]) / (chains * steps());
                gaps[1] += Math.abs(gibbs[i] - exact[i]) / (chains * steps());
            }
            if (m < shown) {
                lane(strips.lane(NAMES[m]), m, exact, variational, gibbs);
            }
            if (m == 0) {
                strips.note(top, i -> isExactUnsure(i) && isVariationalSure(i), "heater or kettle?");
            }
            double[] powers = learning.last().contributions()[m].data;
            expected += powers[0] * (1 - exact[n]) + powers[1] * exact[n];
            parts.add(Expression.given("$w$(" + NAMES[m] + ")", powers[1] - powers[0])
                    .times(new Term("on." + m, Ink.EXACT, exact[n]).called("$p$(" + NAMES[m] + " on)")));
        }
        strips.edit(top, inputs, meter.data);
        if (panels.length > 1) {
            costs(scene, panels[1]);
        }
        double idle = learning.last().contributions()[0].data[0];
        if (idle != 0) {
            parts.add(Expression.given("kW with all off", idle));
        }
        view.formula("meter", "expected kW", Expression.sum(parts), new Term("load", Ink.EXACT, expected));
        view.formula(
                "cost",
                "products a step",
                Expression.given("$M$", chains)
                        .times(Expression.given("$K$", 2).toThe(Expression.given("$M$ + 1", chains + 1))),
                new Term("cost", Ink.EXACT, cost(1, chains)));
        judgeClaims(view);
        view.readout("logLikelihood", "ln $p(X)$", found.logLikelihood)
                .places(1)
                .in(Ink.EXACT)
                .from("13.63");
        view.readout("bound", "Variational bound", beliefs.lowerBound())
                .places(1)
                .in(Ink.PREDICTION);
        view.readout("variationalGap", "Mean error, variational", gaps[0])
                .places(3)
                .in(Ink.PREDICTION);
        view.readout("gibbsGap", "Mean error, Gibbs", gaps[1]).places(3).in(Ink.SMOOTHER);
        view.describe("At step " + (n + 1) + " the heater is on with probability "
                + Numerals.fixed(found.exact[0].unsafe_get(n, 1), 2) + ", and the variational method says "
                + Numerals.fixed(beliefs.marginals()[0].unsafe_get(n, 1), 2) + ".");
    }

    private void judgeClaims(View view) {
        int torn = 0;
        int committed = 0;
        for (int n = 0; n < steps(); n++) {
            torn += isExactUnsure(n) ? 1 : 0;
            committed += isExactUnsure(n) && isVariationalSure(n) ? 1 : 0;
        }
        view.claim("torn", 20 * torn >= steps());
        view.claim("commits", 2 * committed > torn);
        // How long Gibbs sampling needs depends on the data, and with little noise it is far beyond the slider.
        view.claim(
                "same-data",
                inputs.sameAs(State.of(inputs.definition(), inputs.preset()).inputs(), ExtensionsParameters.SWEEPS));
    }

    /** Whether the exact posterior is unsure of both the heater and the kettle at this step. */
    private boolean isExactUnsure(int n) {
        DMatrixRMaj[] exact = posteriors().exact;
        return Math.abs(exact[0].unsafe_get(n, 1) - 0.5) < 0.3 && Math.abs(exact[1].unsafe_get(n, 1) - 0.5) < 0.3;
    }

    /** Whether the variational method is all but sure of the heater. */
    private boolean isVariationalSure(int n) {
        return Math.abs(posteriors().variational.last().marginals()[0].unsafe_get(n, 1) - 0.5) > 0.45;
    }

    /** Chances fill the top of the lane, clear of its edges, and the truth is a bar under them. */
    private void lane(Plot lane, int chain, double[] exact, double[] variational, double[] gibbs) {
        double[] steps = Vectors.oneTo(steps());
        lane.pen(EXACT).term("on." + chain).tint(0.38).band(steps, raised(new double[steps()]), raised(exact));
        lane.pen(VARIATIONAL).width(1.7).line(steps, raised(variational));
        lane.pen(GIBBS).dashed().width(1.4).line(steps, raised(gibbs));
        TimePanels.stairs(lane.pen(ON), Vectors.of(steps(), n -> 0.09 * sample.states()[chain][n]));
    }

    private static double[] raised(double[] chances) {
        return Vectors.of(chances.length, n -> 0.17 + 0.79 * chances[n]);
    }

    private void costs(Scene scene, Box box) {
        Plot plot = scene.plot(box, Axis.whole("appliances $M$", 1, MOST_CHARTED), Axis.log("products a step", 1, 1e9));
        String[] names = {"one big HMM", "exact", "one sweep"};
        Ink[] inks = {Ink.MUTED, Ink.EXACT, Ink.PREDICTION};
        for (int i = 0; i < names.length; i++) {
            int method = i;
            plot.pen(inks[i])
                    .width(2)
                    .line(Vectors.oneTo(MOST_CHARTED), Vectors.of(MOST_CHARTED, m -> cost(method, m + 1)))
                    .label(12, cost(i, 12), names[i])
                    .term(i == 1 ? "cost" : "other")
                    .dot(chains, cost(i, chains), 4);
        }
    }

    /** With K = 2: K^(2M) for the flattened chain, M·K^(M+1) one chain at a time, and M·K² for a sweep of either approximation. */
    private static double cost(int method, int chains) {
        return method == 0 ? Portable.power(4, chains) : chains * Portable.power(2, method == 1 ? chains + 1 : 2);
    }

    @Override
    public List<DataTable> tables() {
        DataTable table = new DataTable("Steps", "$n$", steps())
                .given()
                .column("meter", meter.data)
                .results();
        for (int m = 0; m < chains; m++) {
            int[] path = sample.states()[m];
            table.column(NAMES[m] + " on", n -> path[n])
                    .column(NAMES[m] + ", exact", Matrices.column(posteriors().exact[m], 1))
                    .column(
                            NAMES[m] + ", variational",
                            Matrices.column(posteriors().variational.last().marginals()[m], 1))
                    .column(
                            NAMES[m] + ", Gibbs",
                            Matrices.column(posteriors().gibbs.marginals()[m], 1));
        }
        return List.of(table);
    }
}
