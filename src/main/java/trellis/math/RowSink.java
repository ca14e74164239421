package trellis.math;

import org.ejml.data.DMatrixRMaj;

/** Takes a series a few rows at a time, so that whoever makes it need not hold it. */
public interface RowSink {
    /** For a series that nobody wants. */
    RowSink NOWHERE = new RowSink() {
        @Override
        public void set(int step, double[] row) {}

        @Override
        public void setRows(int first, int count, double[] rows, int at) {}

        @Override
        public void repeat(int nearest, int farthest, double[] row) {}
    };

    /** Takes a row next to the one given last. It may be overwritten after the call. */
    void set(int step, double[] row);

    /** Takes {@code count} rows, laid end to end from {@code at}. Such blocks may come in any order. */
    void setRows(int first, int count, double[] rows, int at);

    /** Takes the row that was set last again, for each step from the next one, {@code nearest}, to {@code farthest}. */
    void repeat(int nearest, int farthest, double[] row);

    /** Keeps the rows in this matrix. */
    static RowSink of(DMatrixRMaj series) {
        double[] data = series.data;
        int width = series.numCols;
        return new RowSink() {
            @Override
            public void set(int step, double[] row) {
                for (int i = 0, at = step * width; i < width; i++) {
                    data[at + i] = row[i];
                }
            }

            @Override
            public void setRows(int first, int count, double[] rows, int at) {
                System.arraycopy(rows, at, data, first * width, count * width);
            }

            @Override
            public void repeat(int nearest, int farthest, double[] row) {
                int first = Math.min(nearest, farthest);
                int count = Math.abs(farthest - nearest) + 1;
                set(first, row);
                for (int done = 1; done < count; done *= 2) {
                    setRows(first + done, Math.min(done, count - done), data, first * width);
                }
            }
        };
    }
}
