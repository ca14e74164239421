package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.GaussianMixture;
import trellis.hmm.emission.Poisson;
import trellis.hmm.emission.StateTables;
import trellis.math.Matrices;

/** Models and data for the tests. */
final class HmmModels {
    private HmmModels() {}

    /** The families for which the tests have models and textbook densities of their own. */
    enum Kind {
        CATEGORICAL,
        GAUSSIAN,
        POISSON,
        BERNOULLI,
        GAUSSIAN_MIXTURE
    }

    static DMatrixRMaj column(double... values) {
        return Matrices.of(values.length, 1, values);
    }

    /** A sticky chain over Gaussians on a line, each of variance 1. */
    static Hmm line(double... means) {
        int states = means.length;
        DMatrixRMaj moves = new DMatrixRMaj(states, states);
        Arrays.setAll(moves.data, i -> 0.1 / states + (i % (states + 1) == 0 ? 0.9 : 0));
        double[] initial = new double[states];
        Arrays.fill(initial, 1.0 / states);
        DMatrixRMaj[] variances = new DMatrixRMaj[states];
        Arrays.fill(variances, column(1));
        return new Hmm(initial, moves, new Gaussian(column(means), variances));
    }

    /** A hostile model has exact zeros, probabilities near underflow and Gaussians hundreds of deviations apart. */
    static Hmm random(Kind kind, int states, int columns, boolean hostile, Random random) {
        return new Hmm(
                rows(1, states, hostile, random).data,
                rows(states, states, hostile, random),
                emission(kind, states, columns, hostile, random));
    }

    static DMatrixRMaj normals(int rows, int columns, double deviation, Random random) {
        DMatrixRMaj values = new DMatrixRMaj(rows, columns);
        Arrays.setAll(values.data, i -> deviation * random.nextGaussian());
        return values;
    }

    static DMatrixRMaj withGaps(DMatrixRMaj observations, double share, Random random) {
        DMatrixRMaj gappy = observations.copy();
        Arrays.setAll(gappy.data, i -> random.nextDouble() < share ? Double.NaN : gappy.data[i]);
        return gappy;
    }

    /** Equal, or within the tolerance times the larger of 1 and the expected value's size. */
    static void assertClose(double expected, double actual, double tolerance) {
        assertEquals(expected, actual, Double.isInfinite(expected) ? 0 : tolerance * Math.max(1, Math.abs(expected)));
    }

    /** The objective, which reads the parameters in place, has no slope in any of them. */
    static void assertFlat(double[] parameters, Supplier<Double> objective, double tolerance) {
        for (int i = 0; i < parameters.length; i++) {
            double value = parameters[i];
            double level = objective.get();
            parameters[i] = value + 1e-5;
            double above = objective.get();
            parameters[i] = value - 1e-5;
            double below = objective.get();
            parameters[i] = value;
            assertTrue(above != level || below != level, "the objective does not read parameter " + i);
            assertEquals(0, (above - below) / 2e-5, tolerance, "parameter " + i);
        }
    }

    private static Emission emission(Kind kind, int states, int columns, boolean hostile, Random random) {
        DMatrixRMaj table = new DMatrixRMaj(states, columns);
        Arrays.setAll(table.data, i -> hostile && random.nextInt(6) == 0 ? random.nextInt(2) : random.nextDouble());
        return switch (kind) {
            case CATEGORICAL -> new Categorical(rows(states, 4, hostile, random));
            case BERNOULLI -> new Bernoulli(table);
            case POISSON -> {
                CommonOps_DDRM.scale(hostile ? 900 : 20, table);
                yield new Poisson(table);
            }
            case GAUSSIAN -> gaussian(states, columns, hostile, random);
            case GAUSSIAN_MIXTURE -> {
                DMatrixRMaj[] means = new DMatrixRMaj[states];
                DMatrixRMaj[][] covariances = new DMatrixRMaj[states][];
                for (int k = 0; k < states; k++) {
                    Gaussian components = gaussian(2, columns, hostile, random);
                    means[k] = components.means();
                    covariances[k] = components.covariances();
                }
                yield new GaussianMixture(rows(states, 2, hostile, random), means, covariances);
            }
        };
    }

    private static Gaussian gaussian(int count, int columns, boolean hostile, Random random) {
        DMatrixRMaj means = new DMatrixRMaj(count, columns);
        Arrays.setAll(means.data, i -> random.nextGaussian() * (hostile ? 30 : 3));
        DMatrixRMaj[] covariances = new DMatrixRMaj[count];
        for (int c = 0; c < count; c++) {
            DMatrixRMaj root = RandomMatrices_DDRM.rectangle(columns, columns, -1, 1, random);
            covariances[c] = CommonOps_DDRM.identity(columns);
            CommonOps_DDRM.multAddTransB(root, root, covariances[c]);
        }
        return new Gaussian(means, covariances);
    }

    static DMatrixRMaj rows(int count, int width, boolean hostile, Random random) {
        double[] sizes = {1, 0, 0, 1e-100, 1e-135, 1e-250};
        DMatrixRMaj rows = new DMatrixRMaj(count, width);
        Arrays.setAll(rows.data, i -> (0.2 + random.nextDouble()) * sizes[hostile ? random.nextInt(sizes.length) : 0]);
        for (int row = 0; row < count; row++) {
            rows.set(row, random.nextInt(width), 1);
        }
        return StateTables.normalise(rows);
    }
}
