package trellis.demos.workbench.hmm;

import java.util.List;
import trellis.demo.parameter.Choice;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demo.parameter.Real;
import trellis.demo.parameter.Text;
import trellis.demo.parameter.Whole;
import trellis.demos.hmm.lattice.LatticeParameters;
import trellis.demos.workbench.WorkbenchLimits;
import trellis.demos.workbench.WorkbenchParameters;

/** What a reader can set in the views of an HMM. */
final class HmmViewParameters {
    static final Whole SEQUENCE = new Whole(
            new Name("sequence", "Sequence", "Which of several typed sequences an HMM is shown on."),
            1,
            WorkbenchParameters.MOST_STEPS,
            1);
    static final Choice START = new Choice(
            new Name("guess", "Start from", "Baum-Welch starts from the model as typed, or from a guess by the seed."),
            "model",
            "The model",
            "random",
            "A guess");
    static final Whole ROUNDS = new Whole(
            new Name("rounds", "Most iterations", "Baum-Welch stops here, or when it converges."), 1, 300, 60);
    static final Whole FROM = new Whole(
            new Name("from", "From state", "The state whose M step is worked out."), 1, WorkbenchLimits.STATES, 1);
    static final Whole TO =
            new Whole(new Name("to", "To state", "The move from it that is worked out."), 1, WorkbenchLimits.STATES, 1);
    static final Whole EMITTED = new Whole(
            new Name("emitted", "Emitted", "Its symbol or column that is worked out."), 1, WorkbenchLimits.SYMBOLS, 1);
    static final Text TAGGED = new Text(
            new Name(
                    "tagged",
                    "Tagged text",
                    "Examples to count, as word/tag, a sentence a line. If empty, they are sampled."),
            0,
            20_000,
            "",
            "");
    static final Real PSEUDO_COUNT =
            new Real(new Name("pseudo", "Pseudo-count $κ$", "What is added to every count."), 0, 5, 0.01, 0.1);

    static final List<DemoParameter> ALL = List.of(
            LatticeParameters.FORM,
            LatticeParameters.SCORES,
            SEQUENCE,
            START,
            ROUNDS,
            FROM,
            TO,
            EMITTED,
            TAGGED,
            PSEUDO_COUNT);

    private HmmViewParameters() {}
}
