package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.lds.KalmanFilter;
import trellis.lds.Lds;
import trellis.lds.Lds.Sample;
import trellis.math.Angles;
import trellis.math.Checks;
import trellis.math.Covariances;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * The equations (13.78)–(13.80) with curves f and h in place of A and C: z₁ ~ N(μ₀, P₀), z_n ~ N(f(z_{n−1}), Γ) and
 * x_n ~ N(h(z_n), Σ).
 */
public record NonlinearModel(
        Curve transition,
        DMatrixRMaj processNoise,
        Curve observation,
        DMatrixRMaj observationNoise,
        double[] initialMean,
        DMatrixRMaj initialCovariance)
        implements GaussianModel {
    public NonlinearModel {
        processNoise = new DMatrixRMaj(processNoise);
        observationNoise = new DMatrixRMaj(observationNoise);
        initialCovariance = new DMatrixRMaj(initialCovariance);
        initialMean = initialMean.clone();
        int states = transition.inputs();
        Checks.length("transition", transition.outputs(), states);
        Checks.length("observation[0]", observation.inputs(), states);
        Checks.length("initialMean", initialMean.length, states);
        Checks.finite("initialMean", initialMean);
        checkCovariance("processNoise", processNoise, states);
        checkCovariance("observationNoise", observationNoise, observation.outputs());
        checkCovariance("initialCovariance", initialCovariance, states);
    }

    /** The special case whose curves are straight. */
    public static NonlinearModel of(Lds model) {
        return new NonlinearModel(
                new Affine(model.transition(), model.transitionOffset()),
                model.processNoise(),
                new Affine(model.observation(), model.observationOffset()),
                model.observationNoise(),
                model.initialMean(),
                model.initialCovariance());
    }

    @Override
    public DMatrixRMaj processNoise() {
        return new DMatrixRMaj(processNoise);
    }

    @Override
    public DMatrixRMaj observationNoise() {
        return new DMatrixRMaj(observationNoise);
    }

    @Override
    public DMatrixRMaj initialCovariance() {
        return new DMatrixRMaj(initialCovariance);
    }

    @Override
    public double[] initialMean() {
        return initialMean.clone();
    }

    public int stateDimension() {
        return initialMean.length;
    }

    @Override
    public int observationDimension() {
        return observation.outputs();
    }

    @Override
    public KalmanFilter prior(Linearisation method) {
        return new KalmanFilter(initialMean, initialCovariance);
    }

    @Override
    public NoisyCurve transitionAt(int step) {
        return new NoisyCurve(transition, processNoise());
    }

    @Override
    public NoisyCurve observationAt(int step, double[] reading) {
        // With nothing to read, it does not matter whether the sensor's curve has a slope here.
        int size = observation.outputs();
        return new NoisyCurve(
                Matrices.allMissing(reading)
                        ? new Affine(new DMatrixRMaj(size, stateDimension()), new double[size])
                        : observation,
                observationNoise());
    }

    /** Each noise has its own stream: changing one rescales the same draws, and a longer run extends a shorter. */
    public Sample sample(int steps, Rng rng) {
        int width = stateDimension();
        int readings = observationDimension();
        Checks.range("steps", steps, 1, Checks.LARGEST_ARRAY);
        Checks.fits("steps", (double) steps * Math.max(width, readings));
        Sample sample = new Sample(new DMatrixRMaj(steps, width), new DMatrixRMaj(steps, readings));
        GaussianNoise process = new GaussianNoise("processNoise", processNoise);
        Rng moves = rng.stream("states");
        double[] state =
                new GaussianNoise("initialCovariance", initialCovariance).around(initialMean, rng.stream("start"));
        for (int n = 0; n < steps; n++) {
            if (n > 0) {
                state = process.around(transition.at(n, state), moves);
            }
            Matrices.setRow(sample.states(), n, state);
            Matrices.setRow(sample.observations(), n, observation.at(n, state));
        }
        new GaussianNoise("observationNoise", observationNoise).addTo(sample.observations(), rng.stream("noise"));
        for (int i = 0; i < steps * readings; i++) {
            if (observation.isAngle(i % readings)) {
                sample.observations().data[i] = Angles.wrap(sample.observations().data[i]);
            }
        }
        Checks.overflow("steps", sample.observations());
        Checks.overflow("steps", sample.states());
        return sample;
    }

    private static void checkCovariance(String field, DMatrixRMaj covariance, int size) {
        Checks.shape(field, covariance, size, size);
        Covariances.factor(field, covariance);
    }
}
