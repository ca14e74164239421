package trellis.demos.extensions;

import java.util.List;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.parameter.Parameter;
import trellis.demos.extensions.strokes.DigitModelCache;
import trellis.demos.extensions.strokes.PenStrokesFigure;

/** Each preset has a model and a figure of its own. */
public final class ExtensionsDemo implements Demo {
    private final DigitModelCache handwriting = new DigitModelCache();

    @Override
    public List<Parameter> parameters() {
        return Settings.ALL;
    }

    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "pen-strokes" -> new PenStrokesFigure(inputs, handwriting);
            case "discriminative" -> new Margins(inputs);
            case "durations" -> new Durations(inputs);
            case "autoregressive" -> new Recessions(inputs);
            case "input-output" -> new Heating(inputs);
            case "factorial" -> new Appliances(inputs);
            case "priors" -> new Priors(inputs);
            default -> new SpareStates(inputs);
        };
    }

    /** Pen strokes train in slices on the page, so that drawing never waits for a worker. */
    @Override
    public boolean isHeavy(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "priors" -> false;
            case "durations" -> Settings.LEARN.get(inputs);
            case "autoregressive" -> Settings.MODEL.index(inputs) > 0;
            default -> true;
        };
    }
}
