package trellis.demos.kalman.tracking;

import java.util.Arrays;
import java.util.List;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.Ellipse;
import trellis.demo.kit.Readouts;
import trellis.demo.parameter.Edits;
import trellis.demos.kalman.InnovationChart;
import trellis.demos.kalman.KalmanFormulas;
import trellis.demos.kalman.KalmanLayers;
import trellis.demos.kalman.KalmanParameters;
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

/** Two checks of a filter's confidence: its errors against its ellipse, and its innovations against their band. */
public final class MistunedFilterFigure implements Result {
    /** The share of a plane Gaussian within one standard deviation. */
    private static final double DUE_INSIDE = -Portable.expm1(-0.5);

    private static final Layer INSIDE = new Layer("inside", "Truth inside", Ink.TRUTH, Layer.Swatch.DOT);
    private static final Layer OUTSIDE = new Layer("outside", "Truth outside", Ink.ERROR, Layer.Swatch.RING);

    private final TrackingRun run;
    private final boolean[] inside;

    /** The truth as seen from the filter's mean, in coordinates that make its ellipse the unit circle. */
    private final double[] across;

    private final double[] up;
    private final double[] shareInside;
    private final InnovationChart chart;
    private final Axis surprise;
    private final double reach;

    public MistunedFilterFigure(Inputs inputs) {
        run = new TrackingRun(inputs);
        int steps = run.steps();
        inside = new boolean[steps];
        across = new double[steps];
        up = new double[steps];
        shareInside = new double[steps];
        double hits = 0;
        for (int n = 0; n < steps; n++) {
            Ellipse belief = Ellipse.of(run.posterior.filtered(), n);
            double[] error = belief.whitened(run.truth.get(n, 0), run.truth.get(n, 1));
            across[n] = error[0];
            up[n] = error[1];
            inside[n] = belief.contains(run.truth.get(n, 0), run.truth.get(n, 1));
            hits += inside[n] ? 1 : 0;
            shareInside[n] = hits / (n + 1);
        }
        chart = InnovationChart.of(run.posterior, run.axis);
        double[] plain = Matrices.column(run.unedited().posterior.innovations(), run.axis);
        double widest =
                reach(Axis.covering("", plain, new double[] {0, chart.expected().highs()[steps - 1]}));
        surprise = Axis.linear("innovation, " + run.axisName(), -widest, widest);
        reach = Math.max(4, Math.ceil(reach(Axis.covering("", across, up))));
    }

    @Override
    public int steps() {
        return run.steps();
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        scene.list(KalmanLayers.FILTER, INSIDE, OUTSIDE, InnovationChart.INNOVATIONS, InnovationChart.EXPECTED);
        if (scene.isLow()) {
            errors(view, scene.box());
        } else if (scene.isNarrow()) {
            Box[] rows = scene.box().rows(6, 2, 1);
            errors(view, rows[0]);
            innovations(view, rows[1]);
        } else {
            Box[] columns = scene.box().columns(14, 1, 1.2);
            Box[] rows = columns[1].rows(10, 1.3, 1);
            errors(view, columns[0]);
            innovations(view, rows[0]);
            share(view, rows[1]);
        }
        report(view);
    }

    @Override
    public List<DataTable> tables() {
        return List.of(run.table().column("truth inside", n -> inside[n] ? 1 : 0));
    }

    private void errors(View view, Box where) {
        int n = view.step() - 1;
        Plot plot = view.scene()
                .plane(
                        where,
                        Axis.linear("east error", -reach, reach),
                        Axis.linear("north error, in assumed deviations", -reach, reach));
        plot.pen(KalmanLayers.FILTER)
                .term("filter.variance")
                .width(2)
                .tint(0.18)
                .ellipse(0, 0, 1, 0, 1);
        double[] hits = new double[n + 1];
        double[] misses = new double[n + 1];
        for (int i = 0; i <= n; i++) {
            double radius = i == n ? 5 : 2.6;
            hits[i] = inside[i] ? radius : 0;
            misses[i] = inside[i] ? 0 : radius;
        }
        double[] shown = Arrays.copyOf(across, n + 1);
        plot.pen(OUTSIDE).width(1.1).tint(0).dots(shown, up, misses);
        plot.pen(INSIDE).dots(shown, up, hits);
        Box area = plot.area();
        view.scene()
                .pen(INSIDE)
                .size(15)
                .start()
                .halo()
                .textIfRoom(
                        area.left() + 6,
                        area.top() + 12,
                        Numerals.percent(shareInside[n]) + " inside; " + Numerals.percent(DUE_INSIDE) + " should be");
    }

    private void innovations(View view, Box where) {
        int n = view.step() - 1;
        Plot plot = view.scene().plot(where, Axis.steps(steps()), surprise);
        chart.draw(plot, n);
        if (!run.isMissing(n) && view.scene().shows(InnovationChart.INNOVATIONS)) {
            Handle.at(plot, n + 1, chart.innovations()[n], "Reading at step " + (n + 1))
                    .dragsY(plot, KalmanParameters.READINGS, Edits.cell(n, run.axis), run.readings.get(n, run.axis))
                    .removes(KalmanParameters.READINGS, n)
                    .term("innovation");
        }
    }

    private void share(View view, Box where) {
        int n = view.step() - 1;
        Plot plot = view.scene()
                .plot(
                        where,
                        Axis.steps(steps()),
                        Axis.linear("truth inside the ellipse, so far", 0, 1).named(Numerals::percent));
        plot.pen(Ink.EXACT)
                .dashed()
                .segment(1, DUE_INSIDE, steps(), DUE_INSIDE)
                .label(0.75 * steps(), DUE_INSIDE, "a well-tuned filter");
        plot.pen(INSIDE).width(2).line(Vectors.oneTo(n + 1), shareInside).dot(n + 1, shareInside[n], 3);
        Handle.scrub(plot);
    }

    private void report(View view) {
        int n = view.step() - 1;
        KalmanFormulas formulas = run.formulas(view, false);
        if (!Double.isNaN(chart.innovations()[n])) {
            formulas.surprise(view);
        }
        formulas.gain(view);
        formulas.mean(view);
        formulas.variance(view);
        double assumedNoise = KalmanParameters.ASSUMED_NOISE.get(run.inputs);
        boolean mistuned = assumedNoise != 1 || KalmanParameters.ASSUMED_PROCESS.get(run.inputs) != 1;
        if (mistuned) {
            view.button(
                    "Assume the true noises",
                    Change.of(KalmanParameters.ASSUMED_NOISE, "1")
                            .and(Change.of(KalmanParameters.ASSUMED_PROCESS, "1")));
        }
        view.claim("mistuned", mistuned);
        view.claim("overrated", assumedNoise < 1);
        view.claim("seldom", mistuned && shareInside[steps() - 1] < DUE_INSIDE / 2);
        view.claim("outside", mistuned && chart.shareInBand(steps()) < 0.55);
        run.offerControls(view);
        double inBand = chart.shareInBand(n + 1);
        view.readout("shareInside", "In ellipse (39% due)", shareInside[n]).as(Numerals.percent(shareInside[n]));
        view.readout("shareInBand", "In band (68% due)", inBand)
                .as(Numerals.percent(inBand))
                .in(Ink.OBSERVATION);
        view.readout(
                        "filterError",
                        "RMS error, filter",
                        run.rmsError(run.posterior.filtered().means(), n + 1))
                .places(2)
                .in(Ink.FILTER);
        Readouts.logLikelihood(view, run.posterior.logLikelihood());
        view.describe("Up to step " + (n + 1) + " the truth lay inside the filter’s ellipse "
                + Numerals.percent(shareInside[n]) + " of the time, where 39% is due, and " + Numerals.percent(inBand)
                + " of the innovations lay within their band, where 68% is due.");
    }

    private static double reach(Axis axis) {
        return Math.max(-axis.min(), axis.max());
    }
}
