package trellis.demos.workbench;

import java.util.function.Function;
import trellis.demo.Result;

/**
 * A view's figure that is always drawn in the worker. Only {@link WorkbenchDemo} looks inside, so the compiler leaves
 * the figure out of the page's script.
 */
public record WorkerFigure(Function<Experiment, Result> figure) implements Function<Experiment, Result> {
    @Override
    public Result apply(Experiment experiment) {
        throw new IllegalStateException("This figure belongs in the worker");
    }
}
