package trellis.particle;

import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.GaussianNoise;
import trellis.nonlinear.NonlinearModel;

/** Samples and scores a model with Gaussian noise. Filters and threads may share it. */
public final class Bootstrap implements ParticleModel {
    private final NonlinearModel model;
    private final GaussianNoise processNoise;
    private final GaussianNoise observationNoise;

    public Bootstrap(NonlinearModel model) {
        this.model = model;
        this.processNoise = new GaussianNoise("model.processNoise", model.processNoise());
        this.observationNoise = new GaussianNoise("model.observationNoise", model.observationNoise());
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
    public void start(DMatrixRMaj particles, Rng rng) {
        Matrices.fillRows(particles, particles.numRows, model.initialMean());
        new GaussianNoise("model.initialCovariance", model.initialCovariance()).addTo(particles, rng);
    }

    @Override
    public void move(int step, DMatrixRMaj previous, DMatrixRMaj next, Rng rng) {
        model.transition().apply(step, previous, next);
        processNoise.addTo(next, rng);
    }

    @Override
    public Optional<TransitionDensity> transitionDensity(int step, DMatrixRMaj previous) {
        return GaussianTransition.of(model.transition(), processNoise, step, previous);
    }

    /** @throws InvalidInput if the noise in the observed entries is singular */
    @Override
    public void score(int step, double[] observation, DMatrixRMaj particles, double[] logLikelihoods) {
        DMatrixRMaj expected = new DMatrixRMaj(particles.numRows, observationDimension());
        model.observation().apply(step, particles, expected);
        observationNoise.logDensities(observation, expected, model.observation(), logLikelihoods);
    }
}
