package trellis.demo.kit;

import trellis.plot.Plot;

/**
 * The rows of a series that fall inside a time plot, pooled into columns at least a pixel wide.
 *
 * @param first the first row in view
 * @param rows how many are in view
 * @param count how many columns they make
 * @param shift row n lies at the value n + shift
 */
record PooledColumns(int first, int rows, int count, int shift) {
    static PooledColumns of(Plot plot, int length, int shift) {
        int first = Math.max(0, (int) Math.ceil(plot.x().min()) - shift);
        int rows = Math.max(0, Math.min(length, (int) Math.floor(plot.x().max()) - shift + 1) - first);
        return new PooledColumns(
                first, rows, (int) Math.min(rows, Math.ceil(rows * plot.x().perUnit())), shift);
    }

    /** The first row of a column. */
    int row(int column) {
        return first + (int) ((double) column * rows / count);
    }

    /** The value at a column's left edge. */
    double edge(int column) {
        return row(column) + shift - 0.5;
    }
}
