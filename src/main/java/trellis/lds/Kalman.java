package trellis.lds;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.kernel.PathDraws;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Rng;

/**
 * Inference on a whole sequence of N×D observations, NaN where missing. Data of probability zero are refused with an
 * {@link InvalidInput} on {@code observations[n]}, the first impossible step.
 */
public final class Kalman {
    private Kalman() {}

    /** The log likelihood and the filtered means and covariances. */
    public static Posterior filter(Lds model, DMatrixRMaj observations) {
        return infer(model, observations, Output.FILTERED_MEANS, Output.FILTERED_COVARIANCES);
    }

    /** The log likelihood and the filtered and smoothed means and covariances. */
    public static Posterior smooth(Lds model, DMatrixRMaj observations) {
        return infer(
                model,
                observations,
                Output.FILTERED_MEANS,
                Output.FILTERED_COVARIANCES,
                Output.SMOOTHED_MEANS,
                Output.SMOOTHED_COVARIANCES);
    }

    /** The log likelihood and just these outputs; {@code Output.values()} asks for everything. */
    public static Posterior infer(Lds model, DMatrixRMaj observations, Output... outputs) {
        return new KalmanRun(model.stateSpace(), observations, outputs).run();
    }

    /** The {@code horizon} steps that follow the observations. */
    public static Forecast forecast(Lds model, DMatrixRMaj observations, int horizon) {
        return forecast(model.stateSpace(), observations, horizon);
    }

    /** The same for a chain that changes from step to step. */
    public static Forecast forecast(StateSpace model, DMatrixRMaj observations, int horizon) {
        int m = model.prior().outputs();
        int d = observations.numCols;
        Checks.range("horizon", horizon, 0, Checks.LARGEST_ARRAY);
        Checks.fits("horizon", (double) horizon * Math.max(m * m, d * d));
        KalmanRun run = new KalmanRun(model, observations);
        run.run();
        KalmanFilter filter = run.filter();
        GaussianSeries states = GaussianSeries.allocate(horizon, horizon, m);
        GaussianSeries readings = GaussianSeries.allocate(horizon, horizon, d);
        double[] missing = new double[d];
        Arrays.fill(missing, Double.NaN);
        for (int h = 0; h < horizon; h++) {
            filter.predict(model.into(observations.numRows + h));
            LinearGaussian sensor = model.sensor().apply(observations.numRows + h);
            boolean failed = Double.isNaN(filter.update(sensor, missing, 0));
            if (filter.belief.swamped() || sensor.link.swampedBy(filter.belief.covarianceFactor())) {
                throw new InvalidInput("horizon", "is too far: after " + h + " steps, " + KalmanFilter.SWAMPED);
            } else if (failed) {
                throw new InvalidInput("horizon", "is too far: the forecast overflows after " + h + " steps");
            }
            states.set(h, filter.mean(), filter.covariance());
            readings.set(h, filter.observationMean(sensor), filter.observationCovariance(sensor));
        }
        return new Forecast(states, readings);
    }

    /** Draws from p(Z | X): a row for each path, which holds its states one after another. More paths extend fewer. */
    public static DMatrixRMaj samplePaths(StateSpace model, DMatrixRMaj observations, int count, Rng rng) {
        return samplePaths(model, observations, count, rng, ForwardPass.TAPE_NUMBERS);
    }

    static DMatrixRMaj samplePaths(StateSpace model, DMatrixRMaj observations, int count, Rng rng, int tapeNumbers) {
        int steps = observations.numRows;
        int m = model.prior().outputs();
        Checks.observations(
                "observations", observations, model.sensor().apply(0).outputs());
        Checks.range("count", count, 1, Checks.LARGEST_ARRAY);
        Checks.fits("count", (double) count * steps * m);
        ForwardPass forward = new ForwardPass(model, steps, true, tapeNumbers);
        forward.start(observations);
        try {
            for (int n = 0; n < steps; n++) {
                forward.predict(n);
                forward.update(n);
            }
        } catch (InvalidInput fault) {
            throw ForwardPass.named(fault);
        }
        DMatrixRMaj paths = new DMatrixRMaj(count, steps * m);
        PathDraws draws = new PathDraws(forward.tape, forward.filter.belief, count);
        for (int n = steps - 1; n >= 0; n--) {
            draws.draw(forward.position(n), rng.stream(n), paths.data, n * m, steps * m);
        }
        return paths;
    }
}
