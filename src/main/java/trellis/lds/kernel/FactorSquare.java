package trellis.lds.kernel;

import org.jspecify.annotations.Nullable;

/** Turns square factors of one size into their covariances. */
public final class FactorSquare {
    /** A Gaussian that is held as a factor. */
    public interface Factored {
        /** A factor that is still in tiles is squared there, and does without {@code square}. */
        void writeCovariance(FactorSquare square, double[] into);
    }

    private final int size;
    private final @Nullable TiledMatrix tiles;

    public FactorSquare(int size, @Nullable Tiling tiling) {
        this.size = size;
        tiles = tiling == null ? null : tiling.square(size);
    }

    /** Writes L Lᵀ, skipping the upper half of a {@code triangular} L. */
    void write(double[] lower, boolean triangular, double[] into) {
        int size = this.size;
        if (tiles != null) {
            tiles.lower = triangular;
            tiles.read(lower, 0, size).writeCovariance(into);
            return;
        }
        for (int i = 0; i < size; i++) {
            for (int j = 0; j <= i; j += 2) {
                // Two entries at a time. Past the diagonal, the last is worked out again.
                int next = Math.min(j + 1, i);
                double a = 0, b = 0;
                for (int k = 0, last = triangular ? next : size - 1; k <= last; k++) {
                    double entry = lower[i * size + k];
                    a += entry * lower[j * size + k];
                    b += entry * lower[next * size + k];
                }
                into[i * size + j] = into[j * size + i] = a;
                into[i * size + next] = into[next * size + i] = b;
            }
        }
    }
}
