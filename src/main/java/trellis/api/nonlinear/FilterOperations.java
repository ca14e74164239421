package trellis.api.nonlinear;

import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.ejml.data.DMatrixRMaj;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.Field;
import trellis.lds.GaussianSeries;
import trellis.math.Checks;
import trellis.nonlinear.Filter;

/** What every operation on a {@link Filter} takes and gives. */
final class FilterOperations {
    private FilterOperations() {}

    static Operation operation(String name, BiConsumer<Field, Results> body) {
        return Operation.of(name, body)
                .takes("model", "observations")
                .gives("logLikelihood", "filteredMeans", "filteredCovariances");
    }

    static void run(Filter filter, DMatrixRMaj observations, Results results, IntConsumer afterUpdate) {
        results.reserveGaussians("observations", "filtered", observations.numRows, filter.mean().length);
        GaussianSeries filtered = filter.run(observations, afterUpdate);
        results.put("logLikelihood", filter::logLikelihood);
        results.gaussians("filtered", filtered);
    }

    /** Reserves and allocates a result with a row a step. */
    static DMatrixRMaj table(Results results, String name, int steps, int columns) {
        Checks.fits("observations", (double) steps * columns);
        results.reserve("observations", (double) steps * columns, name);
        return new DMatrixRMaj(steps, columns);
    }
}
