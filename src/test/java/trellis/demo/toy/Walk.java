package trellis.demo.toy;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.parameter.Edits;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.text.Numerals;

/** A walk, drawn up to the cursor. Dragging its newest point changes that step's kick. */
final class Walk implements Result {
    private static final Layer PATH = new Layer("path", "Walk $z_n$", Ink.FILTER, Layer.Swatch.LINE);
    private static final Layer TREND = new Layer("trend", "Drift alone", Ink.PREDICTION, Layer.Swatch.DASHED);

    private final Inputs inputs;
    private final double drift;
    private final double[] kicks;
    private final double[] steps;
    private final double[] positions;
    private final Axis height;

    Walk(Inputs inputs) {
        this.inputs = inputs;
        drift = WalkParameters.DRIFT.get(inputs);
        DMatrixRMaj sampled = new DMatrixRMaj(WalkParameters.LENGTH.get(inputs), 1);
        inputs.random("kicks").gaussians(sampled.data, 0, sampled.numRows);
        kicks = WalkParameters.KICKS.apply(inputs, sampled).data;
        steps = new double[kicks.length];
        positions = new double[kicks.length];
        for (int n = 0; n < kicks.length; n++) {
            steps[n] = n + 1;
            positions[n] = before(n) + drift + kick(n);
        }
        // From the parameters alone, so that the axis holds still during a drag.
        double reach = 2.5 * Math.sqrt(kicks.length) + Math.abs(drift) * kicks.length;
        height = Axis.linear("position $z_n$", -reach, reach);
    }

    @Override
    public int steps() {
        return kicks.length;
    }

    @Override
    public void show(View view) {
        int n = view.step() - 1;
        Plot plot = view.scene().plot(view.scene().box(), Axis.steps(steps()), height);
        plot.pen(TREND).dashed().segment(0, 0, steps(), drift * steps());
        plot.pen(PATH).width(2).line(Arrays.copyOf(steps, view.isAsking() ? n : n + 1), positions);
        plot.pen(PATH).term("before").hollow().dot(n, before(n), 4);
        plot.pen(PATH)
                .term("now")
                .dot(n + 1, positions[n], 5)
                .label(n + 1, positions[n], Numerals.fixed(positions[n], 2));
        Handle.scrub(plot);
        Handle.at(plot, n + 1, positions[n], "Position at step " + (n + 1))
                .dragsY(plot, WalkParameters.KICKS, Edits.cell(n, 0), kick(n))
                .removes(WalkParameters.KICKS, n)
                .term("now");
        view.editor("Kick $ε_{" + (n + 1) + "}$", inputs, WalkParameters.KICKS, n, kicks[n]);

        Expression working = new Term("before", Ink.FILTER, before(n))
                .plus(new Term("drift", Ink.PREDICTION, drift))
                .plus(Expression.given("$ε_n$", kick(n)));
        view.formula("step", "$z_{" + (n + 1) + "}$", working, new Term("now", Ink.FILTER, positions[n]));
        view.readout("position", "Position $z_n$", positions[n]).in(Ink.FILTER).from("13.78");
        view.describe("After " + (n + 1) + " steps the walk is at " + Numerals.fixed(positions[n], 2) + ".");
    }

    @Override
    public List<DataTable> tables() {
        return List.of(new DataTable("The walk", "$n$", steps())
                .given()
                .column("kick", kicks)
                .results()
                .column("$z_n$", positions));
    }

    private double before(int n) {
        return n == 0 ? 0 : positions[n - 1];
    }

    private double kick(int n) {
        return Double.isNaN(kicks[n]) ? 0 : kicks[n];
    }
}
