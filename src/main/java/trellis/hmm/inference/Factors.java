package trellis.hmm.inference;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.kernel.Predecessors;
import trellis.math.Checks;
import trellis.math.Portable;

/**
 * A model with its data, as the chain of factors (13.45–13.46): all that inference needs to know. Any
 * number of runs may share it, in any threads, while its data are left as they are.
 *
 * @param logInitial ln p(z_1), the start of every sequence; it need not be normalised
 */
public record Factors(double[] logInitial, Transitions transitions, Evidence evidence, Timeline timeline) {
    public Factors {
        Checks.length("initial", logInitial.length, transitions.states());
        logInitial = logInitial.clone();
    }

    @Override
    public double[] logInitial() {
        return logInitial.clone();
    }

    /** The transitions, with scratch space for one run. */
    @Override
    public Transitions transitions() {
        return transitions.forRun();
    }

    public int states() {
        return logInitial.length;
    }

    public int steps() {
        return timeline.steps();
    }

    /** ln p(X, Z) for any path Z (13.10); −∞ if it is impossible. */
    public double logJoint(int[] path) {
        Checks.length("path", path.length, steps());
        double[] logs = new double[states()];
        Predecessors predecessors = new Predecessors(transitions());
        double sum = 0;
        for (int n = 0; n < path.length; n++) {
            if (path[n] < 0 || path[n] >= states()) {
                Checks.range(Checks.at("path", n), path[n], 0, states() - 1);
            }
            evidence.logLikelihoods(n, n + 1, logs);
            sum += logs[path[n]];
            sum += timeline.begins(n) ? logInitial[path[n]] : predecessors.logWeight(n, path[n - 1], path[n]);
        }
        return sum;
    }

    /** The logarithm of each entry. */
    public static double[] logs(double[] values) {
        double[] logs = new double[values.length];
        for (int i = 0; i < logs.length; i++) {
            logs[i] = Portable.log(values[i]);
        }
        return logs;
    }

    /** The logarithm of each entry. */
    public static DMatrixRMaj logs(DMatrixRMaj values) {
        return DMatrixRMaj.wrap(
                values.numRows, values.numCols, logs(Arrays.copyOf(values.data, values.getNumElements())));
    }

    /** The exponential of each entry, such as raw α from its logarithm. */
    public static DMatrixRMaj exps(DMatrixRMaj logs) {
        DMatrixRMaj values = new DMatrixRMaj(logs.numRows, logs.numCols);
        for (int i = 0; i < values.data.length; i++) {
            values.data[i] = Portable.exp(logs.data[i]);
        }
        return values;
    }

    DMatrixRMaj newTable() {
        return timeline.newTable(states());
    }
}
