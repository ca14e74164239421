package trellis.demos.workbench.equations;

import java.util.List;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.workbench.WorkbenchKind;
import trellis.demos.workbench.WorkbenchView;
import trellis.demos.workbench.WorkerFigure;

/** Models typed as equations, on the workbench. */
public final class EquationsKind implements WorkbenchKind {
    private static final WorkbenchView STATES = new WorkbenchView(
            "states",
            "States",
            "particle",
            "13.3.4",
            "The filter knows only the readings so far. The smoother draws paths back through the same particles, and so"
                    + " knows them all. Bands are one standard deviation.",
            List.of(EquationsParameters.PARTICLES, EquationsParameters.STATE),
            new WorkerFigure(experiment -> new ParticleStatesFigure(new EquationSystem(experiment))));
    private static final WorkbenchView FILTERS = new WorkbenchView(
            "filters",
            "Filters",
            "nonlinear",
            "13.3.3",
            "Each filter that can follow this model, on the same readings. [gaussian: The extended and unscented filters"
                    + " keep one Gaussian, but particles can take any shape. | Particles need no Gaussian, and can take any"
                    + " shape.] [grid: The grid’s belief is all but exact.]",
            List.of(EquationsParameters.PARTICLES, EquationsParameters.STATE),
            new WorkerFigure(experiment -> new SurveyedFilters(new EquationSystem(experiment))));
    private static final WorkbenchView ONE_STEP = new WorkbenchView(
            "one-step",
            "One step",
            "particle",
            "13.3.4",
            "A dot’s area is its weight. [copied: Heavy particles get several copies, and light ones none.] Each moves by"
                    + " the transition’s lines. [read: The next reading weighs them afresh.] [try play: Step through the"
                    + " rows.]",
            List.of(
                    EquationsParameters.DOTS,
                    EquationsParameters.TIME,
                    EquationsParameters.STATE,
                    EquationsParameters.PICK),
            new WorkerFigure(experiment -> EquationStepFigure.of(new EquationSystem(experiment))));

    @Override
    public String id() {
        return "equations";
    }

    @Override
    public List<DemoParameter> parameters() {
        return EquationsParameters.ALL;
    }

    @Override
    public List<WorkbenchView> views() {
        return List.of(STATES, FILTERS, ONE_STEP);
    }
}
