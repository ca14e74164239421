package trellis.demos.hmm.lattice;

import java.util.List;
import trellis.demo.Inputs;
import trellis.demo.parameter.Choice;
import trellis.demo.parameter.Name;
import trellis.demos.hmm.common.RecursionFormulas;

/** How the lattice writes its numbers, on every page that has one. */
public final class LatticeParameters {
    public static final Choice FORM = new Choice(
            new Name("values", "Values", "How the lattice holds α and β: as they are, scaled, or as logarithms."),
            "raw",
            "Raw",
            "scaled",
            "Scaled",
            "log",
            "Log");
    public static final Choice SCORES = new Choice(
            new Name("scores", "Viterbi", "Whether the lattice’s Viterbi adds logarithms or multiplies probabilities."),
            "log",
            "Logs",
            "product",
            "Products");

    private LatticeParameters() {}

    public static RecursionFormulas.Form form(Inputs inputs) {
        return List.of(RecursionFormulas.Form.values()).get(FORM.index(inputs));
    }

    public static boolean multiplies(Inputs inputs) {
        return SCORES.get(inputs).equals("product");
    }
}
