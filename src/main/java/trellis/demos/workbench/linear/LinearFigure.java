package trellis.demos.workbench.linear;

import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.Paragraph;
import trellis.demo.kit.Readouts;
import trellis.demos.workbench.WorkbenchParameters;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** What every view of a linear model has: a step for each reading, ln p(X), the table, and a word on observability. */
abstract class LinearFigure implements Result {
    final LinearRun run;
    final Inputs settings;

    LinearFigure(LinearRun run) {
        this.run = run;
        settings = run.experiment.settings;
    }

    /** Draws in the box and offers formulas and readouts. Returns a description of the step. */
    abstract String draw(View view, Box where, StepMatrices step, EntryFormulas formulas);

    @Override
    public final int steps() {
        return run.steps();
    }

    @Override
    public final void show(View view) {
        Scene scene = view.scene();
        String warning = run.observability();
        Box where = scene.isLow() ? scene.box() : Paragraph.above(scene.pen(Ink.ERROR), scene.box(), warning);
        StepMatrices step = new StepMatrices(run.solution, view.step() - 1);
        String description = draw(view, where, step, new EntryFormulas(view, run.solution, step));
        view.offerModel(() -> run.experiment.offer().at(view.step()));
        Readouts.logLikelihood(view, run.posterior.logLikelihood());
        if (run.experiment.hasTruth() && steps() != WorkbenchParameters.LENGTH.get(settings)) {
            view.disable(WorkbenchParameters.LENGTH, "There is a step for each row of the inputs.");
        }
        view.describe((description + " " + warning).trim());
    }

    @Override
    public final List<DataTable> tables() {
        return List.of(run.table());
    }

    /** "At step 3 the filter puts height at 91.2, give or take 2.1." */
    final String belief(StepMatrices step, int i) {
        return "At step " + (step.n + 1) + " the filter puts " + run.state(i) + " at "
                + Numerals.significant(step.mean.get(i), 4) + ", give or take "
                + Numerals.significant(Math.sqrt(step.covariance.get(i, i)), 2) + ".";
    }

    /** The sensor that says most about a state at this step. */
    final int mostTelling(StepMatrices step, int i) {
        int best = 0;
        double most = -1;
        for (int d = 0; d < run.sensorCount(); d++) {
            double effect = Math.abs(step.gain.get(i, d)) * Math.sqrt(step.innovationCovariance.get(d, d));
            if (effect > most) {
                best = d;
                most = effect;
            }
        }
        return best;
    }
}
