package trellis.lds.kernel;

import org.jspecify.annotations.Nullable;
import trellis.math.Matrices;

/** The products of a large {@link JointFactor} in tiles, and the factor itself where it can do without a QR. */
class CholeskyStep {
    /** For each row of {@link #spread}, its sum of squares. */
    private final double[] variances;

    private final int m;
    private final int d;
    private final boolean smoothing;

    /** Rows for x, z and u, and columns for e and u′, each padded to whole tiles. The next seven are its blocks. */
    private final TiledMatrix whole;

    private final TiledMatrix present;
    private final TiledMatrix past;
    private final TiledMatrix innovation;
    private final TiledMatrix gain;
    private final TiledMatrix factor;
    private final TiledMatrix pastOnInnovation;
    private final TiledMatrix pastOnState;

    /** Lur Lurᵀ. */
    private final TiledMatrix remainder;

    /** How u enters x and z: C A S over A S. */
    private final TiledMatrix spread;

    private final TiledMatrix readingSpread;
    private final TiledMatrix stateSpread;
    private final TiledMatrix source;
    private final TiledMatrix minusIdentity;

    CholeskyStep(int m, int d, boolean smoothing) {
        this.m = m;
        this.d = d;
        this.smoothing = smoothing;
        int state = TiledMatrix.padded(d);
        int size = state + TiledMatrix.padded(m);
        whole = new TiledMatrix(size + m, size);
        present = whole.block(0, 0, size, size).lower();
        past = whole.block(size, 0, m, size);
        innovation = whole.block(0, 0, d, d).lower();
        gain = whole.block(state, 0, m, d);
        factor = whole.block(state, state, m, m).lower();
        pastOnInnovation = whole.block(size, 0, m, d);
        pastOnState = whole.block(size, state, m, m);
        remainder = new TiledMatrix(m, m).lower();
        spread = new TiledMatrix(size, m);
        readingSpread = spread.block(0, 0, d, m);
        stateSpread = spread.block(state, 0, m, m);
        source = new TiledMatrix(m, m);
        minusIdentity = new TiledMatrix(m, m).read(Matrices.identity(m).data, 0, m);
        minusIdentity.negate();
        variances = new double[size];
    }

    /** Multiplies out A S and C A S, for a lower-triangular S. Returns the noise if it admits them. */
    @Nullable
    TiledNoise load(double[] s, NoiseRows rows) {
        TiledNoise noise = rows.tiled == null ? new TiledNoise(rows) : rows.tiled;
        rows.tiled = noise;
        source.setTransposed(factor.read(s, 0, m));
        spread.setProduct(noise.links, source);
        spread.writeSquares(variances);
        return noise.admits(variances) ? noise : null;
    }

    /** Writes C A S over A S, for a QR. */
    void writeSpread(double[] dense) {
        readingSpread.write(dense, 0, m);
        stateSpread.write(dense, d * m, m);
    }

    /** Finds the Cholesky factor of the covariance of x, z and u. It writes the columns for e, and S′ apart. */
    void factorise(TiledNoise noise, double[] lower, double[] updatedFactor) {
        int size = d + m;
        present.setProduct(noise.covariance, spread, spread);
        if (smoothing) {
            past.setTransposed(spread);
            whole.factorise();
            remainder.setProduct(minusIdentity, past, past);
            remainder.negate();
            pastOnInnovation.write(lower, size * size, size);
        } else {
            present.factorise();
        }
        innovation.write(lower, 0, size);
        gain.write(lower, d * size, size);
        factor.write(updatedFactor, 0, m);
    }

    /** Writes S′ S′ᵀ. */
    void writeCovariance(double[] into) {
        factor.writeCovariance(into);
    }

    /** Writes Luz, and after it the lower half of Lur Lurᵀ. */
    void writePast(double[] into, int at) {
        pastOnState.write(into, at, m);
        remainder.write(into, at + m * m, m);
    }
}
