package trellis.demos.particle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import trellis.demo.DataTable;
import trellis.math.Vectors;
import trellis.particle.ParticleFilter;
import trellis.plot.Axis;

/** The steps of a particle filter on any model, which fill in as the work is done. */
public final class ParticleRun {
    /** The range and name of the component of the state that is followed. */
    public final Axis states;

    public final int particles;

    private final List<ParticleStep> steps = new ArrayList<>();

    /** Queues the filter's steps. {@code watcher} sees each once it is weighted. */
    public ParticleRun(
            ParticleFilter filter,
            int length,
            int component,
            Axis states,
            LoopQueue work,
            Consumer<ParticleFilter> watcher) {
        this.states = states;
        particles = filter.count();
        work.add(length, n -> steps.add(new ParticleStep(filter, component, states, watcher)));
    }

    public ParticleStep at(int n) {
        return steps.get(n);
    }

    public double[] series(ToDoubleFunction<ParticleStep> value) {
        return Vectors.of(steps.size(), n -> value.applyAsDouble(at(n)));
    }

    public double[] means() {
        return series(step -> step.mean);
    }

    public double[] effectiveSizes() {
        return series(step -> step.effectiveSize);
    }

    /** The effective size that step n starts with. */
    public double effectiveSizeBefore(int n) {
        return n == 0 || at(n - 1).resampled ? particles : at(n - 1).effectiveSize;
    }

    /** The estimate of ln c_n. */
    public double logEvidence(int n) {
        return at(n).logLikelihood - (n == 0 ? 0 : at(n - 1).logLikelihood);
    }

    /** The RMS error of the means up to step n. */
    public double error(double[] truth, int n) {
        return Vectors.rmsDifference(means(), truth, n + 1);
    }

    public DataTable table(double[] readings, double[] truth) {
        return addWeightsTo(new DataTable("The filter", "$n$", steps.size())
                .given()
                .column("$x_n$", readings)
                .results()
                .column("true $z_n$", truth)
                .column("mean", means()));
    }

    /** Adds the columns that describe each step's weights. */
    public DataTable addWeightsTo(DataTable table) {
        return table.column("effective size", effectiveSizes())
                .column("largest weight", series(ParticleStep::largestWeight))
                .column("resampled", n -> at(n).resampled ? 1 : 0)
                .column("ln $c_n$", this::logEvidence);
    }
}
