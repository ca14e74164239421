package trellis.hmm.inference;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.inference.kernel.Moves;
import trellis.hmm.inference.kernel.SortedTransitions;
import trellis.math.Checks;
import trellis.math.Matrices;

/**
 * The weights A_jk of moving from state j to state k, as an operator, so that a structured model never forms the matrix.
 * {@code step} is the step being entered. Weights are at most 1, and rows need not sum to 1.
 */
public interface Transitions {
    int states();

    /** The same weights with scratch space of their own, for one run. Override this if you keep any. */
    default Transitions forRun() {
        return this;
    }

    /** Whether the weights are known to be the same at every step. */
    default boolean homogeneous() {
        return false;
    }

    /** No weight is smaller than this. */
    default double lightest() {
        return 0;
    }

    /** into[k] = Σ_j from[j] A_jk. */
    void forward(int step, double[] from, double[] into);

    /** into[j] = Σ_k A_jk next[k]. */
    void backward(int step, double[] next, double[] into);

    /** into[k] = max_j (logFrom[j] + ln A_jk). */
    void maximise(int step, double[] logFrom, double[] into);

    /** Lists, in any order, each j that can move to k = {@code state}, with ln A_jk, and returns how many there are. */
    int predecessors(int step, int state, int[] sources, double[] logWeights);

    /** {@link #forward} and {@link #backward}, as the recursions call them. */
    default Moves moves() {
        return new Moves(this, null);
    }

    /** The moves into each state by weight, if the weights are those of one matrix. */
    default @Nullable SortedTransitions sorted() {
        return null;
    }

    /** Row h − 1 is the distribution h steps after {@code now}, under weights that are the same at every step. */
    default DMatrixRMaj ahead(double[] now, int horizon) {
        Checks.range("horizon", horizon, 0, Checks.LARGEST_ARRAY);
        Checks.fits("horizon", (double) horizon * states());
        DMatrixRMaj ahead = new DMatrixRMaj(horizon, states());
        for (int h = 0; h < horizon; h++) {
            double[] next = new double[states()];
            forward(h, now, next);
            Matrices.setRow(ahead, h, next);
            now = next;
        }
        return ahead;
    }

    /** Receives ξ (13.65) from the backward pass. A step's ξ is the sum of all that the two methods are given for it. */
    interface Counts {
        /** ξ(j, k) = alpha[j] · A_jk · onward[k]. The arrays are reused after the call. */
        void add(int step, double[] alpha, double[] onward);

        /** One entry of ξ whose factors are beyond the range of a double. */
        void addPair(int step, int from, int to, double probability);
    }
}
