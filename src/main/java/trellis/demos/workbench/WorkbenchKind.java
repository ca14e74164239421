package trellis.demos.workbench;

import java.util.List;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.workbench.document.ModelDocument;

/** What the workbench does with one kind of model file. Its empty model is {@code demos/workbench/blank-ID.json}. */
public interface WorkbenchKind {
    /** The file's {@code kind}. */
    String id();

    /** Those that its views read. They share the page's links with the other kinds', so names must differ. */
    List<DemoParameter> parameters();

    /** Every view of this kind. The first that suits a model is its default. */
    List<WorkbenchView> views();

    /** Whether to offer a view of this model, which may have mistakes. Asked on every edit, so it must be quick. */
    default boolean suits(WorkbenchView view, ModelDocument document) {
        return true;
    }

    /** Whether this text of the data box leaves the observations to be sampled. It must be quick too. */
    default boolean samples(String data, ModelDocument document) {
        return data.isBlank();
    }

    /** See {@link Demo#isHeavy}. It must not throw, whatever the model. */
    default boolean isHeavy(WorkbenchView view, Experiment experiment) {
        return false;
    }
}
