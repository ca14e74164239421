package trellis.hmm.inference.kernel;

import static trellis.hmm.inference.kernel.Maxima.HUGE;
import static trellis.hmm.inference.kernel.Maxima.larger;

import trellis.hmm.inference.Evidence;
import trellis.math.FlushedExp;
import trellis.math.Portable;
import trellis.math.Vectors;

/** Rows of emission likelihoods, each held both as logarithms and as multiples of the row's largest. */
public final class Likelihoods {
    /** Smaller multiples are held as 0, which spares the processor subnormal numbers. Their logarithms are kept. */
    private static final double NEGLIGIBLE = -660;

    final double[] logs;

    /** Whether {@link #logs} belongs to the same rows as the rest. */
    boolean hasLogs;

    final double[] relative;
    final double[] logLargest;
    private final int states;

    Likelihoods(int rows, int states) {
        this.states = states;
        logs = new double[rows * states];
        relative = new double[rows * states];
        logLargest = new double[rows];
    }

    /** A table to {@link #copyRow} from, for data that take few values. */
    public static Likelihoods table(double[] logs, int states) {
        Likelihoods table = new Likelihoods(logs.length / states, states);
        System.arraycopy(logs, 0, table.logs, 0, logs.length);
        table.exponentiate(logs.length / states);
        return table;
    }

    /** Leaves out the logarithms, which few steps need. */
    public void copyRow(int row, Likelihoods table, int tableRow) {
        double[] source = table.relative;
        double[] target = relative;
        for (int to = row * states, from = tableRow * states, end = to + states; to < end; to++, from++) {
            target[to] = source[from];
        }
        logLargest[row] = table.logLargest[tableRow];
    }

    /** Fills the rows with the evidence for steps from ≤ n &lt; to. */
    public void evaluate(Evidence evidence, int from, int to) {
        evidence.logLikelihoods(from, to, logs);
        exponentiate(to - from);
    }

    private void exponentiate(int rows) {
        hasLogs = true;
        double[] logs = this.logs;
        double[] relative = this.relative;
        double[] logLargest = this.logLargest;
        int states = this.states;
        // The first three states take no loop. With fewer, the last stands in again.
        int second = Math.min(1, states - 1), third = Math.min(2, states - 1);
        // Of the whole block. Squares take fewer instructions than magnitudes.
        double size = 0;
        for (int row = 0, first = 0; row < rows; row++, first += states) {
            double a = logs[first], b = logs[first + second], c = logs[first + third];
            double largest = larger(larger(a, b), c);
            size += a * a + b * b + c * c;
            logLargest[row] = largest;
            relative[first] = a - largest;
            relative[first + second] = b - largest;
            relative[first + third] = c - largest;
        }
        for (int row = 0, first = 0; states > 3 && row < rows; row++, first += states) {
            double largest = logLargest[row];
            for (int i = first + 3; i < first + states; i++) {
                largest = larger(largest, logs[i]);
                size += logs[i] * logs[i];
            }
            measureFrom(largest, row);
        }
        for (int row = 0, first = 0; !(size < HUGE) && row < rows; row++, first += states) {
            // Finite, so that a row which no state can emit becomes zeros.
            measureFrom(Math.max(-Double.MAX_VALUE, logs[first + Vectors.argmax(logs, first, states)]), row);
        }
        FlushedExp.apply(relative, rows * states, 0, relative);
    }

    private void measureFrom(double largest, int row) {
        logLargest[row] = largest;
        double[] logs = this.logs;
        double[] relative = this.relative;
        for (int i = row * states, end = i + states; i < end; i++) {
            relative[i] = logs[i] - largest;
        }
    }

    static double exp(double log) {
        return log > NEGLIGIBLE ? Portable.exp(log) : 0;
    }
}
