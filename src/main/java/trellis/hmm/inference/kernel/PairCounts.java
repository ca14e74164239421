package trellis.hmm.inference.kernel;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Transitions;

/** Σ_n ξ_n under one matrix A. Since A is the same at every step, it is multiplied in once, at the end. */
public final class PairCounts implements Transitions.Counts {
    /** Steps are held back and added this many at a time, for a quarter of the traffic to the K×K sums. */
    private static final int BATCH = 4;

    private final DMatrixRMaj weights;
    private final int states;
    private final double[] outerProducts;
    private final double[] pairs;
    private final double[] alphas;
    private final double[] onwards;
    private int held;

    public PairCounts(DMatrixRMaj weights) {
        this.weights = weights;
        states = weights.numRows;
        outerProducts = new double[states * states];
        pairs = new double[states * states];
        alphas = new double[BATCH * states];
        onwards = new double[BATCH * states];
    }

    @Override
    public void add(int step, double[] alpha, double[] onward) {
        for (int k = 0, at = held; k < states; k++, at += BATCH) {
            alphas[at] = alpha[k];
            onwards[at] = onward[k];
        }
        if (++held == BATCH) {
            flush();
        }
    }

    @Override
    public void addPair(int step, int from, int to, double probability) {
        pairs[from * states + to] += probability;
    }

    /** The expected number of moves from each state to each; exactly 0 where A is. */
    public DMatrixRMaj total() {
        double[] nothing = new double[states];
        while (held > 0) {
            add(0, nothing, nothing);
        }
        DMatrixRMaj total = new DMatrixRMaj(states, states);
        for (int i = 0; i < pairs.length; i++) {
            total.data[i] = outerProducts[i] * weights.data[i] + pairs[i];
        }
        return total;
    }

    private void flush() {
        double[] sums = outerProducts;
        double[] r = onwards;
        for (int j = 0, at = 0; j < alphas.length; j += BATCH) {
            double a = alphas[j];
            double b = alphas[j + 1];
            double c = alphas[j + 2];
            double d = alphas[j + 3];
            for (int k = 0; k < r.length; k += BATCH) {
                sums[at++] += a * r[k] + b * r[k + 1] + c * r[k + 2] + d * r[k + 3];
            }
        }
        held = 0;
    }
}
