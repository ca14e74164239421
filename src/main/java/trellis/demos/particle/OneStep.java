package trellis.demos.particle;

import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.Readouts;
import trellis.math.Portable;
import trellis.plot.Ink;
import trellis.plot.Numerals;

/** One step of the filter, a phase at a time, as in Figure 13.23. */
final class OneStep implements Result {
    static final int MOST_DOTS = 60;

    private final Work work = new Work();
    private final Problem problem;
    private final Run run;

    /** The step, from 0, that the picture arrives at. */
    private final int n;

    OneStep(Inputs inputs) {
        n = ParticleDemo.TIME.get(inputs);
        problem = new Problem(inputs, n + 1);
        run = new Run(problem, inputs, work);
    }

    @Override
    public boolean advance() {
        return work.advance();
    }

    @Override
    public double progress() {
        return work.progress();
    }

    @Override
    public int steps() {
        return StepRows.COUNT;
    }

    @Override
    public double stepsPerSecond() {
        return 0.7;
    }

    @Override
    public void show(View view) {
        Generation old = run.at(n - 1);
        Generation now = run.at(n);
        int asked = ParticleDemo.FOLLOW.get(problem.inputs);
        boolean dotted = run.particles <= MOST_DOTS;
        int child = dotted && asked >= 1 && asked <= run.particles ? asked - 1 : now.heaviest;
        int parent = dotted ? old.parents[child] : old.heaviest;
        int phase = view.step() - 1;
        StepRows rows = new StepRows(view, run, n, parent, child);
        rows.draw();
        Touchables.editor(problem, view, n);
        view.labelStep(view.step() + " of " + steps() + ": " + rows.name(phase));

        Workings before = new Workings(view, run, n - 1, parent);
        Workings after = new Workings(view, run, n, child);
        if (phase == StepRows.RESAMPLE && old.resampled) {
            before.copies();
        } else if (phase == StepRows.PREDICT) {
            after.move();
        } else if (phase == StepRows.SCORE) {
            after.likelihood();
        }
        Workings sums = phase <= StepRows.RESAMPLE ? before : after;
        sums.weight();
        sums.mean();
        sums.effectiveSize();

        Generation weighed = phase == StepRows.REWEIGH ? now : old;
        view.readout("effectiveSize", "Effective size", weighed.effectiveSize)
                .places(1)
                .in(Ink.FILTER);
        view.readout("estimate", "Weighted mean", weighed.mean)
                .places(2)
                .in(Ink.FILTER)
                .from("13.117");
        Readouts.logLikelihood(view, weighed.logLikelihood);
        view.describe(description(phase, old, now));
    }

    @Override
    public List<DataTable> tables() {
        Generation old = run.at(n - 1);
        Generation now = run.at(n);
        if (run.particles > Generation.MOST_KEPT) {
            return List.of(run.table());
        }
        DataTable particles = new DataTable("The particles", "$l$", run.particles)
                .given()
                .column("$z_{" + n + "}$", old.positions)
                .column("$w_{" + n + "}$", old.weights)
                .states("parent", old.parents)
                .column("$z_{" + (n + 1) + "}$", now.positions)
                .results()
                .column("likelihood", l -> Portable.exp(now.logFactors[l]))
                .column("$w_{" + (n + 1) + "}$", now.weights);
        return List.of(particles, run.table());
    }

    private String description(int phase, Generation old, Generation now) {
        return switch (phase) {
            case StepRows.WEIGHTS -> "At step " + n + ", " + weights(old);
            case StepRows.RESAMPLE ->
                old.resampled
                        ? "Resampling copies each particle in proportion to its weight. The heaviest expects "
                                + Numerals.fixed(run.particles * old.largestWeight(), 1) + " copies."
                        : "The effective size is not below the threshold, so every particle is kept with its weight.";
            case StepRows.PREDICT -> "Each particle moves to step " + (n + 1) + " with a random kick of its own.";
            case StepRows.SCORE ->
                problem.isMissing(n)
                        ? "The reading is missing, so no particle is favoured."
                        : "The reading " + Numerals.fixed(problem.readings.data[n], 2)
                                + " is best explained by a state of " + (problem.growth ? "±" : "")
                                + Numerals.fixed(problem.explaining(problem.readings.data[n]), 1) + ".";
            default -> "At step " + (n + 1) + ", " + weights(now);
        };
    }

    private String weights(Generation generation) {
        return "the heaviest of " + Numerals.count(run.particles) + " particles is at "
                + Numerals.fixed(generation.positions[generation.heaviest], 1) + " with weight "
                + Numerals.significant(generation.largestWeight(), 2) + ", and the effective size is "
                + Numerals.fixed(generation.effectiveSize, 1) + ".";
    }
}
