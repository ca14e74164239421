package trellis.demos.nonlinear.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Readouts;
import trellis.demo.kit.StateBands;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.demos.nonlinear.TimePlots;
import trellis.lds.Lds;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;
import trellis.switching.MixtureFilter;
import trellis.switching.RegimeChain;
import trellis.switching.SwitchingLds;

/** A prior of three Gaussians, filtered exactly by one Kalman filter for each. */
public final class FilterBankFigure extends MixtureFilterFigure {
    private static final Layer FILTERS = new Layer("filters", "The three filters", Ink.STATE_1, Layer.Swatch.STATES);
    private static final int COUNT = 3;
    private static final double WIDTH = 0.4;

    private final double spread;
    private final DMatrixRMaj weights = new DMatrixRMaj(data.length, COUNT);
    private final FilterRun[] filters = new FilterRun[COUNT];

    public FilterBankFigure(Inputs inputs) {
        super(inputs, model(inputs));
        spread = NonlinearParameters.SPREAD.get(inputs);
        Arrays.setAll(filters, k -> new FilterRun(InferenceMethod.KALMAN, data));
    }

    @Override
    protected void filter(int n) {
        follow(exact, exactFilter, n);
        for (MixtureFilter.Component component : updated.get(n)) {
            weights.set(n, component.regime(), component.weight());
            filters[component.regime()].keep(n, component.mean(), component.covariance(), Double.NaN);
        }
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        TimePlots.legend(scene, InferenceMethod.EXACT);
        Box[] panels = panels(scene);
        Axis levels = Axis.covering("level $z$", data.sampled.data, new double[] {-spread - 1, spread + 1});
        Plot plot = scene.plot(panels[0], TimePlots.time(data.length, scene.isLow()), levels);
        double[] now = Matrices.row(weights, n);
        for (int k = 0; k < COUNT; k++) {
            Pen pen = plot.pen(FILTERS).ink(Ink.state(k));
            filters[k].band().draw(pen.width(1 + 2.5 * now[k]), n + 1);
            pen.label(1, filters[k].bell(0).mean(), "filter " + (k + 1));
            view.readout("weight" + (k + 1), "Weight " + TimePlots.at("w", k + 1), now[k])
                    .places(3)
                    .in(Ink.state(k));
        }
        data.drawTruth(plot, n + 1);
        data.draw(view, plot, 0);
        if (!scene.isLow()) {
            Plot strip = scene.plot(panels[1], Axis.steps(data.length), Axis.linear("weights $w_k$", 0, 1));
            StateBands.draw(strip, FILTERS, Matrices.of(n + 1, COUNT, weights.data));
            TimePlots.cursor(strip, n + 1);
            drawBelief(scene, panels[2], n);
        }
        int leader = Vectors.argmax(now);
        Readouts.logLikelihood(view, exact.logLikelihoods[n]);
        offerWeight(view, "weight", exact, leader, Ink.state(leader));
        offerMoments(view, exact);
        view.describe("After step " + (n + 1) + ", filter " + (leader + 1) + " of three leads with weight "
                + Numerals.fixed(now[leader], 3) + ". The level really began in component " + (regimes[0] + 1) + ".");
    }

    @Override
    public List<DataTable> tables() {
        DataTable table = exact.addTo(data.table()).columns("$w_#$", weights).column("ln $p$", exact.logLikelihoods);
        for (int k = 0; k < COUNT; k++) {
            table.column("mean of filter " + (k + 1), filters[k].band().means());
        }
        return List.of(table);
    }

    private void drawBelief(Scene scene, Box box, int n) {
        Axis levels = Axis.covering("level $z$", data.truth, new double[] {-spread - 2, spread + 2})
                .rounded();
        double[] points = points(levels);
        double top = 1.15
                * Math.max(
                        filters[0].bell(0).peak(),
                        filters[0].bell(data.length - 1).peak());
        Plot plot = scene.plot(box, levels, Axis.linear("belief at step " + (n + 1), 0, top));
        double[] prior = density(predicted.get(0), points);
        plot.pen(Ink.MUTED).width(1.2).dashed().line(points, prior).label(-spread, Vectors.largest(prior), "prior");
        for (MixtureFilter.Component component : updated.get(n)) {
            plot.pen(FILTERS)
                    .ink(Ink.state(component.regime()))
                    .tint(0.5)
                    .band(points, new double[points.length], density(List.of(component), points));
        }
        InferenceMethod.EXACT.pen(plot).line(points, density(updated.get(n), points));
        plot.pen(CommonLayers.TRUTH).shape(Shape.TRIANGLE).dot(data.truth[n], 0, 5);
        Handle.at(plot, spread, Vectors.largest(prior), "Distance between starts")
                .dragsX(plot, NonlinearParameters.SPREAD, 0, spread)
                .knob(Ink.MUTED);
    }

    private static SwitchingLds model(Inputs inputs) {
        List<Lds> starts = new ArrayList<>();
        for (int k = 0; k < COUNT; k++) {
            starts.add(level(
                    1,
                    NonlinearParameters.PROCESS.get(inputs),
                    NonlinearParameters.NOISE.get(inputs),
                    (1 - k) * NonlinearParameters.SPREAD.get(inputs),
                    WIDTH));
        }
        return new SwitchingLds(RegimeChain.fixed(1.0 / COUNT, 1.0 / COUNT, 1.0 / COUNT), starts);
    }
}
