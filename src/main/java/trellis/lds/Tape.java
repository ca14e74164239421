package trellis.lds;

import java.util.ArrayList;
import java.util.List;

/** What the backward pass needs from a stretch of the forward pass. Steps that reuse a gain share one record of it. */
final class Tape {
    /** About how many numbers are allocated at a time: a steady filter needs few records, and should pay for few. */
    private static final int CHUNK = 1 << 13;

    private final int m;
    private final int recordsPerChunk;
    private final List<double[]> chunks = new ArrayList<>();
    private int records;

    /** For each step, μ_n and then Lux e. */
    final double[] vectors;

    /** For each step, the number of its record: S_n, Luz and Lur, each M×M. */
    final int[] recordOf;

    Tape(int stateSize, int steps) {
        m = stateSize;
        recordsPerChunk = Math.min(steps, 1 + CHUNK / (3 * m * m));
        vectors = new double[steps * 2 * m];
        recordOf = new int[steps];
    }

    /** The most numbers that one step can take. */
    static int numbersPerStep(int stateSize) {
        return 3 * stateSize * stateSize + 2 * stateSize + 1;
    }

    /** Writes the filter's last step at this position. Position 0 starts the tape afresh. */
    void write(int position, KalmanFilter filter) {
        filter.writeForSmoother(vectors, position * 2 * m);
        if (position == 0) {
            records = 0;
        }
        if (position == 0 || !filter.reused()) {
            append(filter.joint());
        }
        recordOf[position] = records - 1;
    }

    double[] chunk(int record) {
        return chunks.get(record / recordsPerChunk);
    }

    /** Where a record starts in its chunk. */
    int offset(int record) {
        return record % recordsPerChunk * 3 * m * m;
    }

    private void append(JointFactor joint) {
        if (records == chunks.size() * recordsPerChunk) {
            chunks.add(new double[recordsPerChunk * 3 * m * m]);
        }
        double[] chunk = chunk(records);
        int at = offset(records++);
        int size = joint.size;
        Triangles.copy(joint.factor, 0, chunk, at, m * m);
        for (int i = 0; i < m; i++) {
            Triangles.copy(joint.lower, (size + i) * size + joint.d, chunk, at + (m + i) * m, m);
        }
        Triangles.copy(joint.dense, size * m, chunk, at + 2 * m * m, m * m);
    }
}
