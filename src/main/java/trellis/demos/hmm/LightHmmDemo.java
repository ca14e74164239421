package trellis.demos.hmm;

import java.util.List;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.hmm.common.FeatureSpace;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.inference.PosteriorFigure;
import trellis.demos.hmm.inference.ViterbiFigure;
import trellis.notation.SymbolTable;

/** The figures that the page's own script holds. {@link HmmDemo} adds the rest. */
public class LightHmmDemo implements Demo {
    /** The most steps × states × passes over the data that the page's thread takes on. */
    private static final int LIGHT_WORK = 300_000;

    /** Drawing a series costs about as much as this many passes over it. */
    private static final int PASSES_TO_DRAW = 20;

    @Override
    public List<DemoParameter> parameters() {
        return HmmParameters.ALL;
    }

    @Override
    public boolean hasTablesToCheck(Inputs inputs) {
        return true;
    }

    @Override
    public SymbolTable symbolTable(Inputs inputs) {
        return SymbolTable.HMM;
    }

    @Override
    public Result run(Inputs inputs) {
        GaussianExample example = GaussianExample.of(inputs);
        NamedHmm model = example.model();
        HmmData data = example.data();
        FeatureSpace space = example.space();
        return switch (inputs.preset().figure()) {
            case "sampling" -> new SamplingFigure(model, data, space);
            case "smoothing" -> new PosteriorFigure(model, data, space);
            case "prediction" -> new PredictionFigure(model, data, space, HmmParameters.HORIZON.get(inputs));
            case "viterbi" -> new ViterbiFigure(model, data, space, ViterbiFigure.Alternative.TRUTH);
            case "rivals" -> new ViterbiFigure(model, data, space, ViterbiFigure.Alternative.ARGMAX);
            default ->
                throw new IllegalArgumentException(
                        "No figure " + inputs.preset().figure());
        };
    }

    @Override
    public void disableControls(Inputs inputs, View view) {
        if (SliderModel.isErgodic(inputs)) {
            view.disable(HmmParameters.JUMP, "Any move is possible.");
        } else if (HmmParameters.STATES.get(inputs) == 2) {
            view.disable(HmmParameters.JUMP, "Two states leave only one jump.");
        }
        if (inputs.preset().figure().equals("lattice")
                && !HmmParameters.SYMBOLS.get(inputs).isEmpty()) {
            view.disable(HmmParameters.LENGTH, "The symbols set it. Clear them to sample more or fewer.");
        }
    }

    @Override
    public boolean wantsWholeScript(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "sampling", "smoothing", "prediction", "viterbi", "rivals" -> false;
            default -> true;
        };
    }

    @Override
    public boolean isHeavy(Inputs inputs) {
        double rounds = HmmParameters.ITERATIONS.get(inputs);
        double passes = switch (inputs.preset().figure()) {
            case "lattice", "earthquakes" -> 0;
            case "learning" -> rounds;
            case "sequences" -> rounds * HmmParameters.SEQUENCES.get(inputs);
            case "optima" -> rounds * HmmParameters.STARTS.get(inputs);
            default -> PASSES_TO_DRAW;
        };
        return passes * HmmParameters.LENGTH.get(inputs) * HmmParameters.STATES.get(inputs) > LIGHT_WORK;
    }
}
