package trellis.demos.nonlinear.comparison;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.GaussianCurve;
import trellis.demos.nonlinear.DensityHistogram;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.TimePlots;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.nonlinear.GridFilter;
import trellis.particle.ParticleFilter;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;

/** The filters' beliefs about one component of any model's state, as densities, against a fine grid's if there is one. */
public abstract class DensityComparisonFigure extends FilterComparisonFigure {
    private static final int CELLS = 48;
    private static final int BINS = 70;

    protected final FilterRun exact = new FilterRun(InferenceMethod.EXACT, data);
    protected final double[] points;
    protected final double[][] densities = new double[data.length][];

    private final Axis states;
    private final @Nullable GridFilter grid;
    private final DensityHistogram[] histograms = new DensityHistogram[data.length];
    private final DMatrixRMaj shades = new DMatrixRMaj(data.length, CELLS);

    /** @param states the component's name and the range to draw */
    protected DensityComparisonFigure(ComparisonSetup setup, Axis states, @Nullable GridFilter grid) {
        super(setup);
        this.states = states;
        this.grid = grid;
        points = grid == null ? new double[0] : grid.points();
    }

    @Override
    protected void filter(int n) {
        super.filter(n);
        // If the grid gives up, the other filters are still worth showing.
        if (grid != null && exact.tryStep(grid, n)) {
            densities[n] = grid.densities();
            double[] binned =
                    DensityHistogram.of(points, densities[n], states, CELLS).densities();
            double highest = Math.max(Double.MIN_NORMAL, Vectors.largest(binned));
            Matrices.setRow(shades, n, Vectors.of(CELLS, cell -> binned[2 * cell + 1] / highest));
        }
    }

    @Override
    protected void weighed(int n, ParticleFilter filter) {
        double[] places = Matrices.column(filter.particles(), data.component);
        histograms[n] = DensityHistogram.of(places, filter.weights(), states, BINS);
    }

    @Override
    protected void extend(DataTable table) {
        if (grid != null) {
            exact.addTo(table).column("exact ln $p$", exact.logLikelihoods);
        }
    }

    /** Each filter over time, shaded with the exact belief, and beside them the readings and this step's densities. */
    protected final void drawDensities(View view, Box box, String name, String readings) {
        int n = view.step() - 1;
        TimePlots.legend(
                view.scene(),
                InferenceMethod.EXACT,
                InferenceMethod.EXTENDED,
                InferenceMethod.UNSCENTED,
                InferenceMethod.PARTICLES);
        DMatrixRMaj seen = Matrices.of(n + 1, CELLS, shades.data);
        Box room = drawOverTime(view, box, states, name, readings, (run, plot) -> {
            if (exact.knows(0) && (run.equals(exact) || !rows().contains(exact))) {
                plot.pen(InferenceMethod.EXACT.layer()).tint(0.6).heat(seen, 0.5, states.min(), n + 1.5, states.max());
            }
        });
        drawBeliefs(view.scene(), room, n);
    }

    private void drawBeliefs(Scene scene, Box room, int n) {
        DensityHistogram histogram = histograms[n];
        double highest = Vectors.largest(exact.knows(n) ? densities[n] : histogram.densities());
        double top = 1.25 * highest;
        for (int k = 0; k < 2; k++) {
            top = hasBell(k, n)
                    ? Math.max(top, Math.min(2 * highest, 1.1 * runs[k].bell(n).peak()))
                    : top;
        }
        Plot plot = scene.plot(room, states, Axis.linear("", 0, top).bare("belief at step " + (n + 1)));
        InferenceMethod.PARTICLES.pen(plot).width(1).tint(0.12).polygon(histogram.places(), histogram.densities());
        if (exact.knows(n)) {
            InferenceMethod.EXACT.pen(plot).width(0).tint(0.3).band(points, new double[points.length], densities[n]);
            InferenceMethod.EXACT
                    .pen(plot)
                    .line(points, densities[n])
                    .label(points[Vectors.argmax(densities[n])], highest, "exact");
        } else if (grid != null) {
            TimePlots.remark(plot, Ink.ERROR, "too sharp or wide for the grid");
        }
        for (int k = 0; k < 2; k++) {
            if (hasBell(k, n)) {
                GaussianCurve bell = runs[k].bell(n);
                Pen pen = runs[k].method.pen(plot);
                bell.draw(pen, 0);
                pen.label(bell.mean(), Math.min(0.9 * top, bell.peak()), runs[k].method.word());
            }
        }
        if (data.knowsTruth()) {
            plot.pen(CommonLayers.TRUTH).shape(Shape.TRIANGLE).dot(data.truth[n], 0, 5);
        }
    }

    private boolean hasBell(int k, int n) {
        return runs[k].bell(n).variance() > 0;
    }
}
