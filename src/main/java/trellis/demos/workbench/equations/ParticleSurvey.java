package trellis.demos.workbench.equations;

import java.util.function.Consumer;
import trellis.demo.kit.Band;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.particle.LoopQueue;
import trellis.demos.particle.ParticleRun;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.particle.ParticleEstimates;
import trellis.particle.ParticleFilter;
import trellis.plot.Axis;

/** A run of the particle filter over the whole series. It also finds the range of the states, which the model does not give. */
final class ParticleSurvey {
    final ParticleRun run;
    final FilterRun filtered;

    /** The least and the greatest value that any particle has had in the followed component. */
    double lowest = Double.POSITIVE_INFINITY;

    double highest = Double.NEGATIVE_INFINITY;

    private final EquationSystem system;

    /** Queues the steps. {@code watcher} sees each once it is weighted. */
    ParticleSurvey(EquationSystem system, InferenceMethod name, LoopQueue work, Consumer<ParticleFilter> watcher) {
        this.system = system;
        filtered = new FilterRun(name, system.data);
        ParticleFilter filter = system.filter(system.particles());
        run = new ParticleRun(
                filter, system.data.length, system.data.component, Axis.linear("", 0, 1), work, weighed -> {
                    keep(weighed);
                    watcher.accept(weighed);
                });
    }

    /** Covers one state's truth, this many standard deviations about its means, and any other values. */
    Axis axis(String label, int state, double deviations, double... others) {
        Band band = Band.of(filtered.beliefs, state);
        double[] means = band.means();
        double[] reach = Vectors.of(means.length, n -> deviations * (band.highs()[n] - means[n]));
        return Axis.covering(
                label,
                others,
                Matrices.column(system.data.states, state),
                Vectors.of(means.length, n -> means[n] - reach[n]),
                Vectors.of(means.length, n -> means[n] + reach[n]));
    }

    private void keep(ParticleFilter filter) {
        int n = filter.step();
        ParticleEstimates estimates = filter.estimates();
        filtered.keep(n, Matrices.row(estimates.filteredMeans(), n), filter.covariance(), estimates.logLikelihood());
        for (double place : Matrices.column(filter.particles(), system.data.component)) {
            lowest = Math.min(lowest, place);
            highest = Math.max(highest, place);
        }
    }
}
