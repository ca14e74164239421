package trellis.hmm.inference;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.inference.kernel.MatrixProduct;
import trellis.hmm.inference.kernel.Moves;
import trellis.hmm.inference.kernel.PairCounts;
import trellis.hmm.inference.kernel.SortedTransitions;
import trellis.hmm.inference.kernel.StripedMatrix;
import trellis.math.Checks;
import trellis.math.Matrices;
import trellis.math.Portable;

/** Transitions given by one K×K matrix, the same at every step. It may be shared between threads. */
public final class TransitionMatrix implements Transitions {
    private final DMatrixRMaj weights;
    private final int states;
    private final MatrixProduct.Weights logs;
    private final Moves moves;

    /** The matrix that this is one run's copy of, or null if it is shared and so may keep no scratch space. */
    private final @Nullable TransitionMatrix original;

    /** Made when first needed, since sums rarely need it. It is immutable, so threads may race to make it. */
    private @Nullable SortedTransitions sorted;

    // Likewise, since the recursions of a small model do without them.
    private @Nullable StripedMatrix byColumn;
    private @Nullable StripedMatrix byRow;

    /** An object and not a branch, because a browser optimises a function once, for the branches taken so far. */
    private @Nullable MatrixProduct maxima;

    private TransitionMatrix(DMatrixRMaj weights, MatrixProduct.Weights logs) {
        states = weights.numRows;
        Checks.shape("transition", weights, states, states);
        this.weights = weights;
        this.logs = logs;
        original = null;
        moves = new Moves(this, weights);
    }

    private TransitionMatrix(TransitionMatrix original) {
        this.original = original;
        weights = original.weights;
        states = original.states;
        logs = original.logs;
        moves = original.moves;
    }

    public static TransitionMatrix of(DMatrixRMaj weights) {
        DMatrixRMaj own = Matrices.copy(weights);
        return new TransitionMatrix(own, (j, k) -> Portable.log(own.unsafe_get(j, k)));
    }

    /** From ln A, for weights that may be too small for a double, as variational Bayes gives. */
    public static TransitionMatrix ofLogs(DMatrixRMaj logWeights) {
        return new TransitionMatrix(Factors.exps(logWeights), logWeights.copy()::unsafe_get);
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
    public TransitionMatrix forRun() {
        return new TransitionMatrix(this);
    }

    @Override
    public boolean homogeneous() {
        return true;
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
        StripedMatrix matrix = byColumn;
        if (matrix == null) {
            matrix = new StripedMatrix(states, weights::unsafe_get);
            byColumn = matrix;
        }
        matrix.multiply(from, into);
    }

    @Override
    public void backward(int step, double[] next, double[] into) {
        StripedMatrix matrix = byRow;
        if (matrix == null) {
            matrix = new StripedMatrix(states, (k, j) -> weights.unsafe_get(j, k));
            byRow = matrix;
        }
        matrix.multiply(next, into);
    }

    @Override
    public void maximise(int step, double[] logFrom, double[] into) {
        (maxima == null ? newMaxima() : maxima).multiply(logFrom, into);
    }

    @Override
    public int predecessors(int step, int state, int[] sources, double[] logWeights) {
        return sorted().list(state, sources, logWeights);
    }

    private MatrixProduct newMaxima() {
        MatrixProduct made = sorted().maxima();
        if (original != null) {
            maxima = made;
        }
        return made;
    }

    @Override
    public Moves moves() {
        return moves;
    }

    @Override
    public SortedTransitions sorted() {
        SortedTransitions made = sorted;
        if (made == null) {
            made = original == null ? new SortedTransitions(states, logs) : original.sorted();
            sorted = made;
        }
        return made;
    }
}
