package trellis.hmm.inference.kernel;

import trellis.hmm.inference.Evidence;
import trellis.math.FlushedExp;
import trellis.math.Portable;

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
    private final FlushedExp exps;

    Likelihoods(int rows, int states) {
        this.states = states;
        logs = new double[rows * states];
        relative = new double[rows * states];
        logLargest = new double[rows];
        exps = new FlushedExp(rows * states);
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
        for (int row = 0, first = 0, states = this.states; row < rows; row++, first += states) {
            int end = first + states;
            double largest = logs[first];
            for (int i = first + 1; i < end; i++) {
                largest = Math.max(largest, logs[i]);
            }
            // Finite, so that a row which no state can emit becomes zeros.
            if (largest == Double.NEGATIVE_INFINITY) {
                largest = -Double.MAX_VALUE;
            }
            logLargest[row] = largest;
            for (int i = first; i < end; i++) {
                relative[i] = logs[i] - largest;
            }
        }
        exps.apply(relative, rows * states, 0, relative);
    }

    static double exp(double log) {
        return log > NEGLIGIBLE ? Portable.exp(log) : 0;
    }
}
