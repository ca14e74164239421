package trellis.demos.markov.separation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.demo.kit.GraphDiagram;
import trellis.demos.markov.MarkovParameters;
import trellis.markov.ChapterGraph;
import trellis.markov.Dag;
import trellis.markov.Independence;
import trellis.math.InvalidInput;

/** The independence that the reader is asking about, from an example or from the nodes that were pressed. */
public final class IndependenceQuery {
    static final int STEPS = 5;

    /** The step that plays n in the equations. */
    private static final int MIDDLE = 3;

    /** In the order of {@link MarkovParameters#GRAPH}. */
    private static final List<ChapterGraph> KINDS = List.of(
            ChapterGraph.STATE_SPACE,
            ChapterGraph.CHAIN,
            ChapterGraph.AUTOREGRESSIVE,
            ChapterGraph.INPUT_OUTPUT,
            ChapterGraph.FACTORIAL);

    final ChapterGraph kind;
    final Dag graph;
    public final Independence claim;
    final boolean edited;

    /** Where the claim comes from, or "" if from no equation. */
    final String source;

    public IndependenceQuery(Inputs inputs) {
        kind = KINDS.get(MarkovParameters.GRAPH.index(inputs));
        graph = kind.unroll(STEPS);
        List<String> lists = Strings.split(MarkovParameters.NODES.get(inputs), ';');
        int example = MarkovParameters.EXAMPLE.index(inputs);
        edited = !lists.isEmpty();
        String equation = !edited && example > 0 ? "(" + MarkovParameters.EXAMPLE.get(inputs) + ")" : "";
        boolean applies = equation.isEmpty() || kind != ChapterGraph.CHAIN;
        source = applies ? equation : "This graph has no $z$ for " + equation + ".";
        claim = applies && !equation.isEmpty()
                ? Independence.ofEquation(23 + example, MIDDLE, STEPS)
                : parse(edited ? lists : List.of("x1", "x5", "x2,x3,x4"));
    }

    /** What pressing a node does: it joins or leaves one of the three sets. Neither end may be left empty. */
    @Nullable
    public Change pressing(String node, int press) {
        List<List<String>> sets = List.of(claim.first(), claim.second(), claim.observed());
        List<String> lists = new ArrayList<>();
        for (int i = 0; i < sets.size(); i++) {
            List<String> set = new ArrayList<>(sets.get(i));
            if (!set.remove(node) && i == (press + 2) % 3) {
                set.add(node);
            }
            if (set.isEmpty() && i < 2) {
                return null;
            }
            lists.add(String.join(",", set));
        }
        return Change.of(MarkovParameters.NODES, String.join(";", lists));
    }

    /** Text with its nodes' names in markup. */
    String typeset(String text) {
        String markup = text;
        for (String node : graph.nodes()) {
            markup = markup.replace(node, GraphDiagram.label(graph, node));
        }
        return markup;
    }

    private Independence parse(List<String> lists) {
        List<List<String>> sets = new ArrayList<>();
        List<String> unused = new ArrayList<>(graph.nodes());
        boolean good = lists.size() == 3;
        for (String list : lists) {
            good &= !list.isEmpty() || sets.size() == 2;
            sets.add(Strings.split(list, ','));
            for (String node : Strings.split(list, ',')) {
                good &= unused.remove(node);
            }
        }
        if (!good) {
            throw new InvalidInput(
                    "",
                    "Give three lists of different nodes, as in x1;x4,x5;x3. Only the last may be empty. This graph has "
                            + String.join(", ", graph.nodes()) + ".");
        }
        return new Independence(sets.get(0), sets.get(1), sets.get(2));
    }
}
