package trellis.demos.nonlinear;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Readout;
import trellis.demo.View;
import trellis.demo.kit.Band;
import trellis.demo.kit.GaussianCurve;
import trellis.lds.GaussianSeries;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.nonlinear.Filter;
import trellis.plot.text.Numerals;

/** What one filter believed after each step. Steps that it has not reached are NaN. */
public final class FilterRun {
    public final InferenceMethod method;
    public final GaussianSeries beliefs;

    /** ln p(x_1..x_n). */
    public final double[] logLikelihoods;

    /** The followed component of each predicted mean. */
    public final double[] predictions;

    private final ModelSeries data;
    private @Nullable InvalidInput failure;

    public FilterRun(InferenceMethod method, ModelSeries data) {
        this.method = method;
        this.data = data;
        int size = data.states.numCols;
        beliefs = new GaussianSeries(
                Matrices.of(data.length, size, unknown(size)),
                Matrices.of(data.length, size * size, unknown(size * size)));
        logLikelihoods = unknown(1);
        predictions = unknown(1);
    }

    public void step(Filter filter, int n) {
        filter.predict();
        update(filter, n);
    }

    /** Takes the step unless the filter has failed, here or before, and says whether it did. */
    public boolean tryStep(Filter filter, int n) {
        try {
            if (failure == null) {
                step(filter, n);
            }
        } catch (InvalidInput why) {
            failure = why;
        }
        return failure == null;
    }

    /** Why {@link #tryStep} gave up; null if it has not. */
    public @Nullable InvalidInput failure() {
        return failure;
    }

    /** The second half of a step. */
    public void update(Filter filter, int n) {
        predictions[n] = filter.mean()[data.component];
        filter.update(data.reading(n));
        keep(n, filter.mean(), filter.covariance(), filter.logLikelihood());
    }

    public void keep(int n, double[] mean, DMatrixRMaj covariance, double logLikelihood) {
        Matrices.setRow(beliefs.means(), n, mean);
        Matrices.setRow(beliefs.covariances(), n, covariance.data);
        logLikelihoods[n] = logLikelihood;
    }

    /** The Kalman filter's run, without its likelihoods. */
    public static FilterRun kalman(Lds model, ModelSeries data) {
        FilterRun run = new FilterRun(InferenceMethod.KALMAN, data);
        GaussianSeries filtered = Kalman.filter(model, data.readings).filtered();
        for (int n = 0; n < data.length; n++) {
            run.keep(n, filtered.mean(n), filtered.covariance(n), Double.NaN);
        }
        return run;
    }

    public boolean knows(int n) {
        return !Double.isNaN(bell(n).mean());
    }

    /** c_n (13.91). */
    public double evidence(int n) {
        return Portable.exp(logLikelihoods[n] - (n == 0 ? 0 : logLikelihoods[n - 1]));
    }

    public GaussianCurve bell(int n) {
        return new GaussianCurve(beliefs.means().get(n, data.component), beliefs.variance(n, data.component));
    }

    public Band band() {
        return Band.of(beliefs, data.component);
    }

    /** The RMS distance of the means from these states, over the first steps and this many components from the followed one. */
    public double distance(DMatrixRMaj states, int steps, int components) {
        double sum = 0;
        for (int i = 0; i < steps * components; i++) {
            int d = data.component + i % components;
            double error = beliefs.means().get(i / components, d) - states.get(i / components, d);
            sum += error * error;
        }
        return Math.sqrt(sum / steps);
    }

    /** Offers the RMS error so far as a readout, and returns it as words. */
    public String reportError(View view, int components) {
        double error = distance(data.states, view.step(), components);
        Readout readout = method.readout(view, "Error", "RMS error", error);
        // A reader's own model may have any scale.
        if (!data.stateNames.areNumbers()) {
            readout.as(Numerals.significant(error, 3));
        }
        return method.word() + " " + readout.text();
    }

    public DataTable addTo(DataTable table) {
        data.stateNames.addColumns(table, method.word() + " mean", beliefs.means());
        if (data.stateNames.areNumbers()) {
            return table.columns(method.word() + " covariance #", beliefs.covariances());
        }
        for (int d = 0; d < data.states.numCols; d++) {
            int state = d;
            table.column(method.word() + " variance " + data.stateNames.get(d), n -> beliefs.variance(n, state));
        }
        return table;
    }

    private double[] unknown(int columns) {
        return Vectors.of(data.length * columns, i -> Double.NaN);
    }
}
