package trellis.demos.workbench;

import java.util.List;
import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demo.parameter.Text;
import trellis.demo.parameter.Whole;
import trellis.demos.workbench.data.TypedData;
import trellis.demos.workbench.document.ModelDocument;

/** What a reader can set for a model of any kind. */
public final class WorkbenchParameters {
    public static final int MOST_STEPS = TypedData.MOST_STEPS;

    /** In characters. */
    public static final int MOST_DATA = 1_000_000;

    public static final ModelParameter MODEL =
            new ModelParameter(new Name("model", "Model", "The model file. An embed that names it has the editor."));
    public static final ConstantsParameter CONSTANTS = new ConstantsParameter(
            new Name("constants", "Constants", "The model’s constants that have other values than in its file."),
            MODEL);
    public static final Text DATA = new Text(
            new Name("data", "Data", "Symbols by name, or a table with a header. If empty, they are sampled."),
            0,
            MOST_DATA,
            "",
            "");
    public static final Whole LENGTH =
            new Whole(new Name("length", "Steps $N$", "How many steps are sampled."), 1, MOST_STEPS, 50);

    static final List<DemoParameter> ALL = List.of(MODEL, CONSTANTS, DATA, LENGTH);

    private WorkbenchParameters() {}

    /** The model, with its constants where their sliders stand. */
    public static ModelDocument document(Inputs inputs) {
        return CONSTANTS.applied(inputs);
    }

    /** What puts an edited {@link #document} in its place. */
    public static Change edit(ModelDocument edited) {
        return Change.of(MODEL, edited.json()).and(Change.of(CONSTANTS, ""));
    }
}
