package trellis.demos.particle.step;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.FigureParts;
import trellis.demo.parameter.Whole;
import trellis.demos.particle.LoopQueue;
import trellis.demos.particle.ModelWorking;
import trellis.demos.particle.ParticleFormulas;
import trellis.demos.particle.ParticleRun;
import trellis.demos.particle.ParticleStep;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.text.Numerals;

/** One step of the filter on any model, a phase at a time, as in Figure 13.23. */
public abstract class ParticleStepFigure implements Result {
    protected final ParticleRun run;

    /** The step, from 0, that the picture arrives at. */
    protected final int n;

    private final LoopQueue work;
    private final ModelWorking model;
    private final Whole follow;
    private final int asked;

    /** {@code work} carries out the run, and {@code follow} chooses the particle whose arithmetic is shown. */
    protected ParticleStepFigure(
            ParticleRun run, LoopQueue work, int n, ModelWorking model, Inputs inputs, Whole follow) {
        this.run = run;
        this.work = work;
        this.n = n;
        this.model = model;
        this.follow = follow;
        asked = follow.get(inputs);
    }

    protected abstract Axis states();

    /** At these points of the axis, and null if there is no reading. {@code child} is the particle that is followed. */
    protected abstract PhaseRows.@Nullable Likelihood likelihood(double[] along, int child);

    /** Adds the model's own handles and controls. */
    protected abstract void offerControls(View view, PhaseRows rows);

    /** A sentence on what the reading favours. */
    protected abstract String describeReading();

    /** A row for each step up to this one. */
    protected abstract DataTable stepTable();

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
        boolean dotted = run.particles <= PhaseRows.MOST_DOTS;
        int child = dotted && asked >= 1 && asked <= run.particles ? asked - 1 : now.heaviest;

        int phase = view.step() - 1;
        Axis states = states();
        PhaseRows rows = new PhaseRows(view, run, n, child, states);
        rows.draw(likelihood(states.evenly(PhaseRows.CURVE_POINTS), child), model.likelihood(n));
        if (dotted) {
            followHandles(rows);
        }
        offerControls(view, rows);
        view.limit(follow, run.particles);
        if (!dotted) {
            view.disable(follow, "With more than " + PhaseRows.MOST_DOTS + " particles, the heaviest is followed.");
        }
        view.claim("dots", dotted);
        view.claim("copied", old.resampled && (!dotted || Vectors.largest(old.copies()) > 1));
        view.claim("read", !model.isMissing(n));
        view.labelStep(view.step() + " of " + steps() + ": " + rows.name(phase));

        ParticleFormulas before = new ParticleFormulas(view, model, run, n - 1, rows.parent());
        ParticleFormulas after = new ParticleFormulas(view, model, run, n, child);
        if (phase == PhaseRows.RESAMPLE && old.resampled) {
            before.copies();
        } else if (phase == PhaseRows.PREDICT) {
            after.move();
        } else if (phase == PhaseRows.SCORE) {
            after.likelihood();
        }
        ParticleFormulas sums = phase <= PhaseRows.RESAMPLE ? before : after;
        // Its givens would clutter a question on copies that has no tab to lead to it.
        if (phase != PhaseRows.RESAMPLE || view.scene().keeps(FigureParts.TABS)) {
            sums.weight();
        }
        sums.mean();
        sums.effectiveSize();

        ParticleStep weighed = phase == PhaseRows.REWEIGH ? now : old;
        view.readout("effectiveSize", "Effective size", weighed.effectiveSize)
                .places(1)
                .in(Ink.FILTER);
        view.readout("estimate", "Weighted mean", weighed.mean).in(Ink.FILTER).from("13.117");
        view.readout("logLikelihood", "ln $p(X)$ so far", weighed.logLikelihood)
                .places(2)
                .from("13.63");
        view.describe(description(phase, old, now));
    }

    @Override
    public List<DataTable> tables() {
        ParticleStep old = run.at(n - 1);
        ParticleStep now = run.at(n);
        DataTable steps = stepTable();
        if (run.particles > ParticleStep.MOST_KEPT) {
            return List.of(steps);
        }
        DataTable particles = new DataTable("The particles", "$l$", run.particles)
                .given()
                .column(model.state(n - 1), old.positions)
                .column("$w_{" + n + "}$", old.weights)
                .states("parent", old.parents)
                .column(model.state(n), now.positions)
                .results()
                .column("likelihood", l -> Portable.exp(now.logFactors[l]))
                .column("$w_{" + (n + 1) + "}$", now.weights);
        return List.of(particles, steps);
    }

    /** The keyboard chooses a particle through its control instead. */
    private void followHandles(PhaseRows rows) {
        double[] positions = run.at(n).positions;
        for (int j = 0; j < positions.length; j++) {
            Change choice = Change.of(follow, Integer.toString(j + 1));
            for (int row : new int[] {PhaseRows.PREDICT, PhaseRows.REWEIGH}) {
                if (rows.draws(row)) {
                    Handle.at(rows.plot(), positions[j], PhaseRows.height(row, 0), "")
                            .press(choice)
                            .pointerOnly();
                }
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
                model.isMissing(n) ? "The reading is missing, so no particle is favoured." : describeReading();
            default -> "At step " + (n + 1) + ", " + weights(now);
        };
    }

    private String weights(ParticleStep step) {
        return "the heaviest of " + Numerals.count(run.particles) + " particles is at "
                + Numerals.significant(step.positions[step.heaviest], 3) + " with weight "
                + Numerals.significant(step.largestWeight(), 2) + ", and the effective size is "
                + Numerals.fixed(step.effectiveSize, 1) + ".";
    }
}
