package trellis.demos.nonlinear.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demos.nonlinear.EditableSeries;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.StepwiseFigure;
import trellis.demos.nonlinear.TimePlots;
import trellis.lds.Lds;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.nonlinear.GaussianFilter;
import trellis.nonlinear.Linearisation;
import trellis.nonlinear.Moments;
import trellis.nonlinear.NonlinearModel;
import trellis.particle.Bootstrap;
import trellis.particle.ParticleFilter;
import trellis.particle.ParticleSettings;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Numerals;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** The extended, unscented and particle filters on the same readings of any model. */
public abstract class FilterComparisonFigure extends StepwiseFigure {
    private static final int CLOUD = 150;

    /** Dots, since its line would hide the ones that it equals. */
    private static final Layer KALMAN_DOTS =
            new Layer("kalman", "Kalman", InferenceMethod.KALMAN.layer().ink(), Layer.Swatch.DOT);

    protected final NonlinearModel model;
    protected final EditableSeries data;

    /** Extended, unscented, particles. */
    protected final FilterRun[] runs;

    /** A few of each step's particles, after resampling. */
    protected final DMatrixRMaj[] clouds;

    private final GaussianFilter[] filters;
    private final double[][][] gains;
    private final double[][][] expected;
    private final ParticleFilter particles;
    private final @Nullable FilterRun kalman;

    protected FilterComparisonFigure(ComparisonSetup setup) {
        model = setup.model();
        data = setup.data();
        runs = new FilterRun[] {
            new FilterRun(InferenceMethod.EXTENDED, data),
            new FilterRun(InferenceMethod.UNSCENTED, data),
            new FilterRun(InferenceMethod.PARTICLES, data)
        };
        filters = new GaussianFilter[] {
            new GaussianFilter(model, Linearisation.EXTENDED), new GaussianFilter(model, Linearisation.UNSCENTED)
        };
        gains = new double[2][data.length][];
        expected = new double[2][data.length][];
        clouds = new DMatrixRMaj[data.length];
        particles = new ParticleFilter(
                new Bootstrap(model), data.readings, new ParticleSettings(setup.particles()), setup.rng());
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
            runs[k].step(filters[k], n);
            gains[k][n] = Matrices.row(filters[k].gain(), 0);
            expected[k][n] = filters[k].expectedObservation();
        }
        particles.predict();
        particles.update();
        Moments moments = Moments.of(particles.particles(), particles.weights());
        runs[2].keep(
                n, moments.mean(), moments.covariance(), particles.estimates().logLikelihood());
        weighed(n, particles);
        particles.resample();
        DMatrixRMaj all = particles.particles();
        clouds[n] = new DMatrixRMaj(Math.min(CLOUD, all.numRows), all.numCols);
        for (int i = 0; i < clouds[n].numRows; i++) {
            Matrices.setRow(clouds[n], i, Matrices.row(all, i * all.numRows / clouds[n].numRows));
        }
    }

    /** A chance to read the particles between weighing and resampling. */
    protected void weighed(int n, ParticleFilter filter) {}

    @Override
    public final List<DataTable> tables() {
        DataTable table = data.table();
        for (FilterRun run : runs) {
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
    protected final Box drawOverTime(View view, Axis states, String name, String readings, Consumer<Plot> under) {
        Scene scene = view.scene();
        if (scene.isLow()) {
            return scene.box();
        }
        boolean narrow = scene.isNarrow();
        Box[] parts = narrow ? scene.box().rows(6, 1.5, 1) : scene.box().columns(14, 1.35, 1);
        Box[] side = narrow ? parts[1].columns(0, 1.4, 1) : parts[1].rows(6, 2.1, 1);
        Box[] rows = parts[0].inset(0, 0, 0, Scene.FOOT).rows(4, 1, 1, 1);
        for (int k = 0; k < runs.length; k++) {
            InferenceMethod method = runs[k].method;
            Axis y = Axis.linear(method.layer().label() + ": " + name, states.min(), states.max());
            Plot plot = scene.plot(
                    rows[k].inset(0, 0, 0, k == 2 ? -Scene.FOOT : 0), TimePlots.time(data.length, k == 2), y);
            under.accept(TimePlots.cursor(plot, view.step()));
            data.drawTruth(plot, view.step());
            runs[k].band().draw(method.pen(plot), view.step());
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
                        Axis.covering(narrow ? "reading" : readings, data.sampled.data)),
                0);
        return side[0];
    }

    /** The readouts, formulas and description. Errors are in the state's first {@code components}. */
    protected final void report(
            View view, int components, FilterRun likeliest, @Nullable FilterRun fourth, String opening) {
        int n = view.step() - 1;
        List<String> errors = new ArrayList<>();
        for (FilterRun run : runs) {
            errors.add(run.reportError(view, components));
        }
        if (fourth != null && kalman == null) {
            errors.add(fourth.reportError(view, components));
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
        offerMean(view, 0);
        offerMean(view, 1);
        if (model.observation().isAngle(1) && data.isRead(n)) {
            double bearing = data.readings.get(n, 1);
            double aim = expected[0][n][1];
            Expression turns =
                    Expression.constant(Portable.round((Angles.nearest(bearing, aim) - bearing) / (2 * Math.PI)));
            view.formula(
                    "turn",
                    "innovation",
                    data.term(n, 1).minus(prediction(aim)).plus(turns.times(Expression.literal(2 * Math.PI))),
                    new Term("innovation", Ink.OBSERVATION, Angles.nearest(bearing, aim) - aim));
        }
        view.describe("Step " + (n + 1) + ". " + opening + " RMS errors so far: " + String.join(", ", errors) + ".");
    }

    /** 13.89 for the state's first component. */
    private void offerMean(View view, int k) {
        int n = view.step() - 1;
        Expression working = prediction(runs[k].predictions[n]).called("$m$");
        for (int d = 0; d < expected[k][n].length && data.isRead(n); d++) {
            double aim = expected[k][n][d];
            Expression innovation = model.observation().isAngle(d)
                    ? new Term("innovation", Ink.OBSERVATION, Angles.wrap(data.readings.get(n, d) - aim))
                    : data.term(n, d).minus(prediction(aim).called("expected reading"));
            working = working.plus(new Term("gain", Ink.TEXT, gains[k][n][d]).times(innovation));
        }
        InferenceMethod method = runs[k].method;
        view.formula(
                method.word(),
                TimePlots.at("μ", n + 1),
                working,
                method.term(runs[k].bell(n).mean()));
    }

    private static Term prediction(double value) {
        return new Term("prediction", Ink.PREDICTION, value);
    }
}
