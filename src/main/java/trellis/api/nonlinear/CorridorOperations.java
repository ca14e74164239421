package trellis.api.nonlinear;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.Field;
import trellis.format.NonlinearFormats;
import trellis.lds.Lds;
import trellis.math.Checks;
import trellis.math.Matrices;
import trellis.particle.Corridor;
import trellis.particle.ParticleEstimates;
import trellis.particle.ParticleFilter;
import trellis.particle.ParticleSettings;

/** The robot in a corridor of look-alike doors. */
final class CorridorOperations {
    private CorridorOperations() {}

    static List<Operation> all() {
        return List.of(
                Operation.of("corridor.drive", CorridorOperations::drive)
                        .takes("model", "start", "seed")
                        .gives("states", "observations"),
                Operation.of("corridor.localise", CorridorOperations::localise)
                        .takes("model", "observations", "particles", "seed", "cells")
                        .gives("logLikelihood", "filtered", "effectiveSampleSizes"));
    }

    private static void drive(Field input, Results results) {
        Corridor corridor = NonlinearFormats.CORRIDOR.read(input.get("model"));
        results.reserve("model.moves", corridor.moves().length + 1, "states", "observations");
        Lds.Sample sample =
                corridor.drive(input.get("start").number(), input.get("seed").rng());
        results.rows("states", sample::states);
        results.rows("observations", sample::observations);
    }

    private static void localise(Field input, Results results) {
        Corridor corridor = NonlinearFormats.CORRIDOR.read(input.get("model"));
        DMatrixRMaj observations = input.get("observations").series();
        Checks.length("observations", observations.numRows, corridor.moves().length + 1);
        ParticleSettings settings =
                new ParticleSettings(input.get("particles").whole(1, ParticleSettings.MOST_PARTICLES));
        int cells = input.get("cells").whole(1, Checks.LARGEST_ARRAY);
        DMatrixRMaj filtered = FilterOperations.table(results, "filtered", observations.numRows, cells);
        ParticleFilter filter = new ParticleFilter(
                corridor, observations, settings, input.get("seed").rng());
        while (!filter.finished()) {
            filter.predict();
            filter.update();
            Matrices.setRow(filtered, filter.step(), corridor.histogram(filter, filtered.numCols));
            filter.resample();
        }
        ParticleEstimates estimates = filter.estimates();
        results.put("logLikelihood", estimates::logLikelihood);
        results.rows("filtered", () -> filtered);
        results.numbers("effectiveSampleSizes", estimates::effectiveSampleSizes);
    }
}
