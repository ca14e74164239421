package trellis.hmm.emission;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** The Gaussians of an emission, factorised for whichever patterns of missing entries the data turn out to have. */
final class Normals {
    /** Patterns are remembered by their hash, in a table that holds all those of ten columns but cannot grow. */
    private static final int MOST_SLOTS = 1021;

    private static final int MOST_NUMBERS_KEPT = 4_000_000;

    /** The line and the plane are scored without scratch space. */
    private static final double[][] NO_SCRATCH = {};

    /** The factors for the missing entries of an example row. It is immutable, so threads may race to store it. */
    private record Pattern(int exampleRow, Normal[] normals) {}

    final Normal[] complete;
    private final Gaussian gaussian;
    private final double[] x;
    private final int columns;
    private final @Nullable Pattern[] patterns;

    Normals(Gaussian gaussian, DMatrixRMaj rows) {
        this.gaussian = gaussian;
        x = rows.data;
        columns = gaussian.columns();
        complete = factorise(new double[columns], 0);
        int affordable = MOST_NUMBERS_KEPT / complete.length / columns / columns;
        int slots = columns < 10 ? 1 << columns : MOST_SLOTS;
        patterns = new Pattern[Math.min(slots, affordable | 1)];
    }

    /** Writes each row's log density under each Gaussian, row by row. */
    void logDensities(int from, int to, double[] into) {
        int count = complete.length;
        double[][] whites = columns > 2 ? new double[4][columns] : NO_SCRATCH;
        boolean anyNaN = false;
        for (int c = 0; c < count; c++) {
            anyNaN |= complete[c].logDensities(x, from, to, into, c, count, whites);
        }
        if (anyNaN) {
            rescore(from, to, into);
        }
    }

    /** A missing entry has left NaN behind, as has a distance that overflows. */
    private void rescore(int from, int to, double[] into) {
        int count = complete.length;
        double[] white = new double[columns];
        for (int i = 0, end = (to - from) * count; i < end; i++) {
            if (Double.isNaN(into[i])) {
                int n = from + i / count;
                Normal[] normals = forRow(n);
                i -= i % count + 1;
                for (Normal normal : normals) {
                    double log = normal.logDensity(x, n * columns, white);
                    into[++i] = Double.isNaN(log) ? Double.NEGATIVE_INFINITY : log;
                }
            }
        }
    }

    /** The Gaussians as seen through a row's missing entries. */
    Normal[] forRow(int row) {
        int slot = 0;
        for (int d = 0; d < columns; d++) {
            slot = (2 * slot + (Double.isNaN(x[row * columns + d]) ? 1 : 0)) % patterns.length;
        }
        Pattern pattern = patterns[slot];
        if (pattern == null || !samePattern(row, pattern.exampleRow)) {
            pattern = new Pattern(row, factorise(x, row * columns));
            patterns[slot] = pattern;
        }
        return pattern.normals;
    }

    private boolean samePattern(int row, int other) {
        for (int d = 0; d < columns; d++) {
            if (Double.isNaN(x[row * columns + d]) != Double.isNaN(x[other * columns + d])) {
                return false;
            }
        }
        return true;
    }

    private Normal[] factorise(double[] example, int at) {
        Normal[] normals = new Normal[gaussian.states()];
        for (int c = 0; c < normals.length; c++) {
            normals[c] = gaussian.normal(c, example, at);
        }
        return normals;
    }
}
