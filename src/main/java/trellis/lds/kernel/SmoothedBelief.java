package trellis.lds.kernel;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Vectors;

/**
 * The smoother's Gaussian, with the phases of a step back. With z_n = μ_n + S_n u, it carries the mean û and the factor
 * F of u given all the data, and reads everything else from the filter's {@link Tape}.
 */
public final class SmoothedBelief implements FactorSquare.Factored {
    /** How much to work out at each step. */
    public enum Depth {
        MEANS,
        COVARIANCES,
        PAIRS
    }

    /** μ̂_n. */
    private final double[] mean;

    /** A factor of V̂_n, unless the tiles hold it. */
    private final DMatrixRMaj factor;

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
    private final @Nullable Tiling tiling;
    private final @Nullable TiledSmoother tiles;

    /** Whether the present record takes the whitened factor to itself. */
    private boolean steady;

    private boolean changed;
    private int position;
    private int record;
    private double[] chunk = new double[0];
    private int offset;
    private double[] vectors = chunk;
    private int vectorsAt;

    public SmoothedBelief(Tape tape, Depth depth, @Nullable Tiling tiling) {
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
        this.tiling = tiling;
        tiles = tiling == null ? null : tiling.smoother(m);
    }

    /** Whether the factors differ from those at the step visited before. */
    public boolean changed() {
        return changed;
    }

    /** The belief's own array: read it before the next phase. */
    public double[] mean() {
        return mean;
    }

    /** A factor of V̂_n. */
    public DMatrixRMaj factor() {
        if (tiles != null && tiles.current) {
            tiles.writeMapped(factor.data);
        }
        return factor;
    }

    @Override
    public void writeCovariance(FactorSquare square, double[] into) {
        if (tiles != null && tiles.current) {
            tiles.writeCovariance(into);
        } else {
            square.write(factor.data, tape.triangular, into);
        }
    }

    /** No data follow the last step, so u is as the filter left it. */
    public void startFrom(FilteredBelief last) {
        Arrays.fill(whitenedFactor, 0);
        for (int i = 0; i < m; i++) {
            whitenedMean[i] = last.split.active ? last.split.shift[i] : 0;
            whitenedFactor[i * m + i] = 1;
        }
        record = -1;
        if (tiles != null) {
            tiles.current = false;
        }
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

    /**
     * Takes up to {@code most} steps back in which a small state keeps its matrices and V̂, and returns how many. Their
     * means go to the end of {@code means}, in the order of time.
     */
    public int repeat(int most, double[] means) {
        if (tiling == null || !(steady || depth == Depth.MEANS) || m > Tile.SIDE) {
            return 0;
        }
        int[] recordOf = tape.recordOf;
        int count = 0;
        // It stops at the start of the tape's present block.
        for (int end = Math.min(most, vectorsAt / (2 * m)); count < end && recordOf[position - count - 1] == record; ) {
            count++;
        }
        if (count > 0) {
            tiling.recur(chunk, offset, whitenedMean, vectors, vectorsAt, count, means);
            position -= count;
            vectorsAt -= count * 2 * m;
        }
        return count;
    }

    private void mapFactors() {
        if (depth == Depth.PAIRS) {
            Triangles.multiply(chunk, offset, m, m, pair, 0, 2 * m, earlier.data, 0, 2 * m);
        }
        if (tiles != null && tiles.current) {
            tiles.map(chunk, offset, tape.triangular);
        } else {
            Triangles.multiply(chunk, offset, m, m, whitenedFactor, 0, m, factor.data, 0, m);
        }
    }

    private void carryFactor() {
        if (tiles != null && tiles.current && (depth == Depth.PAIRS || !tape.squared(chunk, offset))) {
            tiles.writeWhitened(whitenedFactor);
        }
        if (depth == Depth.PAIRS) {
            double[] laterFactor = factor().data;
            for (int i = 0; i < m; i++) {
                Vectors.copy(laterFactor, i * m, later.data, i * 2 * m, m);
            }
            writePair(pair);
        }
        if (tiles != null) {
            if (tape.squared(chunk, offset)) {
                tiles.carry(chunk, offset, whitenedFactor);
                return;
            }
            tiles.current = false;
        }
        if (depth == Depth.PAIRS) {
            Vectors.copy(pair, 0, scratch, 0, pair.length);
        } else {
            writePair(scratch);
        }
        double[] next = whitenedFactor;
        whitenedFactor = laterWhitenedFactor;
        laterWhitenedFactor = next;
        Householder.compress(scratch, 2 * m, whitenedFactor, m);
        steady = Triangles.settled(next, whitenedFactor, m, Triangles.SETTLED);
    }

    private void writePair(double[] into) {
        Triangles.multiply(chunk, offset + m * m, m, m, whitenedFactor, 0, m, into, 0, 2 * m);
        if (tiles != null && tape.squared(chunk, offset)) {
            tiles.writeRemainder(chunk, offset, into, m, 2 * m);
            return;
        }
        for (int i = 0; i < m; i++) {
            Vectors.copy(chunk, offset + (2 * m + i) * m, into, i * 2 * m + m, m);
        }
    }
}
