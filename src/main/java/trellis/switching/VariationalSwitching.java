package trellis.switching;

import java.util.ArrayList;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.GaussianSeries;
import trellis.lds.KalmanRun;
import trellis.lds.Lds;
import trellis.lds.LinearGaussian;
import trellis.lds.Output;
import trellis.lds.Posterior;
import trellis.lds.StateSpace;
import trellis.math.Checks;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.nonlinear.GaussianNoise;

/**
 * Variational inference for the switching state space model, with q = q(S) Π_k q(Z_k). A round smooths each system with
 * its sensor's noise divided by its responsibility h_nk = q(s_n = k), and then smooths the regimes with each system's
 * expected log density as its emission. Under {@link trellis.math.Em} the rounds raise a lower bound on ln p(X).
 */
public final class VariationalSwitching implements Learner<SwitchingPosterior> {
    /** Rounds from {@link #HOTTEST}, each halving the way to 1, end at a temperature of 1.05. */
    public static final int ANNEALING_ROUNDS = 12;

    private static final double HOTTEST = 100;

    /** A reading with less responsibility counts as missing. The bound allows for it exactly. */
    private static final double LEAST_RESPONSIBILITY = 1e-100;

    private final SwitchingStateSpace model;
    private final DMatrixRMaj observations;
    private final int width;

    public VariationalSwitching(SwitchingStateSpace model, DMatrixRMaj observations) {
        width = model.offset(model.chain().size());
        Checks.observations("observations", observations, model.systems().get(0).observationSize());
        double side = Math.max(width, observations.numCols);
        Checks.fits("observations", observations.numRows * side * side);
        this.model = model;
        this.observations = observations;
    }

    /** One round from equal responsibilities. From this start, the first guess at the regimes tends to stick. */
    public SwitchingPosterior evenStart() {
        return round(even(), 1);
    }

    /** Rounds in which the readings count for little at first, so that no system claims them too early. */
    public SwitchingPosterior annealedStart() {
        double temperature = HOTTEST;
        SwitchingPosterior posterior = round(even(), temperature);
        for (int i = 1; i < ANNEALING_ROUNDS; i++) {
            temperature = (temperature + 1) / 2;
            posterior = round(posterior.regimes(), temperature);
        }
        return round(posterior.regimes(), 1);
    }

    @Override
    public Round<SwitchingPosterior> improve(SwitchingPosterior posterior) {
        return new Round<>(posterior.logLikelihood(), round(posterior.regimes(), 1), new ArrayList<>());
    }

    /** A round on the model whose emissions are raised to the power 1/temperature. */
    private SwitchingPosterior round(DMatrixRMaj responsibilities, double temperature) {
        int steps = observations.numRows;
        DMatrixRMaj scores = new DMatrixRMaj(steps, responsibilities.numCols);
        GaussianSeries states =
                new GaussianSeries(new DMatrixRMaj(steps, width), new DMatrixRMaj(steps, width * width));
        double divergence = 0;
        for (int k = 0; k < scores.numCols; k++) {
            double[] shares = Matrices.column(responsibilities, k);
            for (int n = 0; n < steps; n++) {
                shares[n] = shares[n] < LEAST_RESPONSIBILITY ? 0 : shares[n] / temperature;
            }
            Posterior posterior = smooth(model.systems().get(k), shares);
            divergence += score(k, shares, posterior, scores);
            store(posterior.smoothed(), model.offset(k), states);
        }
        for (int i = 0; i < scores.getNumElements(); i++) {
            scores.data[i] /= temperature;
        }
        var regimes = model.chain().smooth(scores);
        return new SwitchingPosterior(regimes.logLikelihood() - divergence, regimes.smoothed(), states);
    }

    private Posterior smooth(Lds system, double[] shares) {
        int columns = observations.numCols;
        DMatrixRMaj readings = new DMatrixRMaj(observations);
        for (int n = 0; n < shares.length; n++) {
            if (shares[n] == 0) {
                Arrays.fill(readings.data, n * columns, (n + 1) * columns, Double.NaN);
            }
        }
        LinearGaussian dynamics = system.dynamics();
        LinearGaussian sensor = system.sensor();
        StateSpace weakened = new StateSpace(
                system.prior(),
                n -> dynamics,
                n -> shares[n] > 0 && shares[n] < 1 ? sensor.weakened(shares[n]) : sensor);
        return new KalmanRun(
                        weakened, readings, Output.SMOOTHED_MEANS, Output.SMOOTHED_COVARIANCES, Output.SMOOTHED_SIGNALS)
                .run();
    }

    /**
     * Writes E ln p(x_n | z_nk) under q to column k, and returns KL(q(Z_k) ‖ p(Z_k)). Since q is the posterior under the
     * weakened sensor, that is the expected log density of its readings less their log likelihood.
     */
    private double score(int k, double[] shares, Posterior posterior, DMatrixRMaj scores) {
        GaussianNoise noise =
                new GaussianNoise("observationNoise", model.systems().get(k).observationNoise());
        GaussianSeries signals = posterior.smoothedSignals();
        DMatrixRMaj certain = new DMatrixRMaj(observations.numCols, observations.numCols);
        double expected = 0;
        for (int n = 0; n < shares.length; n++) {
            double[] x = Matrices.row(observations, n);
            double score = noise.expectedLogDensity(x, signals.mean(n), signals.covariance(n));
            scores.unsafe_set(n, k, score);
            if (shares[n] > 0) {
                double peak = noise.expectedLogDensity(x, x, certain);
                expected += peak + shares[n] * (score - peak);
                for (double entry : x) {
                    expected += Double.isNaN(entry) ? 0 : Portable.log(shares[n]) / 2;
                }
            }
        }
        return expected - posterior.logLikelihood();
    }

    private void store(GaussianSeries part, int offset, GaussianSeries whole) {
        SwitchingStateSpace.place(part.means(), whole.means(), 0, offset);
        DMatrixRMaj tall = Matrices.of(observations.numRows * width, width, whole.covariances().data);
        for (int n = 0; n < observations.numRows; n++) {
            SwitchingStateSpace.place(part.covariance(n), tall, n * width + offset, offset);
        }
    }

    private DMatrixRMaj even() {
        DMatrixRMaj even = new DMatrixRMaj(observations.numRows, model.chain().size());
        Arrays.fill(even.data, 1.0 / even.numCols);
        return even;
    }
}
