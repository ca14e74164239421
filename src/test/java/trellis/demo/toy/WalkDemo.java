package trellis.demo.toy;

import java.util.List;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.parameter.DemoParameter;

/** The smallest whole demo, which docs/adding-demos.md points to: a random walk. */
public final class WalkDemo implements Demo {
    @Override
    public List<DemoParameter> parameters() {
        return WalkParameters.ALL;
    }

    @Override
    public Result run(Inputs inputs) {
        return new Walk(inputs);
    }

    @Override
    public boolean isHeavy(Inputs inputs) {
        return WalkParameters.LENGTH.get(inputs) > 20_000;
    }
}
