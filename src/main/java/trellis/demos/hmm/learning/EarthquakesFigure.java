package trellis.demos.hmm.learning;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.StateBands;
import trellis.demo.kit.TransitionDiagram;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.hmm.common.HmmNotation;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.StateStrips;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.math.InvalidInput;
import trellis.math.Portable;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** A Poisson HMM learning the yearly counts of large earthquakes, an iteration a step. */
public final class EarthquakesFigure implements Result {
    private static final Layer COUNTS = new Layer("observations", "Counts $x_n$", Ink.MUTED, Layer.Swatch.AREA);
    private static final Layer RATES = new Layer("learned", "Rates $λ_k$", Ink.state(0), Layer.Swatch.DASHED);
    private static final int FIRST_YEAR = 1900;
    /** Small enough to settle the published fourth decimal. */
    private static final double TOLERANCE = 1e-6;

    private final DMatrixRMaj counts;
    private final BaumWelchRun run;
    private final int states;
    private final DemoParameter startingRates;

    /** @param startingRates what dragging a starting rate changes */
    public EarthquakesFigure(NamedHmm start, DMatrixRMaj counts, int iterations, DemoParameter startingRates) {
        this.counts = counts;
        this.startingRates = startingRates;
        for (double count : counts.data) {
            if (count < 0 || count > Math.floor(count)) {
                throw new InvalidInput("", "An edited count must be a whole number from 0.");
            }
        }
        states = start.stateCount();
        run = new BaumWelchRun(start, Sequences.single(counts), iterations, TOLERANCE);
    }

    @Override
    public boolean advance() {
        return run.advance();
    }

    @Override
    public int steps() {
        return run.last() + 1;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int iteration = view.step() - 1;
        BaumWelchRun.Iteration now = run.at(iteration);
        Hmm model = now.model();
        Box main = scene.box();
        if (main.width() >= 760 && !scene.isLow()) {
            Box[] sides = main.columns(8, 1, 260);
            Box[] rows = sides[1].rows(6, 1, 1);
            new TransitionDiagram(model.transition()).named("learned.").draw(scene, rows[0], "Learned $A$");
            run.draw(scene, rows[1], iteration, new double[0]);
            main = sides[0];
        }
        Axis years = Axis.steps("year", 1, counts.numRows).startingAt(FIRST_YEAR);
        Box[] rows = main.inset(0, 0, scene.isNarrow() ? 26 : 58, 0).rows(5, 1, scene.isLow() ? 40 : 84);
        int[] path = model.viterbi(counts).path();
        chart(scene.plot(rows[0], years.bare(""), Axis.linear("earthquakes of magnitude 7+", 0, 45)), model, path);
        StateBands.draw(
                scene.lane(rows[1], years, "$γ$"),
                CommonLayers.GAMMA,
                now.expected().posterior().smoothed());

        run.offerMean(view, iteration, states - 1, 0, "learn-rate", "$λ_" + states + "$");
        run.offerMove(view, iteration, states - 1, states - 1);
        view.claim("spells", hasLongSpells(path));
        String description = run.report(view, iteration, 4);
        // K − 1 free numbers in π, K(K − 1) in A, and K rates.
        double penalty = (states * states + states - 1) * Portable.log(counts.numRows);
        view.readout("bic", "BIC (lower is better)", penalty - 2 * run.trace()[iteration])
                .places(1);
        view.describe(description + " The states’ rates are "
                + HmmNotation.spoken(model.emission().expectedValues().data) + " a year.");
    }

    @Override
    public List<DataTable> tables() {
        Hmm model = run.model(run.last());
        return List.of(
                run.table(),
                run.named(run.last())
                        .table("Learned model", false)
                        .columns("rate", model.emission().expectedValues()),
                new DataTable("Years", "$n$", counts.numRows)
                        .given()
                        .column("year", row -> FIRST_YEAR + row)
                        .columns("count", counts)
                        .results()
                        .columns("$γ$ #", model.smooth(counts).smoothed())
                        .states("Viterbi", model.viterbi(counts).path()));
    }

    /** Whether the path changes state, but less often than every third year. */
    private static boolean hasLongSpells(int[] path) {
        int switches = 0;
        for (int n = 1; n < path.length; n++) {
            switches += path[n] == path[n - 1] ? 0 : 1;
        }
        return switches > 0 && 3 * switches < path.length;
    }

    /** Each year's count in the colour of its Viterbi state, under that state's rate. */
    private void chart(Plot plot, Hmm model, int[] path) {
        boolean decoded = plot.scene().shows(StateStrips.VITERBI);
        double[] rates = model.emission().expectedValues().data;
        for (int k = 0; k < states; k++) {
            Outline bars = new Outline();
            Outline runs = new Outline();
            for (int n = 0; n < path.length; n++) {
                if (path[n] == k) {
                    double top = plot.y().pixel(counts.data[n] >= 0 ? counts.data[n] : 0);
                    bars.rect(
                            plot.x().pixel(n + 0.62),
                            top,
                            plot.x().pixel(n + 1.38),
                            plot.y().pixel(0));
                    runs.moveTo(plot.x().pixel(n + 0.5), plot.y().pixel(rates[k]))
                            .lineTo(plot.x().pixel(n + 1.5), plot.y().pixel(rates[k]));
                }
            }
            plot.pen(COUNTS).ink(decoded ? Ink.state(k) : Ink.MUTED).tint(0.45).fill(bars);
            plot.pen(StateStrips.VITERBI).ink(Ink.state(k)).width(3).stroke(runs);
        }
        for (int k = 0; k < states; k++) {
            Pen pen = plot.pen(RATES).ink(Ink.state(k));
            pen.width(1).dashed().segment(0, rates[k], plot.x().max(), rates[k]);
            String name = plot.scene().isNarrow() ? "" : "$λ_" + (k + 1) + "$ = ";
            pen.start()
                    .textIfRoom(
                            plot.x().value(plot.area().right() + 4),
                            Math.min(45, rates[k]),
                            name + Numerals.fixed(rates[k], 1));
            double start = run.model(0).emission().expectedValues().data[k];
            Handle.at(plot, 2, start, "Starting rate of state " + (k + 1))
                    .dragsY(plot, startingRates, k, start)
                    .knob(Ink.state(k));
        }
    }
}
