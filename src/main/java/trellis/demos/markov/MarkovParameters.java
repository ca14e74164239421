package trellis.demos.markov;

import java.util.List;
import trellis.demo.Inputs;
import trellis.demo.parameter.Choice;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Distributions;
import trellis.demo.parameter.Edits;
import trellis.demo.parameter.Name;
import trellis.demo.parameter.Real;
import trellis.demo.parameter.Slider;
import trellis.demo.parameter.Text;
import trellis.demo.parameter.Toggle;
import trellis.demo.parameter.Whole;

/** Everything that a reader can set on this page. */
public final class MarkovParameters {
    public static final int HIGHEST_ORDER = 6;

    public static final Whole STATES =
            new Whole(new Name("states", "States $K$", "How many hidden states the HMM has."), 2, 8, 6);
    public static final Whole BANDS =
            new Whole(new Name("bands", "Frequency bands", "The HMM sees each spectrum as this many levels."), 4, 8, 8);
    public static final Whole ORDER = new Whole(
            new Name("order", "Order $M$", "How many earlier observations the model remembers."), 0, HIGHEST_ORDER, 2);
    public static final Real SMOOTHING = new Real(
            new Name("smoothing", "Smoothing $α$", "The pseudo-count for each character after each context."),
            0,
            1,
            Slider.LOGARITHMIC,
            0.01);
    public static final Toggle BACK_OFF = new Toggle(
            new Name(
                    "back-off",
                    "Back off",
                    "Shares the pseudo-counts as the order below predicts, instead of equally."),
            true);
    public static final Text TEXT = new Text(
            new Name("text", "Your own text", "Replaces the sample, and goes into the link."), 0, 4000, "", "");
    public static final Real PERIOD =
            new Real(new Name("period", "True period", "The steps in one swing of the source."), 4, 40, 1, 14);
    public static final Real PERSISTENCE = new Real(
            new Name("persistence", "True persistence", "The share of a swing that survives each step."),
            0,
            0.99,
            0.01,
            0.96);
    public static final Whole LENGTH =
            new Whole(new Name("length", "Steps $N$", "How many values the fit sees."), 20, 400, 70);
    public static final Edits EDITS = new Edits(
            new Name("edits", "Edited observations", "Observations that were moved or made missing."),
            1000,
            Inputs.SEED);
    public static final Choice CHAIN = new Choice(
            new Name("chain", "Chain", "Which transitions to begin from."),
            "mixing",
            "Mixing",
            "periodic",
            "Periodic",
            "reducible",
            "Reducible");
    public static final Distributions TRANSITION = new Distributions(
            new Name("transition", "Transitions $A$", "Row j holds the probabilities of the moves from state j."),
            StationaryFigure::example,
            CHAIN);
    public static final Choice START = new Choice(
            new Name("start", "Follow start", "The start that the diagram and the formula follow."),
            "1",
            "1",
            "2",
            "2",
            "3",
            "3");
    public static final Real BIAS = new Real(
            new Name("bias", "Bias $b$", "One coin lands heads with this probability, and the other tails."),
            0.5,
            0.95,
            0.01,
            0.8);
    public static final Text TOSSES =
            new Text(new Name("tosses", "Tosses", "H for a head and T for a tail."), 2, 24, "HT", "HHTTHTHHTTTHHTHTH");
    public static final Choice GRAPH = new Choice(
            new Name("graph", "Graph", "Which model’s graph to question."),
            "state-space",
            "State space",
            "chain",
            "Chain",
            "autoregressive",
            "Autoregressive",
            "input-output",
            "Input-output",
            "factorial",
            "Factorial");
    public static final Choice EXAMPLE =
            new Choice(new Name("example", "Question", "Which independence to test."), examples());
    public static final Choice PRESS = new Choice(
            new Name("press", "Pressing a node", "Observes it, or puts it at one end of the question."),
            "observe",
            "Observes",
            "first",
            "Sets from",
            "second",
            "Sets to");
    public static final Text NODES = new Text(
            new Name(
                    "nodes",
                    "From; to; observed",
                    "Three lists of nodes in place of the question’s, as in x1;x4,x5;z3."),
            0,
            80,
            "",
            "",
            GRAPH,
            EXAMPLE);

    /** An edit comes after whatever clears it. */
    public static final List<DemoParameter> ALL = List.of(
            STATES,
            BANDS,
            ORDER,
            SMOOTHING,
            BACK_OFF,
            TEXT,
            PERIOD,
            PERSISTENCE,
            LENGTH,
            EDITS,
            CHAIN,
            TRANSITION,
            START,
            BIAS,
            TOSSES,
            GRAPH,
            EXAMPLE,
            PRESS,
            NODES);

    private MarkovParameters() {}

    private static String[] examples() {
        String[] options = new String[18];
        options[0] = "memory";
        options[1] = "First and last";
        for (int i = 1; i < 9; i++) {
            options[2 * i] = "13." + (23 + i);
            options[2 * i + 1] = "Equation (" + options[2 * i] + ")";
        }
        return options;
    }
}
