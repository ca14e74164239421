package trellis.demos.particle.step;

import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.parameter.Edits;
import trellis.demos.particle.LoopQueue;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleParameters;
import trellis.demos.particle.ScalarSystem;
import trellis.demos.particle.ScalarWorking;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Plot;
import trellis.plot.text.Numerals;

/** One step of the filter on the linear model or the growth model, whose reading can be dragged. */
public final class ScalarStepFigure extends ParticleStepFigure {
    private final ScalarSystem system;

    public ScalarStepFigure(Inputs inputs) {
        this(new ScalarSystem(inputs, ParticleParameters.TIME.get(inputs) + 1), new LoopQueue());
    }

    private ScalarStepFigure(ScalarSystem system, LoopQueue work) {
        super(
                system.run(system.inputs, work, filter -> {}),
                work,
                system.length - 1,
                new ScalarWorking(system),
                system.inputs,
                ParticleParameters.FOLLOW);
        this.system = system;
    }

    @Override
    protected Axis states() {
        // The optimal proposal's particles follow the reading, so an axis that covered them would move in a drag.
        double[] peak = {system.explaining(system.sampled[n])};
        Axis range = run.particles <= PhaseRows.MOST_DOTS && !system.optimal
                ? Axis.covering("", run.at(n - 1).positions, run.at(n).positions, peak)
                : system.states;
        return Axis.linear("state $z$", range.min() - 1, range.max() + 1);
    }

    @Override
    protected PhaseRows.@Nullable Likelihood likelihood(double[] along, int child) {
        return system.isMissing(n)
                ? null
                : new PhaseRows.Likelihood(
                        system.likelihoodShape(n, along),
                        system.optimal ? new double[0] : system.likelihoodShape(n, run.at(n).positions));
    }

    @Override
    protected void offerControls(View view, PhaseRows rows) {
        if (rows.draws(PhaseRows.SCORE) && view.scene().shows(ParticleLayers.LIKELIHOOD)) {
            readingHandle(rows.plot());
        }
        system.offerControls(view, n);
        system.disableUnusedScheme(view);
    }

    @Override
    protected String describeReading() {
        return "The reading " + Numerals.fixed(system.readings.data[n], 2) + " is best explained by a state of "
                + (system.growth ? "±" : "") + Numerals.fixed(system.explaining(system.readings.data[n]), 1) + ".";
    }

    @Override
    protected DataTable stepTable() {
        return run.table(system.readings.data, system.truth);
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
}
