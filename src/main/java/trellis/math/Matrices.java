package trellis.math;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/** Ways into and out of EJML's row-major matrix, which also holds every series: a row a step, NaN where missing. */
public final class Matrices {
    private Matrices() {}

    /** A matrix over these row-major values, which are not copied. */
    public static DMatrixRMaj of(int rows, int columns, double... values) {
        return DMatrixRMaj.wrap(rows, columns, values);
    }

    /** For a size that is known to fit. EJML's constructor checks that in longs, which are slow in JavaScript. */
    public static DMatrixRMaj zeros(int rows, int columns) {
        return of(rows, columns, new double[rows * columns]);
    }

    public static DMatrixRMaj diagonal(double... values) {
        DMatrixRMaj matrix = new DMatrixRMaj(values.length, values.length);
        for (int i = 0; i < values.length; i++) {
            matrix.data[i * values.length + i] = values[i];
        }
        return matrix;
    }

    public static DMatrixRMaj identity(int size) {
        double[] ones = new double[size];
        Arrays.fill(ones, 1);
        return diagonal(ones);
    }

    /** As EJML's copy, but quick in a browser for a small matrix. */
    public static DMatrixRMaj copy(DMatrixRMaj matrix) {
        DMatrixRMaj copy = zeros(matrix.numRows, matrix.numCols);
        Vectors.copy(matrix.data, 0, copy.data, 0, copy.data.length);
        return copy;
    }

    /** A new array with a copy of each matrix. */
    public static DMatrixRMaj[] copies(DMatrixRMaj[] matrices) {
        DMatrixRMaj[] copies = new DMatrixRMaj[matrices.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = copy(matrices[i]);
        }
        return copies;
    }

    /** Sets the first {@code count} rows alike. */
    public static void fillRows(DMatrixRMaj matrix, int count, double[] row) {
        double[] data = matrix.data;
        for (int d = 0; d < row.length; d++) {
            double value = row[d];
            for (int at = d, end = count * row.length; at < end; at += row.length) {
                data[at] = value;
            }
        }
    }

    public static void setRow(DMatrixRMaj matrix, int row, double[] values) {
        Vectors.copy(values, 0, matrix.data, row * matrix.numCols, matrix.numCols);
    }

    public static double[] row(DMatrixRMaj matrix, int row) {
        return Arrays.copyOfRange(matrix.data, row * matrix.numCols, (row + 1) * matrix.numCols);
    }

    public static boolean allMissing(double[] row) {
        for (double value : row) {
            if (!Double.isNaN(value)) {
                return false;
            }
        }
        return true;
    }

    public static double[] column(DMatrixRMaj matrix, int column) {
        double[] values = new double[matrix.numRows];
        for (int i = 0; i < values.length; i++) {
            values[i] = matrix.data[i * matrix.numCols + column];
        }
        return values;
    }

    public static double[][] rows(DMatrixRMaj matrix) {
        double[][] rows = new double[matrix.numRows][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = row(matrix, i);
        }
        return rows;
    }
}
