package trellis.hmm.inference.kernel;

import java.util.Arrays;

/**
 * A number for each state. The first three are fields, because in WebAssembly a loop over so short an array costs far
 * more than its arithmetic. With fewer states, the spare fields are 0, and meet the last entry of a table's row again.
 */
public final class StateVector {
    private static final int FIELDS = 3;

    double a, b, c;

    /** The other entries, each in its own place. */
    final double[] rest;

    final int size;
    private final int second;
    private final int third;

    public StateVector(int size) {
        this.size = size;
        rest = new double[size];
        second = Math.min(1, size - 1);
        third = Math.min(2, size - 1);
    }

    double get(int state) {
        return state >= FIELDS ? rest[state] : state == 0 ? a : state == 1 ? b : c;
    }

    public void fill(double value) {
        Arrays.fill(rest, value);
        readArray();
    }

    /** Every entry, in the vector's own array. After writing to that, call {@link #readArray}. */
    public double[] array() {
        double[] rest = this.rest;
        rest[third] = c;
        rest[second] = b;
        rest[0] = a;
        return rest;
    }

    void readArray() {
        double[] rest = this.rest;
        a = rest[0];
        b = size > 1 ? rest[1] : 0;
        c = size > 2 ? rest[2] : 0;
    }

    /** Becomes other × factor × a table's row, entry by entry, and returns its sum. */
    public double setProduct(StateVector other, double factor, double[] table, int row) {
        a = other.a * factor * table[row];
        b = other.b * factor * table[row + second];
        c = other.c * factor * table[row + third];
        double sum = a + b + c;
        if (size > FIELDS) {
            double[] rest = this.rest, others = other.rest;
            for (int k = FIELDS; k < rest.length; k++) {
                double product = others[k] * factor * table[row + k];
                rest[k] = product;
                sum += product;
            }
        }
        return sum;
    }

    /** Becomes other × (a row of one table ÷ a row of another), entry by entry. */
    public void setProductWithRatio(StateVector other, double[] above, int row, double[] below, int at) {
        a = above[row] / below[at] * other.a;
        b = above[row + second] / below[at + second] * other.b;
        c = above[row + third] / below[at + third] * other.c;
        if (size > FIELDS) {
            double[] rest = this.rest, others = other.rest;
            for (int k = FIELDS; k < rest.length; k++) {
                rest[k] = above[row + k] / below[at + k] * others[k];
            }
        }
    }

    /** Writes this × factor to a table's row. */
    public void store(double factor, double[] table, int row) {
        table[row + third] = c * factor;
        table[row + second] = b * factor;
        table[row] = a * factor;
        if (size > FIELDS) {
            double[] rest = this.rest;
            for (int k = FIELDS; k < rest.length; k++) {
                table[row + k] = rest[k] * factor;
            }
        }
    }
}
