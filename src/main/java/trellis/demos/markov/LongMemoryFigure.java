package trellis.demos.markov;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.Readouts;
import trellis.demo.offer.ModelOffer;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.emission.Bernoulli;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** Forecasts of a hidden coin's next toss, from all the tosses or the last M, with the first toss either way up. */
final class LongMemoryFigure implements Result {
    private static final Layer TOSSED = new Layer("tossed", "As tossed", Ink.PREDICTION, Layer.Swatch.LINE);
    private static final Layer FLIPPED =
            new Layer("flipped", "With the first toss turned over", Ink.MUTED, Layer.Swatch.DASHED);

    private final String tosses;
    private final double bias;
    private final int order;
    private final Hmm model;

    /** For each n, p(x_{n+1} = H) given the tosses so far: as they fell, then with the first turned over. */
    private final double[][] hidden;

    /** The same given only the last M, which is the best that a chain of that order can do. */
    private final double[][] windowed;

    /** Which coin it is, after each run of tosses that has been filtered. */
    private final Map<String, double[]> beliefs = new LinkedHashMap<>();

    LongMemoryFigure(Inputs inputs) {
        tosses = MarkovParameters.TOSSES.get(inputs);
        bias = MarkovParameters.BIAS.get(inputs);
        order = MarkovParameters.ORDER.get(inputs);
        model = new Hmm(Starts.uniform(2), Matrices.identity(2), new Bernoulli(Matrices.of(2, 1, bias, 1 - bias)));
        beliefs.put("", model.initial());
        filter(tosses);
        filter(turned(0));
        hidden = new double[][] {forecasts(tosses, steps()), forecasts(turned(0), steps())};
        windowed = new double[][] {forecasts(tosses, order), forecasts(turned(0), order)};
    }

    @Override
    public int steps() {
        return tosses.length();
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step();
        Axis time = Axis.steps("toss $n$", 1, steps());
        Box[] rows = scene.box().rows(4, scene.isLow() ? 24 : 36, 1);
        drawTosses(scene.lane(rows[0], time.bare(""), "$x_n$"), n);
        Box[] panels = rows[1].rows(6, 1, 1.12);
        Axis chance = Axis.linear("hidden state: $p$(next is H | all tosses)", 0, 1);
        drawPair(
                scene.plot(scene.isLow() ? rows[1] : panels[0], scene.isLow() ? time : time.bare(""), chance),
                hidden,
                n);
        if (!scene.isLow()) {
            drawPair(
                    scene.plot(
                            panels[1],
                            time,
                            Axis.linear("chain of order " + order + ": $p$(next is H | last " + order + ")", 0, 1)),
                    windowed,
                    n);
        }

        double[] belief = belief(tosses.substring(0, n));
        Term odds = new Term("odds", Ink.FILTER, belief[0] / belief[1]);
        Expression likely = Expression.given("$b$", bias);
        Expression unlikely = Expression.given("1 − $b$", 1 - bias);
        int heads = tosses.substring(0, n).replace("T", "").length();
        view.formula(
                "head",
                "$p(x_{" + (n + 1) + "}$ = H)",
                likely.times(odds).plus(unlikely).over(odds.plus(Expression.literal(1))),
                new Term("forecast", TOSSED.ink(), hidden[0][n - 1]));
        view.formula(
                "odds",
                "$r$ after " + heads + " H and " + (n - heads) + " T",
                likely.over(unlikely).toThe(2 * heads - n),
                odds);
        view.claim("biased", bias > 0.5);
        view.readout("hiddenGap", "Gap, hidden state", gap(hidden, n)).places(3);
        view.readout("chainGap", "Gap, order " + order, gap(windowed, n)).places(3);
        view.offerModel(() -> ModelOffer.of(model, heads(tosses)));
        Readouts.logLikelihood(view, model.logLikelihood(heads(tosses)));
        view.labelStep("toss " + n + " of " + steps());
        view.describe("After toss " + n + ", turning the first toss over moves the forecast by "
                + Numerals.fixed(gap(hidden, n), 3) + " with a hidden state, and by "
                + Numerals.fixed(gap(windowed, n), 3) + " in a chain of order " + order + ".");
    }

    @Override
    public List<DataTable> tables() {
        return List.of(new DataTable("Forecasts of a head", "$n$", steps())
                .given()
                .words("toss", n -> tosses.substring(n, n + 1))
                .results()
                .column("hidden state", hidden[0])
                .column("hidden state, turned", hidden[1])
                .column("order $M$", windowed[0])
                .column("order $M$, turned", windowed[1]));
    }

    private static DMatrixRMaj heads(String run) {
        DMatrixRMaj heads = new DMatrixRMaj(run.length(), 1);
        Arrays.setAll(heads.data, n -> run.charAt(n) == 'H' ? 1 : 0);
        return heads;
    }

    private static double gap(double[][] pair, int n) {
        return Math.abs(pair[0][n - 1] - pair[1][n - 1]);
    }

    private String turned(int n) {
        return tosses.substring(0, n) + (tosses.charAt(n) == 'H' ? "T" : "H") + tosses.substring(n + 1);
    }

    private double[] belief(String run) {
        double[] known = beliefs.get(run);
        return known == null ? filter(run) : known;
    }

    /** Keeps the belief after each toss of a run, and returns the last. */
    private double[] filter(String run) {
        DMatrixRMaj filtered = model.filter(heads(run)).filtered();
        for (int n = 1; n <= run.length(); n++) {
            beliefs.put(run.substring(0, n), Matrices.row(filtered, n - 1));
        }
        return Matrices.row(filtered, run.length() - 1);
    }

    private double[] forecasts(String run, int memory) {
        double[] forecasts = new double[run.length()];
        for (int n = 1; n <= forecasts.length; n++) {
            double[] belief = belief(run.substring(Math.max(0, n - memory), n));
            forecasts[n - 1] = belief[0] * bias + belief[1] * (1 - bias);
        }
        return forecasts;
    }

    private void drawTosses(Plot lane, int n) {
        double radius = Math.min(0.45 * lane.area().height(), 0.46 * lane.x().perUnit());
        for (int i = 0; i < steps(); i++) {
            boolean head = tosses.charAt(i) == 'H';
            Pen pen = lane.pen(Ink.OBSERVATION).width(1.4).size(radius).opacity(i < n ? 1 : 0.35);
            (head ? pen : pen.hollow()).dot(i + 1, 0.5, radius);
            pen.ink(head ? Ink.PAPER : Ink.OBSERVATION).textIfRoom(i + 1, 0.5, tosses.substring(i, i + 1));
            Box reach = new Box(
                    lane.x().pixel(i + 0.5),
                    lane.area().top(),
                    lane.x().pixel(i + 1.5),
                    lane.area().bottom());
            Handle.over(lane.scene(), reach, "Toss " + (i + 1) + " is a head")
                    .press(Change.of(MarkovParameters.TOSSES, turned(i)))
                    .pressed(head);
        }
    }

    private void drawPair(Plot plot, double[][] pair, int n) {
        double[] times = Vectors.oneTo(n);
        plot.pen(FLIPPED).on(TOSSED).ink(TOSSED.ink()).tint(0.18).band(times, pair[1], pair[0]);
        plot.pen(FLIPPED).dashed().line(times, pair[1]);
        plot.pen(FLIPPED).hollow().dots(times, pair[1], 3);
        Pen pen = plot.pen(TOSSED).width(2.2).line(times, pair[0]).dots(times, pair[0], 2.5);
        pen.term(pair == hidden ? "forecast" : "").dot(n, pair[0][n - 1], 4.5);
        if (pair != hidden && n > order && bias > 0.5) {
            plot.pen(Ink.TEXT).label(order + 1, pair[0][order], "first toss forgotten");
        } else if (gap(pair, n) > 0) {
            plot.pen(Ink.TEXT)
                    .label(
                            n,
                            Math.min(pair[0][n - 1], pair[1][n - 1]),
                            "still " + Numerals.significant(gap(pair, n), 2) + " apart");
        }
        Handle.scrub(plot);
    }
}
