package trellis.demos.hmm;

import java.util.List;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.parameter.Parameter;
import trellis.demos.hmm.inference.PosteriorFigure;
import trellis.demos.hmm.inference.ViterbiFigure;
import trellis.demos.hmm.lattice.LatticeFigure;
import trellis.demos.hmm.learning.BaumWelchFigure;
import trellis.demos.hmm.learning.EarthquakesFigure;
import trellis.demos.hmm.learning.LocalOptimaFigure;

/** Hidden Markov models: sampling, inference and learning. */
public final class HmmDemo implements Demo {
    @Override
    public List<Parameter> parameters() {
        return HmmParameters.ALL;
    }

    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "sampling" -> new SamplingFigure(GaussianExample.of(inputs));
            case "smoothing" -> new PosteriorFigure(GaussianExample.of(inputs));
            case "viterbi" -> new ViterbiFigure(GaussianExample.of(inputs), false);
            case "rivals" -> new ViterbiFigure(GaussianExample.of(inputs), true);
            case "learning" -> new BaumWelchFigure(GaussianExample.of(inputs));
            case "sequences" -> new BaumWelchFigure(GaussianExample.ofMany(inputs));
            case "earthquakes" -> new EarthquakesFigure(inputs);
            case "lattice" -> new LatticeFigure(inputs);
            case "underflow" -> new UnderflowFigure(GaussianExample.of(inputs));
            case "optima" -> new LocalOptimaFigure(GaussianExample.of(inputs));
            case "prediction" -> new PredictionFigure(GaussianExample.of(inputs));
            default ->
                throw new IllegalArgumentException(
                        "No figure " + inputs.preset().figure());
        };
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
