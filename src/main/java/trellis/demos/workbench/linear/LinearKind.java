package trellis.demos.workbench.linear;

import java.util.List;
import java.util.function.Function;
import trellis.demo.Result;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.workbench.WorkbenchKind;
import trellis.demos.workbench.WorkbenchView;
import trellis.demos.workbench.WorkerFigure;
import trellis.demos.workbench.data.DataRefusals;
import trellis.demos.workbench.data.NumberTable;
import trellis.demos.workbench.document.ModelDocument;
import trellis.demos.workbench.fit.FitView;

/** Linear dynamical systems on the workbench. */
public final class LinearKind implements WorkbenchKind {
    private static final WorkbenchView STATES = view(
            "states",
            "Over time",
            "The filter knows only the readings so far, and the smoother knows them all. Each band is one standard"
                    + " deviation either side.",
            List.of(LinearParameters.PLOT, LinearParameters.FOLLOW),
            StatesFigure::new);
    private static final WorkbenchView PLANE = view(
            "plane",
            "Plane",
            "The dynamics move and shear the ellipse (dotted), and noise widens it (dashed). A reading then cuts it,"
                    + " and where it leans, corrects both states.",
            List.of(LinearParameters.ACROSS, LinearParameters.UP),
            PlaneFigure::new);
    private static final WorkbenchView MATRICES = view(
            "matrices",
            "Matrices",
            "One step of the filter, with every matrix in numbers. Press a row of a result to see it worked out.",
            List.of(LinearParameters.LINE, LinearParameters.FOLLOW, LinearParameters.SENSOR),
            MatricesFigure::new);
    private static final WorkbenchView INNOVATIONS = view(
            "innovations",
            "Innovations",
            "An innovation is a reading less its prediction. If the model is right, about 68% lie within their band,"
                    + " and none says anything about the next.",
            List.of(LinearParameters.SENSOR),
            InnovationsFigure::new);
    private static final WorkbenchView FIT = FitView.of("13.3.2", LinearExperiment::fitProblem);

    @Override
    public String id() {
        return "lds";
    }

    @Override
    public List<DemoParameter> parameters() {
        return LinearParameters.ALL;
    }

    @Override
    public List<WorkbenchView> views() {
        return List.of(STATES, PLANE, MATRICES, INNOVATIONS, FIT);
    }

    @Override
    public boolean suits(WorkbenchView view, ModelDocument document) {
        return FitView.suits(view, document) && !(view.id().equals(PLANE.id()) && document.size("transition") < 2);
    }

    @Override
    public boolean samples(String data, ModelDocument document) {
        return data.isBlank()
                || NumberTable.hasOnlyInputs(data, LinearNames.sensors(document), LinearNames.inputs(document));
    }

    private static WorkbenchView view(
            String id, String label, String caption, List<DemoParameter> controls, Function<LinearRun, Result> figure) {
        return new WorkbenchView(
                id,
                label,
                "kalman",
                "13.3.1",
                caption,
                controls,
                new WorkerFigure(experiment ->
                        DataRefusals.inDataBox(() -> figure.apply(new LinearRun(new LinearExperiment(experiment))))));
    }
}
