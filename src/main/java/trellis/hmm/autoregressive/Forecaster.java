package trellis.hmm.autoregressive;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Timeline;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;

/**
 * Carries the mean and covariance of the latest rows, given each state. The future is a mixture of Kʰ Gaussians, but its
 * first two moments need only these and are exact. If the data end within p rows of a gap, the rows since the last p
 * complete ones are taken in as though each state's share were Gaussian, which is an approximation.
 */
final class Forecaster {
    /** A smaller probability may have lost digits to underflow, so it is worked out from logarithms. */
    private static final double TINY = 1e-130;

    private final Autoregressive model;
    private final DMatrixRMaj transition;
    private final int states;
    private final int columns;
    private final int size;
    private double[] probabilities;

    /** Their logarithms, which keep a state that underflows and that later rows may need. */
    private double[] logProbabilities;

    private double[][] means;
    private double[][] covariances;

    Forecaster(Autoregressive model) {
        this.model = model;
        transition = model.transition();
        states = model.states();
        columns = model.emission().noise().columns();
        size = Math.max(columns, model.emission().inputs());
        Checks.fits("model", (double) states * size * size);
        probabilities = new double[states];
        logProbabilities = new double[states];
        means = new double[states][size];
        covariances = new double[states][size * size];
    }

    AutoregressiveForecast run(Sequences data, int horizon) {
        Checks.range("horizon", horizon, 0, Checks.LARGEST_ARRAY);
        Checks.fits("horizon", (double) horizon * Math.max(states, columns));
        Factors factors = model.factors(data);
        DMatrixRMaj filtered = ForwardBackward.filter(factors).filtered();
        DMatrixRMaj rows = data.rows();
        int origin = origin(data);
        probabilities = Matrices.row(filtered, origin);
        logProbabilities = origin + 1 < rows.numRows ? logFiltered(factors, origin) : Factors.logs(probabilities);
        for (int i = 0; i < model.emission().inputs(); i++) {
            for (double[] mean : means) {
                mean[i] = rows.unsafe_get(origin - i / columns, i % columns);
            }
        }
        for (int n = origin + 1; n < rows.numRows; n++) {
            predict();
            for (int d = 0; d < columns; d++) {
                if (!Double.isNaN(rows.unsafe_get(n, d))) {
                    update(d, rows.unsafe_get(n, d));
                }
            }
        }
        AutoregressiveForecast forecast = new AutoregressiveForecast(
                new DMatrixRMaj(horizon, states), new DMatrixRMaj(horizon, columns), new DMatrixRMaj(horizon, columns));
        double[] mean = new double[size];
        double[] covariance = new double[size * size];
        for (int h = 0; h < horizon; h++) {
            predict();
            mix(probabilities, mean, covariance);
            Matrices.setRow(forecast.states(), h, probabilities);
            for (int d = 0; d < columns; d++) {
                forecast.means().unsafe_set(h, d, mean[d]);
                forecast.variances().unsafe_set(h, d, covariance[d * size + d]);
            }
        }
        Checks.overflow("horizon", forecast.variances());
        return forecast;
    }

    /** The last step that ends p complete rows. */
    private int origin(Sequences data) {
        Timeline timeline = data.timeline();
        int order = model.order();
        for (int n = timeline.steps() - 1, run = 0; n >= timeline.start(timeline.sequences() - 1); n--) {
            run = Regression.known(data.rows(), n) ? run + 1 : 0;
            if (run >= order) {
                return n + Math.max(0, order - 1);
            }
        }
        throw new InvalidInput(timeline.field(), "must have " + order + " complete rows together to forecast from");
    }

    private double[] logFiltered(Factors factors, int step) {
        Filter filter = new Filter(factors);
        for (int n = 0; n <= step; n++) {
            filter.predict();
            filter.update();
        }
        return Vectors.of(states, filter::logFiltered);
    }

    private void predict() {
        double[] next = new double[states];
        double[] logNext = new double[states];
        double[][] nextMeans = new double[states][size];
        double[][] nextCovariances = new double[states][size * size];
        double[] shares = new double[states];
        Gaussian noise = model.emission().noise();
        for (int k = 0; k < states; k++) {
            for (int j = 0; j < states; j++) {
                shares[j] = probabilities[j] * transition.unsafe_get(j, k);
                next[k] += shares[j];
            }
            if (next[k] < TINY) {
                logNext[k] = sharesFromLogarithms(k, shares);
            } else {
                logNext[k] = Portable.log(next[k]);
                for (int j = 0; j < states; j++) {
                    shares[j] /= next[k];
                }
            }
            double[] mean = nextMeans[k];
            double[] covariance = nextCovariances[k];
            mix(shares, mean, covariance);
            shift(k, mean, 0, 1);
            for (int i = 0; i < size; i++) {
                shift(k, covariance, i, size);
            }
            for (int i = 0; i < size; i++) {
                shift(k, covariance, i * size, 1);
            }
            double[] intercept = noise.mean(k);
            DMatrixRMaj noiseCovariance = noise.covariance(k);
            for (int d = 0; d < columns; d++) {
                mean[d] += intercept[d];
                for (int e = 0; e < columns; e++) {
                    covariance[d * size + e] += noiseCovariance.unsafe_get(d, e);
                }
            }
        }
        probabilities = next;
        logProbabilities = logNext;
        means = nextMeans;
        covariances = nextCovariances;
    }

    /** Writes p(the state before | this state), and returns ln p(this state). */
    private double sharesFromLogarithms(int state, double[] shares) {
        double[] logs = Vectors.of(states, j -> logProbabilities[j] + Portable.log(transition.unsafe_get(j, state)));
        double total = Portable.logSumExp(logs);
        for (int j = 0; j < states; j++) {
            shares[j] = total > Double.NEGATIVE_INFINITY ? Portable.exp(logs[j] - total) : probabilities[j];
        }
        return total;
    }

    /** Multiplies a vector, held {@code stride} apart, by the state's companion matrix: a new row goes in front. */
    private void shift(int state, double[] values, int at, int stride) {
        DMatrixRMaj old = new DMatrixRMaj(1, model.emission().inputs());
        for (int i = 0; i < old.numCols; i++) {
            old.data[i] = values[at + i * stride];
        }
        for (int i = 0; i < size; i++) {
            values[at + i * stride] = i < columns ? model.emission().effect(state, i, old, 0) : old.data[i - columns];
        }
    }

    private void mix(double[] shares, double[] mean, double[] covariance) {
        Arrays.fill(mean, 0);
        Arrays.fill(covariance, 0);
        for (int i = 0; i < states * size; i++) {
            mean[i % size] += shares[i / size] * means[i / size][i % size];
        }
        for (int k = 0; k < states; k++) {
            for (int i = 0; i < covariance.length; i++) {
                double apart = (means[k][i / size] - mean[i / size]) * (means[k][i % size] - mean[i % size]);
                covariance[i] += shares[k] * (covariances[k][i] + apart);
            }
        }
    }

    /** Conditions on one entry of the latest row. */
    private void update(int column, double value) {
        double[] logs =
                Vectors.of(states, k -> probabilities[k] < TINY ? logProbabilities[k] : Portable.log(probabilities[k]));
        for (int k = 0; k < states; k++) {
            double[] cross = Arrays.copyOfRange(covariances[k], column * size, (column + 1) * size);
            double variance = cross[column];
            double error = value - means[k][column];
            logs[k] -= (error * error / variance + Portable.log(variance)) / 2;
            for (int i = 0; i < size; i++) {
                means[k][i] += cross[i] / variance * error;
                for (int j = 0; j < size; j++) {
                    covariances[k][i * size + j] -= cross[i] / variance * cross[j];
                }
            }
        }
        double total = Portable.logSumExp(logs);
        for (int k = 0; k < states; k++) {
            logProbabilities[k] = logs[k] - total;
            probabilities[k] = Portable.exp(logProbabilities[k]);
        }
    }
}
