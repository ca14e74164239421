package trellis.hmm.inference;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Checks;
import trellis.math.Portable;

/** Transitions given by one K×K matrix, the same at every step. It keeps scratch space, so is not shared between threads. */
public final class TransitionMatrix implements Transitions {
    private final DMatrixRMaj weights;
    private final int states;
    private final MatrixProduct.Weights logs;
    private final MatrixProduct byColumn;
    private final MatrixProduct byRow;

    /** Made when first needed, since sums rarely need it. */
    private @Nullable SortedTransitions sorted;

    /** An object and not a branch, because a browser optimises a function once, for the branches taken so far. */
    private @Nullable MatrixProduct maxima;

    private TransitionMatrix(DMatrixRMaj weights, MatrixProduct.Weights logs) {
        states = weights.numRows;
        Checks.shape("transition", weights, states, states);
        this.weights = weights;
        this.logs = logs;
        byColumn = MatrixProduct.of(states, weights::unsafe_get);
        byRow = MatrixProduct.of(states, (k, j) -> weights.unsafe_get(j, k));
    }

    public static TransitionMatrix of(DMatrixRMaj weights) {
        return new TransitionMatrix(weights, (j, k) -> Portable.log(weights.unsafe_get(j, k)));
    }

    /** From ln A, for weights that may be too small for a double, as variational Bayes gives. */
    public static TransitionMatrix ofLogs(DMatrixRMaj logWeights) {
        return new TransitionMatrix(Factors.exps(logWeights), logWeights::unsafe_get);
    }

    /** An empty tally of ξ under these weights. */
    public PairCounts newCounts() {
        return new PairCounts(weights);
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public double lightest() {
        double lightest = 1;
        for (int i = 0; i < states * states; i++) {
            lightest = Math.min(lightest, weights.data[i]);
        }
        return lightest;
    }

    @Override
    public void forward(int step, double[] from, double[] into) {
        byColumn.multiply(from, into);
    }

    @Override
    public void backward(int step, double[] next, double[] into) {
        byRow.multiply(next, into);
    }

    @Override
    public void maximise(int step, double[] logFrom, double[] into) {
        if (maxima == null) {
            maxima = states > SmallMatrix.MOST
                    ? sorted()::maximise
                    : new SmallMatrix(states, logs, Double.NEGATIVE_INFINITY)::maximise;
        }
        maxima.multiply(logFrom, into);
    }

    @Override
    public int predecessors(int step, int state, int[] sources, double[] logWeights) {
        return sorted().list(state, sources, logWeights);
    }

    private SortedTransitions sorted() {
        if (sorted == null) {
            sorted = new SortedTransitions(states, logs);
        }
        return sorted;
    }
}
