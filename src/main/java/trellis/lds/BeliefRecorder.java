package trellis.lds;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.lds.kernel.Triangles;
import trellis.math.RowSink;

/** Writes out one pass's beliefs: their means, their covariances, both or neither. */
final class BeliefRecorder {
    /** The halves that are wanted and have no other destination. */
    final GaussianSeries kept;

    private final @Nullable RowSink means;
    private final @Nullable RowSink covariances;
    private final double[] covariance;

    BeliefRecorder(
            Output mean, Output spread, List<Output> wanted, int steps, int m, KalmanRun.Destinations destinations) {
        RowSink meansTo = wanted.contains(mean) ? destinations.of(mean, steps, m) : null;
        RowSink covariancesTo = wanted.contains(spread) ? destinations.of(spread, steps, m * m) : null;
        kept = GaussianSeries.allocate(
                wanted.contains(mean) && meansTo == null ? steps : 0,
                wanted.contains(spread) && covariancesTo == null ? steps : 0,
                m);
        means = either(kept.means(), meansTo);
        covariances = either(kept.covariances(), covariancesTo);
        covariance = new double[m * m];
    }

    /** @param changed whether the factor differs from the one recorded last */
    void record(int step, double[] mean, double[] factor, boolean triangular, boolean changed) {
        if (means != null) {
            means.set(step, mean);
        }
        if (covariances == null) {
            return;
        }
        if (changed) {
            Triangles.covariance(factor, mean.length, triangular, covariance);
            covariances.set(step, covariance);
        } else {
            covariances.repeat(step, covariance);
        }
    }

    private static @Nullable RowSink either(DMatrixRMaj kept, @Nullable RowSink elsewhere) {
        return kept.numRows > 0 ? RowSink.of(kept) : elsewhere;
    }
}
