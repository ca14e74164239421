package trellis.api;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.format.Field;
import trellis.format.NonlinearFormats;
import trellis.nonlinear.NonlinearModel;
import trellis.particle.Bootstrap;
import trellis.particle.OptimalProposal;
import trellis.particle.ParticleEstimates;
import trellis.particle.ParticleFilter;
import trellis.particle.ParticleSettings;
import trellis.particle.Proposal;
import trellis.particle.Resampling;

/** The particle filter (§13.3.4). */
final class ParticleOperations {
    private ParticleOperations() {}

    static List<Operation> all() {
        return List.of(Operation.of("particle.filter", ParticleOperations::filter)
                .takes("model", "observations", "particles", "seed", "resampling", "threshold", "proposal")
                .gives("logLikelihood", "filteredMeans", "effectiveSampleSizes"));
    }

    private static void filter(Field input, Results results) {
        NonlinearModel model = NonlinearFormats.read(input.get("model"));
        Proposal proposal = proposal(input.get("proposal"), model);
        DMatrixRMaj observations = input.get("observations").series();
        results.reserve("observations", (double) observations.numRows * model.stateDimension(), "filteredMeans");
        ParticleEstimates estimates = new ParticleFilter(
                        proposal,
                        observations,
                        settings(input),
                        input.get("seed").rng())
                .run();
        results.put("logLikelihood", estimates::logLikelihood);
        results.rows("filteredMeans", estimates::filteredMeans);
        results.numbers("effectiveSampleSizes", estimates::effectiveSampleSizes);
    }

    private static Proposal proposal(Field name, NonlinearModel model) {
        boolean optimal = name.given() && name.choice("bootstrap", "optimal").equals("optimal");
        return optimal ? new OptimalProposal(model) : new Bootstrap(model);
    }

    private static ParticleSettings settings(Field input) {
        Field resampling = input.get("resampling");
        Field threshold = input.get("threshold");
        return new ParticleSettings(
                input.get("particles").whole(1, ParticleSettings.MOST_PARTICLES),
                resampling.given() ? resampling.constant(Resampling.values()) : Resampling.SYSTEMATIC,
                threshold.given() ? threshold.number() : ParticleSettings.ALWAYS);
    }
}
