package trellis.demos.nonlinear.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.ModelSeries;
import trellis.demos.nonlinear.StepwiseFigure;
import trellis.demos.nonlinear.TimePlots;
import trellis.lds.Lds;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.nonlinear.GaussianFilter;
import trellis.nonlinear.GaussianModel;
import trellis.nonlinear.Linearisation;
import trellis.nonlinear.Moments;
import trellis.particle.ParticleFilter;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** The extended, unscented and particle filters on the same readings of any model. */
public abstract class FilterComparisonFigure extends StepwiseFigure {
    private static final int CLOUD = 150;

    /** Dots, since its line would hide the ones that it equals. */
    private static final Layer KALMAN_DOTS =
            new Layer("kalman", "Kalman", InferenceMethod.KALMAN.layer().ink(), Layer.Swatch.DOT);

    protected final ModelSeries data;

    /** Extended, unscented, particles. */
    protected final FilterRun[] runs;

    /** A few of each step's particles, after resampling. */
    protected final DMatrixRMaj[] clouds;

    /** Extended and unscented, or none. */
    private final GaussianFilter[] filters;

    private final boolean[] angles;
    private final double[][][] gains;
    private final double[][][] expected;
    private final ParticleFilter particles;
    private final @Nullable FilterRun kalman;

    protected FilterComparisonFigure(ComparisonSetup setup) {
        data = setup.data();
        runs = new FilterRun[] {
            new FilterRun(InferenceMethod.EXTENDED, data),
            new FilterRun(InferenceMethod.UNSCENTED, data),
            new FilterRun(InferenceMethod.PARTICLES, data)
        };
        GaussianModel model = setup.gaussian();
        filters = model == null
                ? new GaussianFilter[0]
                : new GaussianFilter[] {
                    new GaussianFilter(model, Linearisation.EXTENDED),
                    new GaussianFilter(model, Linearisation.UNSCENTED)
                };
        angles = new boolean[data.readings.numCols];
        for (int d = 0; model != null && d < angles.length; d++) {
            angles[d] =
                    model.observationAt(0, new double[angles.length]).curve().isAngle(d);
        }
        gains = new double[2][data.length][];
        expected = new double[2][data.length][];
        clouds = new DMatrixRMaj[data.length];
        particles = new ParticleFilter(setup.model(), data.readings, setup.particles(), setup.rng());
        Lds linear = setup.linear();
        kalman = linear == null ? null : FilterRun.kalman(linear, data);
    }

    @Override
    public final int steps() {
        return data.length;
    }

    @Override
    protected void filter(int n) {
        for (int k = 0; k < filters.length; k++) {
            if (stepGaussian(runs[k], filters[k], n)) {
                gains[k][n] = Matrices.row(filters[k].gain(), data.component);
                expected[k][n] = filters[k].expectedObservation();
            }
        }
        particles.predict();
        particles.update();
        Moments moments = Moments.of(particles.particles(), particles.weights());
        runs[2].keep(n, moments.mean(), moments.covariance(), particles.logLikelihood());
        weighed(n, particles);
        particles.resample();
        DMatrixRMaj all = particles.particles();
        clouds[n] = new DMatrixRMaj(Math.min(CLOUD, all.numRows), all.numCols);
        for (int i = 0; i < clouds[n].numRows; i++) {
            Matrices.setRow(clouds[n], i, Matrices.row(all, i * all.numRows / clouds[n].numRows));
        }
    }

    /** Says whether the filter took the step. Unless this is overridden, a filter that fails ends the figure. */
    protected boolean stepGaussian(FilterRun run, GaussianFilter filter, int n) {
        run.step(filter, n);
        return true;
    }

    /** The runs that have a time plot each. */
    protected List<FilterRun> rows() {
        return started();
    }

    /** A chance to read the particles between weighing and resampling. */
    protected void weighed(int n, ParticleFilter filter) {}

    @Override
    public final List<DataTable> tables() {
        DataTable table = data.table();
        for (FilterRun run : started()) {
            run.addTo(table).column(run.method.word() + " ln $p$", run.logLikelihoods);
        }
        extend(table);
        return List.of(table);
    }

    /** Adds the figure's own columns. */
    protected void extend(DataTable table) {}

    /**
     * A time plot for each filter, over whatever {@code under} draws, and beside them the readings. Returns the room that
     * is left for the current step, which is all of a low frame.
     */
    protected final Box drawOverTime(
            View view, Box box, Axis states, String name, String readings, BiConsumer<FilterRun, Plot> under) {
        Scene scene = view.scene();
        if (scene.isLow()) {
            return box;
        }
        boolean narrow = scene.isNarrow();
        Box[] parts = narrow ? box.rows(6, 1.5, 1) : box.columns(14, 1.35, 1);
        Box[] side = narrow ? parts[1].columns(0, 1.4, 1) : parts[1].rows(6, 2.1, 1);
        List<FilterRun> shown = rows();
        Box[] rows = parts[0].inset(0, 0, 0, Scene.FOOT).rows(4, Vectors.of(shown.size(), k -> 1));
        for (int k = 0; k < rows.length; k++) {
            InferenceMethod method = shown.get(k).method;
            boolean lowest = k == rows.length - 1;
            Axis y = Axis.linear(method.layer().label() + ": " + name, states.min(), states.max());
            Plot plot = scene.plot(
                    rows[k].inset(0, 0, 0, lowest ? -Scene.FOOT : 0), TimePlots.time(data.length, lowest), y);
            under.accept(shown.get(k), TimePlots.cursor(plot, view.step()));
            data.drawTruth(plot, view.step());
            shown.get(k).band().draw(method.pen(plot), view.step());
            if (kalman != null && k < 2) {
                plot.pen(KALMAN_DOTS)
                        .dots(Vectors.oneTo(view.step()), kalman.band().means(), 2.5);
                TimePlots.remark(plot, KALMAN_DOTS.ink(), "equals Kalman");
            }
        }
        data.draw(
                view,
                scene.plot(
                        side[1],
                        Axis.steps(data.length),
                        Axis.covering(narrow && data.columnNames.areNumbers() ? "reading" : readings, data.extent(0))),
                0);
        return side[0];
    }

    /** The readouts, formulas and description. Errors are in this many components, from the followed one. */
    protected final void report(
            View view, int components, FilterRun likeliest, @Nullable FilterRun fourth, String opening) {
        int n = view.step() - 1;
        List<String> errors = new ArrayList<>();
        List<FilterRun> judged = started();
        if (fourth != null && kalman == null) {
            judged.add(fourth);
        }
        for (FilterRun run : judged) {
            if (data.knowsTruth() && run.knows(n)) {
                errors.add(run.reportError(view, components));
            }
        }
        if (kalman != null) {
            DMatrixRMaj means = kalman.beliefs.means();
            double gap = Math.max(
                    runs[0].distance(means, n + 1, means.numCols), runs[1].distance(means, n + 1, means.numCols));
            view.readout("kalmanGap", "Gap from Kalman", gap)
                    .as(Numerals.significant(gap, 1))
                    .in(InferenceMethod.KALMAN.layer().ink());
        }
        view.readout("logLikelihood", "ln $p(X)$, " + likeliest.method.word(), likeliest.logLikelihoods[n])
                .places(2)
                .from("13.63");
        view.claim("curved", kalman == null);
        for (int k = 0; k < filters.length; k++) {
            if (runs[k].knows(n)) {
                offerMean(view, k);
            }
        }
        for (int d = 0; d < angles.length && runs[0].knows(n); d++) {
            if (angles[d] && !Double.isNaN(data.readings.get(n, d))) {
                offerTurn(view, d);
                break;
            }
        }
        view.describe("Step " + (n + 1) + ". " + opening
                + (errors.isEmpty() ? "" : " RMS errors so far: " + String.join(", ", errors) + "."));
    }

    private List<FilterRun> started() {
        List<FilterRun> started = new ArrayList<>();
        for (FilterRun run : runs) {
            if (run.knows(0)) {
                started.add(run);
            }
        }
        return started;
    }

    private void offerTurn(View view, int d) {
        int n = view.step() - 1;
        double bearing = data.readings.get(n, d);
        double aim = expected[0][n][d];
        Expression turns =
                Expression.constant(Portable.round((Angles.nearest(bearing, aim) - bearing) / (2 * Math.PI)));
        view.formula(
                "turn",
                "innovation",
                data.term(n, d).minus(prediction(aim)).plus(turns.times(Expression.literal(2 * Math.PI))),
                new Term("innovation", Ink.OBSERVATION, Angles.nearest(bearing, aim) - aim));
    }

    /** 13.89 for the followed component. */
    private void offerMean(View view, int k) {
        int n = view.step() - 1;
        Expression working = prediction(runs[k].predictions[n]).called("$m$");
        for (int d = 0; d < expected[k][n].length; d++) {
            if (Double.isNaN(data.readings.get(n, d))) {
                continue;
            }
            double aim = expected[k][n][d];
            Expression innovation = angles[d]
                    ? new Term("innovation", Ink.OBSERVATION, Angles.wrap(data.readings.get(n, d) - aim))
                    : data.term(n, d).minus(prediction(aim).called("expected reading"));
            working = working.plus(new Term("gain", Ink.TEXT, gains[k][n][d]).times(innovation));
        }
        InferenceMethod method = runs[k].method;
        view.formula(
                method.word(),
                TimePlots.at("μ", n + 1)
                        + (data.stateNames.areNumbers() ? "" : " of " + data.stateNames.get(data.component)),
                working,
                method.term(runs[k].bell(n).mean()));
    }

    private static Term prediction(double value) {
        return new Term("prediction", Ink.PREDICTION, value);
    }
}
