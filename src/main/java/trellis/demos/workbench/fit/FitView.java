package trellis.demos.workbench.fit;

import java.util.List;
import java.util.function.Function;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demos.workbench.Experiment;
import trellis.demos.workbench.WorkbenchView;
import trellis.demos.workbench.WorkerFigure;
import trellis.demos.workbench.data.DataRefusals;
import trellis.demos.workbench.document.ModelDocument;

/** The Fit view, for any kind of model whose likelihood is exact. */
public final class FitView {
    private static final String ID = "fit";

    static final ConstantSelection SELECTION = new ConstantSelection(
            new Name("learn", "Fit", "The constants that are fitted, as in q,r. If empty, all of them."));
    public static final DemoParameter LEARN = SELECTION;

    private FitView() {}

    public static WorkbenchView of(String section, Function<Experiment, FitProblem> problem) {
        return new WorkbenchView(
                ID,
                "Fit",
                "kalman",
                section,
                "Each curve is the log likelihood as one constant leaves its best value, with the others held at"
                        + " theirs. The bar is one standard error either side.",
                List.of(LEARN),
                new WorkerFigure(experiment ->
                        DataRefusals.inDataBox(() -> new ConstantsFigure(experiment, problem.apply(experiment)))));
    }

    public static boolean is(WorkbenchView view) {
        return view.id().equals(ID);
    }

    /** False for this view of a model that has no constants. */
    public static boolean suits(WorkbenchView view, ModelDocument document) {
        return !is(view) || !document.keys("constants").isEmpty();
    }
}
