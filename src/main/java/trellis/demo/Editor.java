package trellis.demo;

import org.jspecify.annotations.Nullable;
import trellis.demo.parameter.DemoParameter;
import trellis.math.InvalidInput;
import trellis.plot.Node;

/** Where a reader writes the model, beside its picture. Each page has its own, which may remember what is passing. */
public interface Editor {
    /** The parameter that it edits. An embed has the editor only if {@code controls=} names this. */
    DemoParameter parameter();

    /** The mistake, if there is one, says why these inputs have no picture. */
    Node markup(Inputs inputs, @Nullable InvalidInput mistake);
}
