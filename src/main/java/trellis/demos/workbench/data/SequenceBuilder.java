package trellis.demos.workbench.data;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.math.InvalidInput;

/** Gathers rows into sequences, which blank lines part. */
final class SequenceBuilder {
    private final List<double[]> rows = new ArrayList<>();
    private final List<Integer> ends = new ArrayList<>();

    void add(double... row) {
        if (rows.size() == TypedData.MOST_STEPS) {
            throw new InvalidInput(
                    "data", "must have at most " + TypedData.MOST_STEPS + " steps. The page Your data takes more");
        }
        rows.add(row);
    }

    void endSequence() {
        if (rows.size() > (ends.isEmpty() ? 0 : ends.get(ends.size() - 1))) {
            ends.add(rows.size());
        }
    }

    int steps() {
        return rows.size();
    }

    /** Some columns of each sequence. A blank line after every row is only double spacing. */
    List<DMatrixRMaj> sequences(int firstColumn, int columns) {
        endSequence();
        List<DMatrixRMaj> sequences = new ArrayList<>();
        int start = 0;
        for (int end : ends.size() > 1 && ends.size() == rows.size() ? List.of(rows.size()) : ends) {
            sequences.add(block(start, end, firstColumn, columns));
            start = end;
        }
        return sequences;
    }

    DMatrixRMaj block(int start, int end, int firstColumn, int columns) {
        DMatrixRMaj block = new DMatrixRMaj(end - start, columns);
        for (int n = start; n < end; n++) {
            System.arraycopy(rows.get(n), firstColumn, block.data, (n - start) * columns, columns);
        }
        return block;
    }
}
