package trellis.fitting.linear;

import java.util.Arrays;
import java.util.List;
import trellis.fitting.statistics.Predictive;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.optimise.Bfgs;

/**
 * The Kalman filter of one column under a {@link Structure}, for the hundreds of passes that a fit needs.
 * It leaves the harmonics still and turns the observation instead, which is the same model with an A that is the
 * identity on most of the state. The level, slope and autoregression come first, and only they move.
 * The general filter, which follows the book, is {@link trellis.lds.KalmanFilter}.
 */
final class StructuralFilter {
    private final int trend;
    private final int moving;
    private final int size;
    private final double damping;
    private final double[] weights;
    private final double[] trendNoise;
    private final double observationNoise;

    /** The diagonal of Γ, after the trend's part. */
    private final double[] noise;

    /** For each harmonic, its angle, and the cosine and sine of it. */
    private final double[] angles;

    private final double[] turns;

    /** C at this step. */
    private final double[] observation;

    private final double[] mean;

    /** P: the block of the moving components in full, and the lower triangle of the rest. */
    private final double[][] covariance;

    /** P Cᵀ. */
    private final double[] cross;

    /** The latest reading less its prediction. */
    double innovation;

    /** It starts at this level, with this prior variance for all but the autoregression. */
    StructuralFilter(Structure structure, double[] parameters, double level, double prior) {
        List<Structure.Harmonic> harmonics = structure.harmonics();
        trend = structure.trendSize();
        moving = trend + structure.lags();
        size = moving + 2 * harmonics.size();
        damping = structure.damping(parameters);
        weights = structure.weights(parameters);
        trendNoise = structure.trendNoise(parameters);
        observationNoise = parameters[0];
        noise = new double[size];
        angles = new double[harmonics.size()];
        turns = new double[size];
        observation = new double[size];
        mean = new double[size];
        cross = new double[size];
        covariance = new double[size][];
        for (int i = 0; i < size; i++) {
            covariance[i] = new double[Math.max(moving, i + 1)];
            covariance[i][i] = prior;
        }
        mean[0] = level;
        observation[0] = 1;
        if (moving > trend) {
            observation[trend] = 1;
            noise[trend] = parameters[structure.seasonNoise(structure.cycles().size())];
            double[] stationary = structure.autoregressionPrior(parameters);
            for (int i = 0; i < stationary.length; i++) {
                covariance[trend + i / 2][trend + i % 2] = stationary[i];
            }
        }
        for (int j = 0, i = moving; j < angles.length; j++, i += 2) {
            Structure.Harmonic harmonic = harmonics.get(j);
            angles[j] = harmonic.angle();
            turns[i] = Angles.cos(angles[j]);
            turns[i + 1] = harmonic.size() == 1 ? 0 : Angles.sin(angles[j]);
            observation[i] = 1;
            Arrays.fill(noise, i, i + 2, parameters[structure.seasonNoise(harmonic.cycle())]);
        }
    }

    /** Takes in a reading (13.89, 13.90), and gives the variance of its prediction. */
    double update(double value) {
        double variance = variance(observation) + observationNoise;
        innovation = value - Bfgs.dot(observation, mean);
        double[] cross = this.cross;
        double precision = 1 / variance;
        for (int i = 0; i < size; i++) {
            double gain = cross[i] * precision;
            double[] row = covariance[i];
            mean[i] += gain * innovation;
            for (int j = 0; j < row.length; j++) {
                row[j] -= gain * cross[j];
            }
        }
        return variance;
    }

    /** Moves to the next step: A P Aᵀ + Γ (13.88). */
    void predict() {
        move(mean);
        for (int i = 0; i < size && moving > 1; i++) {
            move(covariance[i]);
        }
        for (int i = 1; i < moving; i++) {
            for (int j = 0; j < i; j++) {
                double above = covariance[j][i];
                covariance[j][i] = covariance[i][j];
                covariance[i][j] = above;
            }
        }
        for (int i = 0; i < moving; i++) {
            move(covariance[i]);
            for (int j = 0; j < i; j++) {
                covariance[j][i] = covariance[i][j];
            }
        }
        for (int i = 0; i < trendNoise.length; i++) {
            covariance[i >> 1][i & 1] += trendNoise[i];
        }
        for (int i = trend; i < size; i++) {
            covariance[i][i] += noise[i];
        }
        turn(observation, turns, observation);
    }

    /** Multiplies the moving components of a vector by A. */
    private void move(double[] vector) {
        if (trend == 2) {
            vector[0] += vector[1];
            vector[1] *= damping;
        }
        if (weights.length == 2) {
            double latest = vector[trend];
            vector[trend] = weights[0] * latest + weights[1] * vector[trend + 1];
            vector[trend + 1] = latest;
        } else if (weights.length == 1) {
            vector[trend] *= weights[0];
        }
    }

    private void turn(double[] from, double[] by, double[] into) {
        for (int i = moving; i < size; i += 2) {
            double cos = from[i] * by[i] - from[i + 1] * by[i + 1];
            into[i + 1] = from[i] * by[i + 1] + from[i + 1] * by[i];
            into[i] = cos;
        }
    }

    /** c P cᵀ, leaving P cᵀ in {@link #cross}. */
    private double variance(double[] c) {
        double[] cross = this.cross;
        for (int i = 0; i < moving; i++) {
            cross[i] = Bfgs.dot(covariance[i], c);
        }
        for (int i = moving; i < size; i++) {
            double[] row = covariance[i];
            double weight = c[i];
            double sum = row[i] * weight;
            for (int j = 0; j < i; j++) {
                sum += row[j] * c[j];
                cross[j] += row[j] * weight;
            }
            cross[i] = sum;
        }
        return Bfgs.dot(cross, c);
    }

    /**
     * What a forecast of some steps after the present one needs, whatever the state.
     *
     * @param reach C A^steps for the moving components, and then each harmonic's turn in that time
     * @param noise the variance of a reading then, were the present state known
     */
    record Lead(double[] reach, double noise) {}

    Lead lead(int steps) {
        double[] reach = new double[size];
        double total = observationNoise;
        double[][] images = Matrices.rows(Matrices.identity(moving));
        for (int step = 0; step <= steps; step++) {
            for (int i = 0; i < moving; i++) {
                reach[i] = Bfgs.dot(images[i], observation);
                move(images[i]);
            }
            for (int i = 0; i < trendNoise.length && step < steps; i++) {
                total += reach[i >> 1] * trendNoise[i] * reach[i & 1];
            }
            total += step < steps && moving > trend ? reach[trend] * reach[trend] * noise[trend] : 0;
        }
        for (int j = 0, i = moving; j < angles.length; j++, i += 2) {
            reach[i] = Angles.cos(steps * angles[j]);
            reach[i + 1] = turns[i + 1] == 0 ? 0 : Angles.sin(steps * angles[j]);
            total += steps * noise[i];
        }
        return new Lead(reach, total);
    }

    Predictive forecast(Lead lead) {
        double[] c = lead.reach().clone();
        turn(observation, lead.reach(), c);
        return Predictive.gaussian(Bfgs.dot(c, mean), Math.max(0, variance(c)) + lead.noise());
    }
}
