package trellis.datapage.picture;

import java.util.Arrays;
import java.util.List;
import trellis.demo.kit.EmTrace;
import trellis.fitting.ResidualCheck;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** The pictures beside the series: the progress of a fit, and the residual checks. */
public final class DiagnosticCharts {
    private static final Layer RESIDUALS = new Layer("residuals", "residuals", Ink.EXACT, Layer.Swatch.DOT);

    private DiagnosticCharts() {}

    /** Every start's log likelihood by round. The first round is left off the axis's range, which it would swamp. */
    public static Scene traces(List<double[]> traces, double width, double height) {
        Scene scene = new Scene(width, height);
        double[][] later = new double[traces.size()][];
        double[] ends = new double[traces.size()];
        int longest = 10;
        for (int i = 0; i < later.length; i++) {
            double[] trace = traces.get(i);
            later[i] = Arrays.copyOfRange(trace, trace.length > 2 ? 1 : 0, trace.length);
            ends[i] = trace.length == 0 ? Double.NEGATIVE_INFINITY : trace[trace.length - 1];
            longest = Math.max(longest, trace.length);
        }
        Plot plot = scene.plot(
                scene.box(), Axis.steps("round", 1, longest).startingAt(0), Axis.covering("log likelihood", later));
        for (int i = 0; i < later.length; i++) {
            if (traces.get(i).length > 0) {
                Pen pen = i == ResidualCheck.greatest(ends)
                        ? plot.pen(Ink.TEXT)
                        : plot.pen(Ink.MUTED).opacity(0.35);
                EmTrace.draw(pen, traces.get(i), traces.get(i).length);
            }
        }
        return scene;
    }

    /** The residuals in view, and the autocorrelation of them all. */
    public static Scene residuals(ResultsView.Shown shown, double width) {
        Scene scene = new Scene(width, width < 560 ? 330 : 190);
        Box[] panels =
                scene.isNarrow() ? scene.box().rows(8, 1, 1) : scene.box().columns(16, 2, 1);
        SeriesWindow window = shown.window();
        double[] values = window.inView(shown.results().analysis().residuals());
        Axis size = Axis.covering("residual, in standard deviations", values, new double[] {-3, 3});
        Plot along = scene.plot(panels[0].inset(0, 0, 0, TimeAxis.HEIGHT - 1), TimeAxis.of(window), size);
        along.pen(Ink.MUTED).tint(0.1).rect(along.x().min(), -2, along.x().max(), 2);
        SeriesPicture.readings(along, RESIDUALS, window.places(), values, false);
        TimeAxis.draw(along, window);

        double[] correlations = shown.residuals().correlations();
        if (correlations.length > 0) {
            double bound = shown.residuals().bound();
            Axis strength = Axis.covering("autocorrelation", correlations, new double[] {-1.5 * bound, 1.5 * bound});
            Plot lags = scene.plot(panels[1], Axis.whole("lag", 1, correlations.length), strength);
            lags.pen(Ink.MUTED).tint(0.1).rect(0.5, -bound, correlations.length + 0.5, bound);
            for (int lag = 1; lag <= correlations.length; lag++) {
                lags.pen(RESIDUALS).rect(lag - 0.25, 0, lag + 0.25, correlations[lag - 1]);
            }
        }
        return scene;
    }
}
