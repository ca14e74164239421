package trellis.demos.workbench.editor.draft;

import java.util.ArrayList;
import java.util.List;
import trellis.expression.Identifiers;

/** The states and columns of a model of equations, which are whatever its lines define. */
final class EquationLines {
    private EquationLines() {}

    static List<String> names(ModelDraft draft, Dimension dimension) {
        boolean ofStates = dimension == Dimension.STATES;
        List<String> names = new ArrayList<>();
        for (String line : draft.lines(ofStates ? EquationBlock.INITIAL : EquationBlock.OBSERVATION)) {
            String name = EquationBlock.definedBy(line);
            if (!name.isEmpty() && !names.contains(name) && (ofStates || line.contains("~") || line.contains("∼"))) {
                names.add(name);
            }
        }
        return names;
    }

    /** A new state is a random walk, and a new column reads the first state. */
    static void add(ModelDraft draft, Dimension dimension, String name) {
        if (dimension == Dimension.STATES) {
            draft.lines(EquationBlock.INITIAL).add(name + " ~ normal(0, 1)");
            draft.lines(EquationBlock.TRANSITION).add(name + " ~ normal(" + name + ", 1)");
        } else {
            List<String> states = names(draft, Dimension.STATES);
            draft.lines(EquationBlock.OBSERVATION)
                    .add(name + " ~ normal(" + (states.isEmpty() ? "0" : states.get(0)) + ", 1)");
        }
    }

    static void remove(ModelDraft draft, String name) {
        for (EquationBlock block : EquationBlock.values()) {
            draft.lines(block).removeIf(line -> Identifiers.indexOf(List.of(name), EquationBlock.definedBy(line)) == 0);
        }
    }
}
