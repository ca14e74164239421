package trellis.demos.nonlinear;

import java.util.List;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.nonlinear.comparison.PendulumFigure;
import trellis.demos.nonlinear.comparison.RangeBearingFigure;
import trellis.demos.nonlinear.corridor.LocalisationFigure;
import trellis.demos.nonlinear.curve.TransformedGaussianFigure;
import trellis.demos.nonlinear.mixture.FilterBankFigure;

/** The figures that the page's own script holds. {@link NonlinearDemo} adds the rest. */
public class LightNonlinearDemo implements Demo {
    @Override
    public List<DemoParameter> parameters() {
        return NonlinearParameters.ALL;
    }

    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "pendulum" -> new PendulumFigure(inputs);
            case "range-bearing" -> new RangeBearingFigure(inputs);
            case "mixture-prior" -> new FilterBankFigure(inputs);
            case "corridor" -> new LocalisationFigure(inputs);
            default -> new TransformedGaussianFigure(inputs);
        };
    }

    @Override
    public boolean wantsWholeScript(Inputs inputs) {
        return inputs.preset().figure().equals("switching-hmm");
    }

    @Override
    public boolean isHeavy(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "growth", "outliers", "switching", "expectation-propagation" -> true;
            case "pendulum", "range-bearing" ->
                NonlinearParameters.PARTICLES.get(inputs) * NonlinearParameters.LENGTH.get(inputs) > 40_000;
            case "corridor" ->
                NonlinearParameters.PARTICLES.get(inputs)
                                * NonlinearParameters.MOVES.get(inputs).length()
                        > 100_000;
            default -> false;
        };
    }
}
