package trellis.demos.nonlinear.mixture;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Readouts;
import trellis.demo.kit.StateBands;
import trellis.demo.kit.StateLane;
import trellis.demos.nonlinear.EditableSeries;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.demos.nonlinear.TimePlots;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Gaussian;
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
import trellis.switching.RegimeChain;
import trellis.switching.SwitchingHmm;

/** The switching HMM: two chains, each low or high, and a switch that says which is heard. */
public final class SwitchingHmmFigure implements Result {
    private static final Layer CHAINS = new Layer("chains", "Posterior", Ink.STATE_1, Layer.Swatch.STATES);

    /** Each chain's low and high mean. */
    private static final double[][] LEVELS = {{1, 3}, {-3, -1}};

    private final EditableSeries data;
    private final int[] regimes;
    private final SwitchingHmm.Posterior posterior;

    public SwitchingHmmFigure(Inputs inputs) {
        RegimeChain each = VariationalSwitchingFigure.chain(NonlinearParameters.CHAIN_STAY.get(inputs));
        DMatrixRMaj noise = Matrices.diagonal(Portable.power(NonlinearParameters.NOISE.get(inputs), 2));
        List<Hmm> chains = new ArrayList<>();
        for (double[] levels : LEVELS) {
            chains.add(new Hmm(
                    each.initial(),
                    each.transition(),
                    new Gaussian(Matrices.of(2, 1, levels), new DMatrixRMaj[] {noise, noise})));
        }
        SwitchingHmm model =
                new SwitchingHmm(VariationalSwitchingFigure.chain(NonlinearParameters.STAY.get(inputs)), chains);
        SwitchingHmm.Sample sample = model.sample(NonlinearParameters.LENGTH.get(inputs), inputs.random("run"));
        data = new EditableSeries(inputs, NonlinearParameters.READINGS, sample.states(), sample.observations());
        regimes = sample.regimes();
        posterior = model.smooth(data.readings);
    }

    @Override
    public int steps() {
        return data.length;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        TimePlots.legend(scene);
        Box[] rows = scene.box().rows(5, 1.7, 16, 16, 0.85, 1.05);
        Axis bare = TimePlots.time(data.length, false);
        Plot plot = scene.plot(
                scene.isLow() ? scene.box() : rows[0],
                TimePlots.time(data.length, scene.isLow()),
                Axis.covering("readings, and each chain’s true level", data.sampled.data, new double[] {-4, 4}));
        for (int k = 0; k < 2; k++) {
            int chain = k;
            double[] levels = Vectors.of(2 * data.length, i -> LEVELS[chain][(int) data.states.get(i / 2, chain)]);
            plot.pen(CommonLayers.TRUTH).ink(Ink.state(k)).width(1.5).line(edges(), levels);
        }
        data.draw(view, TimePlots.cursor(plot, n + 1), 0, n, data.length, Change::step);
        if (!scene.isLow()) {
            StateLane.draw(scene.lane(rows[1], bare, "switch"), CommonLayers.TRUTH, regimes, data.length);
            StateBands.draw(scene.lane(rows[2], bare, "found"), CHAINS, posterior.regimes());
            for (int k = 0; k < 2; k++) {
                Axis y = Axis.linear("probability that chain " + (k + 1) + " is high", 0, 1);
                drawChain(TimePlots.cursor(scene.plot(rows[3 + k], TimePlots.time(data.length, k == 1), y), n + 1), k);
            }
        }
        String heard = marginal(
                view, "heard", "Chain 1 is heard", 4, 0, posterior.regimes().get(n, 0), Ink.STATE_1);
        String first = marginal(
                view, "firstHigh", "Chain 1 is high", 1, 1, posterior.states().get(n, 1), Ink.STATE_1);
        String second = marginal(
                view, "secondHigh", "Chain 2 is high", 2, 2, posterior.states().get(n, 3), Ink.STATE_2);
        view.claim("certain", certaintyOfHeardChain() > 0.9);
        Readouts.logLikelihood(view, posterior.logLikelihood());
        view.describe("At step " + (n + 1) + ", chain 1 is heard with probability " + heard
                + ". The chains are high with probabilities " + first + " and " + second + ".");
    }

    @Override
    public List<DataTable> tables() {
        return List.of(data.table()
                .states("true switch", regimes)
                .columns("$p(s_n = # | X)$", posterior.regimes())
                .column("chain 1 high", high(0))
                .column("chain 2 high", high(1))
                .columns("$γ$ of joint state #", posterior.joint()));
    }

    /** Solid where the chain is probably heard, and faint where it is not. */
    private void drawChain(Plot plot, int k) {
        double[] high = high(k);
        double[] steps = Vectors.oneTo(data.length);
        double[] heard = Matrices.column(posterior.regimes(), k);
        Pen pen = plot.pen(CHAINS).ink(Ink.state(k));
        pen.tint(0.12).band(edges(), new double[2 * data.length], Vectors.of(2 * data.length, i -> heard[i / 2]));
        pen.width(2).line(steps, high);
        int vaguest = Vectors.argmax(Vectors.of(
                data.length, n -> -Math.abs(high[n] - 0.5) - heard[n] - (n < 3 || n > data.length - 4 ? 1 : 0)));
        if (heard[vaguest] < 0.1) {
            pen.label(vaguest + 1, high[vaguest], "unheard");
        }
        TimePlots.remark(plot, Ink.MUTED, "shaded: heard");
    }

    /** A readout, and the sum over the joint states whose number has this value under the mask. */
    private String marginal(View view, String id, String label, int mask, int value, double total, Ink ink) {
        List<Expression> parts = new ArrayList<>();
        for (int state = 0; state < posterior.joint().numCols; state++) {
            if ((state & mask) == value) {
                parts.add(new Term("joint", Ink.TEXT, posterior.joint().get(view.step() - 1, state)));
            }
        }
        view.formula("marginal-" + mask, label, Expression.sum(parts), new Term("marginal", ink, total));
        return view.readout(id, label, total).places(3).in(ink).text();
    }

    /** The probability of the likelier state of the chain that is probably heard, averaged over the steps. */
    private double certaintyOfHeardChain() {
        double sum = 0;
        for (int n = 0; n < data.length; n++) {
            int heard = Vectors.argmax(Matrices.row(posterior.regimes(), n));
            double high = posterior.states().get(n, 2 * heard + 1);
            sum += Math.max(high, 1 - high);
        }
        return sum / data.length;
    }

    private double[] high(int chain) {
        return Matrices.column(posterior.states(), 2 * chain + 1);
    }

    /** Both ends of each step's cell. */
    private double[] edges() {
        return Vectors.of(2 * data.length, i -> 0.5 + Math.ceil(i / 2.0));
    }
}
