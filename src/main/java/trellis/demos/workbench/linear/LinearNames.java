package trellis.demos.workbench.linear;

import java.util.ArrayList;
import java.util.List;
import trellis.demos.workbench.document.ModelDocument;

/** What a linear model calls things, as plain text. Where its file has no names, they are z1, x1, u1 and so on. */
final class LinearNames {
    private LinearNames() {}

    static List<String> states(ModelDocument model) {
        return names(model, "states", "z", model.size("transition"));
    }

    static List<String> sensors(ModelDocument model) {
        return names(model, "columns", "x", model.size("observation"));
    }

    static List<String> inputs(ModelDocument model) {
        return names(model, "inputs", "u", model.size("control[0]"));
    }

    private static List<String> names(ModelDocument model, String sort, String letter, int count) {
        List<String> names = new ArrayList<>(model.texts("names." + sort));
        for (int i = names.size(); i < count; i++) {
            names.add(count == 1 ? letter : letter + (i + 1));
        }
        return names;
    }
}
