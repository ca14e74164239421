package trellis.fitting.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.Lds;

/**
 * Some columns of a linear system, with the state components that they alone read. A Kalman step costs the cube of the
 * state's size, so independent parts are far quicker apart.
 */
record Subsystem(Lds system, int firstColumn, int firstState) {
    /** The system cut into this many equal parts, which must be independent. */
    static List<Subsystem> of(Lds whole, int count) {
        int m = whole.stateSize() / count;
        int d = whole.observationSize() / count;
        List<Subsystem> parts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int state = i * m;
            int column = i * d;
            Lds part = new Lds(
                    block(whole.transition(), state, m, state, m),
                    block(whole.processNoise(), state, m, state, m),
                    block(whole.observation(), column, d, state, m),
                    block(whole.observationNoise(), column, d, column, d),
                    Arrays.copyOfRange(whole.initialMean(), state, state + m),
                    block(whole.initialCovariance(), state, m, state, m),
                    Arrays.copyOfRange(whole.transitionOffset(), state, state + m),
                    Arrays.copyOfRange(whole.observationOffset(), column, column + d));
            parts.add(new Subsystem(part, column, state));
        }
        return parts;
    }

    /** This part's columns of a sequence. */
    DMatrixRMaj readings(DMatrixRMaj sequence) {
        return block(sequence, 0, sequence.numRows, firstColumn, system.observationSize());
    }

    private static DMatrixRMaj block(DMatrixRMaj matrix, int top, int rows, int left, int columns) {
        DMatrixRMaj block = new DMatrixRMaj(rows, columns);
        for (int i = 0; i < rows; i++) {
            System.arraycopy(matrix.data, (top + i) * matrix.numCols + left, block.data, i * columns, columns);
        }
        return block;
    }
}
