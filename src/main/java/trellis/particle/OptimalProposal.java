package trellis.particle;

import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.KalmanFilter;
import trellis.lds.LinearGaussian;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.Affine;
import trellis.nonlinear.GaussianNoise;
import trellis.nonlinear.NonlinearModel;

/**
 * Draws from p(z_n | z_{n−1}, x_n) and weighs by p(x_n | z_{n−1}), so that a weight does not depend on the draw. It is
 * one Kalman step from each particle, which needs a linear observation; the dynamics may curve, and Σ may be singular.
 * Filters and threads may share it.
 */
public final class OptimalProposal implements Proposal {
    private final NonlinearModel model;
    private final LinearGaussian prior;
    private final LinearGaussian diffusion;
    private final LinearGaussian sensor;

    public OptimalProposal(NonlinearModel model) {
        if (!(model.observation() instanceof Affine reading)) {
            throw new InvalidInput("proposal", "can be optimal only if the observation is linear in the state");
        }
        int width = model.stateDimension();
        this.model = model;
        prior = LinearGaussian.prior(model.initialMean(), model.initialCovariance());
        diffusion = new LinearGaussian(Matrices.identity(width), new double[width], model.processNoise());
        sensor = new LinearGaussian(reading.matrix(), reading.offset(), model.observationNoise());
    }

    @Override
    public int stateDimension() {
        return model.stateDimension();
    }

    @Override
    public int observationDimension() {
        return model.observationDimension();
    }

    @Override
    public Optional<TransitionDensity> transitionDensity(int step, DMatrixRMaj previous) {
        return GaussianTransition.of(
                model.transition(), new GaussianNoise("model.processNoise", model.processNoise()), step, previous);
    }

    @Override
    public void propose(
            int step, double[] observation, DMatrixRMaj previous, DMatrixRMaj next, double[] logFactors, Rng rng) {
        if (step > 0) {
            model.transition().apply(step, previous, next);
        }
        KalmanFilter kalman = new KalmanFilter(model.initialMean(), model.initialCovariance());
        for (int i = 0, at = 0; i < next.numRows; i++, at += next.numCols) {
            kalman.reset(next.data, at);
            kalman.predict(step == 0 ? prior : diffusion);
            logFactors[i] = kalman.update(sensor, observation, 0);
            kalman.sample(rng, next.data, at);
        }
    }
}
