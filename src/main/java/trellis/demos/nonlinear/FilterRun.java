package trellis.demos.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.View;
import trellis.demo.kit.Band;
import trellis.demo.kit.Bell;
import trellis.lds.GaussianSeries;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.nonlinear.Filter;

/** What one filter believed after each step. Steps that it has not reached are NaN. */
public final class FilterRun {
    public final InferenceMethod method;
    public final GaussianSeries beliefs;

    /** ln p(x_1..x_n). */
    public final double[] logLikelihoods;

    /** The first component of each predicted mean. */
    public final double[] predictions;

    private final EditableSeries data;

    public FilterRun(InferenceMethod method, EditableSeries data) {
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

    /** The second half of a step. */
    public void update(Filter filter, int n) {
        predictions[n] = filter.mean()[0];
        filter.update(data.reading(n));
        keep(n, filter.mean(), filter.covariance(), filter.logLikelihood());
    }

    public void keep(int n, double[] mean, DMatrixRMaj covariance, double logLikelihood) {
        Matrices.setRow(beliefs.means(), n, mean);
        Matrices.setRow(beliefs.covariances(), n, covariance.data);
        logLikelihoods[n] = logLikelihood;
    }

    /** The Kalman filter's run, without its likelihoods. */
    public static FilterRun kalman(Lds model, EditableSeries data) {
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

    public Bell bell(int n) {
        return new Bell(beliefs.means().get(n, 0), beliefs.variance(n, 0));
    }

    public Band band() {
        return Band.of(beliefs, 0);
    }

    /** The RMS distance of the means from these states, over the first steps and the first components. */
    public double distance(DMatrixRMaj states, int steps, int components) {
        double sum = 0;
        for (int i = 0; i < steps * components; i++) {
            double error =
                    beliefs.means().get(i / components, i % components) - states.get(i / components, i % components);
            sum += error * error;
        }
        return Math.sqrt(sum / steps);
    }

    /** Offers the RMS error so far as a readout, and returns it as words. */
    public String reportError(View view, int components) {
        double error = distance(data.states, view.step(), components);
        return method.word() + " "
                + method.readout(view, "Error", "RMS error", error).text();
    }

    public DataTable addTo(DataTable table) {
        return table.columns(method.word() + " mean #", beliefs.means())
                .columns(method.word() + " covariance #", beliefs.covariances());
    }

    private double[] unknown(int columns) {
        return Vectors.of(data.length * columns, i -> Double.NaN);
    }
}
