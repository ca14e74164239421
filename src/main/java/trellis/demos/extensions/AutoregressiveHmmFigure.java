package trellis.demos.extensions;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.EmHistory;
import trellis.demo.kit.Readouts;
import trellis.demo.parameter.Real;
import trellis.hmm.Matching;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.AutoregressiveLearner;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Posterior;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** The growth of US GNP, and the chance of its slower state under Hamilton's model or one fitted by EM. */
final class AutoregressiveHmmFigure implements Result {
    private static final Layer DATED = new Layer("dated", "Dated recessions", Ink.TRUTH, Layer.Swatch.AREA);
    private static final Layer SLOW = new Layer("gamma", "Posterior $γ$", Ink.SMOOTHER, Layer.Swatch.AREA);
    private static final Layer FORESEEN = new Layer("prediction", "Prediction", Ink.PREDICTION, Layer.Swatch.RING);
    private static final Layer MEANS = new Layer("means", "Means", Ink.state(0), Layer.Swatch.DASHED);
    private static final Layer FALSE_ALARMS = new Layer("mistakes", "False alarms", Ink.ERROR, Layer.Swatch.LINE);
    private static final Axis GROWTH = Axis.linear("growth of US GNP, % a quarter", -3, 4);
    private static final int STARTS = 6;

    /** Quarters are counted from the start of 1950, and the data begin in 1951Q2. */
    private static final int FIRST = 5;

    /** The quarters of each peak and trough of the business cycle, as the National Bureau of Economic Research dates them. */
    private static final int[] CYCLE = {13, 17, 30, 33, 41, 44, 79, 83, 95, 100, 120, 122, 126, 131};

    private final Inputs inputs;
    private final Sequences data;
    private final boolean published;
    private final List<EmHistory<Autoregressive>> fits = new ArrayList<>();
    private Autoregressive chain;
    private int parts;
    private int started;
    private Posterior posterior;

    AutoregressiveHmmFigure(Inputs inputs) {
        this.inputs = inputs;
        data = Sequences.single(ExtensionsParameters.READINGS.apply(inputs, inputs.series("us-gnp-growth.csv")));
        SwitchingMean hamilton = new SwitchingMean(
                Matrices.of(2, 2, 0.7547, 0.2453, 0.0959, 0.9041),
                new double[] {ExtensionsParameters.LOW.get(inputs), ExtensionsParameters.HIGH.get(inputs)},
                new double[] {0.0135, -0.0575, -0.2470, -0.2129},
                0.5914);
        chain = hamilton.chain();
        parts = hamilton.pasts();
        posterior = chain.smooth(data);
        int order = ExtensionsParameters.MODEL.index(inputs) - 1;
        published = order < 0;
        for (int i = 0; !published && i < STARTS; i++) {
            Autoregressive start = Autoregressive.start(2, order, data, inputs.random("start").stream(i));
            fits.add(new EmHistory<>(new AutoregressiveLearner(data, order), start, 150, 1e-3));
        }
    }

    @Override
    public boolean advance() {
        if (started < fits.size() && !fits.get(started).advance()) {
            Autoregressive fitted = fits.get(started).last();
            fitted = fitted.relabel(Matching.byMean(fitted.innovations()));
            Posterior found = fitted.smooth(data);
            if (started++ == 0 || found.logLikelihood() > posterior.logLikelihood()) {
                chain = fitted;
                parts = 1;
                posterior = found;
            }
        }
        return started < fits.size();
    }

    @Override
    public double progress() {
        return started / (double) STARTS;
    }

    @Override
    public int steps() {
        return data.rows().numRows;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        TimePanels strips = new TimePanels(
                view, scene.box().inset(0, 0, 0, 16), Axis.steps(steps()).bare(""), scene.isLow() ? 1 : 1.8, 1);
        years(strips.whole);
        Plot top = strips.plot(GROWTH);
        Plot bottom = strips.plot(
                Axis.linear(published ? "chance of recession, $γ(z_{n1})$" : "chance of state 1, $γ(z_{n1})$", 0, 1));
        double[] slow = slow();
        int found = 0;
        for (int i = 0; i < CYCLE.length; i += 2) {
            int peak = CYCLE[i] - FIRST + 1;
            int trough = CYCLE[i + 1] - FIRST + 1;
            top.pen(DATED).tint(0.13).rect(peak, GROWTH.min(), trough, GROWTH.max());
            bottom.pen(DATED).tint(0.13).rect(peak, 0, trough, 1);
            double highest = 0;
            for (int step = peak; step <= trough; step++) {
                highest = Math.max(highest, slow[step - 1]);
            }
            found += highest > 0.5 ? 1 : 0;
        }
        double[] steps = Vectors.oneTo(steps());
        bottom.pen(SLOW)
                .tint(0.3)
                .band(steps, new double[steps()], slow)
                .width(1.8)
                .line(steps, slow);
        bottom.pen(SLOW).dot(n + 1, slow[n], 4);
        int alarms = 0;
        int falseAlarms = 0;
        for (int step = 1; step <= steps(); step++) {
            alarms += slow[step - 1] > 0.5 ? 1 : 0;
            if (slow[step - 1] > 0.5 && !isDated(step)) {
                falseAlarms++;
                bottom.pen(FALSE_ALARMS).rect(step - 0.5, 0, step + 0.5, 0.06);
            }
        }
        for (int k = 0; published && k < 2; k++) {
            Real mean = k == 0 ? ExtensionsParameters.LOW : ExtensionsParameters.HIGH;
            double level = mean.get(inputs);
            top.pen(MEANS).ink(Ink.state(k)).dashed().segment(0.5, level, steps() + 0.5, level);
            Handle.at(top, 3, level, "Mean of state " + (k + 1))
                    .dragsY(top, mean, 0, level)
                    .knob(Ink.state(k));
        }
        strips.edit(top, inputs, data.rows().data);
        predict(view, top, n);
        if (published) {
            view.disable(Inputs.SEED, "Hamilton’s model uses no random start.");
        } else {
            view.disable(ExtensionsParameters.LOW, "EM learns the means.");
            view.disable(ExtensionsParameters.HIGH, "EM learns the means.");
        }
        view.claim("finds-all", found == CYCLE.length / 2 && 3 * falseAlarms < alarms);
        Readouts.logLikelihood(view, posterior.logLikelihood()).places(3);
        view.readout("found", "Recessions found", found).as(found + " of " + CYCLE.length / 2);
        view.readout("falseAlarms", "False alarms", falseAlarms)
                .as(falseAlarms + (falseAlarms == 1 ? " quarter" : " quarters"))
                .in(Ink.ERROR);
        view.readout("chance", "$γ$ this quarter", slow[n])
                .places(3)
                .in(Ink.SMOOTHER)
                .from("13.64");
        view.labelStep(quarter(n));
        view.describe("In " + quarter(n) + " the slower state has probability " + Numerals.fixed(slow[n], 2)
                + ". It passes one half in " + found + " of the 7 dated recessions, and in " + falseAlarms
                + " quarters outside them.");
    }

    /** What the likeliest state, or history of states, expected of this quarter. */
    private void predict(View view, Plot plot, int n) {
        DMatrixRMaj lags = Autoregressive.lags(data, chain.order());
        int state = posterior.likeliestStates()[n];
        Regression emission = chain.emission();
        double intercept = emission.noise().means().data[state];
        double mean = intercept + emission.effect(state, 0, lags, n);
        Expression working = new Term("intercept", Ink.state(state / parts), intercept);
        for (int i = 0; i < lags.numCols; i++) {
            double lag = lags.unsafe_get(n, i);
            working = working.plus(Expression.given("$a_" + (i + 1) + "$", emission.weights()[state].data[i])
                    .times(new Term("lag." + i, Ink.OBSERVATION, lag)
                            .called("$x_{" + (n - i) + "}$")
                            .observedIn(lags, n, i)));
            plot.pen(TimePanels.READINGS).term("lag." + i).hollow().width(1.5).dot(n - i, lag, 3.2);
        }
        plot.pen(FORESEEN).term("mean").tint(0).width(2).dot(n + 1, mean, 5);
        if (!Double.isNaN(mean)) {
            view.formula("regression", "$E[x_{" + (n + 1) + "}]$", working, new Term("mean", Ink.PREDICTION, mean));
        }
    }

    /** Whether a step, from 1, lies between a peak and the next trough. */
    private static boolean isDated(int step) {
        boolean dated = false;
        for (int i = 0; i < CYCLE.length; i += 2) {
            dated |= step + FIRST - 1 >= CYCLE[i] && step + FIRST - 1 <= CYCLE[i + 1];
        }
        return dated;
    }

    private double[] slow() {
        return Matrices.column(Posterior.merge(posterior.smoothed(), parts), 0);
    }

    /** An axis would put its ticks at round quarters, not at round years. */
    private static void years(Plot plot) {
        Pen pen = plot.scene().pen(Ink.MUTED).size(13).width(0.8);
        double base = plot.area().bottom() - 4;
        pen.ink(Ink.TEXT).end().text(plot.area().left() - 7, base + 12, "year");
        for (int year = 1955; year < 1985; year += 5) {
            double x = plot.x().pixel(4 * (year - 1950) - FIRST + 1);
            pen.segment(x, base, x, base + 3).textIfRoom(x, base + 12, "" + year);
        }
    }

    private static String quarter(int step) {
        return (1950 + (step + FIRST) / 4) + " Q" + ((step + FIRST) % 4 + 1);
    }

    @Override
    public List<DataTable> tables() {
        return List.of(new DataTable("Quarters", "$n$", steps())
                .given()
                .words("quarter", AutoregressiveHmmFigure::quarter)
                .column("growth", data.rows().data)
                .results()
                .columns("$α̂_#$", Posterior.merge(posterior.filtered(), parts))
                .columns("$γ_#$", Posterior.merge(posterior.smoothed(), parts)));
    }
}
