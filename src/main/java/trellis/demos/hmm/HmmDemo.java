package trellis.demos.hmm;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.parameter.Parameter;
import trellis.demos.hmm.common.FeatureSpace;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.inference.PosteriorFigure;
import trellis.demos.hmm.inference.ViterbiFigure;
import trellis.demos.hmm.learning.BaumWelchFigure;
import trellis.demos.hmm.learning.EarthquakesFigure;
import trellis.demos.hmm.learning.LocalOptimaFigure;
import trellis.hmm.emission.Poisson;
import trellis.math.Matrices;

/** Hidden Markov models: sampling, inference and learning. */
public final class HmmDemo implements Demo {
    @Override
    public List<Parameter> parameters() {
        return HmmParameters.ALL;
    }

    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "lattice" -> SymbolExample.lattice(inputs);
            case "earthquakes" -> earthquakes(inputs);
            default -> sampled(inputs, GaussianExample.of(inputs));
        };
    }

    private static Result sampled(Inputs inputs, GaussianExample example) {
        NamedHmm model = example.model();
        HmmData data = example.data();
        FeatureSpace space = example.space();
        int iterations = HmmParameters.ITERATIONS.get(inputs);
        return switch (inputs.preset().figure()) {
            case "sampling" -> new SamplingFigure(model, data, space);
            case "smoothing" -> new PosteriorFigure(model, data, space);
            case "viterbi" -> new ViterbiFigure(model, data, space, ViterbiFigure.Rival.TRUTH);
            case "rivals" -> new ViterbiFigure(model, data, space, ViterbiFigure.Rival.ARGMAX);
            case "learning" -> baumWelch(inputs, example, BaumWelchFigure.Focus.STATES);
            case "sequences" -> baumWelch(inputs, example, BaumWelchFigure.Focus.TRANSITIONS);
            case "underflow" -> new UnderflowFigure(model, data);
            case "optima" ->
                new LocalOptimaFigure(model, data, space, StartingModels.several(inputs, data), iterations);
            case "prediction" -> new PredictionFigure(model, data, space, HmmParameters.HORIZON.get(inputs));
            default ->
                throw new IllegalArgumentException(
                        "No figure " + inputs.preset().figure());
        };
    }

    private static Result baumWelch(Inputs inputs, GaussianExample example, BaumWelchFigure.Focus focus) {
        NamedHmm truth = example.model();
        NamedHmm start = truth.with(StartingModels.chosen(inputs, example.data()));
        return new BaumWelchFigure(
                start, truth, example.data(), example.space(), HmmParameters.ITERATIONS.get(inputs), focus);
    }

    private static Result earthquakes(Inputs inputs) {
        DMatrixRMaj counts = HmmParameters.EDITS.apply(inputs, inputs.series("earthquakes.csv"));
        Poisson rates =
                new Poisson(Matrices.of(HmmParameters.STATES.get(inputs), 1, HmmParameters.RATES.get(inputs).data));
        return new EarthquakesFigure(
                SliderModel.with(inputs, rates), counts, HmmParameters.ITERATIONS.get(inputs), HmmParameters.RATES);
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
    public boolean isHeavy(Inputs inputs) {
        double steps = HmmParameters.LENGTH.get(inputs);
        double rounds = HmmParameters.ITERATIONS.get(inputs);
        double work = switch (inputs.preset().figure()) {
            case "lattice", "earthquakes" -> 0;
            case "learning" -> steps * rounds;
            case "sequences" -> steps * rounds * HmmParameters.SEQUENCES.get(inputs);
            case "optima" -> steps * rounds * HmmParameters.STARTS.get(inputs);
            default -> 20 * steps;
        };
        return work * HmmParameters.STATES.get(inputs) > 300_000;
    }
}
