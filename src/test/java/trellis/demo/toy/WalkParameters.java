package trellis.demo.toy;

import java.util.List;
import trellis.demo.Inputs;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Edits;
import trellis.demo.parameter.Name;
import trellis.demo.parameter.Real;
import trellis.demo.parameter.Whole;

/** Everything that a reader can set. */
final class WalkParameters {
    static final Whole LENGTH = new Whole(new Name("length", "Steps $N$", "How long the walk is."), 2, 100_000, 40);
    static final Real DRIFT =
            new Real(new Name("drift", "Drift $d$", "What each step adds on average."), -1, 1, 0.01, 0);
    static final Edits KICKS = new Edits(new Name("kicks", "Edited kicks", "Kicks set by hand."), 50, Inputs.SEED);

    static final List<DemoParameter> ALL = List.of(LENGTH, DRIFT, KICKS);

    private WalkParameters() {}
}
