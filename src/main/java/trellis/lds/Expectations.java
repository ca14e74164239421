package trellis.lds;

import java.util.Collection;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Matrices;

/** The E step (13.105–13.107): smooths each sequence and hands every link's residuals to its regression. */
final class Expectations {
    private static final double[] ONE = {1};

    final Regression start;
    final Regression dynamics;
    final Regression sensor;

    private final Lds model;
    private final LinearGaussian dynamicsLink;
    private final LinearGaussian sensorLink;
    private final boolean learnsDynamics;
    private final boolean learnsSensor;
    private final ForwardPass forward;
    private final BackwardPass backward;
    private final double[] laterMean;
    private final double[] stateResidual;
    private final double[] observationResidual;

    /** Filters the observation noise of a partly missing row, given the part of it that was seen. */
    private final KalmanFilter unseen;

    private final LinearGaussian noisePrior;
    private final LinearGaussian noiseSensor;

    Expectations(Lds model, Collection<Parameter> learn, int longest) {
        this.model = model;
        int m = model.stateSize();
        int d = model.observationSize();
        StateSpace chain = model.stateSpace();
        dynamicsLink = chain.into(1);
        sensorLink = chain.sensor().apply(0);
        // The initial mean is a regression on the constant 1.
        start = new Regression(chain.prior(), learn.contains(Parameter.INITIAL_MEAN) ? 1 : 0);
        dynamics = new Regression(dynamicsLink, learn.contains(Parameter.TRANSITION) ? m : 0);
        sensor = new Regression(sensorLink, learn.contains(Parameter.OBSERVATION) ? m : 0);
        learnsDynamics = learn.contains(Parameter.TRANSITION) || learn.contains(Parameter.PROCESS_NOISE);
        learnsSensor = learn.contains(Parameter.OBSERVATION) || learn.contains(Parameter.OBSERVATION_NOISE);
        forward = new ForwardPass(chain, longest, true, ForwardPass.TAPE_NUMBERS);
        backward =
                new BackwardPass(forward, learnsDynamics ? BackwardPass.Depth.PAIRS : BackwardPass.Depth.COVARIANCES);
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
        backward.start(last);
        for (int n = last; n >= 0; n--) {
            if (n < last) {
                Triangles.copy(backward.mean, 0, laterMean, 0, laterMean.length);
                backward.retreat(n);
                if (learnsDynamics) {
                    addTransition();
                }
            }
            if (learnsSensor) {
                addObservation(observations.data, n * observations.numCols);
            }
        }
        subtract(backward.mean, 0, model.initialMean(), stateResidual);
        start.spread(new DMatrixRMaj(1, 0), backward.factor.copy());
        start.add(ONE, stateResidual);
        return forward.logLikelihood();
    }

    private void addTransition() {
        if (backward.changed) {
            DMatrixRMaj residual = Factors.product(dynamicsLink.matrix, backward.earlier);
            subtract(backward.later.data, 0, residual.data, residual.data);
            dynamics.spread(backward.earlier, residual);
        }
        dynamicsLink.mean(backward.mean, stateResidual);
        subtract(laterMean, 0, stateResidual, stateResidual);
        dynamics.add(backward.mean, stateResidual);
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
        sensorLink.mean(backward.mean, residual);
        subtract(x, from, residual, residual);
        if (missing > 0) {
            unseen.reset(noisePrior.offset, 0);
            unseen.predict(noisePrior);
            unseen.update(noiseSensor, residual, 0);
            Triangles.copy(unseen.liveMean(), 0, residual, 0, residual.length);
        }
        // The factors always change when the missing pattern does.
        if (backward.changed) {
            DMatrixRMaj spread = Factors.product(sensorLink.matrix, backward.factor);
            for (int i = 0; i < spread.data.length; i++) {
                spread.data[i] = -spread.data[i];
            }
            if (missing > 0) {
                DMatrixRMaj rest = Matrices.of(residual.length, residual.length, unseen.factor);
                spread = Factors.beside(Factors.product(unseen.gain(), spread), rest);
            }
            sensor.spread(backward.factor, spread);
        }
        sensor.add(backward.mean, residual);
    }

    private static void subtract(double[] values, int from, double[] expected, double[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] = values[from + i] - expected[i];
        }
    }
}
