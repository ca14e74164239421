package trellis.demos.kalman;

import java.util.List;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.kalman.step.KalmanStepFigure;
import trellis.demos.kalman.tracking.MistunedFilterFigure;
import trellis.demos.kalman.tracking.TrackingFigure;
import trellis.notation.SymbolTable;

/** The figures that the page's own script holds. {@link KalmanDemo} adds those that always need a worker. */
public class LightKalmanDemo implements Demo {
    @Override
    public List<DemoParameter> parameters() {
        return KalmanParameters.ALL;
    }

    @Override
    public boolean hasTablesToCheck(Inputs inputs) {
        return true;
    }

    @Override
    public SymbolTable symbolTable(Inputs inputs) {
        return SymbolTable.KALMAN;
    }

    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "one-step" -> new KalmanStepFigure(inputs);
            case "mistuned" -> new MistunedFilterFigure(inputs);
            default -> new TrackingFigure(inputs);
        };
    }

    @Override
    public boolean isHeavy(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "nile", "learning" -> true;
            case "one-step", "pointer" -> false;
            default -> KalmanParameters.LENGTH.get(inputs) > 200;
        };
    }
}
