package trellis.lds.kernel;

import java.util.ArrayList;
import java.util.List;

/** What the backward pass needs from a stretch of the forward pass. Steps that reuse a gain share one record of it. */
public final class Tape {
    /** About how many numbers are allocated at a time: a steady filter needs few records, and should pay for few. */
    private static final int CHUNK = 1 << 13;

    final int m;

    /** A chunk holds 2 to this power of records, so that finding one takes no division. */
    private final int chunkBits;

    private final List<double[]> chunks = new ArrayList<>();
    private int records;

    /** Whether every S ever written was lower triangular. */
    boolean triangular = true;

    /** For each step, μ_n, or its base if it is split, and then Lux e. */
    final double[] vectors;

    /** For each step, the number of its record: S_n, Luz and Lur, each M×M. */
    final int[] recordOf;

    public Tape(int stateSize, int steps) {
        m = stateSize;
        chunkBits = 31 - Integer.numberOfLeadingZeros(1 + Math.min(steps / 4, CHUNK / (3 * m * m)));
        vectors = new double[steps * 2 * m];
        recordOf = new int[steps];
    }

    /** The most numbers that one step can take. */
    public static int numbersPerStep(int stateSize) {
        return 3 * stateSize * stateSize + 2 * stateSize + 1;
    }

    /** Writes the filter's last step at this position. Position 0 starts the tape afresh. */
    public void write(int position, FilteredBelief belief) {
        JointFactor joint = belief.joint;
        double[] mean = belief.split.active ? belief.split.base : belief.mean;
        double[] e = belief.innovation.whitened;
        double[] vectors = this.vectors;
        int m = mean.length;
        int at = position * 2 * m;
        for (int i = 0, size = joint.size, row = size * size; i < mean.length; i++, row += size) {
            vectors[at + i] = mean[i];
            vectors[at + m + i] = Triangles.dot(joint.lower, row, e, e.length);
        }
        if (position == 0) {
            records = 0;
        }
        if (position == 0 || !belief.reused()) {
            for (int i = 0; joint.turnedMeans() && i < m; i++) {
                vectors[at + m + i] += belief.split.smootherOffset[i];
            }
            triangular &= belief.triangular();
            append(joint);
        }
        recordOf[position] = records - 1;
    }

    double[] chunk(int record) {
        return chunks.get(record >> chunkBits);
    }

    /** Where a record starts in its chunk. */
    int offset(int record) {
        return (record & ((1 << chunkBits) - 1)) * 3 * m * m;
    }

    private void append(JointFactor joint) {
        if (records == chunks.size() << chunkBits) {
            chunks.add(new double[(3 * m * m) << chunkBits]);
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
