package trellis.math;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/** Takes a series a row at a time, each step next to the one before, so that whoever makes it need not hold it. */
@FunctionalInterface
public interface RowSink {
    /** Keeps the rows in this matrix. */
    static RowSink of(DMatrixRMaj series) {
        double[] data = series.data;
        int width = series.numCols;
        return (step, row) -> {
            for (int i = 0, at = step * width; i < width; i++) {
                data[at + i] = row[i];
            }
        };
    }

    /** The row may be overwritten after the call. */
    void set(int step, double[] row);

    /** Takes {@code count} rows, laid end to end. Such blocks may come in any order. */
    default void setRows(int first, int count, int width, double[] rows) {
        for (int i = 0; i < count; i++) {
            set(first + i, Arrays.copyOfRange(rows, i * width, (i + 1) * width));
        }
    }

    /** As {@link #set}, for a row that equals the one given last. */
    default void repeat(int step, double[] row) {
        set(step, row);
    }
}
