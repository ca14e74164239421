package trellis.demos.markov;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Slip;
import trellis.demo.formula.Term;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.StateBands;
import trellis.demo.kit.TransitionDiagram;
import trellis.markov.ChainConvergence;
import trellis.markov.CommunicatingClass;
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** The distribution of a three-state chain from each of its starts, beside the stationary one that the start leads to. */
final class StationaryFigure implements Result {
    private static final Layer SHARES = new Layer("shares", "$p(x_n)$", Ink.state(0), Layer.Swatch.STATES);
    private static final Layer LIMIT =
            new Layer("stationary", "Stationary distribution", Ink.TEXT, Layer.Swatch.DASHED);
    private static final int STATES = 3;
    private static final int STEPS = 30;

    private final DMatrixRMaj transition;
    private final ChainConvergence[] runs = new ChainConvergence[STATES];
    private final int start;
    private final boolean edited;

    StationaryFigure(Inputs inputs) {
        transition = MarkovParameters.TRANSITION.get(inputs);
        start = MarkovParameters.START.index(inputs);
        edited = !inputs.text(MarkovParameters.TRANSITION).isEmpty();
        Arrays.setAll(runs, k -> ChainConvergence.of(Matrices.row(Matrices.identity(STATES), k), transition, STEPS));
    }

    static DMatrixRMaj example(Inputs inputs) {
        return switch (MarkovParameters.CHAIN.index(inputs)) {
            case 0 -> Matrices.of(STATES, STATES, 0.8, 0.2, 0, 0, 0.75, 0.25, 0.1, 0, 0.9);
            case 1 -> Matrices.of(STATES, STATES, 0, 1, 0, 0, 0, 1, 1, 0, 0);
            default -> Matrices.of(STATES, STATES, 1, 0, 0, 0.1, 0.75, 0.15, 0, 0, 1);
        };
    }

    @Override
    public int steps() {
        return STEPS;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        ChainConvergence run = runs[start];
        double[] now = Matrices.row(run.distributions(), n);
        Box main = scene.box();
        if (!scene.isLow() || !scene.isNarrow()) {
            Box[] parts =
                    scene.isNarrow() ? main.rows(0, 1, 1.6) : main.columns(0, Math.max(230, 0.32 * main.width()), 1);
            new TransitionDiagram(transition)
                    .editing(MarkovParameters.TRANSITION)
                    .exact(view.isAsking())
                    .believing(now)
                    .draw(scene, parts[0], verdict());
            main = parts[1];
        }
        scene.pen(LIMIT).end().text(main.right() - 2, main.top() + 9, "stationary");
        scene.pen(SHARES)
                .ink(Ink.TEXT)
                .start()
                .text(main.left() + Scene.GUTTER, main.top() + 9, "$p(x_n)$ from each start");
        Box[] strips = main.inset(0, Scene.HEAD, 52, Scene.FOOT).rows(scene.isNarrow() ? 6 : 12, 1, 1, 1);
        Axis time = Axis.steps(STEPS);
        for (int k = 0; k < STATES; k++) {
            boolean last = k == STATES - 1;
            drawRun(
                    scene.lane(
                            strips[k].inset(0, 0, 0, last ? -Scene.FOOT : 0),
                            last ? time : time.bare(""),
                            "from " + (k + 1)),
                    k,
                    n,
                    view.isAsking());
        }

        Term result = new Term("now", Ink.state(0), now[0]).inSeries(run.distributions(), n, 0);
        String subject = "$p(x_{" + (n + 1) + "} = 1)$ from " + (start + 1);
        view.formula(
                n == 0 ? "begin" : "move",
                subject,
                n == 0
                        ? Expression.given("$π_1$", now[0])
                        : inflow("before", "$p(x_{" + n + "} = #)$", Matrices.row(run.distributions(), n - 1)),
                result);
        view.formula(
                "balance",
                "stationary $p_1$",
                inflow("limit", "stationary $p_#$", run.stationary()),
                new Term("now", Ink.state(0), run.stationary()[0]));
        int closed = 0;
        int period = 1;
        for (CommunicatingClass states : run.classes()) {
            closed += states.closed() ? 1 : 0;
            period = Math.max(period, states.closed() ? states.period() : 1);
        }
        if (edited) {
            view.button("Restore the example", Change.of(MarkovParameters.TRANSITION, ""));
        }
        view.claim("one-ending", endsAlike());
        view.readout("distance", "Distance from stationary", run.distances()[n]).places(4);
        view.readout("closedClasses", "Closed classes", closed).places(0);
        view.readout("period", "Period", period).places(0);
        view.describe(verdict() + ". At step " + (n + 1) + ", the chain that began in state " + (start + 1)
                + " is at a total variation distance of " + Numerals.fixed(run.distances()[n], 4)
                + " from its stationary distribution.");
    }

    @Override
    public List<DataTable> tables() {
        DataTable steps = new DataTable("Distributions", "$n$", STEPS);
        DataTable states = new DataTable("Chain", "state", STATES)
                .given()
                .columns("to #", transition)
                .results();
        for (int k = 0; k < STATES; k++) {
            steps.columns("from " + (k + 1) + ", in #", runs[k].distributions());
            states.column("stationary from " + (k + 1), runs[k].stationary());
        }
        return List.of(steps, states);
    }

    /** Whether all three starts have all but reached one distribution by the last step shown. */
    private boolean endsAlike() {
        boolean alike = runs[0].unique();
        for (ChainConvergence run : runs) {
            alike &= run.distances()[STEPS - 1] < 0.02;
        }
        return alike;
    }

    private String verdict() {
        return !runs[0].settles()
                ? "Periodic: it never settles"
                : !runs[0].unique()
                        ? "Reducible: the start matters"
                        : endsAlike() ? "It forgets its start" : "It forgets its start, but slowly";
    }

    /** What one step brings to the first state from this distribution, whose label has # for the state. */
    private Expression inflow(String name, String label, double[] shares) {
        List<Expression> parts = new ArrayList<>();
        for (int j = 0; j < STATES; j++) {
            parts.add(new Term(name + "." + j, Ink.state(j), shares[j])
                    .called(label.replace("#", Integer.toString(j + 1)))
                    .times(new Term("move." + j + ".0", Ink.state(j), transition.unsafe_get(j, 0))
                            .called(CategoryNames.FROM_ONE.entry("A", j, 0))
                            .or(Slip.TRANSPOSED, transition.unsafe_get(0, j))));
        }
        return Expression.sum(parts);
    }

    private void drawRun(Plot strip, int from, int n, boolean asking) {
        Scene scene = strip.scene();
        Box area = strip.area();
        StateBands.draw(
                strip,
                SHARES,
                Matrices.of(n + 1, STATES, Arrays.copyOf(runs[from].distributions().data, (n + 1) * STATES)));
        if (from == start) {
            strip.pen(Ink.TEXT).term("now").width(1.5).tint(0).rect(n + 0.5, 0, n + 1.5, 1);
        }
        double top = area.top();
        for (int k = 0; k < STATES; k++) {
            double share = runs[from].stationary()[k];
            double bottom = top + share * area.height();
            Pen pen = scene.pen(LIMIT);
            pen.ink(Ink.state(k)).term("limit." + k).rect(area.right() + 12, top, area.right() + 58, bottom);
            pen.ink(Ink.PAPER)
                    .size(13)
                    .text(
                            area.right() + 35,
                            (top + bottom) / 2,
                            bottom - top < 13
                                    ? ""
                                    : asking ? Numerals.significant(share, 4) : Numerals.fixed(share, 2));
            if (k > 0) {
                pen.width(1).dashed().segment(area.left(), top, area.right() + 12, top);
            }
            top = bottom;
        }
        Handle.scrub(strip);
    }
}
