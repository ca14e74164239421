package trellis.lds;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;
import trellis.math.Covariances;
import trellis.math.Matrices;
import trellis.math.Rng;

/** One link of the chain, y ~ N(matrix z + offset, noise), with its noise factorised. Do not change its arrays. */
public final class LinearGaussian {
    final DMatrixRMaj matrix;
    final double[] offset;

    /** outputs×rank, its product with its transpose being the noise covariance. */
    final DMatrixRMaj noiseFactor;

    final double[] noiseDeviations;

    /** Whether the matrix is zero, as it is in a prior. */
    final boolean forgets;

    public LinearGaussian(DMatrixRMaj matrix, double[] offset, DMatrixRMaj noise) {
        this(Covariances.factor("noise", noise), matrix, offset);
        Checks.finite("matrix", matrix);
        Checks.length("offset", offset.length, matrix.numRows);
        Checks.finite("offset", offset);
        Checks.shape("noise", noise, matrix.numRows, matrix.numRows);
    }

    private LinearGaussian(DMatrixRMaj noiseFactor, DMatrixRMaj matrix, double[] offset) {
        this.matrix = matrix;
        this.offset = offset;
        this.noiseFactor = noiseFactor;
        this.forgets = Triangles.squares(matrix.data, 0, matrix.getNumElements()) == 0;
        this.noiseDeviations = Factors.deviations(noiseFactor);
    }

    /** N(mean, covariance) as a link that ignores the state before it, so that the first step is like any other. */
    public static LinearGaussian prior(double[] mean, DMatrixRMaj covariance) {
        return new LinearGaussian(new DMatrixRMaj(mean.length, mean.length), mean, covariance);
    }

    /** No offset, and independent noises with these deviations. */
    static LinearGaussian independent(DMatrixRMaj matrix, double[] deviations) {
        return new LinearGaussian(Matrices.diagonal(deviations), matrix, new double[deviations.length]);
    }

    /** y = z exactly. */
    static LinearGaussian identity(int size) {
        double[] ones = new double[size];
        Arrays.fill(ones, 1);
        return new LinearGaussian(Matrices.diagonal(ones), new double[size], new DMatrixRMaj(size, size));
    }

    public int inputs() {
        return matrix.numCols;
    }

    public int outputs() {
        return matrix.numRows;
    }

    /** Whether some direction of the output has no noise. */
    boolean exact() {
        return noiseFactor.numCols < matrix.numRows;
    }

    /** Writes matrix z + offset. */
    void mean(double[] z, double[] into) {
        Triangles.affine(matrix.data, 0, z, matrix.numCols, offset, 0, into);
    }

    /** Σ_k |matrix_ik z_k|: the size of the terms in an output, which sets its rounding error. */
    double magnitude(int output, double[] z) {
        double sum = 0;
        for (int k = 0, columns = matrix.numCols; k < columns; k++) {
            sum += Math.abs(matrix.data[output * columns + k] * z[k]);
        }
        return sum;
    }

    /** A factor of the output's covariance, given one of the input's (13.88). */
    DMatrixRMaj spread(DMatrixRMaj factor) {
        return Factors.beside(Factors.product(matrix, factor), noiseFactor);
    }

    /** Takes one draw per output whatever the rank, so that a noise of zero does not shift later draws. */
    double[] sample(double[] z, Rng rng) {
        double[] y = new double[outputs()];
        mean(z, y);
        int rank = noiseFactor.numCols;
        for (int k = 0; k < y.length; k++) {
            double draw = rng.gaussian();
            for (int i = 0; k < rank && i < y.length; i++) {
                y[i] += noiseFactor.data[i * rank + k] * draw;
            }
        }
        return y;
    }
}
