package trellis.demos.workbench;

import java.util.function.Function;
import trellis.demo.Result;

/** A reader's own model, of any kind that has views. */
public final class WorkbenchDemo extends LightWorkbenchDemo {
    @Override
    Result start(Function<Experiment, Result> figure, Experiment experiment) {
        return figure instanceof WorkerFigure apart ? apart.figure().apply(experiment) : figure.apply(experiment);
    }
}
