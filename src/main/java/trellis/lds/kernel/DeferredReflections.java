package trellis.lds.kernel;

/**
 * Reflections of a large QR that its later rows have yet to undergo. Four rows at a time take them all in turn, while
 * held in fields, because WebAssembly checks the bounds of every use of an array.
 */
final class DeferredReflections {
    static final int ROWS = 4;

    /** One column of the four rows. The last leads to itself. */
    private static final class Column {
        double a, b, c, d;
        Column next = this;
    }

    private final double[] lower;
    private final int size;
    private final double[] dense;
    private final int width;
    private final Column head = new Column();

    /** The diagonal of {@link #lower} before each reflection. */
    private final double[] pivots;

    /** Row i of {@link #dense} holds reflection i, and those from first ≤ i &lt; end are waiting. */
    private int first;

    private int end;

    /** The arguments are those of {@link Householder#fold}. */
    DeferredReflections(double[] lower, int size, double[] dense, int width) {
        this.lower = lower;
        this.size = size;
        this.dense = dense;
        this.width = width;
        pivots = new double[size];
        Column tail = head;
        for (int k = 1; k < width; k++) {
            tail.next = new Column();
            tail = tail.next;
        }
    }

    /** Adds the next reflection. */
    void add(double pivot) {
        pivots[end++] = pivot;
    }

    /** Forgets the reflections, which every row has now had. The next will be that of this row. */
    void restart(int row) {
        first = row;
        end = row;
    }

    /** Applies the reflections to the rows from ≤ j &lt; to. */
    void apply(int from, int to) {
        for (int j = from; j < to && first < end; j += ROWS) {
            // Past the edge, the last row is worked out again.
            applyToFour(j, Math.min(j + 1, to - 1), Math.min(j + 2, to - 1), Math.min(j + 3, to - 1));
        }
    }

    /** Each pass along the rows finishes one reflection, and sums their products with the next. */
    private void applyToFour(int rowA, int rowB, int rowC, int rowD) {
        double[] lower = this.lower;
        double[] dense = this.dense;
        int size = this.size;
        int width = this.width;
        double dotA = 0, dotB = 0, dotC = 0, dotD = 0;
        Column column = head;
        for (int k = 0, v = first * width; k < width; k++, column = column.next) {
            double entry = dense[v + k];
            dotA += entry * (column.a = dense[rowA * width + k]);
            dotB += entry * (column.b = dense[rowB * width + k]);
            dotC += entry * (column.c = dense[rowC * width + k]);
            dotD += entry * (column.d = dense[rowD * width + k]);
        }
        for (int i = first; i < end; i++) {
            double pivot = pivots[i];
            double norm = lower[i * size + i];
            double overNorm = 1 / norm;
            double overSum = 1 / (pivot + norm);
            double a = lower[rowA * size + i];
            double b = lower[rowB * size + i];
            double c = lower[rowC * size + i];
            double d = lower[rowD * size + i];
            a = (a + (lower[rowA * size + i] = (pivot * a + dotA) * overNorm)) * overSum;
            b = (b + (lower[rowB * size + i] = (pivot * b + dotB) * overNorm)) * overSum;
            c = (c + (lower[rowC * size + i] = (pivot * c + dotC) * overNorm)) * overSum;
            d = (d + (lower[rowD * size + i] = (pivot * d + dotD) * overNorm)) * overSum;
            dotA = dotB = dotC = dotD = 0;
            column = head;
            for (int k = i * width, last = k + width; k < last; k++, column = column.next) {
                double entry = dense[k];
                double following = dense[k + width];
                dotA += following * (column.a -= a * entry);
                dotB += following * (column.b -= b * entry);
                dotC += following * (column.c -= c * entry);
                dotD += following * (column.d -= d * entry);
            }
        }
        column = head;
        for (int k = 0; k < width; k++, column = column.next) {
            dense[rowA * width + k] = column.a;
            dense[rowB * width + k] = column.b;
            dense[rowC * width + k] = column.c;
            dense[rowD * width + k] = column.d;
        }
    }
}
