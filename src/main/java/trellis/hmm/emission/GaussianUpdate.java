package trellis.hmm.emission;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Decimals;
import trellis.math.Learner;
import trellis.math.Matrices;

/**
 * The M step for Gaussians (13.20–13.21). Sums are taken about a centre near the mean, since E[xxᵀ] − μμᵀ cancels on
 * data far from 0. There is no variance floor: a Gaussian that collapses ends the fit, with the cause.
 */
final class GaussianUpdate {
    /** A row with less than this share of a Gaussian's weight cannot hold it back from collapsing. */
    private static final double NO_SHARE = 1e-12;

    /** A column with less than this share of its variance unexplained by the others is their function, to rounding. */
    private static final double DEPENDENT = 1e-12;

    /** A Gaussian that explains less than this many rows is unused rather than collapsed. */
    static final double UNUSED = 1e-3;

    private static final int MOST_PASSES = 4;

    private final Gaussian old;
    private final int perState;
    private final DMatrixRMaj rows;
    private final double[] weights;
    private final int count;
    private final int size;
    private final Normals normals;
    private final double[] residual;

    // What accumulate found.
    final double[] sum;
    final double[] scatter;
    double total;

    /** {@code weights} has a column for each Gaussian, and each state has {@code perState} of them in turn. */
    GaussianUpdate(Gaussian old, int perState, DMatrixRMaj rows, DMatrixRMaj weights) {
        this.old = old;
        this.perState = perState;
        this.rows = rows;
        this.weights = weights.data;
        count = old.states();
        size = old.columns();
        normals = new Normals(old, rows);
        sum = new double[size];
        scatter = new double[size * size];
        residual = new double[size];
    }

    Gaussian run(List<String> warnings) {
        DMatrixRMaj means = old.means();
        DMatrixRMaj[] covariances = old.covariances();
        for (int c = 0; c < count; c++) {
            refit(c, means, covariances, warnings);
        }
        return new Gaussian(means, covariances);
    }

    /** Overwrites one Gaussian's parameters with their new values. */
    void refit(int c, DMatrixRMaj means, DMatrixRMaj[] covariances, List<String> warnings) {
        double[] mean = Matrices.row(means, c);
        DMatrixRMaj covariance = Matrices.zeros(size, size);
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            accumulate(c, mean);
            if (total < StateTables.NO_WEIGHT || recentre(mean, covariance)) {
                break;
            }
        }
        String collapse = total < StateTables.NO_WEIGHT ? "" : collapse(c, covariance);
        if (collapse == null) {
            Matrices.setRow(means, c, mean);
            covariances[c] = covariance;
        } else if (total < UNUSED) {
            warnings.add(StateTables.unlearned("mean and covariance", name(c)));
        } else {
            throw new Learner.Degenerate("The fit stopped because " + name(c) + " " + collapse);
        }
    }

    /** Sums weight, residual and the lower triangle of its outer product, over the rows with any observed entry. */
    void accumulate(int c, double[] centre) {
        total = 0;
        Arrays.fill(sum, 0);
        Arrays.fill(scatter, 0);
        if (size > 2) {
            for (int n = 0; n < rows.numRows; n++) {
                addRow(c, n, centre);
            }
            return;
        }
        // The line and the plane, unrolled. On the line the second coordinate is the first again, and is dropped.
        double[] x = rows.data;
        double[] weights = this.weights;
        int last = size - 1;
        double centreU = centre[0];
        double centreV = centre[last];
        double w = 0;
        double wu = 0;
        double wv = 0;
        double wuu = 0;
        double wuv = 0;
        double wvv = 0;
        for (int i = 0, at = c, stride = count, end = rows.getNumElements(); i < end; i += last + 1, at += stride) {
            double weight = weights[at];
            double u = x[i] - centreU;
            double v = x[i + last] - centreV;
            if (Double.isNaN(u + v)) {
                addRow(c, i / size, centre);
            } else {
                w += weight;
                wu += weight * u;
                wv += weight * v;
                wuu += weight * u * u;
                wuv += weight * u * v;
                wvv += weight * v * v;
            }
        }
        total += w;
        sum[0] += wu;
        scatter[0] += wuu;
        if (size == 2) {
            sum[1] += wv;
            scatter[2] += wuv;
            scatter[3] += wvv;
        }
    }

    private void addRow(int c, int n, double[] centre) {
        double weight = weights[n * count + c];
        double[] residual = this.residual;
        double[] scatter = this.scatter;
        int missing = 0;
        for (int d = 0; d < size; d++) {
            residual[d] = rows.data[n * size + d] - centre[d];
            missing += Double.isNaN(residual[d]) ? 1 : 0;
        }
        if (weight == 0 || missing == size) {
            return;
        }
        if (missing > 0) {
            normals.forRow(n)[c].complete(rows.data, n * size, centre, residual, weight, scatter);
        }
        total += weight;
        for (int i = 0; i < size; i++) {
            double weighted = weight * residual[i];
            sum[i] += weighted;
            for (int j = 0, row = i * size; j <= i; j++) {
                scatter[row + j] += weighted * residual[j];
            }
        }
    }

    /** Moves the centre to the mean, and says whether it was within a standard deviation, so that no digits were lost. */
    private boolean recentre(double[] centre, DMatrixRMaj covariance) {
        boolean near = true;
        for (int i = 0; i < size; i++) {
            double shift = sum[i] / total;
            centre[i] += shift;
            for (int j = 0; j <= i; j++) {
                double value = scatter[i * size + j] / total - shift * (sum[j] / total);
                covariance.unsafe_set(i, j, value);
                covariance.unsafe_set(j, i, value);
            }
            near &= shift * shift <= covariance.unsafe_get(i, i);
        }
        return near;
    }

    /** Why this estimate is no Gaussian, or null if it is one. */
    private @Nullable String collapse(int c, DMatrixRMaj covariance) {
        for (int d = 0; d < size; d++) {
            double only = onlyValue(c, d);
            if (!Double.isNaN(only)) {
                return "has collapsed onto the single value " + Decimals.plain(only) + " in " + StateTables.column(d)
                        + ", where its variance would be 0. Try fewer states or another start, or leave out that"
                        + " value or column.";
            }
            double variance = covariance.unsafe_get(d, d);
            if (!(variance >= Double.MIN_NORMAL && variance <= Double.MAX_VALUE)) {
                return "has a variance in " + StateTables.column(d)
                        + " that a double cannot hold. Rescale that column.";
            }
        }
        return singular(covariance)
                ? "has collapsed onto rows in which one column follows from the others, so that its covariance would"
                        + " be singular. Leave out any column that repeats others and any far outlier, or try fewer states."
                : null;
    }

    /** Whether some column follows from the others, to rounding. */
    static boolean singular(DMatrixRMaj covariance) {
        int size = covariance.numRows;
        Normal normal = Normal.of(new double[size], covariance, new double[size], 0);
        boolean flat = normal == null;
        for (int d = 0; normal != null && d < size; d++) {
            double unexplained = normal.lower[d * size + d];
            flat |= !(unexplained * unexplained > DEPENDENT * covariance.unsafe_get(d, d));
        }
        return flat;
    }

    /** The one value that a Gaussian's rows have in a column, or NaN if they have several or none. */
    private double onlyValue(int c, int column) {
        double only = Double.NaN;
        for (int n = 0; n < rows.numRows; n++) {
            double x = rows.data[n * size + column];
            if (weights[n * count + c] > NO_SHARE * total && !Double.isNaN(x)) {
                if (x < only || x > only) {
                    return Double.NaN;
                }
                only = x;
            }
        }
        return only;
    }

    private String name(int c) {
        return (perState == 1 ? "" : StateTables.ordinal(c % perState) + " component of ")
                + StateTables.state(c / perState);
    }
}
