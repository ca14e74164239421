package trellis.demos.nonlinear.comparison;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demos.nonlinear.BlendedCurve;
import trellis.demos.nonlinear.EditableSeries;
import trellis.demos.nonlinear.ModelSeries;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.lds.Lds;
import trellis.math.Rng;
import trellis.nonlinear.GaussianModel;
import trellis.nonlinear.NonlinearModel;
import trellis.particle.Bootstrap;
import trellis.particle.ParticleSettings;
import trellis.particle.Proposal;

/**
 * What the filters of a comparison are run on.
 *
 * @param gaussian the model for the extended and unscented filters; null if they do not apply
 * @param linear the same model, if it is linear, so that the Kalman filter can be shown too
 * @param rng for the particle filter
 */
public record ComparisonSetup(
        Proposal model,
        @Nullable GaussianModel gaussian,
        @Nullable Lds linear,
        ModelSeries data,
        ParticleSettings particles,
        Rng rng) {
    /** On data sampled from the model, which is read once in every {@code interval} steps. */
    static ComparisonSetup sampled(Inputs inputs, NonlinearModel model, int interval) {
        var sample = model.sample(NonlinearParameters.LENGTH.get(inputs), inputs.random("run"));
        DMatrixRMaj read = sample.observations();
        for (int i = 0; i < read.getNumElements(); i++) {
            read.data[i] = i / read.numCols % interval == 0 ? read.data[i] : Double.NaN;
        }
        return new ComparisonSetup(
                new Bootstrap(model),
                model,
                linear(model),
                new EditableSeries(inputs, NonlinearParameters.READINGS, sample.states(), read),
                new ParticleSettings(NonlinearParameters.PARTICLES.get(inputs)),
                inputs.random("filter"));
    }

    private static @Nullable Lds linear(NonlinearModel model) {
        return model.transition() instanceof BlendedCurve f
                        && model.observation() instanceof BlendedCurve g
                        && f.bend() == 0
                ? new Lds(
                        f.line(),
                        model.processNoise(),
                        g.line(),
                        model.observationNoise(),
                        model.initialMean(),
                        model.initialCovariance())
                : null;
    }
}
