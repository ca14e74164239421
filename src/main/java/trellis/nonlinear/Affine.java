package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;
import trellis.math.Matrices;

/** The straight curve {@code matrix · z + offset}. */
public record Affine(DMatrixRMaj matrix, double[] offset) implements Curve {
    public Affine {
        matrix = new DMatrixRMaj(matrix);
        offset = offset.clone();
        Checks.length("offset", offset.length, matrix.numRows);
    }

    @Override
    public DMatrixRMaj matrix() {
        return new DMatrixRMaj(matrix);
    }

    @Override
    public double[] offset() {
        return offset.clone();
    }

    @Override
    public int inputs() {
        return matrix.numCols;
    }

    @Override
    public int outputs() {
        return matrix.numRows;
    }

    @Override
    public void apply(int step, DMatrixRMaj points, DMatrixRMaj values) {
        Matrices.fillRows(values, points.numRows, offset);
        addProducts(matrix, points.data, values, 0, values.numRows);
    }

    @Override
    public DMatrixRMaj jacobian(int step, double[] point) {
        return matrix();
    }

    /**
     * Adds {@code matrix} times each row of {@code points} to a row of {@code sums}, from {@code first} on. The long loop is innermost and
     * zeros are skipped, which EJML's products do not do for a small matrix and many rows.
     */
    static void addProducts(DMatrixRMaj matrix, double[] points, DMatrixRMaj sums, int first, int count) {
        int inputs = matrix.numCols;
        int outputs = matrix.numRows;
        int end = (first + count) * outputs;
        double[] out = sums.data;
        for (int row = 0; row < outputs; row++) {
            for (int column = 0; column < inputs; column++) {
                double entry = matrix.unsafe_get(row, column);
                if (entry != 0) {
                    for (int to = first * outputs + row, from = column; to < end; to += outputs, from += inputs) {
                        out[to] += entry * points[from];
                    }
                }
            }
        }
    }
}
