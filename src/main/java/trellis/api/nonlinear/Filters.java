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
final class Filters {
    private Filters() {}

    static Operation operation(String name, BiConsumer<Field, Results> body) {
        return Operation.of(name, body)
                .takes("model", "observations")
                .gives("logLikelihood", "filteredMeans", "filteredCovariances");
    }

    static void run(Filter filter, DMatrixRMaj observations, Results results, IntConsumer afterUpdate) {
        GaussianSeries filtered = filter.run(observations, afterUpdate);
        results.put("logLikelihood", filter::logLikelihood);
        results.rows("filteredMeans", filtered::means);
        results.squares("filteredCovariances", filtered::covariances);
    }

    /** Room for a row a step, if that is not too much. */
    static DMatrixRMaj table(int steps, int columns) {
        Checks.fits("observations", (double) steps * columns);
        return new DMatrixRMaj(steps, columns);
    }
}
