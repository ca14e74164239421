package trellis.lds;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.lds.kernel.FactorSquare;
import trellis.lds.kernel.Tiling;
import trellis.math.RowSink;

/** Writes out one pass's beliefs: their means, their covariances, both or neither. */
final class BeliefRecorder {
    /** The halves that are wanted and have no other destination. */
    final GaussianSeries kept;

    private final @Nullable RowSink means;
    private final @Nullable RowSink covariances;
    private final double[] covariance;
    private final FactorSquare square;

    BeliefRecorder(
            Output mean,
            Output spread,
            List<Output> wanted,
            int steps,
            int m,
            KalmanRun.Destinations destinations,
            @Nullable Tiling tiling) {
        RowSink meansTo = wanted.contains(mean) ? destinations.of(mean, steps, m) : null;
        RowSink covariancesTo = wanted.contains(spread) ? destinations.of(spread, steps, m * m) : null;
        kept = GaussianSeries.allocate(
                wanted.contains(mean) && meansTo == null ? steps : 0,
                wanted.contains(spread) && covariancesTo == null ? steps : 0,
                m);
        means = either(kept.means(), meansTo);
        covariances = either(kept.covariances(), covariancesTo);
        covariance = new double[m * m];
        square = new FactorSquare(m, tiling);
    }

    /** @param changed whether the factor differs from the one recorded last */
    void record(int step, double[] mean, FactorSquare.Factored belief, boolean changed) {
        if (means != null) {
            means.set(step, mean);
        }
        if (covariances == null) {
            return;
        }
        if (changed) {
            belief.writeCovariance(square, covariance);
            covariances.set(step, covariance);
        } else {
            covariances.repeat(step, step, covariance);
        }
    }

    /** Steps that keep the covariance recorded last, in either direction. Their means lie end to end from {@code at}. */
    void recordStretch(int nearest, int farthest, double[] rows, int at) {
        if (means != null) {
            means.setRows(Math.min(nearest, farthest), Math.abs(farthest - nearest) + 1, rows, at);
        }
        if (covariances != null) {
            covariances.repeat(nearest, farthest, covariance);
        }
    }

    private static @Nullable RowSink either(DMatrixRMaj kept, @Nullable RowSink elsewhere) {
        return kept.numRows > 0 ? RowSink.of(kept) : elsewhere;
    }
}
