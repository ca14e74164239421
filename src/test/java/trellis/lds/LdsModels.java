package trellis.lds;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import trellis.math.Matrices;
import trellis.math.Rng;

/** Models for tests. Random entries are multiples of 1/64, so a covariance built singular is singular in doubles. */
final class LdsModels {
    private LdsModels() {}

    static Lds scalar(double a, double process, double observation, double mean, double prior) {
        return new Lds(
                Matrices.diagonal(a),
                Matrices.diagonal(process),
                Matrices.diagonal(1),
                Matrices.diagonal(observation),
                new double[] {mean},
                Matrices.diagonal(prior));
    }

    static RealMatrix real(DMatrixRMaj matrix) {
        return MatrixUtils.createRealMatrix(Matrices.rows(matrix));
    }

    static RealMatrix real(double... column) {
        return MatrixUtils.createColumnRealMatrix(column);
    }

    static DMatrixRMaj plain(RealMatrix matrix) {
        return new DMatrixRMaj(matrix.getData());
    }

    static DMatrixRMaj column(double... values) {
        return Matrices.of(values.length, 1, values);
    }

    static RealMatrix matrix(int rows, int columns, Rng rng) {
        RealMatrix matrix = MatrixUtils.createRealMatrix(rows, columns);
        for (int i = 0; i < rows * columns; i++) {
            matrix.setEntry(i / columns, i % columns, (rng.nextInt(129) - 64) / 64.0);
        }
        return matrix;
    }

    static RealMatrix covariance(int size, int rank, Rng rng) {
        RealMatrix factor = matrix(size, Math.max(1, rank), rng).scalarMultiply(Math.min(1, rank));
        RealMatrix product = factor.multiply(factor.transpose());
        return rank < size
                ? product
                : product.add(MatrixUtils.createRealIdentityMatrix(size).scalarMultiply(0.25));
    }

    static Lds general(int m, int d, Rng rng) {
        return withRanks(m, d, m, d, m, rng);
    }

    static Lds withRanks(int m, int d, int process, int observation, int prior, Rng rng) {
        return new Lds(
                plain(matrix(m, m, rng).scalarMultiply(0.75)),
                plain(covariance(m, process, rng)),
                plain(matrix(d, m, rng)),
                plain(covariance(d, observation, rng)),
                plain(matrix(m, 1, rng)).data,
                plain(covariance(m, prior, rng)),
                plain(matrix(m, 1, rng)).data,
                plain(matrix(d, 1, rng)).data);
    }

    /** The same system with one of its matrices edited. */
    static Lds edited(Lds model, Parameter which, Consumer<DMatrixRMaj> edit) {
        DMatrixRMaj[] parts = {
            model.transition(),
            model.processNoise(),
            model.observation(),
            model.observationNoise(),
            column(model.initialMean()),
            model.initialCovariance()
        };
        edit.accept(parts[List.of(Parameter.values()).indexOf(which)]);
        return new Lds(
                parts[0],
                parts[1],
                parts[2],
                parts[3],
                parts[4].data,
                parts[5],
                model.transitionOffset(),
                model.observationOffset());
    }

    static Lds scaled(Lds model, Parameter which, double factor) {
        return edited(model, which, matrix -> CommonOps_DDRM.scale(factor, matrix));
    }

    /** The same system with state i multiplied by {@code state[i]}, and column i by {@code reading[i]}. */
    static Lds inUnits(Lds model, double[] state, double[] reading) {
        RealMatrix s = MatrixUtils.createRealDiagonalMatrix(state);
        RealMatrix r = MatrixUtils.createRealDiagonalMatrix(reading);
        RealMatrix back = MatrixUtils.createRealDiagonalMatrix(
                Arrays.stream(state).map(u -> 1 / u).toArray());
        return new Lds(
                between(s, model.transition(), back),
                between(s, model.processNoise(), s),
                between(r, model.observation(), back),
                between(r, model.observationNoise(), r),
                times(s, model.initialMean()),
                between(s, model.initialCovariance(), s),
                times(s, model.transitionOffset()),
                times(r, model.observationOffset()));
    }

    static DMatrixRMaj withGaps(DMatrixRMaj observations, double share, Rng rng) {
        DMatrixRMaj gappy = observations.copy();
        for (int i = 0; i < gappy.data.length; i++) {
            gappy.data[i] = rng.uniform() < share ? Double.NaN : gappy.data[i];
        }
        return gappy;
    }

    static void assertClose(DMatrixRMaj expected, DMatrixRMaj actual, double tolerance) {
        assertArrayEquals(expected.data, actual.data, tolerance);
    }

    private static DMatrixRMaj between(RealMatrix left, DMatrixRMaj matrix, RealMatrix right) {
        return plain(left.multiply(real(matrix)).multiply(right));
    }

    private static double[] times(RealMatrix matrix, double[] vector) {
        return plain(matrix.multiply(real(vector))).data;
    }
}
