package trellis.demos.particle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.math.Vectors;
import trellis.particle.ParticleFilter;

/** One filter's generations, which fill in as the work is done. */
final class Run {
    final Problem problem;
    final int particles;
    final boolean optimal;
    private final List<Generation> generations = new ArrayList<>();

    Run(Problem problem, Inputs settings, Work work) {
        this(problem, settings, work, filter -> {});
    }

    Run(Problem problem, Inputs settings, Work work, Consumer<ParticleFilter> watcher) {
        this.problem = problem;
        particles = ParticleDemo.PARTICLES.get(settings);
        optimal = Problem.isOptimal(settings);
        ParticleFilter filter = problem.filter(settings, particles, settings.random("filter"));
        work.add(problem.length, n -> generations.add(new Generation(filter, problem.states, watcher)));
    }

    Generation at(int n) {
        return generations.get(n);
    }

    double[] series(ToDoubleFunction<Generation> value) {
        return Vectors.of(generations.size(), n -> value.applyAsDouble(at(n)));
    }

    double[] means() {
        return series(generation -> generation.mean);
    }

    double[] effectiveSizes() {
        return series(generation -> generation.effectiveSize);
    }

    /** The estimate of ln c_n. */
    double logEvidence(int n) {
        return at(n).logLikelihood - (n == 0 ? 0 : at(n - 1).logLikelihood);
    }

    /** The RMS error of the means up to step n. */
    double error(int n) {
        return Vectors.rmsDifference(means(), problem.truth, n + 1);
    }

    DataTable table() {
        return new DataTable("The filter", "$n$", problem.length)
                .given()
                .column("$x_n$", problem.readings.data)
                .results()
                .column("true $z_n$", problem.truth)
                .column("mean", means())
                .column("effective size", effectiveSizes())
                .column("largest weight", series(Generation::largestWeight))
                .column("resampled", n -> at(n).resampled ? 1 : 0)
                .column("ln $c_n$", this::logEvidence);
    }
}
