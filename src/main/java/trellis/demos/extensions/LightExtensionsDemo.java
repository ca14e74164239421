package trellis.demos.extensions;

import java.util.List;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.parameter.DemoParameter;

/** The figures that can run on the page itself. {@link ExtensionsDemo} adds those that always need a worker. */
public class LightExtensionsDemo implements Demo {
    @Override
    public List<DemoParameter> parameters() {
        return ExtensionsParameters.ALL;
    }

    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "durations" -> new SemiMarkovFigure(inputs);
            case "autoregressive" -> new AutoregressiveHmmFigure(inputs);
            default -> new PseudoCountFigure(inputs);
        };
    }

    @Override
    public boolean isHeavy(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "priors" -> false;
            case "durations" -> ExtensionsParameters.LEARN.get(inputs);
            case "autoregressive" -> ExtensionsParameters.MODEL.index(inputs) > 0;
            default -> true;
        };
    }
}
