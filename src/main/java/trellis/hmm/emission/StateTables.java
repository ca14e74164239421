package trellis.hmm.emission;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;

/** What the parameter tables of an HMM, a row a state, have in common. */
public final class StateTables {
    /** Posterior weights are right to about 1e-180, so a total below this says nothing about a parameter. */
    static final double NO_WEIGHT = 1e-150;

    private StateTables() {}

    /** The table whose row k is row {@code order[k]}. */
    public static DMatrixRMaj reorder(DMatrixRMaj table, int[] order) {
        int width = table.numCols;
        DMatrixRMaj result = new DMatrixRMaj(order.length, width);
        for (int k = 0; k < order.length; k++) {
            System.arraycopy(table.data, order[k] * width, result.data, k * width, width);
        }
        return result;
    }

    /** The list whose entry k is entry {@code order[k]}. */
    static DMatrixRMaj[] reorder(DMatrixRMaj[] tables, int[] order) {
        DMatrixRMaj[] reordered = new DMatrixRMaj[order.length];
        for (int k = 0; k < order.length; k++) {
            reordered[k] = tables[order[k]];
        }
        return reordered;
    }

    /** Each row divided by its sum; NaN where a row has no weight. */
    public static DMatrixRMaj normalise(DMatrixRMaj counts) {
        int width = counts.numCols;
        DMatrixRMaj result = new DMatrixRMaj(counts.numRows, width);
        for (int row = 0; row < result.data.length; row += width) {
            double sum = 0;
            for (int i = row; i < row + width; i++) {
                sum += counts.data[i];
            }
            for (int i = row; i < row + width; i++) {
                result.data[i] = sum < NO_WEIGHT ? Double.NaN : counts.data[i] / sum;
            }
        }
        return result;
    }

    /** The counts divided by their sum. */
    public static double[] normalise(double[] counts) {
        return normalise(Matrices.of(1, counts.length, counts)).data;
    }

    /** The M step for a table of probabilities. A state with no expected counts keeps its old row, with a warning. */
    public static DMatrixRMaj reestimate(DMatrixRMaj counts, DMatrixRMaj old, String what, List<String> warnings) {
        DMatrixRMaj result = normalise(counts);
        for (int k = 0; k < result.numRows; k++) {
            if (Double.isNaN(result.unsafe_get(k, 0))) {
                System.arraycopy(old.data, k * old.numCols, result.data, k * old.numCols, old.numCols);
                warnings.add(unlearned(what, state(k)));
            }
        }
        return result;
    }

    /** Each state's weighted mean of each column's observed entries: the M step for rates and for chances of a 1. */
    static DMatrixRMaj weightedMeans(DMatrixRMaj rows, DMatrixRMaj weights, DMatrixRMaj old, List<String> warnings) {
        int states = old.numRows;
        int columns = old.numCols;
        DMatrixRMaj means = old.copy();
        for (int k = 0; k < states; k++) {
            for (int d = 0; d < columns; d++) {
                double total = 0;
                double sum = 0;
                for (int n = 0; n < rows.numRows; n++) {
                    double x = rows.data[n * columns + d];
                    if (x >= 0) {
                        total += weights.data[n * states + k];
                        sum += weights.data[n * states + k] * x;
                    }
                }
                if (total < NO_WEIGHT) {
                    warnings.add(unlearned(columns == 1 ? "emissions" : "emissions in " + column(d), state(k)));
                } else {
                    means.unsafe_set(k, d, sum / total);
                }
            }
        }
        return means;
    }

    static void requireEntries(String field, DMatrixRMaj table) {
        if (table.getNumElements() == 0) {
            throw new InvalidInput(field, "must not be empty");
        }
    }

    static void requireRange(String field, DMatrixRMaj table, double largest) {
        requireEntries(field, table);
        for (int i = 0; i < table.getNumElements(); i++) {
            if (!(table.data[i] >= 0 && table.data[i] <= largest)) {
                Checks.range(Checks.at(field, i / table.numCols, i % table.numCols), table.data[i], 0, largest);
            }
        }
    }

    static void requireColumns(Sequences data, int columns) {
        Checks.length(data.timeline().field(0), data.rows().numCols, columns);
    }

    static String unlearned(String what, String owner) {
        return "No data bear on the " + what + " of " + owner + ", so they were left as they were.";
    }

    /** Such as "the 2nd state". */
    public static String state(int index) {
        return ordinal(index) + " state";
    }

    public static String column(int index) {
        return ordinal(index) + " column";
    }

    /** Pages count from 1 and code from 0; "the 2nd" means the same to both. */
    static String ordinal(int index) {
        int number = index + 1;
        int last = number / 10 % 10 == 1 ? 0 : number % 10;
        return "the " + number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
    }
}
