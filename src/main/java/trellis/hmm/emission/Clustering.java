package trellis.hmm.emission;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Rng;

/** Groups rows, measuring each column in its own standard deviations and skipping missing entries, so that units do not matter. */
final class Clustering {
    /** A start needs no more rows than this to find its centres. */
    private static final int MOST_ROWS = 4000;

    private static final int MOST_ROUNDS = 30;

    /** Distances this close are ties, so that rounding in a change of units cannot move a row between groups. */
    private static final double TIE = 1 - 1e-5;

    /** Groups of rows: how many rows each has, and its mean and variance in each column. */
    record Groups(double[] sizes, DMatrixRMaj means, DMatrixRMaj variances) {}

    /** All the rows as one group. A column with no entries has mean and variance 0. */
    final Groups whole;

    /** The rows that have any entry. */
    final int[] seen;

    private final DMatrixRMaj rows;
    private final int columns;
    private final double[] precision;

    Clustering(DMatrixRMaj rows) {
        this.rows = rows;
        columns = rows.numCols;
        int[] found = new int[rows.numRows];
        int count = 0;
        DMatrixRMaj centre = new DMatrixRMaj(1, columns);
        for (int n = 0; n < rows.numRows; n++) {
            if (copyEntries(n, centre, 0)) {
                found[count++] = n;
            }
        }
        seen = Arrays.copyOf(found, count);
        precision = new double[columns];
        whole = regroup(seen, regroup(seen, centre).means);
        for (int d = 0; d < columns; d++) {
            precision[d] = whole.variances.data[d] > 0 ? 1 / Math.sqrt(whole.variances.data[d]) : 0;
        }
    }

    /** Groups of one row each, drawn at random and different if the data allow. */
    Groups random(int count, Rng rng) {
        double[] sizes = new double[count];
        Arrays.fill(sizes, 1);
        return new Groups(sizes, seeds(thin(seen, rng), count, false, rng), new DMatrixRMaj(count, columns));
    }

    /** Lloyd's algorithm from k-means++ seeds. */
    Groups kMeans(int count, Rng rng) {
        int[] sample = thin(seen, rng);
        Groups groups = regroup(sample, seeds(sample, count, true, rng));
        for (int round = 1; round < MOST_ROUNDS; round++) {
            groups = regroup(sample, groups.means);
        }
        return groups;
    }

    int nearest(int row, DMatrixRMaj centres) {
        int nearest = 0;
        double least = distance(row, centres, 0);
        for (int c = 1; c < centres.numRows; c++) {
            double distance = distance(row, centres, c);
            if (distance < least * TIE) {
                least = distance;
                nearest = c;
            }
        }
        return nearest;
    }

    private DMatrixRMaj seeds(int[] members, int count, boolean spreadOut, Rng rng) {
        DMatrixRMaj centres = StateTables.reorder(whole.means, new int[count]);
        double[] chances = new double[members.length];
        Arrays.fill(chances, 1);
        for (int c = 0; c < count; c++) {
            copyEntries(members[rng.categorical(chances)], centres, c);
            for (int i = 0; i < members.length; i++) {
                double distance = distance(members[i], centres, c);
                double chance = spreadOut || distance == 0 ? distance : 1;
                chances[i] = c == 0 ? chance : Math.min(chances[i], chance);
            }
        }
        return centres;
    }

    /** Gives each row to its nearest centre and summarises the groups. One that gets no entry keeps its centre. */
    private Groups regroup(int[] members, DMatrixRMaj centres) {
        double[] sizes = new double[centres.numRows];
        double[] entries = new double[centres.getNumElements()];
        double[] sums = new double[entries.length];
        DMatrixRMaj variances = new DMatrixRMaj(centres.numRows, columns);
        for (int row : members) {
            int c = nearest(row, centres);
            sizes[c]++;
            for (int d = 0, at = c * columns; d < columns; d++, at++) {
                double residual = rows.data[row * columns + d] - centres.data[at];
                if (!Double.isNaN(residual)) {
                    entries[at]++;
                    sums[at] += residual;
                    variances.data[at] += residual * residual;
                }
            }
        }
        DMatrixRMaj means = centres.copy();
        for (int i = 0; i < entries.length; i++) {
            if (entries[i] > 0) {
                double shift = sums[i] / entries[i];
                means.data[i] += shift;
                variances.data[i] = Math.max(0, variances.data[i] / entries[i] - shift * shift);
            }
        }
        return new Groups(sizes, means, variances);
    }

    private double distance(int row, DMatrixRMaj centres, int c) {
        double sum = 0;
        for (int d = 0; d < columns; d++) {
            double gap = (rows.data[row * columns + d] - centres.data[c * columns + d]) * precision[d];
            sum += Double.isNaN(gap) ? 0 : gap * gap;
        }
        return sum;
    }

    /** Copies a row's observed entries to a centre, and says whether it has any. */
    private boolean copyEntries(int row, DMatrixRMaj centres, int c) {
        boolean any = false;
        for (int d = 0; d < columns; d++) {
            if (!Double.isNaN(rows.unsafe_get(row, d))) {
                centres.unsafe_set(c, d, rows.unsafe_get(row, d));
                any = true;
            }
        }
        return any;
    }

    private static int[] thin(int[] members, Rng rng) {
        if (members.length <= MOST_ROWS) {
            return members;
        }
        int[] sample = new int[MOST_ROWS];
        for (int i = 0; i < sample.length; i++) {
            sample[i] = members[rng.nextInt(members.length)];
        }
        return sample;
    }
}
