package trellis.hmm.emission;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Learner;
import trellis.math.LeastSquares;
import trellis.math.Matrices;

/**
 * The M step for Gaussians that share one covariance and whose means are linear in a few coefficients.
 *
 * @param change what to add to the coefficients: a row for each, a column for each column of the data
 */
public record TiedUpdate(DMatrixRMaj change, DMatrixRMaj covariance) {
    /** Less than this share of a quantity's size is rounding. */
    private static final double ROUNDING = 1e-12;

    /** Row k of the design, of zeros and ones, gives state k's mean in terms of the coefficients. */
    public static TiedUpdate of(Gaussian old, DMatrixRMaj design, Sequences data, DMatrixRMaj gamma) {
        int size = old.columns();
        int count = design.numCols;
        GaussianUpdate moments = new GaussianUpdate(old, 1, data.rows(), gamma);
        // For each column, the regression on the design; and the scatter about each state's own mean.
        LeastSquares[] fits = new LeastSquares[size];
        for (int d = 0; d < size; d++) {
            fits[d] = new LeastSquares(count);
        }
        DMatrixRMaj sums = new DMatrixRMaj(old.states(), size);
        double[] totals = new double[old.states()];
        double[] scatter = new double[size * size];
        double[] squares = new double[size];
        double[] row = new double[count + 1];
        double total = 0;
        for (int k = 0; k < totals.length; k++) {
            double[] mean = old.mean(k);
            moments.accumulate(k, mean);
            totals[k] = moments.total;
            total += moments.total;
            Matrices.setRow(sums, k, moments.sum);
            for (int i = 0; i < scatter.length; i++) {
                scatter[i] += moments.scatter[i];
            }
            double root = Math.sqrt(moments.total);
            for (int d = 0; root > 0 && d < size; d++) {
                for (int i = 0; i < count; i++) {
                    row[i] = root * design.unsafe_get(k, i);
                }
                row[count] = moments.sum[d] / root;
                fits[d].add(row);
                double level = ROUNDING * mean[d];
                squares[d] += moments.total * level * level + ROUNDING * moments.scatter[d * size + d];
            }
        }
        DMatrixRMaj change = new DMatrixRMaj(count, size);
        for (int d = 0; d < size; d++) {
            for (int i = 0; i < count; i++) {
                if (fits[d].unexplained(i) <= ROUNDING * Math.sqrt(total)) {
                    fits[d].drop(i);
                }
            }
            double[] solved = fits[d].solve();
            for (int i = 0; i < count; i++) {
                change.unsafe_set(i, d, solved[i]);
            }
        }
        recentre(scatter, design, change, sums, totals);
        DMatrixRMaj covariance = new DMatrixRMaj(size, size);
        boolean sound = true;
        for (int d = 0; d < size; d++) {
            sound &= scatter[d * size + d] > squares[d] && scatter[d * size + d] < Double.MAX_VALUE;
            for (int e = 0; e < size; e++) {
                covariance.unsafe_set(d, e, scatter[Math.max(d, e) * size + Math.min(d, e)] / total);
            }
        }
        if (!sound || GaussianUpdate.singular(covariance)) {
            throw new Learner.Degenerate("The fit stopped because the noise would have no variance in some direction:"
                    + " the data are missing, explained exactly, or have a column that follows from the others.");
        }
        return new TiedUpdate(change, covariance);
    }

    /** Turns the scatter about the old means into that about the new. */
    private static void recentre(
            double[] scatter, DMatrixRMaj design, DMatrixRMaj change, DMatrixRMaj sums, double[] totals) {
        int size = sums.numCols;
        for (int k = 0; k < totals.length; k++) {
            double[] shift = new double[size];
            for (int i = 0; i < change.data.length; i++) {
                shift[i % size] += design.unsafe_get(k, i / size) * change.data[i];
            }
            for (int i = 0; i < scatter.length; i++) {
                int d = i / size;
                int e = i % size;
                scatter[i] +=
                        shift[d] * (totals[k] * shift[e] - sums.unsafe_get(k, e)) - sums.unsafe_get(k, d) * shift[e];
            }
        }
    }
}
