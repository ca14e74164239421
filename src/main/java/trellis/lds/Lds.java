package trellis.lds;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;
import trellis.math.Covariances;
import trellis.math.InvalidInput;
import trellis.math.Rng;

/**
 * A linear dynamical system (13.75–13.77, with the offsets of 13.127–13.128). Any covariance may be singular or zero.
 * It never changes: arrays are copied on the way in and out.
 *
 * @param transition A, M×M: z_n ~ N(A z_{n−1} + transitionOffset, Γ)
 * @param processNoise Γ, M×M
 * @param observation C, D×M: x_n ~ N(C z_n + observationOffset, Σ)
 * @param observationNoise Σ, D×D
 * @param initialMean μ₀: the first state is N(μ₀, P₀), with no prediction before the first update
 * @param initialCovariance P₀, M×M
 */
public record Lds(
        DMatrixRMaj transition,
        DMatrixRMaj processNoise,
        DMatrixRMaj observation,
        DMatrixRMaj observationNoise,
        double[] initialMean,
        DMatrixRMaj initialCovariance,
        double[] transitionOffset,
        double[] observationOffset) {
    /** The most state components, and the most observed columns. */
    public static final int LARGEST_DIMENSION = 500;

    public Lds {
        transition = new DMatrixRMaj(transition);
        processNoise = new DMatrixRMaj(processNoise);
        observation = new DMatrixRMaj(observation);
        observationNoise = new DMatrixRMaj(observationNoise);
        initialCovariance = new DMatrixRMaj(initialCovariance);
        initialMean = initialMean.clone();
        transitionOffset = transitionOffset.clone();
        observationOffset = observationOffset.clone();
        int m = dimension("transition", transition);
        int d = dimension("observation", observation);
        checkMatrix("transition", transition, m, m);
        checkCovariance("processNoise", processNoise, m);
        checkMatrix("observation", observation, d, m);
        checkCovariance("observationNoise", observationNoise, d);
        checkVector("initialMean", initialMean, m);
        checkCovariance("initialCovariance", initialCovariance, m);
        checkVector("transitionOffset", transitionOffset, m);
        checkVector("observationOffset", observationOffset, d);
    }

    /** A system without offsets. */
    public Lds(
            DMatrixRMaj transition,
            DMatrixRMaj processNoise,
            DMatrixRMaj observation,
            DMatrixRMaj observationNoise,
            double[] initialMean,
            DMatrixRMaj initialCovariance) {
        this(
                transition,
                processNoise,
                observation,
                observationNoise,
                initialMean,
                initialCovariance,
                new double[transition.numRows],
                new double[observation.numRows]);
    }

    @Override
    public DMatrixRMaj transition() {
        return new DMatrixRMaj(transition);
    }

    @Override
    public DMatrixRMaj processNoise() {
        return new DMatrixRMaj(processNoise);
    }

    @Override
    public DMatrixRMaj observation() {
        return new DMatrixRMaj(observation);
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

    @Override
    public double[] transitionOffset() {
        return transitionOffset.clone();
    }

    @Override
    public double[] observationOffset() {
        return observationOffset.clone();
    }

    /** M. */
    public int stateSize() {
        return transition.numRows;
    }

    /** D. */
    public int observationSize() {
        return observation.numRows;
    }

    /** p(z₁). This and the next two factorise a covariance, so keep the result. */
    public LinearGaussian prior() {
        return LinearGaussian.prior(initialMean, initialCovariance);
    }

    /** p(z_n | z_{n−1}). */
    public LinearGaussian dynamics() {
        return new LinearGaussian(transition, transitionOffset, processNoise);
    }

    /** p(x_n | z_n). */
    public LinearGaussian sensor() {
        return new LinearGaussian(observation, observationOffset, observationNoise);
    }

    public StateSpace stateSpace() {
        LinearGaussian dynamics = dynamics();
        LinearGaussian sensor = sensor();
        return new StateSpace(prior(), n -> dynamics, n -> sensor);
    }

    /**
     * Draws states and observations (13.78–13.83). The two noises have streams of their own, so changing a noise
     * level rescales the same draws, and a longer sample extends a shorter one.
     */
    public Sample sample(int steps, Rng rng) {
        return stateSpace().sample(steps, rng);
    }

    /** A draw from p(Z, X): N×M states and N×D observations. */
    public record Sample(DMatrixRMaj states, DMatrixRMaj observations) {}

    private static int dimension(String field, DMatrixRMaj matrix) {
        if (matrix.numRows < 1 || matrix.numRows > LARGEST_DIMENSION) {
            throw new InvalidInput(
                    field, "must have from 1 to " + LARGEST_DIMENSION + " rows, but has " + matrix.numRows);
        }
        return matrix.numRows;
    }

    private static void checkVector(String field, double[] vector, int size) {
        Checks.length(field, vector.length, size);
        Checks.finite(field, vector);
    }

    private static void checkMatrix(String field, DMatrixRMaj matrix, int rows, int columns) {
        Checks.shape(field, matrix, rows, columns);
        Checks.finite(field, matrix);
    }

    private static void checkCovariance(String field, DMatrixRMaj covariance, int size) {
        Checks.shape(field, covariance, size, size);
        Covariances.factor(field, covariance);
    }
}
