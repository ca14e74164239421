package trellis.lds;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/**
 * Kernels on lower-triangular factors, stored as full row-major squares. EJML's QR cannot start from a triangle or
 * leave a determined variable out, and takes twice as long at these sizes.
 */
final class Triangles {
    /** Where variables can be known exactly: a deviation under this share of the terms that made it is rounding. */
    static final double ROUNDING = 0x1p-40;

    /** A variance under this is near underflow, where a reflection would no longer be orthogonal. */
    private static final double UNDERFLOW = 1e-290;

    /** A pivot with less than this share of its row's variance would cost the small entries their digits. */
    private static final double SMALL_PIVOT = 1e-4;

    /** A looser bound on a factor's movement makes slowly settling models stop short. */
    private static final double SETTLED = 1e-15;

    private Triangles() {}

    /**
     * Householder QR of the factor [lower | dense], rows×(size + width): mixes its sources until the first
     * {@code size} variables depend on {@code lower} alone. Later rows are carried along, and keep in {@code dense}
     * what those variables do not explain. A variable with a zero pivot and no more than its floor left is determined
     * by those before it, and its column stays zero.
     */
    static void fold(double[] lower, int size, double[] dense, int width, int rows, double[] floors) {
        for (int i = 0; i < size; i++) {
            int v = i * width;
            double rest = squares(dense, v, width);
            double pivot = lower[i * size + i];
            if (rest < UNDERFLOW || (pivot == 0 && rest <= floors[i] * floors[i])) {
                continue;
            }
            double variance = pivot * pivot + rest;
            if (pivot * pivot < SMALL_PIVOT * rest) {
                promoteLargest(lower, size, dense, width, rows, i);
            }
            reflect(lower, size, dense, width, rows, i, Math.sqrt(variance));
        }
    }

    /**
     * Writes a triangular factor in place of a dense one, size×width. Each row keeps its own relative precision without
     * pivoting, which is enough where nothing is conditioned on.
     */
    static void compress(double[] dense, int width, double[] lower, int size) {
        Arrays.fill(lower, 0);
        for (int i = 0; i < size; i++) {
            double variance = squares(dense, i * width, width);
            if (variance >= UNDERFLOW) {
                reflect(lower, size, dense, width, size, i, Math.sqrt(variance));
            }
        }
    }

    /** Moves all of row i, of this norm, into its pivot. Rows are so short that the first four entries get no loop. */
    private static void reflect(double[] lower, int size, double[] dense, int width, int rows, int i, double norm) {
        int v = i * width;
        double pivot = lower[i * size + i];
        double overNorm = 1 / norm;
        double overSum = 1 / (pivot + norm);
        lower[i * size + i] = norm;
        boolean wide = width >= 4;
        int head = wide ? 4 : 0;
        double v0 = wide ? dense[v] : 0;
        double v1 = wide ? dense[v + 1] : 0;
        double v2 = wide ? dense[v + 2] : 0;
        double v3 = wide ? dense[v + 3] : 0;
        for (int j = i + 1; j < rows; j++) {
            int row = j * width;
            double before = lower[j * size + i];
            double dot = pivot * before;
            if (wide) {
                dot += v0 * dense[row] + v1 * dense[row + 1] + v2 * dense[row + 2] + v3 * dense[row + 3];
            }
            for (int k = head; k < width; k++) {
                dot += dense[v + k] * dense[row + k];
            }
            double after = dot * overNorm;
            double share = (before + after) * overSum;
            lower[j * size + i] = after;
            if (wide) {
                dense[row] -= share * v0;
                dense[row + 1] -= share * v1;
                dense[row + 2] -= share * v2;
                dense[row + 3] -= share * v3;
            }
            for (int k = head; k < width; k++) {
                dense[row + k] -= share * dense[v + k];
            }
        }
    }

    /** Exchanges source i with the dense source that is largest in row i, keeping the pivot positive. */
    private static void promoteLargest(double[] lower, int size, double[] dense, int width, int rows, int i) {
        int largest = 0;
        for (int k = 1; k < width; k++) {
            if (Math.abs(dense[i * width + k]) > Math.abs(dense[i * width + largest])) {
                largest = k;
            }
        }
        double sign = dense[i * width + largest] < 0 ? -1 : 1;
        for (int j = i; j < rows; j++) {
            double demoted = lower[j * size + i];
            lower[j * size + i] = sign * dense[j * width + largest];
            dense[j * width + largest] = demoted;
        }
    }

    /**
     * The regression coefficients of later variables on the first {@code count}: solves X L₁₁ = L₂₁ for the
     * {@code rows} variables that follow them. A determined variable gets a coefficient of zero.
     */
    static DMatrixRMaj coefficients(double[] lower, int size, int count, int rows) {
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

    /** Writes L Lᵀ. */
    static void covariance(double[] lower, int size, double[] into) {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j <= i; j++) {
                double sum = 0;
                for (int k = 0; k <= j; k++) {
                    sum += lower[i * size + k] * lower[j * size + k];
                }
                into[i * size + j] = sum;
                into[j * size + i] = sum;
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
            if (!(moved <= SETTLED * SETTLED * variance)) {
                return false;
            }
        }
        return true;
    }

    /** The row that starts at {@code from} times the first {@code count} entries of the vector. */
    static double dot(double[] matrix, int from, double[] vector, int count) {
        double sum = 0;
        for (int k = 0; k < count; k++) {
            sum += matrix[from + k] * vector[k];
        }
        return sum;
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
        for (int k = from; k < from + count; k++) {
            sum += values[k] * values[k];
        }
        return sum;
    }

    /** In a browser, a call of System.arraycopy costs more than copying these few numbers. */
    static void copy(double[] source, int from, double[] target, int to, int count) {
        for (int k = 0; k < count; k++) {
            target[to + k] = source[from + k];
        }
    }
}
