package trellis.demos.extensions.recurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.FigureParts;
import trellis.demos.extensions.ExtensionsParameters;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.recurrent.Gru;

/** A trained network reads new symbols beside the true filter, and its scores stand beside Baum-Welch's. */
public final class RecurrentFigure implements Result {
    private static final Layer SYMBOLS = new Layer("observations", "Symbols $x_n$", Ink.OBSERVATION, Layer.Swatch.DOT);
    private static final Layer FILTER = new Layer("filter", "True filter $α̂$", Ink.FILTER, Layer.Swatch.AREA);
    private static final Ink NETWORK = LearningCurves.NETWORK.ink();

    /** How many of the held-out steps are drawn. */
    private static final int SHOWN = 100;

    private static final int PROBED = 2000;

    /** A network's run over the held-out data, and the beliefs that can be read from its state. */
    private record Reading(DMatrixRMaj states, LinearProbe probe, double explained) {
        double belief(int n, int fact) {
            return probe.read(states, n, fact);
        }
    }

    private final Inputs inputs;
    private final LearningCurves curves;
    private final SymbolSource source;
    private final HeldOutComparison comparison;

    /** The true filter's, over the held-out data. */
    private final DMatrixRMaj beliefs;

    /** Before training and then after it. */
    private final List<Reading> readings = new ArrayList<>();

    public RecurrentFigure(Inputs inputs) {
        this(inputs, new LearningCurves(inputs));
    }

    private RecurrentFigure(Inputs inputs, LearningCurves curves) {
        this.inputs = inputs;
        this.curves = curves;
        source = curves.source;
        comparison = curves.comparison(inputs, ExtensionsParameters.TRAINING.get(inputs));
        beliefs = source.beliefs(curves.heldOut);
    }

    @Override
    public boolean advance() {
        if (!curves.advance() && !comparison.advance() && readings.size() < 2) {
            readings.add(read(readings.isEmpty() ? comparison.untrained : comparison.network()));
        }
        return readings.size() < 2;
    }

    /** The probe is fitted on a sequence of its own, so that all that is shown and scored is new to it too. */
    private Reading read(Gru network) {
        DMatrixRMaj probed =
                source.model().sample(PROBED, inputs.random("probe")).observations();
        LinearProbe probe = new LinearProbe(network.filter(probed).states(), source.beliefs(probed));
        DMatrixRMaj states = network.filter(curves.heldOut).states();
        return new Reading(states, probe, probe.explained(states, beliefs));
    }

    @Override
    public double progress() {
        return curves.progress();
    }

    @Override
    public @Nullable Result followedBy(Inputs next) {
        return inputs.sameAs(next, ExtensionsParameters.TRAINING) ? new RecurrentFigure(next, curves) : null;
    }

    @Override
    public int steps() {
        return SHOWN;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        scene.list(SYMBOLS, FILTER, LearningCurves.NETWORK, LearningCurves.BAUM_WELCH);
        Box box = scene.box();
        Box[] panels = scene.isLow() || !scene.keeps(FigureParts.PANELS)
                ? new Box[] {box}
                : scene.isNarrow() ? box.rows(6, 1, 170) : box.columns(14, 0.62, 0.38);
        drawRun(scene, panels[0], n);
        if (panels.length > 1) {
            curves.draw(scene, panels[1], comparison);
        }
        if (source.hasLamps()) {
            view.disable(ExtensionsParameters.UNITS, "The network has a unit for each lamp.");
        } else {
            view.disable(ExtensionsParameters.LAMPS, "Only the long-memory data have lamps.");
        }
        report(view, n);
        offerFormulas(view, n);
    }

    /** A row for each fact and, where there is room, the state itself under them. */
    private void drawRun(Scene scene, Box box, int n) {
        Axis time = Axis.steps(SHOWN);
        int facts = beliefs.numCols;
        int units = comparison.untrained.units();
        double strip = Scene.HEAD + Scene.FOOT + Math.min(48, 13 * units);
        Box[] parts = box.height() - strip > 60 + 42 * facts ? box.rows(6, 1, strip) : new Box[] {box};
        String title = source.hasLamps()
                ? "belief that each lamp is on"
                : "belief in each state" + (box.width() > 340 ? ", and its usual symbols" : "");
        Plot whole = scene.plot(
                parts[0],
                parts.length > 1 ? time.bare("") : time,
                Axis.linear("", 0, 1).bare(title));
        Box area = whole.area();
        Box[] rows = new Box(box.left(), area.top(), box.right(), area.bottom())
                .rows(area.height() > 150 ? 5 : 2, Vectors.of(facts, k -> 1));
        for (int k = 0; k < facts; k++) {
            Plot row = scene.plot(
                    rows[k], time.bare(""), Axis.linear("", -0.14, 1.2).bare(""));
            drawFact(row, k, n);
            scene.pen(Ink.TEXT)
                    .size(13)
                    .end()
                    .textIfRoom(area.left() - 5, row.area().centreY(), source.name(k));
        }
        cursor(whole, n);
        if (parts.length > 1) {
            drawState(
                    scene.plot(
                            parts[1],
                            time,
                            Axis.linear("", 0, units).bare("the network’s state $h_n$, a row for each unit")),
                    n);
        }
    }

    private void drawFact(Plot row, int fact, int n) {
        double[] steps = Vectors.oneTo(n + 1);
        double[] exact = Vectors.of(n + 1, m -> beliefs.get(m, fact));
        double[] learned = Vectors.of(n + 1, m -> trained().belief(m, fact));
        row.pen(Ink.RULE).width(1).horizontal(0);
        row.pen(FILTER)
                .tint(0.3)
                .band(steps, new double[n + 1], exact)
                .width(1)
                .opacity(0.6)
                .line(steps, exact);
        row.pen(LearningCurves.NETWORK).width(1.7).line(steps, learned);
        if (fact == likeliest(n)) {
            row.pen(LearningCurves.NETWORK).term("belief").dot(n + 1, learned[n], 3);
        }
        drawSymbols(
                row.pen(SYMBOLS),
                row,
                n,
                m -> source.speaksFor(symbol(m), fact) ? (source.hasLamps() ? 1 : 1.12) : Double.NaN);
        drawSymbols(
                row.pen(SYMBOLS).hollow().width(1.2),
                row,
                n,
                m -> source.speaksAgainst(symbol(m), fact) ? 0 : Double.NaN);
    }

    /** Those still to come are faint. */
    private void drawSymbols(Pen pen, Plot row, int n, IntToDoubleFunction height) {
        double[] heights = Vectors.of(SHOWN, height);
        double radius = Math.max(1.3, Math.min(3, row.x().perUnit() * (source.hasLamps() ? 0.7 : 0.42)));
        pen.opacity(0.25).dots(Vectors.oneTo(SHOWN), heights, radius);
        pen.dots(Vectors.oneTo(n + 1), heights, radius);
    }

    /** Above zero in the network's ink, and below it in grey. */
    private void drawState(Plot plot, int n) {
        DMatrixRMaj states = trained().states;
        int units = states.numCols;
        for (int sign = -1; sign <= 1; sign += 2) {
            DMatrixRMaj shades = new DMatrixRMaj(n + 1, units);
            for (int i = 0; i < shades.data.length; i++) {
                shades.data[i] = Math.max(0, sign * states.get(i / units, units - 1 - i % units));
            }
            plot.pen(LearningCurves.NETWORK)
                    .ink(sign > 0 ? NETWORK : Ink.MUTED)
                    .tint(0.9)
                    .heat(shades, 0.5, 0, n + 1.5, units);
        }
        cursor(plot, n);
    }

    private static void cursor(Plot plot, int n) {
        plot.pen(Ink.MUTED).width(1).opacity(0.6).vertical(n + 1);
        Handle.scrub(plot);
    }

    private void report(View view, int n) {
        double[] leads = curves.leads();
        int last = leads.length - 1;
        view.claim("mirrors", trained().explained > 0.85);
        view.claim("thrifty", leads[0] + leads[1] + leads[2] < 0 && leads[last] < 0.005);
        view.claim("outnumbered", comparison.hmmStates < source.model().states());
        view.claim("wins", leads[last] > 0.01);
        view.readout("networkScore", "New data, network", comparison.networkScore())
                .places(3)
                .in(NETWORK);
        view.readout("hmmScore", "New data, Baum-Welch", comparison.hmmScore())
                .places(3)
                .in(LearningCurves.BAUM_WELCH.ink());
        view.readout("trueScore", "New data, true model", curves.trueScore)
                .places(3)
                .in(Ink.TRUTH);
        view.readout("hmmStates", "States for Baum-Welch", comparison.hmmStates).in(LearningCurves.BAUM_WELCH.ink());
        view.readout("explained", "$α̂$ explained by $h$", trained().explained)
                .as(Numerals.percent(trained().explained))
                .in(Ink.FILTER);
        double untrained = readings.get(0).explained;
        view.readout("untrained", "The same, untrained", untrained).as(Numerals.percent(untrained));
        int fact = likeliest(n);
        view.describe("At step " + (n + 1) + " the true filter gives " + source.name(fact)
                + " a probability of " + Numerals.fixed(beliefs.get(n, fact), 2) + ", and the network’s state reads as "
                + Numerals.fixed(trained().belief(n, fact), 2) + ". After " + Numerals.count(comparison.steps)
                + " steps of training the network scores " + Numerals.fixed(comparison.networkScore(), 3)
                + " and Baum-Welch " + Numerals.fixed(comparison.hmmScore(), 3) + ".");
    }

    private void offerFormulas(View view, int n) {
        Gru network = comparison.network();
        double[] before = n == 0 ? new double[network.units()] : Matrices.row(trained().states, n - 1);
        Gru.Step step = network.step(before, symbol(n));
        int unit = Vectors.argmax(Vectors.of(before.length, i -> Math.abs(step.after()[i] - before[i])));
        Term gate = new Term("gate", Ink.OBSERVATION, step.update()[unit]);
        view.formula(
                "gated",
                "unit " + (unit + 1) + " of $h_{" + (n + 1) + "}$",
                Expression.literal(1)
                        .minus(gate)
                        .times(new Term("kept", Ink.PREDICTION, before[unit]))
                        .plus(gate.times(new Term("candidate", Ink.TEXT, step.candidate()[unit]))),
                new Term("state", NETWORK, step.after()[unit]));

        int fact = likeliest(n);
        double[] weights = trained().probe.coefficients[fact];
        List<Expression> parts = new ArrayList<>(List.of(Expression.given("$b$", weights[before.length])));
        for (int i = 0; i < before.length; i++) {
            parts.add(new Term("weight." + i, Ink.TEXT, weights[i])
                    .times(new Term("unit." + i, NETWORK, step.after()[i])));
        }
        view.formula(
                "probe",
                "belief in " + source.name(fact),
                Expression.sum(parts),
                new Term("belief", NETWORK, trained().belief(n, fact)));

        int next = symbol(n + 1);
        double[] scores = network.scores(step.after());
        double others = Vectors.sum(Vectors.of(scores.length, s -> s == next ? 0 : Portable.exp(scores[s])));
        Expression own = new Term("score", NETWORK, scores[next]).in("exp");
        view.formula(
                "softmax",
                "$p(x_{" + (n + 2) + "}$ = " + (next + 1) + ")",
                own.over(own.plus(new Term("others", Ink.TEXT, others))),
                new Term("forecast", Ink.PREDICTION, network.forecast(step.after())[next]));
    }

    private Reading trained() {
        return readings.get(1);
    }

    private int symbol(int n) {
        return (int) curves.heldOut.get(n);
    }

    private int likeliest(int n) {
        return Vectors.argmax(Matrices.row(beliefs, n));
    }

    @Override
    public List<DataTable> tables() {
        DataTable run = new DataTable("New data", "$n$", SHOWN)
                .given()
                .column("symbol", n -> symbol(n) + 1)
                .results()
                .columns("true belief #", beliefs);
        for (int k = 0; k < beliefs.numCols; k++) {
            int fact = k;
            run.column("network’s belief " + (k + 1), n -> trained().belief(n, fact));
        }
        return List.of(run.columns("unit #", trained().states), curves.table());
    }
}
