package trellis.demos.markov;

import java.util.List;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.parameter.Parameter;

/** Markov models: how much of the past to remember. */
public final class MarkovDemo implements Demo {
    @Override
    public List<Parameter> parameters() {
        return Settings.ALL;
    }

    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "speech" -> new Utterance(inputs);
            case "text" -> new Writing(inputs);
            case "autoregression" -> new Rhythm(inputs);
            case "stationary" -> new Forgetting(inputs);
            case "coins" -> new Coins(inputs);
            case "separation" -> new Paths(inputs);
            default ->
                throw new IllegalArgumentException(
                        "No figure " + inputs.preset().figure());
        };
    }

    @Override
    public boolean isHeavy(Inputs inputs) {
        return inputs.preset().figure().equals("speech");
    }
}
