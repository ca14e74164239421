package trellis.lds.kernel;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.mult.MatrixMatrixMult_DDRM;
import trellis.math.Matrices;
import trellis.math.Vectors;

/** Rectangular factors F of a covariance F Fᵀ: a row for each variable, a column for each standard normal source. */
public final class SquareRoots {
    private SquareRoots() {}

    public static DMatrixRMaj product(DMatrixRMaj left, DMatrixRMaj right) {
        DMatrixRMaj product = Matrices.zeros(left.numRows, right.numCols);
        MatrixMatrixMult_DDRM.mult_reorder(left, right, product);
        return product;
    }

    /** The covariance between two sets of variables that are written in the same sources. */
    public static DMatrixRMaj covariance(DMatrixRMaj left, DMatrixRMaj right) {
        DMatrixRMaj covariance = Matrices.zeros(left.numRows, right.numRows);
        MatrixMatrixMult_DDRM.multTransB(left, right, covariance);
        return covariance;
    }

    public static DMatrixRMaj covariance(DMatrixRMaj factor) {
        return covariance(factor, factor);
    }

    /** The factor of a sum of two independent vectors. */
    public static DMatrixRMaj beside(DMatrixRMaj left, DMatrixRMaj right) {
        int columns = left.numCols + right.numCols;
        DMatrixRMaj both = Matrices.zeros(left.numRows, columns);
        for (int i = 0; i < left.numRows; i++) {
            Vectors.copy(left.data, i * left.numCols, both.data, i * columns, left.numCols);
            Vectors.copy(right.data, i * right.numCols, both.data, i * columns + left.numCols, right.numCols);
        }
        return both;
    }

    public static double[] deviations(DMatrixRMaj factor) {
        double[] deviations = new double[factor.numRows];
        for (int i = 0; i < deviations.length; i++) {
            deviations[i] = Triangles.norm(factor.data, i * factor.numCols, factor.numCols);
        }
        return deviations;
    }
}
