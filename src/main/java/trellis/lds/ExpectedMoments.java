package trellis.lds;

import java.util.Collection;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.kernel.FactoredLink;
import trellis.lds.kernel.SmoothedBelief;
import trellis.lds.kernel.SquareRoots;
import trellis.math.Vectors;

/** The E step (13.105–13.107): smooths each sequence and hands every link's residuals to its regression. */
final class ExpectedMoments {
    private static final double[] ONE = {1};

    final LinkRegression start;
    final LinkRegression dynamics;
    final LinkRegression sensor;

    private final FactoredLink dynamicsLink;
    private final FactoredLink sensorLink;
    private final boolean learnsDynamics;
    private final boolean learnsSensor;
    private final ForwardPass forward;
    private final KalmanSmoother smoother;
    private final SmoothedBelief smoothed;
    private final double[] laterMean;
    private final double[] stateResidual;
    private final double[] observationResidual;

    /** Filters the observation noise of a partly missing row, given the part of it that was seen. */
    private final KalmanFilter unseen;

    private final LinearGaussian noisePrior;
    private final LinearGaussian noiseSensor;

    ExpectedMoments(Lds model, Collection<Parameter> learn, int longest) {
        int m = model.stateSize();
        int d = model.observationSize();
        StateSpace chain = model.stateSpace();
        dynamicsLink = chain.into(1).link;
        sensorLink = chain.sensor().apply(0).link;
        // The initial mean is a regression on the constant 1.
        start = new LinkRegression(chain.prior().link, learn.contains(Parameter.INITIAL_MEAN) ? 1 : 0);
        dynamics = new LinkRegression(dynamicsLink, learn.contains(Parameter.TRANSITION) ? m : 0);
        sensor = new LinkRegression(sensorLink, learn.contains(Parameter.OBSERVATION) ? m : 0);
        learnsDynamics = learn.contains(Parameter.TRANSITION) || learn.contains(Parameter.PROCESS_NOISE);
        learnsSensor = learn.contains(Parameter.OBSERVATION) || learn.contains(Parameter.OBSERVATION_NOISE);
        forward = new ForwardPass(chain, longest, true, ForwardPass.TAPE_NUMBERS);
        smoother = new KalmanSmoother(
                forward, learnsDynamics ? SmoothedBelief.Depth.PAIRS : SmoothedBelief.Depth.COVARIANCES);
        smoothed = smoother.belief;
        laterMean = new double[m];
        stateResidual = new double[m];
        observationResidual = new double[d];
        unseen = new KalmanFilter(d, false);
        noisePrior = LinearGaussian.prior(new double[d], model.observationNoise());
        noiseSensor = LinearGaussian.identity(d);
    }

    /** Adds a sequence and returns its log likelihood. */
    double add(DMatrixRMaj observations) {
        int last = observations.numRows - 1;
        forward.start(observations);
        for (int n = 0; n <= last; n++) {
            forward.predict(n);
            forward.update(n);
        }
        smoother.smooth(last);
        for (int n = last; n >= 0; n--) {
            if (n < last) {
                Vectors.copy(smoothed.mean(), 0, laterMean, 0, laterMean.length);
                smoother.smooth(n);
                if (learnsDynamics) {
                    addTransition();
                }
            }
            if (learnsSensor) {
                addObservation(observations.data, n * observations.numCols);
            }
        }
        subtract(smoothed.mean(), 0, start.link.offset, stateResidual);
        start.setFactor(new DMatrixRMaj(1, 0), smoothed.factor().copy());
        start.add(ONE, stateResidual);
        return forward.logLikelihood();
    }

    private void addTransition() {
        if (smoothed.changed()) {
            DMatrixRMaj residual = SquareRoots.product(dynamicsLink.matrix, smoothed.earlier);
            subtract(smoothed.later.data, 0, residual.data, residual.data);
            dynamics.setFactor(smoothed.earlier, residual);
        }
        dynamicsLink.mean(smoothed.mean(), stateResidual);
        subtract(laterMean, 0, stateResidual, stateResidual);
        dynamics.add(smoothed.mean(), stateResidual);
    }

    private void addObservation(double[] x, int from) {
        double[] residual = observationResidual;
        int missing = 0;
        for (int i = 0; i < residual.length; i++) {
            missing += Double.isNaN(x[from + i]) ? 1 : 0;
        }
        if (missing == residual.length) {
            return;
        }
        sensorLink.mean(smoothed.mean(), residual);
        subtract(x, from, residual, residual);
        if (missing > 0) {
            unseen.reset(noisePrior.link.offset, 0);
            unseen.predict(noisePrior);
            unseen.update(noiseSensor, residual, 0);
            Vectors.copy(unseen.belief.mean(), 0, residual, 0, residual.length);
        }
        // The factors always change when the missing pattern does.
        if (smoothed.changed()) {
            DMatrixRMaj spread = SquareRoots.product(sensorLink.matrix, smoothed.factor());
            for (int i = 0; i < spread.data.length; i++) {
                spread.data[i] = -spread.data[i];
            }
            if (missing > 0) {
                DMatrixRMaj rest = unseen.belief.covarianceFactor();
                spread = SquareRoots.beside(SquareRoots.product(unseen.gain(), spread), rest);
            }
            sensor.setFactor(smoothed.factor(), spread);
        }
        sensor.add(smoothed.mean(), residual);
    }

    private static void subtract(double[] values, int from, double[] expected, double[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] = values[from + i] - expected[i];
        }
    }
}
