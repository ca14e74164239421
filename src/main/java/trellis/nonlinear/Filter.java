package trellis.nonlinear;

import java.util.function.IntConsumer;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.GaussianSeries;
import trellis.lds.KalmanFilter;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;

/** A belief about a continuous state. Every step, the first included, is {@link #predict} and then {@link #update}. */
public interface Filter {
    /** Begins the next step, at p(z_n | x_1..x_{n−1}). At the first that is the prior. */
    void predict();

    /** Takes in this step's observation, whose missing entries are NaN. */
    void update(double... observation);

    double[] mean();

    DMatrixRMaj covariance();

    /** ln p(x_1..x_n) for the observations so far, as this filter sees it. */
    double logLikelihood();

    /** Takes a step for each row, and returns the mean and covariance of each p(z_n | x_1..x_n). */
    default GaussianSeries run(DMatrixRMaj observations) {
        return run(observations, step -> {});
    }

    /** The same, passing on the number of each step after its update, when the filter can be read. */
    default GaussianSeries run(DMatrixRMaj observations, IntConsumer afterUpdate) {
        Checks.observations("observations", observations, observations.numCols);
        int steps = observations.numRows;
        int width = mean().length;
        Checks.fits("observations", (double) steps * width * width);
        GaussianSeries filtered =
                new GaussianSeries(new DMatrixRMaj(steps, width), new DMatrixRMaj(steps, width * width));
        for (int n = 0; n < steps; n++) {
            predict();
            update(Matrices.row(observations, n));
            Matrices.setRow(filtered.means(), n, mean());
            Matrices.setRow(filtered.covariances(), n, covariance().data);
            afterUpdate.accept(n);
        }
        return filtered;
    }

    /** Refuses a step whose log evidence is −∞, or NaN from an overflow. */
    static void checkEvidence(double logEvidence, int step) {
        if (logEvidence == Double.NEGATIVE_INFINITY) {
            throw new InvalidInput(
                    Checks.at("observations", step), "has probability zero under the filter's prediction");
        } else if (!Double.isFinite(logEvidence)) {
            throw overflow(step);
        }
    }

    static InvalidInput overflow(int step) {
        return new InvalidInput(
                Checks.at("observations", step),
                "cannot be filtered: the state or its variance overflows here, or " + KalmanFilter.SWAMPED);
    }
}
