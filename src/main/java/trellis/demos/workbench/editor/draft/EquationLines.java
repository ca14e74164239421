package trellis.demos.workbench.editor.draft;

import java.util.ArrayList;
import java.util.List;
import trellis.expression.Identifiers;

/** The states and columns of a model of equations, which are whatever its lines define. */
final class EquationLines {
    private EquationLines() {}

    static List<String> names(Draft draft, Dimension dimension) {
        boolean ofStates = dimension == Dimension.STATES;
        List<String> names = new ArrayList<>();
        for (String line : draft.lines(ofStates ? Block.INITIAL : Block.OBSERVATION)) {
            String name = Block.definedBy(line);
            if (!name.isEmpty() && !names.contains(name) && (ofStates || line.contains("~") || line.contains("∼"))) {
                names.add(name);
            }
        }
        return names;
    }

    /** A new state is a random walk, and a new column reads the first state. */
    static void add(Draft draft, Dimension dimension, String name) {
        if (dimension == Dimension.STATES) {
            draft.lines(Block.INITIAL).add(name + " ~ normal(0, 1)");
            draft.lines(Block.TRANSITION).add(name + " ~ normal(" + name + ", 1)");
        } else {
            List<String> states = names(draft, Dimension.STATES);
            draft.lines(Block.OBSERVATION).add(name + " ~ normal(" + (states.isEmpty() ? "0" : states.get(0)) + ", 1)");
        }
    }

    static void remove(Draft draft, String name) {
        for (Block block : Block.values()) {
            draft.lines(block).removeIf(line -> Identifiers.indexOf(List.of(name), Block.definedBy(line)) == 0);
        }
    }
}
