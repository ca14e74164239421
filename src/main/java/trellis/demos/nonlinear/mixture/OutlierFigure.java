package trellis.demos.nonlinear.mixture;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.GaussianCurve;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.demos.nonlinear.TimePlots;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;
import trellis.switching.MixtureFilter;
import trellis.switching.RegimeChain;
import trellis.switching.SwitchingLds;

/** A sensor that is now and then wild: the exact 2ⁿ components, their collapse to one, and a trusting Kalman filter. */
public final class OutlierFigure extends MixtureFilterFigure {
    /** Past this many steps the exact answer takes too long to be worth waiting for. */
    static final int EXACT_STEPS = 12;

    private final MixtureFilter collapsing = new MixtureFilter(model, MixtureFilter.Method.COLLAPSE);
    private final FilterRun collapsed = new FilterRun(InferenceMethod.COLLAPSE, data);
    private final FilterRun kalman = FilterRun.kalman(model.regimes().get(0), data);
    private final List<List<MixtureFilter.Component>> mixtures = new ArrayList<>();

    /** p(reading n is wild | x_1..x_n). */
    private final double[] exactDoubts = Vectors.of(data.length, n -> Double.NaN);

    private final double[] doubts = new double[data.length];

    public OutlierFigure(Inputs inputs) {
        super(inputs, model(inputs, 1));
    }

    @Override
    protected void filter(int n) {
        follow(collapsed, collapsing, n);
        doubts[n] = collapsing.regimeProbabilities()[1];
        if (n < EXACT_STEPS) {
            exact.step(exactFilter, n);
            exactDoubts[n] = exactFilter.regimeProbabilities()[1];
            mixtures.add(exactFilter.components());
        }
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        int known = Math.min(n + 1, EXACT_STEPS);
        TimePlots.legend(scene, InferenceMethod.EXACT, InferenceMethod.COLLAPSE, InferenceMethod.KALMAN);
        Box[] panels = panels(scene);
        Axis levels = Axis.covering("level $z$", data.sampled.data, data.truth, new double[] {-3, 3});
        Plot plot = scene.plot(panels[0], TimePlots.time(data.length, scene.isLow()), levels);
        exact.band().draw(InferenceMethod.EXACT.pen(plot).width(1), known);
        data.drawTruth(plot, n + 1);
        InferenceMethod.KALMAN
                .pen(plot)
                .line(Vectors.oneTo(n + 1), kalman.band().means());
        InferenceMethod.COLLAPSE
                .pen(plot)
                .line(Vectors.oneTo(n + 1), collapsed.band().means());
        data.draw(view, plot, 0);
        int worst = furthestFromKalman(n + 1);
        view.claim("chases", kalmanChases(furthestFromKalman(steps())));
        view.claim("close", collapseIsClose());
        if (model.chain().initial()[1] == 0) {
            view.disable(NonlinearParameters.WILDNESS, "No reading can be wild.");
        }
        if (kalmanChases(worst)) {
            InferenceMethod.KALMAN.pen(plot).label(worst + 1, kalman.bell(worst).mean(), "Kalman believes it");
            plot.pen(CommonLayers.READINGS).label(worst + 1, data.readings.get(worst), "judged wild");
        }
        if (!scene.isLow()) {
            drawDoubts(
                    scene.plot(
                            panels[1],
                            Axis.steps(data.length),
                            Axis.linear("probability that the reading is wild", 0, 1)),
                    n,
                    known);
            drawBelief(scene, panels[2], levels, n);
        }
        String errors =
                kalman.reportError(view, 1) + ", " + collapsed.reportError(view, 1) + ", " + exact.reportError(view, 1);
        double count = model.chain().initial()[1] > 0 ? Portable.power(2, n + 1) : 1;
        view.readout(
                        "components",
                        "Exact components",
                        exact.knows(n) ? mixtures.get(n).size() : count)
                .as(count < 1e9 ? Numerals.count(count) : "$2^{" + (n + 1) + "}$");
        view.readout("logLikelihood", "ln $p(X)$, collapsed", collapsed.logLikelihoods[n])
                .places(2)
                .from("13.63");
        offerWeight(
                view,
                "wild",
                collapsed,
                updated.get(n).size() - 1,
                InferenceMethod.COLLAPSE.layer().ink());
        offerMoments(view, collapsed);
        view.describe("Reading " + (n + 1) + " is wild with probability " + Numerals.fixed(doubts[n], 2)
                + ". RMS errors so far: " + errors + ".");
    }

    @Override
    public List<DataTable> tables() {
        DataTable table = data.table().column("wild", n -> regimes[n]);
        exact.addTo(table).column("exact $p$(wild)", exactDoubts).column("exact ln $p$", exact.logLikelihoods);
        collapsed
                .addTo(table)
                .column("collapsed $p$(wild)", doubts)
                .column("collapsed ln $p$", collapsed.logLikelihoods);
        return List.of(kalman.addTo(table));
    }

    /** Of the first steps, the one at which the Kalman and collapsed filters differ most. */
    private int furthestFromKalman(int count) {
        return Vectors.argmax(Vectors.of(count, this::gapFromKalman));
    }

    private double gapFromKalman(int n) {
        return Math.abs(kalman.bell(n).mean() - collapsed.bell(n).mean());
    }

    /** Whether reading n is probably wild, and yet pulls the Kalman filter out of the collapsed filter's band. */
    private boolean kalmanChases(int n) {
        return doubts[n] > 0.5 && gapFromKalman(n) > collapsed.bell(n).deviation();
    }

    /** Whether the collapsed mean stays within half a standard deviation of the exact one, wherever that is known. */
    private boolean collapseIsClose() {
        boolean close = true;
        for (int n = 0; n < steps() && exact.knows(n); n++) {
            close &= Math.abs(collapsed.bell(n).mean() - exact.bell(n).mean())
                    < exact.bell(n).deviation() / 2;
        }
        return close;
    }

    private void drawDoubts(Plot strip, int n, int known) {
        for (int m = 0; m < known; m++) {
            strip.pen(InferenceMethod.EXACT.layer()).tint(0.4).rect(m + 0.7, 0, m + 1.3, exactDoubts[m]);
        }
        InferenceMethod.COLLAPSE
                .pen(strip)
                .term("weight")
                .width(0)
                .dots(Vectors.oneTo(n + 1), doubts, Math.min(3.5, strip.x().perUnit()));
        TimePlots.cursor(strip, n + 1);
    }

    private void drawBelief(Scene scene, Box box, Axis levels, int n) {
        GaussianCurve near = collapsed.bell(n);
        GaussianCurve far = kalman.bell(n);

        Plot plot = scene.plot(
                box,
                levels,
                Axis.linear(
                        "belief at step " + (n + 1),
                        0,
                        1.15
                                * Vectors.largest(Vectors.of(
                                        data.length, m -> kalman.bell(m).peak()))));
        if (exact.knows(n)) {
            double[] points = points(levels);
            double[] density = density(mixtures.get(n), points);
            InferenceMethod.EXACT
                    .pen(plot)
                    .width(1)
                    .line(points, density)
                    .width(0)
                    .tint(0.2)
                    .band(points, new double[points.length], density);
        }
        TimePlots.remark(
                plot,
                Ink.EXACT,
                exact.knows(n) ? Numerals.count(mixtures.get(n).size()) + " Gaussians" : "too many to sum");
        far.draw(InferenceMethod.KALMAN.pen(plot), 0);
        near.draw(InferenceMethod.COLLAPSE.pen(plot), 0);
        plot.pen(CommonLayers.TRUTH).shape(Shape.TRIANGLE).dot(data.truth[n], 0, 5);
    }

    /** The level starts at 0, give or take {@code width}. */
    static SwitchingLds model(Inputs inputs, double width) {
        double push = NonlinearParameters.PROCESS.get(inputs);
        double noise = NonlinearParameters.NOISE.get(inputs);
        double wild = NonlinearParameters.WILD.get(inputs);
        return new SwitchingLds(
                RegimeChain.independent(1 - wild, wild),
                List.of(
                        level(1, push, noise, 0, width),
                        level(1, push, noise * NonlinearParameters.WILDNESS.get(inputs), 0, width)));
    }
}
