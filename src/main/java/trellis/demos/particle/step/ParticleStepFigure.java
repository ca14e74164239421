package trellis.demos.particle.step;

import java.util.List;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.Readouts;
import trellis.demo.parameter.Edits;
import trellis.demos.particle.LoopQueue;
import trellis.demos.particle.ParticleFormulas;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleParameters;
import trellis.demos.particle.ParticleRun;
import trellis.demos.particle.ParticleStep;
import trellis.demos.particle.ScalarSystem;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Numerals;
import trellis.plot.Plot;

/** One step of the filter, a phase at a time, as in Figure 13.23. */
public final class ParticleStepFigure implements Result {

    private final LoopQueue work = new LoopQueue();
    private final ScalarSystem system;
    private final ParticleRun run;

    /** The step, from 0, that the picture arrives at. */
    private final int n;

    public ParticleStepFigure(Inputs inputs) {
        n = ParticleParameters.TIME.get(inputs);
        system = new ScalarSystem(inputs, n + 1);
        run = system.run(inputs, work, filter -> {});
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
        return PhaseRows.COUNT;
    }

    @Override
    public double stepsPerSecond() {
        return 0.7;
    }

    @Override
    public void show(View view) {
        ParticleStep old = run.at(n - 1);
        ParticleStep now = run.at(n);
        int asked = ParticleParameters.FOLLOW.get(system.inputs);
        boolean dotted = run.particles <= PhaseRows.MOST_DOTS;
        int child = dotted && asked >= 1 && asked <= run.particles ? asked - 1 : now.heaviest;

        int phase = view.step() - 1;
        PhaseRows rows = new PhaseRows(view, run, n, child, states());
        rows.draw(system.isMissing(n) ? null : at -> system.likelihoodShape(n, at), !system.optimal);
        if (dotted) {
            followHandles(rows);
        }
        if (view.scene().shows(ParticleLayers.LIKELIHOOD)) {
            readingHandle(rows.plot());
        }
        system.offerControls(view, n);
        system.disableUnusedScheme(view);
        view.limit(ParticleParameters.FOLLOW, run.particles);
        if (!dotted) {
            view.disable(
                    ParticleParameters.FOLLOW,
                    "With more than " + PhaseRows.MOST_DOTS + " particles, the heaviest is followed.");
        }
        view.claim("dots", dotted);
        view.claim("copied", old.resampled && (!dotted || Vectors.largest(old.copies()) > 1));
        view.claim("read", !system.isMissing(n));
        view.labelStep(view.step() + " of " + steps() + ": " + rows.name(phase));

        ParticleFormulas before = new ParticleFormulas(view, system, run, n - 1, rows.parent());
        ParticleFormulas after = new ParticleFormulas(view, system, run, n, child);
        if (phase == PhaseRows.RESAMPLE && old.resampled) {
            before.copies();
        } else if (phase == PhaseRows.PREDICT) {
            after.move();
        } else if (phase == PhaseRows.SCORE) {
            after.likelihood();
        }
        ParticleFormulas sums = phase <= PhaseRows.RESAMPLE ? before : after;
        sums.weight();
        sums.mean();
        sums.effectiveSize();

        ParticleStep weighed = phase == PhaseRows.REWEIGH ? now : old;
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
        ParticleStep old = run.at(n - 1);
        ParticleStep now = run.at(n);
        DataTable steps = run.table(system.readings.data, system.truth);
        if (run.particles > ParticleStep.MOST_KEPT) {
            return List.of(steps);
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
        return List.of(particles, steps);
    }

    private Axis states() {
        // The optimal proposal's particles follow the reading, so an axis that covered them would move in a drag.
        double[] peak = {system.explaining(system.sampled[n])};
        Axis range = run.particles <= PhaseRows.MOST_DOTS && !system.optimal
                ? Axis.covering("", run.at(n - 1).positions, run.at(n).positions, peak)
                : system.states;
        return Axis.linear("state $z$", range.min() - 1, range.max() + 1);
    }

    /** The growth model's peak lies at √(20x), so the reading changes by z/10 for each unit that the peak moves. */
    private void readingHandle(Plot plot) {
        double reading = system.isMissing(n) ? system.sampled[n] : system.readings.data[n];
        double peak = system.explaining(reading);
        double rate = system.growth ? Math.max(peak, 3) / 10 : 1;
        double share = system.isMissing(n) ? 0 : system.likelihoodShape(n, new double[] {peak})[0];
        Handle.at(plot, peak, PhaseRows.height(PhaseRows.SCORE, share), "Reading " + (n + 1))
                .drags(
                        ParticleParameters.READINGS,
                        Edits.cell(n, 0),
                        reading,
                        rate / plot.x().perUnit(),
                        0)
                .removes(ParticleParameters.READINGS, n)
                .term("reading")
                .knob(Ink.OBSERVATION);
    }

    /** The keyboard chooses a particle through its control instead. */
    private void followHandles(PhaseRows rows) {
        double[] positions = run.at(n).positions;
        for (int j = 0; j < positions.length; j++) {
            Change follow = Change.of(ParticleParameters.FOLLOW, Integer.toString(j + 1));
            for (int row : new int[] {PhaseRows.PREDICT, PhaseRows.REWEIGH}) {
                Handle.at(rows.plot(), positions[j], PhaseRows.height(row, 0), "")
                        .press(follow)
                        .pointerOnly();
            }
        }
    }

    private String description(int phase, ParticleStep old, ParticleStep now) {
        return switch (phase) {
            case PhaseRows.WEIGHTS -> "At step " + n + ", " + weights(old);
            case PhaseRows.RESAMPLE ->
                old.resampled
                        ? "Resampling copies each particle in proportion to its weight. The heaviest expects "
                                + Numerals.fixed(run.particles * old.largestWeight(), 1) + " copies."
                        : "The effective size is not below the threshold, so every particle is kept with its weight.";
            case PhaseRows.PREDICT -> "Each particle moves to step " + (n + 1) + " with a random kick of its own.";
            case PhaseRows.SCORE ->
                system.isMissing(n)
                        ? "The reading is missing, so no particle is favoured."
                        : "The reading " + Numerals.fixed(system.readings.data[n], 2)
                                + " is best explained by a state of " + (system.growth ? "±" : "")
                                + Numerals.fixed(system.explaining(system.readings.data[n]), 1) + ".";
            default -> "At step " + (n + 1) + ", " + weights(now);
        };
    }

    private String weights(ParticleStep step) {
        return "the heaviest of " + Numerals.count(run.particles) + " particles is at "
                + Numerals.fixed(step.positions[step.heaviest], 1) + " with weight "
                + Numerals.significant(step.largestWeight(), 2) + ", and the effective size is "
                + Numerals.fixed(step.effectiveSize, 1) + ".";
    }
}
