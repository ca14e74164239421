package trellis.lds.kernel;

import static trellis.lds.kernel.Tile.SIDE;

import org.jspecify.annotations.Nullable;

/** A matrix cut into {@link Tile}s, on which a product takes a third of the time that it takes on an array. */
class TiledMatrix {
    /** Whether the tiles above the diagonal are left out, since the matrix is lower triangular or symmetric. */
    boolean lower;

    /** Whether those below it are, since it is upper triangular. */
    private boolean upper;

    private final int rows;
    private final int columns;
    private final Tile corner;
    private final Tile zero = new Tile();
    private final Tile scratch = new Tile();

    /** A row of tiles for {@link #factorise}, which subtracts by adding. */
    private @Nullable Tile spareRow;

    /** All zeros. */
    TiledMatrix(int rows, int columns) {
        this(grid(rows, columns), rows, columns);
    }

    private TiledMatrix(Tile corner, int rows, int columns) {
        this.corner = corner;
        this.rows = rows;
        this.columns = columns;
    }

    /** The size rounded up to whole tiles. */
    static int padded(int size) {
        return (size + SIDE - 1) & -SIDE;
    }

    /** Declares it lower triangular or symmetric, and returns it. */
    TiledMatrix lower() {
        lower = true;
        return this;
    }

    /** A part that shares this matrix's tiles. It starts at the corner of a tile. */
    TiledMatrix block(int row, int column, int rows, int columns) {
        Tile tile = corner;
        for (int i = 0; i < row; i += SIDE) {
            tile = tile.below;
        }
        for (int j = 0; j < column; j += SIDE) {
            tile = tile.next;
        }
        return new TiledMatrix(tile, rows, columns);
    }

    /** Takes its entries from an array whose rows are {@code step} apart, and returns it. */
    TiledMatrix read(double[] values, int at, int step) {
        Tile start = corner;
        for (int i = 0; i < rows; i += SIDE, start = start.below) {
            Tile tile = start;
            for (int j = 0, end = lower ? i + 1 : columns; j < end; j += SIDE, tile = tile.next) {
                tile.read(values, at + i * step + j, step, rows - i, columns - j);
            }
        }
        return this;
    }

    /** The reverse of {@link #read}, so the array keeps what it had in place of the tiles that are left out. */
    void write(double[] values, int at, int step) {
        Tile start = corner;
        for (int i = 0; i < rows; i += SIDE, start = start.below) {
            Tile tile = start;
            for (int j = 0, end = lower ? i + 1 : columns; j < end; j += SIDE, tile = tile.next) {
                tile.write(values, at + i * step + j, step, rows - i, columns - j);
            }
        }
    }

    /** Becomes left × rightᵀ. */
    void setProduct(TiledMatrix left, TiledMatrix right) {
        setProduct(null, left, right);
    }

    /** Becomes base + left × rightᵀ. It skips the zeros of a lower-triangular left and an upper-triangular right. */
    void setProduct(@Nullable TiledMatrix base, TiledMatrix left, TiledMatrix right) {
        Tile row = corner, baseRow = base == null ? zero : base.corner, leftRow = left.corner;
        for (int i = 0; i < rows; i += SIDE, row = row.below, baseRow = baseRow.below, leftRow = leftRow.below) {
            Tile tile = row, b = baseRow, l = leftRow, r = right.corner;
            int length = left.lower ? i + 1 : left.columns;
            for (int j = 0, end = lower ? i + 1 : columns; j < end; j += SIDE, tile = tile.next, b = b.next) {
                tile.setProduct(b, l, r, length, i == j && left == right);
                r = r.below;
                if (right.upper) {
                    l = l.next;
                    r = r.next;
                    length -= SIDE;
                }
            }
        }
    }

    /** Writes this × thisᵀ, the covariance of which this is a factor. */
    void writeCovariance(double[] into) {
        Tile left = corner;
        for (int i = 0; i < rows; i += SIDE, left = left.below) {
            Tile right = corner;
            for (int j = 0; j <= i; j += SIDE, right = right.below) {
                scratch.setProduct(zero, left, right, lower ? j + 1 : columns, i == j);
                scratch.write(into, i * rows + j, rows, rows - i, rows - j);
                if (j < i) {
                    scratch.setTransposed(scratch);
                    scratch.write(into, j * rows + i, rows, rows - j, rows - i);
                }
            }
        }
    }

    /** Changes the sign of the tiles on and below the diagonal. */
    void negate() {
        Tile start = corner;
        for (int i = 0; i < rows; i += SIDE, start = start.below) {
            Tile tile = start;
            for (int j = 0; j <= i; j += SIDE, tile = tile.next) {
                tile.setNegated(tile);
            }
        }
    }

    void setTransposed(TiledMatrix other) {
        upper = other.lower;
        Tile row = other.corner, column = corner;
        for (int i = 0; i < columns; i += SIDE, row = row.below, column = column.next) {
            Tile from = row, to = column;
            for (int j = 0, end = upper ? i + 1 : rows; j < end; j += SIDE, from = from.next, to = to.below) {
                to.setTransposed(from);
            }
        }
    }

    /**
     * Replaces a covariance by its Cholesky factor L. Rows past the square at the top, the covariances X of further
     * variables with those, become X L⁻ᵀ.
     */
    void factorise() {
        Tile negatedRow = spareRow == null ? grid(1, columns) : spareRow;
        spareRow = negatedRow;
        Tile pivotRow = corner, pivot = corner;
        for (int j = 0; j < columns; j += SIDE, pivotRow = pivotRow.below, pivot = pivot.below.next) {
            for (Tile from = pivotRow, to = negatedRow; from != pivot; from = from.next, to = to.next) {
                to.setNegated(from);
            }
            Tile row = pivotRow, tile = pivot;
            for (int i = j; i < rows; i += SIDE, row = row.below, tile = tile.below) {
                if (j > 0) {
                    tile.setProduct(tile, row, negatedRow, j, i == j);
                }
                if (i == j) {
                    tile.factorise(scratch);
                }
            }
            tile = pivot.below;
            for (int i = j + SIDE; i < rows; i += SIDE, tile = tile.below) {
                tile.multiplyByTransposed(scratch);
            }
        }
    }

    /** Writes each row's sum of squares, for rows that fill whole tiles. */
    void writeSquares(double[] sums) {
        Tile start = corner;
        for (int i = 0; i < rows; i += SIDE, start = start.below) {
            start.writeSquares(columns, sums, i);
        }
    }

    private static Tile grid(int rows, int columns) {
        Tile corner = new Tile();
        for (int i = 0; i < rows; i += SIDE) {
            Tile start = new Tile();
            Tile tile = start, under = corner;
            for (int j = 0; j < columns; j += SIDE, tile = tile.next, under = under.next) {
                tile.below = under;
                if (j + SIDE < columns) {
                    tile.next = new Tile();
                }
            }
            corner = start;
        }
        return corner;
    }
}
