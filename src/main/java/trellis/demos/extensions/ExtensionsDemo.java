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
        return ExtensionsParameters.ALL;
    }

    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "pen-strokes" -> new PenStrokesFigure(inputs, handwriting);
            case "discriminative" -> new DiscriminativeFigure(inputs);
            case "durations" -> new SemiMarkovFigure(inputs);
            case "autoregressive" -> new AutoregressiveHmmFigure(inputs);
            case "input-output" -> new InputOutputFigure(inputs);
            case "factorial" -> new FactorialFigure(inputs);
            case "priors" -> new PseudoCountFigure(inputs);
            default -> new VariationalBayesFigure(inputs);
        };
    }

    /** Pen strokes train in slices on the page, so that drawing never waits for a worker. */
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
