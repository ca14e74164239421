package trellis.math;

import org.ejml.data.DMatrixRMaj;

/** Square roots of covariances that may be singular. Every threshold is relative to each variable's own scale. */
public final class Covariances {
    /** In correlation units: what is left of a variance below this is rounding, per dimension. */
    private static final double ROUNDING = 0x1p-50;

    /** In correlation units: how far rounding in a saved file may leave a matrix from being a covariance. */
    private static final double TOLERANCE = 1e-9;

    private Covariances() {}

    /**
     * A D×rank matrix F with F Fᵀ equal to the covariance, by Cholesky's method with pivoting. EJML's has no pivoting
     * and refuses singular matrices.
     *
     * @throws InvalidInput if the matrix is not symmetric and positive semi-definite
     */
    public static DMatrixRMaj factor(String field, DMatrixRMaj covariance) {
        int size = covariance.numRows;
        double[] scale = deviations(field, covariance);
        double[] rest = covariance.data.clone();
        double[] columns = new double[size * size];
        int rank = 0;
        for (int pivot; (pivot = pivot(rest, scale)) >= 0; rank++) {
            double root = Math.sqrt(rest[pivot * size + pivot]);
            for (int i = 0; i < size; i++) {
                columns[i * size + rank] = rest[i * size + pivot] / root;
            }
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    double left = rest[i * size + j] - columns[i * size + rank] * columns[j * size + rank];
                    rest[i * size + j] = i == pivot || j == pivot ? 0 : left;
                }
            }
        }
        DMatrixRMaj factor = Matrices.zeros(size, rank);
        for (int i = 0; i < size; i++) {
            Vectors.copy(columns, i * size, factor.data, i * rank, rank);
            for (int j = 0; j < size; j++) {
                if (!(Math.abs(rest[i * size + j]) <= TOLERANCE * scale[i] * scale[j])) {
                    throw new InvalidInput(
                            field,
                            "must be positive semi-definite, but row " + i
                                    + " gives some direction a negative variance");
                }
            }
        }
        return factor;
    }

    /**
     * The first row of a factor whose last entry that is not zero is in this column, or −1. Taken column by column,
     * these rows make a lower triangle.
     */
    public static int pivotRow(DMatrixRMaj factor, int column) {
        for (int i = 0; i < factor.numRows; i++) {
            int last = factor.numCols - 1;
            while (last >= column && factor.unsafe_get(i, last) == 0) {
                last--;
            }
            if (last == column) {
                return i;
            }
        }
        return -1;
    }

    /** The variable with the largest share of its variance left, or −1 when none has any. */
    private static int pivot(double[] rest, double[] scale) {
        int size = scale.length;
        int pivot = -1;
        double largest = ROUNDING * size;
        for (int i = 0; i < size; i++) {
            double share = rest[i * size + i] / scale[i] / scale[i];
            // The margin keeps the natural order among equals, so that a small change never reshuffles samples.
            if (share > largest * (pivot < 0 ? 1 : 4)) {
                largest = share;
                pivot = i;
            }
        }
        return pivot;
    }

    private static double[] deviations(String field, DMatrixRMaj covariance) {
        int size = covariance.numRows;
        Checks.shape(field, covariance, size, size);
        Checks.finite(field, covariance);
        double[] scale = new double[size];
        for (int i = 0; i < size; i++) {
            double variance = covariance.unsafe_get(i, i);
            if (variance < 0) {
                throw new InvalidInput(
                        Checks.at(field, i, i), "is a variance and cannot be negative: " + Decimals.plain(variance));
            }
            scale[i] = Math.sqrt(variance);
            for (int j = 0; j < i; j++) {
                if (Math.abs(covariance.unsafe_get(i, j) - covariance.unsafe_get(j, i))
                        > TOLERANCE * scale[i] * scale[j]) {
                    throw new InvalidInput(
                            Checks.at(field, i, j),
                            "must equal the entry at " + Checks.at("", j, i) + ", since a covariance is symmetric");
                }
            }
        }
        return scale;
    }
}
