package trellis.hmm.emission;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;
import org.jspecify.annotations.Nullable;
import trellis.math.Matrices;
import trellis.math.Portable;

/**
 * One Gaussian, seen through one pattern of missing entries. With the observed columns ordered first, one Cholesky
 * factor L holds both their marginal (the top left) and the distribution of the rest given them (the bottom rows).
 */
final class Normal {
    final double[] lower;
    private final double[] mean;
    private final int[] order;
    private final int observed;
    private final int size;
    private final double[] inverseDiagonal;
    private final double logPeak;

    private Normal(double[] mean, double[] lower, int[] order, int observed) {
        this.mean = mean;
        this.lower = lower;
        this.order = order;
        this.observed = observed;
        size = mean.length;
        inverseDiagonal = new double[size];
        double log = 0;
        for (int i = 0; i < observed; i++) {
            inverseDiagonal[i] = 1 / lower[i * size + i];
            log -= Portable.log(lower[i * size + i]) + Portable.LOG_TWO_PI / 2;
        }
        logPeak = log;
    }

    /** For rows that lack the entries which the row at {@code x[at]} lacks; null if the covariance is singular. */
    static @Nullable Normal of(double[] mean, DMatrixRMaj covariance, double[] x, int at) {
        int size = mean.length;
        int[] order = new int[size];
        int observed = 0;
        for (int d = 0, last = size; d < size; d++) {
            order[Double.isNaN(x[at + d]) ? --last : observed++] = d;
        }
        DMatrixRMaj factor = Matrices.zeros(size, size);
        for (int i = 0; i < size * size; i++) {
            factor.data[i] = covariance.unsafe_get(order[i / size], order[i % size]);
        }
        return new CholeskyDecompositionInner_DDRM(true).decompose(factor)
                ? new Normal(mean, factor.data, order, observed)
                : null;
    }

    /** ln of the density of the observed entries of the row at {@code x[at]}. It writes L⁻¹(x − μ) to {@code white}. */
    double logDensity(double[] x, int at, double[] white) {
        double distance = 0;
        for (int i = 0; i < observed; i++) {
            double residual = x[at + order[i]] - mean[order[i]];
            for (int j = 0, row = i * size; j < i; j++) {
                residual -= lower[row + j] * white[j];
            }
            white[i] = residual *= inverseDiagonal[i];
            distance += residual * residual;
        }
        return logPeak - 0.5 * distance;
    }

    /** The distribution of one missing entry of a row, given its observed ones. */
    Marginal conditional(double[] row, int column) {
        double[] shift = new double[size];
        double[] covariance = new double[size * size];
        complete(row, 0, mean, shift, 1, covariance);
        return Marginal.normal(mean[column] + shift[column], covariance[column * size + column]);
    }

    /** {@link #logDensities} four rows at a time, since each entry waits for those before it. Returns the next row. */
    private int scoreFours(double[] x, int from, int to, double[] into, int at, int stride, double[][] whites) {
        double[] lower = this.lower;
        double[] whiteA = whites[0];
        double[] whiteB = whites[1];
        double[] whiteC = whites[2];
        double[] whiteD = whites[3];
        int n = from;
        for (; n + 4 <= to; n += 4, at += 4 * stride) {
            double distanceA = 0, distanceB = 0, distanceC = 0, distanceD = 0;
            for (int i = 0; i < size; i++) {
                int entry = n * size + i;
                double centre = mean[i];
                double a = x[entry] - centre;
                double b = x[entry + size] - centre;
                double c = x[entry + 2 * size] - centre;
                double d = x[entry + 3 * size] - centre;
                for (int j = 0, row = i * size; j < i; j++) {
                    double weight = lower[row + j];
                    a -= weight * whiteA[j];
                    b -= weight * whiteB[j];
                    c -= weight * whiteC[j];
                    d -= weight * whiteD[j];
                }
                double scale = inverseDiagonal[i];
                whiteA[i] = a *= scale;
                whiteB[i] = b *= scale;
                whiteC[i] = c *= scale;
                whiteD[i] = d *= scale;
                distanceA += a * a;
                distanceB += b * b;
                distanceC += c * c;
                distanceD += d * d;
            }
            into[at] = logPeak - 0.5 * distanceA;
            into[at + stride] = logPeak - 0.5 * distanceB;
            into[at + 2 * stride] = logPeak - 0.5 * distanceC;
            into[at + 3 * stride] = logPeak - 0.5 * distanceD;
        }
        return n;
    }

    /** {@link #logDensity} of rows from ≤ n &lt; to, written {@code stride} apart, by a Normal that lacks no entry.
     * Returns false if it wrote no NaN for certain. {@code whites} is scratch space for four rows. */
    boolean logDensities(double[] x, int from, int to, double[] into, int at, int stride, double[][] whites) {
        if (size > 2) {
            for (int n = scoreFours(x, from, to, into, at, stride, whites); n < to; n++) {
                into[at + (n - from) * stride] = logDensity(x, n * size, whites[0]);
            }
            return true;
        }
        // The line and the plane, unrolled. On the line the second coordinate is the first again, with weight 0.
        int last = size - 1;
        double meanU = mean[0];
        double meanV = mean[last];
        double scaleU = inverseDiagonal[0];
        double scaleV = last == 0 ? 0 : inverseDiagonal[1];
        double slope = last == 0 ? 0 : lower[2];
        double peak = logPeak;
        double total = 0;
        for (int i = from * size, end = to * size; i < end; i += last + 1, at += stride) {
            double u = (x[i] - meanU) * scaleU;
            double v = (x[i + last] - meanV - slope * u) * scaleV;
            double distance = u * u + v * v;
            into[at] = peak - 0.5 * distance;
            total += distance;
        }
        return Double.isNaN(total);
    }

    /**
     * Writes E[x − centre] given the row's observed entries, and adds {@code weight} times the covariance of its missing
     * ones to {@code scatter}: the expectations that EM needs.
     */
    void complete(double[] x, int at, double[] centre, double[] residual, double weight, double[] scatter) {
        double[] white = new double[size];
        logDensity(x, at, white);
        for (int i = 0; i < observed; i++) {
            residual[order[i]] = x[at + order[i]] - centre[order[i]];
        }
        for (int i = observed; i < size; i++) {
            double expected = mean[order[i]] - centre[order[i]];
            for (int j = 0; j < observed; j++) {
                expected += lower[i * size + j] * white[j];
            }
            residual[order[i]] = expected;
            for (int j = observed; j < size; j++) {
                double covariance = 0;
                for (int m = observed; m <= Math.min(i, j); m++) {
                    covariance += lower[i * size + m] * lower[j * size + m];
                }
                scatter[order[i] * size + order[j]] += weight * covariance;
            }
        }
    }

    /** Writes mean + L·draws to the row at {@code into[at]}, by a Normal that lacks no entry. */
    void colour(double[] draws, double[] into, int at) {
        for (int i = 0; i < size; i++) {
            double offset = 0;
            for (int j = 0; j <= i; j++) {
                offset += lower[i * size + j] * draws[j];
            }
            into[at + i] = mean[i] + offset;
        }
    }
}
