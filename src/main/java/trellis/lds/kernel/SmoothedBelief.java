package trellis.lds.kernel;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/**
 * The smoother's Gaussian, with the phases of a step back. With z_n = μ_n + S_n u, it carries the mean û and the factor
 * F of u given all the data, and reads everything else from the filter's {@link Tape}.
 */
public final class SmoothedBelief {
    /** How much to work out at each step. */
    public enum Depth {
        MEANS,
        COVARIANCES,
        PAIRS
    }

    /** μ̂_n. */
    public final double[] mean;

    /** A factor of V̂_n. */
    public final DMatrixRMaj factor;

    /** With {@link #later}, M×2M each: factors of z_n and z_{n+1} given all the data, in shared sources. */
    public final DMatrixRMaj earlier;

    public final DMatrixRMaj later;

    private final Tape tape;
    private final Depth depth;
    private final int m;
    private double[] whitenedMean;
    private double[] laterWhitenedMean;
    private double[] whitenedFactor;
    private double[] laterWhitenedFactor;

    /** [Luz F′ | Lur], M×2M, and the copy of it that the QR uses up. */
    private final double[] pair;

    private final double[] scratch;

    /** Whether the present record takes the whitened factor to itself. */
    private boolean steady;

    private boolean changed;
    private int position;
    private int record;
    private double[] chunk = new double[0];
    private int offset;
    private double[] vectors = chunk;
    private int vectorsAt;

    public SmoothedBelief(Tape tape, Depth depth) {
        this.tape = tape;
        this.depth = depth;
        m = tape.m;
        mean = new double[m];
        factor = new DMatrixRMaj(m, m);
        earlier = new DMatrixRMaj(m, 2 * m);
        later = new DMatrixRMaj(m, 2 * m);
        whitenedMean = new double[m];
        laterWhitenedMean = new double[m];
        whitenedFactor = new double[m * m];
        laterWhitenedFactor = new double[m * m];
        pair = new double[2 * m * m];
        scratch = new double[2 * m * m];
    }

    /** Whether the factors differ from those at the step visited before. */
    public boolean changed() {
        return changed;
    }

    /** Whether {@link #factor} is sure to be lower triangular. */
    public boolean triangular() {
        return tape.triangular;
    }

    /** No data follow the last step, so u is as the filter left it. */
    public void startFrom(FilteredBelief last) {
        Arrays.fill(whitenedFactor, 0);
        for (int i = 0; i < m; i++) {
            whitenedMean[i] = last.split.active ? last.split.shift[i] : 0;
            whitenedFactor[i * m + i] = 1;
        }
        record = -1;
    }

    /** Takes û and F one step back, by u = Lux e + Luz u′ + Lur r. This does the work of J_n. */
    public void applyGain() {
        double[] next = whitenedMean;
        whitenedMean = laterWhitenedMean;
        laterWhitenedMean = next;
        Triangles.affine(chunk, offset + m * m, next, m, vectors, vectorsAt + m, whitenedMean);
        changed = !steady;
        if (changed && depth != Depth.MEANS) {
            carryFactor();
        }
        if (position == 0) {
            // The tape is about to be refilled, and its records numbered afresh.
            record = -1;
        }
    }

    /** μ̂ = μ + S û, for the filtered μ and S at this position on the tape. */
    public void smoothMean(int position) {
        this.position = position;
        vectors = tape.vectors.block(position);
        vectorsAt = tape.vectors.offset(position);
        if (tape.recordOf[position] != record) {
            record = tape.recordOf[position];
            chunk = tape.records.block(record);
            offset = tape.records.offset(record);
            steady = false;
            changed = true;
        }
        Triangles.affine(chunk, offset, whitenedMean, m, vectors, vectorsAt, mean);
    }

    /** V̂ = (S F)(S F)ᵀ, for the same S. Once it has settled, nothing is done. */
    public void smoothCovariance() {
        if (changed && depth != Depth.MEANS) {
            mapFactors();
        }
    }

    private void mapFactors() {
        for (int i = 0; i < m; i++) {
            int count = tape.triangular ? i + 1 : m;
            if (depth == Depth.PAIRS) {
                Triangles.copy(factor.data, i * m, later.data, i * 2 * m, m);
                Triangles.rowTimes(chunk, offset + i * m, count, pair, 0, 2 * m, false, earlier.data, i * 2 * m);
            }
            Triangles.rowTimes(chunk, offset + i * m, count, whitenedFactor, 0, m, true, factor.data, i * m);
        }
    }

    private void carryFactor() {
        double[] next = whitenedFactor;
        whitenedFactor = laterWhitenedFactor;
        laterWhitenedFactor = next;
        for (int i = 0; i < m; i++) {
            Triangles.rowTimes(chunk, offset + (m + i) * m, m, next, 0, m, true, scratch, i * 2 * m);
            Triangles.copy(chunk, offset + (2 * m + i) * m, scratch, i * 2 * m + m, m);
        }
        if (depth == Depth.PAIRS) {
            Triangles.copy(scratch, 0, pair, 0, pair.length);
        }
        Householder.compress(scratch, 2 * m, whitenedFactor, m);
        steady = Triangles.settled(next, whitenedFactor, m);
    }
}
