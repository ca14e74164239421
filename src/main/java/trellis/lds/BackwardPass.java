package trellis.lds;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/**
 * The smoother (13.100, 13.101). It carries the posterior of each step's whitened state u backward and maps it out
 * through that step's filtered factor, so no predicted covariance is ever inverted.
 */
final class BackwardPass {
    /** How much to work out at each step. */
    enum Depth {
        MEANS,
        COVARIANCES,
        PAIRS
    }

    private final ForwardPass forward;
    private final Tape tape;
    private final Depth depth;
    private final int m;

    /** μ̂_n. */
    final double[] mean;

    /** A lower-triangular factor of V̂_n. */
    final DMatrixRMaj factor;

    /** With {@link #later}, M×2M each: z_n and z_{n+1} given all the data, in shared sources (13.103). */
    final DMatrixRMaj earlier;

    final DMatrixRMaj later;

    /** Whether the factors differ from those at the step visited before. */
    boolean changed;

    private double[] whitenedMean;
    private double[] spareMean;
    private double[] whitenedFactor;
    private double[] spareFactor;
    private final double[] carried;
    private final double[] pair;

    /** Whether the present record takes the whitened factor to itself. */
    private boolean steady;

    private int position;
    private int record;
    private double[] chunk = new double[0];
    private int offset;

    BackwardPass(ForwardPass forward, Depth depth) {
        this.forward = forward;
        this.depth = depth;
        tape = forward.tape;
        m = forward.stateSize;
        mean = new double[m];
        factor = new DMatrixRMaj(m, m);
        earlier = new DMatrixRMaj(m, 2 * m);
        later = new DMatrixRMaj(m, 2 * m);
        whitenedMean = new double[m];
        spareMean = new double[m];
        whitenedFactor = new double[m * m];
        spareFactor = new double[m * m];
        carried = new double[2 * m * m];
        pair = new double[2 * m * m];
    }

    /** Goes to the last step, where the smoother agrees with the filter. */
    void start(int last) {
        Arrays.fill(whitenedMean, 0);
        Arrays.fill(whitenedFactor, 0);
        for (int i = 0; i < m; i++) {
            whitenedFactor[i * m + i] = 1;
        }
        record = -1;
        changed = true;
        arrive(last);
    }

    /** Goes from step n + 1 to step n. */
    void retreat(int n) {
        double[] next = whitenedMean;
        whitenedMean = spareMean;
        spareMean = next;
        Triangles.affine(chunk, offset + m * m, next, m, tape.vectors, position * 2 * m + m, whitenedMean);
        changed = !steady;
        if (changed && depth != Depth.MEANS) {
            carryFactor();
        }
        if (position == 0) {
            // The tape is about to be refilled, and its records numbered afresh.
            record = -1;
        }
        arrive(n);
    }

    /** From u = Lux e + Luz u′ + Lur r: the factor [Luz F′ | Lur], made triangular. */
    private void carryFactor() {
        double[] next = whitenedFactor;
        whitenedFactor = spareFactor;
        spareFactor = next;
        for (int i = 0; i < m; i++) {
            Triangles.rowTimes(chunk, offset + (m + i) * m, m, next, 0, m, true, carried, i * 2 * m);
            Triangles.copy(chunk, offset + (2 * m + i) * m, carried, i * 2 * m + m, m);
        }
        if (depth == Depth.PAIRS) {
            Triangles.copy(carried, 0, pair, 0, pair.length);
        }
        Householder.compress(carried, 2 * m, whitenedFactor, m);
        steady = Triangles.settled(next, whitenedFactor, m);
    }

    private void arrive(int n) {
        position = forward.position(n);
        if (tape.recordOf[position] != record) {
            record = tape.recordOf[position];
            chunk = tape.chunk(record);
            offset = tape.offset(record);
            steady = false;
            changed = true;
        }
        Triangles.affine(chunk, offset, whitenedMean, m, tape.vectors, position * 2 * m, mean);
        if (changed && depth != Depth.MEANS) {
            if (depth == Depth.PAIRS) {
                mapPair();
            }
            for (int i = 0; i < m; i++) {
                Triangles.rowTimes(chunk, offset + i * m, i + 1, whitenedFactor, 0, m, true, factor.data, i * m);
            }
        }
    }

    /** Runs while {@link #factor} is still that of step n + 1. */
    private void mapPair() {
        int width = 2 * m;
        for (int i = 0; i < m; i++) {
            Triangles.copy(factor.data, i * m, later.data, i * width, m);
            Triangles.rowTimes(chunk, offset + i * m, i + 1, pair, 0, width, false, earlier.data, i * width);
        }
    }
}
