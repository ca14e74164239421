package trellis.math;

import org.ejml.data.DMatrixRMaj;

/** Checks at the boundary, each naming the field and position at fault. Compiled code has no bounds checks. */
public final class Checks {
    /** How far from 1 a distribution may sum: room for numbers saved in single precision, not for typing errors. */
    public static final double SUM_TOLERANCE = 1e-6;

    /** The most doubles in one array: a WebAssembly array over 1 GiB traps where Java cannot catch it. */
    public static final int LARGEST_ARRAY = 120_000_000;

    private Checks() {}

    public static String at(String field, int index) {
        return field + "[" + index + "]";
    }

    public static String at(String field, int row, int column) {
        return at(at(field, row), column);
    }

    public static void range(String field, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new InvalidInput(
                    field,
                    "must be from " + Decimals.plain(min) + " to " + Decimals.plain(max) + ", but is "
                            + Decimals.plain(value));
        }
    }

    public static void length(String field, int actual, int expected) {
        if (actual != expected) {
            throw new InvalidInput(field, "must have length " + expected + ", but has length " + actual);
        }
    }

    public static void shape(String field, DMatrixRMaj matrix, int rows, int columns) {
        if (matrix.numRows != rows || matrix.numCols != columns) {
            throw new InvalidInput(
                    field, "must be " + rows + "×" + columns + ", but is " + matrix.numRows + "×" + matrix.numCols);
        }
    }

    /** Refuses work that would need an array of this many numbers. */
    public static void fits(String field, double numbers) {
        if (numbers > LARGEST_ARRAY) {
            throw new InvalidInput(
                    field,
                    "is too large: it needs an array of " + Decimals.plain(numbers) + " numbers, and the limit is "
                            + LARGEST_ARRAY);
        }
    }

    public static void finite(String field, double[] values) {
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i])) {
                throw new InvalidInput(at(field, i), "must be a finite number, but is " + Decimals.plain(values[i]));
            }
        }
    }

    public static void finite(String field, DMatrixRMaj matrix) {
        for (int i = 0, count = matrix.getNumElements(); i < count; i++) {
            if (!Double.isFinite(matrix.data[i])) {
                finite(at(field, i / matrix.numCols), Matrices.row(matrix, i / matrix.numCols));
            }
        }
    }

    /** Refuses a simulated series that has grown past the largest number. */
    public static void overflow(String field, DMatrixRMaj series) {
        for (int i = 0, count = series.getNumElements(); i < count; i++) {
            if (!Double.isFinite(series.data[i])) {
                throw new InvalidInput(
                        field, "is too large: the model overflows after " + i / series.numCols + " steps");
            }
        }
    }

    /** At least one row of the given width, each entry finite or NaN for missing. */
    public static void observations(String field, DMatrixRMaj observations, int columns) {
        if (observations.numRows == 0) {
            throw new InvalidInput(field, "must have at least one row");
        }
        length(at(field, 0), observations.numCols, columns);
        double[] values = observations.data;
        for (int i = 0, count = observations.getNumElements(); i < count; i++) {
            if (Math.abs(values[i]) > Double.MAX_VALUE) {
                throw new InvalidInput(at(field, i / columns, i % columns), "must be finite or missing");
            }
        }
    }

    /**
     * Refuses what is not a distribution, and returns a copy that sums to 1, so that an accepted error cannot compound
     * over a long series. A sum that is 1 but for rounding leaves every entry as it is.
     */
    public static double[] distribution(String field, double[] probabilities) {
        double[] copy = probabilities.clone();
        double sum = 0;
        for (int i = 0; i < copy.length; i++) {
            if (!(copy[i] >= 0 && copy[i] <= 1 + SUM_TOLERANCE)) {
                range(at(field, i), copy[i], 0, 1);
            }
            sum += copy[i];
        }
        if (!(Math.abs(sum - 1) <= SUM_TOLERANCE)) {
            throw new InvalidInput(field, "must sum to 1, but sums to " + Decimals.plain(sum));
        }
        if (Math.abs(sum - 1) > (copy.length + 8) * 0x1p-52) {
            for (int i = 0; i < copy.length; i++) {
                copy[i] /= sum;
            }
        }
        return copy;
    }

    /** A copy in which each row has been through {@link #distribution}. */
    public static DMatrixRMaj rowDistributions(String field, DMatrixRMaj matrix) {
        DMatrixRMaj copy = Matrices.zeros(matrix.numRows, matrix.numCols);
        for (int i = 0; i < matrix.numRows; i++) {
            Matrices.setRow(copy, i, distribution(at(field, i), Matrices.row(matrix, i)));
        }
        return copy;
    }
}
