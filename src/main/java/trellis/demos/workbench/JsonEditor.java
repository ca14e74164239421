package trellis.demos.workbench;

import org.jspecify.annotations.Nullable;
import trellis.demo.Editor;
import trellis.demo.Inputs;
import trellis.demo.parameter.Parameter;
import trellis.math.InvalidInput;
import trellis.plot.Node;

/** The model as JSON in a box. */
final class JsonEditor implements Editor {
    @Override
    public Parameter parameter() {
        return WorkbenchParameters.MODEL;
    }

    @Override
    public Node markup(Inputs inputs, @Nullable InvalidInput mistake) {
        return WorkbenchParameters.MODEL.control(inputs);
    }
}
