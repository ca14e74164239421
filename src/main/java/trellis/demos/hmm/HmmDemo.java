package trellis.demos.hmm;

import java.util.List;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.parameter.Parameter;

/** Hidden Markov models: sampling, inference and learning. */
public final class HmmDemo implements Demo {
    @Override
    public List<Parameter> parameters() {
        return Settings.ALL;
    }

    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "sampling" -> new Sampling(World.of(inputs));
            case "smoothing" -> new Smoothing(World.of(inputs));
            case "viterbi" -> new Decoding(World.of(inputs), false);
            case "rivals" -> new Decoding(World.of(inputs), true);
            case "learning" -> new Learning(World.of(inputs));
            case "sequences" -> new Learning(World.ofMany(inputs));
            case "earthquakes" -> new Earthquakes(inputs);
            case "lattice" -> new Walkthrough(inputs);
            case "underflow" -> new Underflow(World.of(inputs));
            case "optima" -> new Optima(World.of(inputs));
            case "prediction" -> new Prediction(World.of(inputs));
            default ->
                throw new IllegalArgumentException(
                        "No figure " + inputs.preset().figure());
        };
    }

    @Override
    public boolean isHeavy(Inputs inputs) {
        double steps = Settings.LENGTH.get(inputs);
        double rounds = Settings.ITERATIONS.get(inputs);
        double work = switch (inputs.preset().figure()) {
            case "lattice", "earthquakes" -> 0;
            case "learning" -> steps * rounds;
            case "sequences" -> steps * rounds * Settings.SEQUENCES.get(inputs);
            case "optima" -> steps * rounds * Settings.STARTS.get(inputs);
            default -> 20 * steps;
        };
        return work * Settings.STATES.get(inputs) > 300_000;
    }
}
