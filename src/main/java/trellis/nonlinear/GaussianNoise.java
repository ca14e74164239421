package trellis.nonlinear;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;
import org.jspecify.annotations.Nullable;
import trellis.math.Angles;
import trellis.math.Covariances;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;

/** Zero-mean Gaussian noise, drawn and scored for many points at once. It never changes, so threads may share it. */
public final class GaussianNoise {
    /** Points are taken this many at a time, so that the scratch space stays in the cache. */
    private static final int BLOCK = 1024;

    private final String field;
    private final DMatrixRMaj covariance;
    private final DMatrixRMaj factor;

    /** The {@link #whitening} when no entry is missing; null if the noise is singular. */
    private final double @Nullable [] wholeWhitening;

    /** The field is the covariance's name in messages. */
    public GaussianNoise(String field, DMatrixRMaj covariance) {
        this.field = field;
        this.covariance = new DMatrixRMaj(covariance);
        this.factor = Covariances.factor(field, covariance);
        wholeWhitening = factor.numCols < factor.numRows ? null : invertedFactor(new DMatrixRMaj(covariance));
    }

    /** False if it is singular. */
    public boolean hasDensity() {
        return wholeWhitening != null;
    }

    /** Adds an independent draw to each row. */
    public void addTo(DMatrixRMaj points, Rng rng) {
        double[] draws = new double[Math.min(BLOCK, points.numRows) * factor.numCols];
        for (int first = 0; first < points.numRows; first += BLOCK) {
            int count = Math.min(BLOCK, points.numRows - first);
            rng.gaussians(draws, 0, count * factor.numCols);
            Affine.addProducts(factor, draws, points, first, count);
        }
    }

    /** One draw about this mean. */
    public double[] around(double[] mean, Rng rng) {
        double[] draw = mean.clone();
        addTo(Matrices.of(1, draw.length, draw), rng);
        return draw;
    }

    /**
     * For each row of {@code means}, the log density of the entries of {@code value} that are not NaN. An error in one
     * of the curve's angles is taken the short way round.
     *
     * @throws InvalidInput if the noise in those entries is singular, and so has no density
     */
    public void logDensities(double[] value, DMatrixRMaj means, Curve curve, double[] into) {
        int[] seen = seen(value);
        double[] whitening = whitening(seen);
        double constant = -0.5 * seen.length * Portable.LOG_TWO_PI;
        for (int j = 0; j < seen.length; j++) {
            constant += Portable.log(whitening[j * seen.length + j]);
        }
        if (seen.length == 1 && !curve.isAngle(seen[0])) {
            // One plain number needs no pass but the last.
            double[] from = means.data;
            double centre = value[seen[0]];
            double own = whitening[0];
            for (int i = 0, at = seen[0], width = means.numCols, count = means.numRows; i < count; i++, at += width) {
                double whitened = own * (centre - from[at]);
                into[i] = constant - 0.5 * whitened * whitened;
            }
            return;
        }
        Arrays.fill(into, 0, means.numRows, constant);
        DMatrixRMaj scratch = new DMatrixRMaj(seen.length, Math.min(BLOCK, means.numRows));
        for (int first = 0; first < means.numRows; first += BLOCK) {
            int count = Math.min(BLOCK, means.numRows - first);
            scratch.reshape(seen.length, count);
            for (int j = 0; j < seen.length; j++) {
                errors(value[seen[j]], means, first * means.numCols + seen[j], curve.isAngle(seen[j]), scratch, j);
            }
            subtractDistances(scratch, whitening, into, first);
        }
    }

    /** The expected log density of the entries of {@code value} that are not NaN, when its mean is itself uncertain. */
    public double expectedLogDensity(double[] value, double[] mean, DMatrixRMaj meanCovariance) {
        int[] seen = seen(value);
        double[] whitening = whitening(seen);
        double sum = 0;
        for (int j = 0, size = seen.length; j < size; j++) {
            double error = 0;
            double variance = 0;
            for (int a = 0; a <= j; a++) {
                error += whitening[j * size + a] * (value[seen[a]] - mean[seen[a]]);
                for (int b = 0; b <= j; b++) {
                    variance += whitening[j * size + a]
                            * meanCovariance.unsafe_get(seen[a], seen[b])
                            * whitening[j * size + b];
                }
            }
            sum += Portable.log(whitening[j * size + j]) - (Portable.LOG_TWO_PI + error * error + variance) / 2;
        }
        return sum;
    }

    /** Last entry first, so that each of the errors can be whitened in place from those before it. */
    private static void subtractDistances(DMatrixRMaj scratch, double[] whitening, double[] into, int first) {
        double[] errors = scratch.data;
        int size = scratch.numRows;
        int count = scratch.numCols;
        for (int j = size - 1; j >= 0; j--) {
            int start = j * count;
            double own = whitening[j * size + j];
            for (int k = 0; k < j; k++) {
                double share = whitening[j * size + k] / own;
                for (int i = 0, other = k * count; i < count; i++) {
                    errors[start + i] += share * errors[other + i];
                }
            }
            for (int i = 0; i < count; i++) {
                double whitened = own * errors[start + i];
                into[first + i] -= 0.5 * whitened * whitened;
            }
        }
    }

    private static void errors(
            double value, DMatrixRMaj means, int firstEntry, boolean angle, DMatrixRMaj scratch, int row) {
        double[] errors = scratch.data;
        double[] from = means.data;
        int start = row * scratch.numCols;
        int end = start + scratch.numCols;
        for (int i = start, at = firstEntry, width = means.numCols; i < end; i++, at += width) {
            errors[i] = value - from[at];
        }
        for (int i = start; angle && i < end; i++) {
            errors[i] = Angles.wrap(errors[i]);
        }
    }

    /** The inverse of the lower Cholesky factor of these entries' covariance. */
    private double[] whitening(int[] seen) {
        if (wholeWhitening != null && seen.length == covariance.numRows) {
            return wholeWhitening;
        }
        DMatrixRMaj block = new DMatrixRMaj(seen.length, seen.length);
        for (int i = 0; i < seen.length; i++) {
            for (int j = 0; j < seen.length; j++) {
                block.unsafe_set(i, j, covariance.unsafe_get(seen[i], seen[j]));
            }
        }
        boolean singular = factor.numCols < factor.numRows && Covariances.factor(field, block).numCols < seen.length;
        double[] whitening = singular ? null : invertedFactor(block);
        if (whitening == null) {
            throw new InvalidInput(
                    field,
                    "is singular, so almost every particle or grid point would have density zero: "
                            + "this filter needs some noise in every direction");
        }
        return whitening;
    }

    /** Overwrites the block. Null if it is not positive definite. */
    private static double @Nullable [] invertedFactor(DMatrixRMaj block) {
        if (!new CholeskyDecompositionInner_DDRM(true).decompose(block)) {
            return null;
        }
        TriangularSolver_DDRM.invertLower(block.data, block.numRows);
        return block.data;
    }

    private static int[] seen(double[] value) {
        int[] seen = new int[value.length];
        int count = 0;
        for (int i = 0; i < value.length; i++) {
            if (!Double.isNaN(value[i])) {
                seen[count++] = i;
            }
        }
        return Arrays.copyOf(seen, count);
    }
}
