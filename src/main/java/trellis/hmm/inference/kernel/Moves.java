package trellis.hmm.inference.kernel;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.inference.Transitions;

/** {@link Transitions} between {@link StateVector}s. A small matrix works on their fields, and all others on their arrays. */
public final class Moves {
    private final Transitions transitions;
    private final @Nullable SmallMatrix byColumn;
    private final @Nullable SmallMatrix byRow;

    /** @param matrix the weights, if they are those of one matrix */
    public Moves(Transitions transitions, @Nullable DMatrixRMaj matrix) {
        this.transitions = transitions;
        if (matrix != null && matrix.numRows <= SmallMatrix.MOST) {
            byColumn = new SmallMatrix(matrix.numRows, matrix::unsafe_get, 0);
            byRow = new SmallMatrix(matrix.numRows, (k, j) -> matrix.unsafe_get(j, k), 0);
        } else {
            byColumn = byRow = null;
        }
    }

    /** As {@link Transitions#forward}. */
    public void forward(int step, StateVector from, StateVector into) {
        if (byColumn != null) {
            byColumn.multiply(from, into);
        } else {
            transitions.forward(step, from.array(), into.rest);
            into.readArray();
        }
    }

    /** As {@link Transitions#backward}. */
    public void backward(int step, StateVector next, StateVector into) {
        if (byRow != null) {
            byRow.multiply(next, into);
        } else {
            transitions.backward(step, next.array(), into.rest);
            into.readArray();
        }
    }
}
