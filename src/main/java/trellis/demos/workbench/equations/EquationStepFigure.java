package trellis.demos.workbench.equations;

import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.View;
import trellis.demo.offer.Computation;
import trellis.demos.particle.LoopQueue;
import trellis.demos.particle.ParticleRun;
import trellis.demos.particle.ParticleStep;
import trellis.demos.particle.step.ParticleStepFigure;
import trellis.demos.particle.step.PhaseRows;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.text.Numerals;

/** One step of the particle filter on a reader's equations, along one of their states. */
final class EquationStepFigure extends ParticleStepFigure {
    private final EquationSystem system;

    private EquationStepFigure(EquationSystem system, ParticleRun run, LoopQueue work, int n) {
        super(run, work, n, new EquationWorking(system), system.inputs, EquationsParameters.PICK);
        this.system = system;
    }

    static EquationStepFigure of(EquationSystem system) {
        if (system.data.length < 2) {
            throw new InvalidInput("data", "must have two steps or more, to show the move from one to the next");
        }
        int n = Math.min(EquationsParameters.TIME.get(system.inputs), system.data.length - 1);
        LoopQueue work = new LoopQueue();
        ParticleRun run = new ParticleRun(
                system.filter(EquationsParameters.DOTS.get(system.inputs)),
                n + 1,
                system.data.component,
                Axis.linear("", 0, 1),
                work,
                filter -> {});
        return new EquationStepFigure(system, run, work, n);
    }

    @Override
    public boolean advance() {
        return EquationSystem.reworded(super::advance);
    }

    @Override
    protected Axis states() {
        Axis range = Axis.covering("", run.at(n - 1).positions, run.at(n).positions);
        double margin = (range.max() - range.min()) / 12;
        return Axis.linear(system.state(system.data.component), range.min() - margin, range.max() + margin);
    }

    /** The curve runs through the followed particle. It is left out unless it passes through all the others too. */
    @Override
    protected PhaseRows.@Nullable Likelihood likelihood(double[] along, int child) {
        if (!system.data.isRead(n)) {
            return null;
        }
        ParticleStep now = run.at(n);
        boolean fitsAll = true;
        for (int j = 0; j < now.count; j++) {
            fitsAll &= logLikelihood(now.state(child), now.positions[j]) == now.logFactors[j];
        }
        double[] curve = Vectors.of(fitsAll ? along.length : 0, i -> logLikelihood(now.state(child), along[i]));
        double tallest =
                Math.max(Vectors.largest(now.logFactors), fitsAll ? Vectors.largest(curve) : -Double.MAX_VALUE);
        return new PhaseRows.Likelihood(
                Vectors.of(curve.length, i -> Portable.exp(curve[i] - tallest)),
                Vectors.of(now.count, j -> Portable.exp(now.logFactors[j] - tallest)));
    }

    @Override
    protected void offerControls(View view, PhaseRows rows) {
        view.offerModel(() -> system.offer(Computation.PARTICLES, run.particles).at(n + 1));
        view.limit(EquationsParameters.TIME, system.data.length - 1);
    }

    @Override
    protected String describeReading() {
        ParticleStep now = run.at(n);
        return "Reading " + (n + 1) + " is best explained by the particle whose "
                + system.data.stateNames.get(system.data.component) + " is "
                + Numerals.significant(now.positions[Vectors.argmax(now.logFactors)], 3) + ".";
    }

    @Override
    protected DataTable stepTable() {
        String mean = "mean " + system.data.stateNames.get(system.data.component);
        return run.addWeightsTo(system.data.table(n + 1).column(mean, run.means()));
    }

    /** Of a state with another value in the followed component. Where the lines make no sense, nothing is drawn. */
    private double logLikelihood(double[] state, double value) {
        state[system.data.component] = value;
        double[] score = new double[1];
        try {
            system.model.score(n, system.data.reading(n), Matrices.of(1, state.length, state), score);
        } catch (InvalidInput outside) {
            return Double.NEGATIVE_INFINITY;
        }
        return score[0];
    }
}
