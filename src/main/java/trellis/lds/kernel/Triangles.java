package trellis.lds.kernel;

import org.ejml.data.DMatrixRMaj;

/** Kernels on lower-triangular factors, stored as full row-major squares, which are too small for EJML's to pay. */
public final class Triangles {
    /** Where variables can be known exactly: a standard deviation under this share of the terms that made it is rounding. */
    public static final double ROUNDING = 0x1p-40;

    /** A variable that is this small a share of its terms has lost over half of its digits. */
    static final double SWAMPED = 0x1p-28;

    /** A looser bound on a factor's movement makes slowly settling models stop short. */
    private static final double SETTLED = 1e-15;

    /** A sum of squares under this may have lost digits to underflow. */
    private static final double UNDERFLOW = 1e-250;

    /** A difference under this share of its terms is their rounding. */
    private static final double CANCELLED = 0x1p-46;

    private static final int LONG_COPY = 100;

    private Triangles() {}

    /**
     * The regression coefficients of later variables on the first {@code count}: solves X L₁₁ = L₂₁ for the
     * {@code rows} variables that follow them. A determined variable gets a coefficient of zero.
     */
    public static DMatrixRMaj coefficients(double[] lower, int size, int count, int rows) {
        DMatrixRMaj x = new DMatrixRMaj(rows, count);
        for (int i = 0; i < rows; i++) {
            for (int j = count - 1; j >= 0; j--) {
                double sum = lower[(count + i) * size + j];
                for (int k = j + 1; k < count; k++) {
                    sum -= x.data[i * count + k] * lower[k * size + j];
                }
                double pivot = lower[j * size + j];
                x.data[i * count + j] = pivot == 0 ? 0 : sum / pivot;
            }
        }
        return x;
    }

    /** Writes L Lᵀ, skipping the upper half of a {@code triangular} L. */
    public static void covariance(double[] lower, int size, boolean triangular, double[] into) {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j <= i; j += 2) {
                // Two entries at a time. Past the diagonal, the last is worked out again.
                int next = Math.min(j + 1, i);
                double a = 0, b = 0;
                for (int k = 0, last = triangular ? next : size - 1; k <= last; k++) {
                    double entry = lower[i * size + k];
                    a += entry * lower[j * size + k];
                    b += entry * lower[next * size + k];
                }
                into[i * size + j] = into[j * size + i] = a;
                into[i * size + next] = into[next * size + i] = b;
            }
        }
    }

    /** Whether no variable's row differs between the two factors by more than rounding in its own scale. */
    static boolean settled(double[] before, double[] after, int size) {
        for (int i = 0; i < size; i++) {
            double moved = 0;
            double variance = 0;
            for (int k = i * size; k <= i * size + i; k++) {
                double change = after[k] - before[k];
                moved += change * change;
                variance += after[k] * after[k];
            }
            if (!(moved <= SETTLED * SETTLED * variance)
                    || (variance < UNDERFLOW && !same(before, after, i * size, i + 1))) {
                return false;
            }
        }
        return true;
    }

    private static boolean same(double[] one, double[] other, int from, int count) {
        for (int k = from; k < from + count; k++) {
            if (one[k] != other[k]) {
                return false;
            }
        }
        return true;
    }

    /** The row that starts at {@code from} times the first {@code count} entries of the vector. */
    public static double dot(double[] matrix, int from, double[] vector, int count) {
        double sum = 0;
        for (int k = 0; k < count; k++) {
            sum += matrix[from + k] * vector[k];
        }
        return sum;
    }

    /**
     * Writes the first {@code count} entries of a row times as many rows of a matrix, four columns at a time. Structured
     * models are mostly zeros, which are skipped, as is the upper half of a {@code triangular} matrix.
     */
    static void rowTimes(
            double[] row,
            int at,
            int count,
            double[] matrix,
            int from,
            int width,
            boolean triangular,
            double[] into,
            int to) {
        for (int j = 0; j < width; j += 4) {
            // Past the edge, the last column is worked out again.
            int second = Math.min(1, width - 1 - j);
            int third = Math.min(2, width - 1 - j);
            int fourth = Math.min(3, width - 1 - j);
            double a = 0, b = 0, c = 0, d = 0;
            for (int k = triangular ? j : 0, in = from + k * width + j; k < count; k++, in += width) {
                double weight = row[at + k];
                if (weight != 0) {
                    a += weight * matrix[in];
                    b += weight * matrix[in + second];
                    c += weight * matrix[in + third];
                    d += weight * matrix[in + fourth];
                }
            }
            into[to + j] = a;
            into[to + j + second] = b;
            into[to + j + third] = c;
            into[to + j + fourth] = d;
        }
    }

    /** Writes base + matrix × vector, for a matrix with a row for each entry of {@code into}. */
    static void affine(double[] matrix, int at, double[] vector, int width, double[] base, int from, double[] into) {
        boolean wide = width >= 4;
        int head = wide ? 4 : 0;
        double v0 = wide ? vector[0] : 0;
        double v1 = wide ? vector[1] : 0;
        double v2 = wide ? vector[2] : 0;
        double v3 = wide ? vector[3] : 0;
        for (int i = 0; i < into.length; i++, at += width) {
            double sum = base[from + i];
            if (wide) {
                sum = sum + matrix[at] * v0 + matrix[at + 1] * v1 + matrix[at + 2] * v2 + matrix[at + 3] * v3;
            }
            for (int k = head; k < width; k++) {
                sum += matrix[at + k] * vector[k];
            }
            into[i] = sum;
        }
    }

    static double squares(double[] values, int from, int count) {
        double sum = 0;
        int k = from;
        for (; k + 4 <= from + count; k += 4) {
            double a = values[k], b = values[k + 1], c = values[k + 2], d = values[k + 3];
            sum = sum + a * a + b * b + c * c + d * d;
        }
        for (; k < from + count; k++) {
            sum += values[k] * values[k];
        }
        return sum;
    }

    /** The root of {@link #squares}, even where they underflow or overflow. */
    static double norm(double[] values, int from, int count) {
        double squares = squares(values, from, count);
        double largest = squares < UNDERFLOW || squares > Double.MAX_VALUE ? largest(values, from, count) : 0;
        if (largest == 0) {
            return Math.sqrt(squares);
        }
        double sum = 0;
        for (int k = from; k < from + count; k++) {
            sum += (values[k] / largest) * (values[k] / largest);
        }
        return largest * Math.sqrt(sum);
    }

    /** The largest magnitude. */
    static double largest(double[] values, int from, int count) {
        double largest = 0;
        for (int k = from; k < from + count; k++) {
            double magnitude = Math.abs(values[k]);
            largest = magnitude > largest || Double.isNaN(magnitude) ? magnitude : largest;
        }
        return largest;
    }

    /** What a subtraction left of {@code before}, or zero if that is only rounding. */
    static double unlessCancelled(double after, double before) {
        return Math.abs(after) < CANCELLED * Math.abs(before) ? 0 : after;
    }

    static void clear(double[] values, int from, int to) {
        for (int k = from; k < to; k++) {
            values[k] = 0;
        }
    }

    /** In a browser, a call of System.arraycopy costs more than copying a few numbers. */
    public static void copy(double[] source, int from, double[] target, int to, int count) {
        if (count >= LONG_COPY) {
            System.arraycopy(source, from, target, to, count);
            return;
        }
        int k = 0;
        for (; k + 4 <= count; k += 4) {
            target[to + k] = source[from + k];
            target[to + k + 1] = source[from + k + 1];
            target[to + k + 2] = source[from + k + 2];
            target[to + k + 3] = source[from + k + 3];
        }
        for (; k < count; k++) {
            target[to + k] = source[from + k];
        }
    }
}
