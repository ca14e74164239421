package trellis.demos.hmm;

import java.util.List;
import trellis.demo.Inputs;
import trellis.demo.parameter.Choice;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Distributions;
import trellis.demo.parameter.Edits;
import trellis.demo.parameter.Grid;
import trellis.demo.parameter.Name;
import trellis.demo.parameter.Real;
import trellis.demo.parameter.Text;
import trellis.demo.parameter.Whole;
import trellis.demos.hmm.lattice.LatticeParameters;

/** Everything that a reader can set on the HMM page. */
final class HmmParameters {
    static final int MOST_STEPS = 100_000;

    static final Whole STATES =
            new Whole(new Name("states", "States $K$", "How many hidden states there are."), 2, 6, 3);
    static final Whole LENGTH =
            new Whole(new Name("length", "Steps $N$", "How long a sequence is."), 2, MOST_STEPS, 50);
    static final Real STAY = new Real(
            new Name("stay", "Stay probability $A_{kk}$", "The other possible moves share the rest equally."),
            0,
            1,
            0.01,
            0.9);
    static final Real OVERLAP = new Real(
            new Name("overlap", "Overlap", "How wide the Gaussians are. Near 1, neighbouring ellipses touch."),
            0.1,
            2,
            0.01,
            0.45);
    static final Choice TOPOLOGY = new Choice(
            new Name("topology", "Moves", "Which moves are possible: any, onward round a ring, or only rightward."),
            "ergodic",
            "Any",
            "ring",
            "Ring",
            "left-to-right",
            "Left to right");
    static final Whole JUMP = new Whole(
            new Name("jump", "Jump limit Δ", "The longest move in a ring or a left-to-right model."), 1, 5, 1);
    static final Whole SEQUENCES =
            new Whole(new Name("sequences", "Sequences", "How many sequences left-to-right learns from."), 1, 100, 20);
    static final Whole ITERATIONS =
            new Whole(new Name("iterations", "Most iterations", "EM stops here, or when it converges."), 1, 300, 60);
    static final Whole RESTART =
            new Whole(new Name("restart", "Start number", "Another random start on the same data."), 1, 99, 1);
    static final Whole STARTS =
            new Whole(new Name("starts", "Starts", "How many fits local-optima runs at once."), 2, 9, 6);
    static final Whole HORIZON =
            new Whole(new Name("horizon", "Steps ahead", "How far the prediction reaches."), 2, 200, 30);

    static final Choice FORM = LatticeParameters.FORM;
    static final Choice SCORES = LatticeParameters.SCORES;
    static final Text SYMBOLS = new Text(
            new Name("symbols", "Symbols", "What the lattice observes. If empty, they are sampled."),
            0,
            SymbolExample.MOST_STEPS,
            "012",
            "",
            Inputs.SEED,
            LENGTH);

    static final Distributions EMISSION = new Distributions(
            new Name("emission", "Emissions", "Row $k$ holds state $k$’s probabilities of the symbols 0, 1 and 2."),
            SymbolExample::emissions,
            STATES);
    static final Distributions INITIAL = new Distributions(
            new Name("initial", "Start $π$", "The probability of starting in each state."),
            SliderModel::initial,
            STATES,
            TOPOLOGY);
    static final Distributions TRANSITION = new Distributions(
            new Name("transition", "Transitions $A$", "Row $j$ holds the probabilities of the moves from state $j$."),
            inputs -> SliderModel.transition(inputs, STAY.get(inputs)),
            STATES,
            STAY,
            TOPOLOGY,
            JUMP);
    static final Grid MEANS = new Grid(
            new Name("means", "Centres $μ_k$", "The mean of each state’s Gaussian."),
            -50,
            50,
            SliderModel::means,
            STATES,
            TOPOLOGY);
    static final Grid SHAPES = new Grid(
            new Name(
                    "shapes",
                    "Width, lean, height",
                    "Each covariance’s Cholesky factor. Sizes under 0.05 count as 0.05."),
            -20,
            20,
            SliderModel::shapes,
            STATES,
            OVERLAP);
    static final Edits EDITS = new Edits(
            new Name("edits", "Edited observations", "Observations that were moved or made missing."),
            100,
            Inputs.SEED);
    static final Grid GUESS = new Grid(
            new Name("guess", "Starting centres", "The means that EM starts from."),
            -200,
            200,
            StartingModels::means,
            SliderModel::means,
            Inputs.SEED,
            STATES,
            TOPOLOGY,
            RESTART);
    static final Grid RATES = new Grid(
            new Name("rates", "Starting rates $λ_k$", "The earthquakes a year in each state that EM starts from."),
            1,
            45,
            StartingModels::rates,
            STATES);

    /** A table comes after whatever clears it. */
    static final List<DemoParameter> ALL = List.of(
            STATES,
            LENGTH,
            STAY,
            OVERLAP,
            TOPOLOGY,
            JUMP,
            SEQUENCES,
            ITERATIONS,
            RESTART,
            STARTS,
            HORIZON,
            FORM,
            SCORES,
            SYMBOLS,
            INITIAL,
            TRANSITION,
            EMISSION,
            MEANS,
            SHAPES,
            EDITS,
            GUESS,
            RATES);

    private HmmParameters() {}
}
