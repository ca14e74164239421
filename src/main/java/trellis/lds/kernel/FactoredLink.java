package trellis.lds.kernel;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Matrices;
import trellis.math.Rng;

/** y = matrix z + offset + noiseFactor w, for a standard normal w. Its arrays are never written to. */
public final class FactoredLink {
    public final DMatrixRMaj matrix;
    public final double[] offset;

    /** outputs×rank. */
    public final DMatrixRMaj noiseFactor;

    public final double[] noiseDeviations;

    /** Whether some direction of the output has no noise. */
    public final boolean exact;

    /** Whether the matrix is zero, as it is in a prior. */
    final boolean forgets;

    /** As a sensor, the rows that it last needed, which the many filters of a mixture share. Threads may race to set it. */
    @Nullable
    NoiseRows latestRows;

    public FactoredLink(DMatrixRMaj matrix, double[] offset, DMatrixRMaj noiseFactor) {
        this.matrix = matrix;
        this.offset = offset;
        this.noiseFactor = noiseFactor;
        noiseDeviations = SquareRoots.deviations(noiseFactor);
        exact = noiseFactor.numCols < matrix.numRows;
        forgets = Triangles.largest(matrix.data, 0, matrix.getNumElements()) == 0;
    }

    private FactoredLink(FactoredLink other, double[] offset) {
        this.offset = offset;
        matrix = other.matrix;
        noiseFactor = other.noiseFactor;
        noiseDeviations = other.noiseDeviations;
        exact = other.exact;
        forgets = other.forgets;
    }

    public FactoredLink withOffset(double[] offset) {
        return new FactoredLink(this, offset);
    }

    /** No offset, and independent noises with these standard deviations. */
    public static FactoredLink independent(DMatrixRMaj matrix, double[] deviations) {
        return new FactoredLink(matrix, new double[deviations.length], Matrices.diagonal(deviations));
    }

    /** Whether the two differ at most in their offsets, on which no covariance depends. */
    boolean sharesMatrices(FactoredLink other) {
        return matrix == other.matrix && noiseFactor == other.noiseFactor;
    }

    /** Writes matrix z + offset. */
    public void mean(double[] z, double[] into) {
        Triangles.affine(matrix.data, 0, z, matrix.numCols, offset, 0, into);
    }

    /** Σ_k |matrix_ik z_k|: the size of the terms in an output, which sets its rounding error. */
    public double magnitude(int output, double[] z) {
        double sum = 0;
        for (int k = 0, columns = matrix.numCols; k < columns; k++) {
            sum += Math.abs(matrix.data[output * columns + k] * z[k]);
        }
        return sum;
    }

    /** A factor of the output's covariance, given one of the input's. */
    public DMatrixRMaj outputFactor(DMatrixRMaj inputFactor) {
        return SquareRoots.beside(SquareRoots.product(matrix, inputFactor), noiseFactor);
    }

    public DMatrixRMaj outputCovariance(DMatrixRMaj inputFactor) {
        return SquareRoots.covariance(outputFactor(inputFactor));
    }

    /** Whether some noisy output is a difference of inputs so much wider than itself that rounding swamps it. */
    public boolean swampedBy(DMatrixRMaj inputFactor) {
        double[] inputs = SquareRoots.deviations(inputFactor);
        for (int i = 0; i < matrix.numRows; i++) {
            double least = Triangles.SWAMPED * magnitude(i, inputs);
            if (noiseDeviations[i] > 0
                    && noiseDeviations[i] < least
                    && SquareRoots.deviations(outputFactor(inputFactor))[i] < least) {
                return true;
            }
        }
        return false;
    }

    /** Takes one draw per output whatever the rank, so that a noise of zero does not shift later draws. */
    public double[] sample(double[] z, Rng rng) {
        double[] y = new double[matrix.numRows];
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
