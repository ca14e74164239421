package trellis.demos.workbench.editor.form;

import java.util.List;
import trellis.demos.workbench.editor.draft.CellTable;
import trellis.demos.workbench.editor.draft.ModelDraft;
import trellis.demos.workbench.editor.draft.Naming;
import trellis.demos.workbench.editor.draft.TypedConstant;
import trellis.hmm.emission.EmissionField.Values;
import trellis.math.Decimals;
import trellis.plot.Node;

/** Buttons that turn new names into constants. */
final class SliderOffer {
    private static final int SHARES = 20;

    private SliderOffer() {}

    static Node markup(Form form, String part, List<String> names) {
        Node offer = Node.of("p", "offer")
                .add(Node.of("span").add(names.size() == 1 ? "Add a slider for" : "Add sliders for"));
        if (names.size() > 1) {
            offer.add(form.button("sliders " + part, "all", draft -> add(draft, part, names))
                    .set("aria-label", "Add sliders for all"));
        }
        for (String name : names) {
            offer.add(form.button("slider " + part + " " + name, name, draft -> add(draft, part, List.of(name)))
                    .set("class", "named")
                    .set("aria-label", "Add a slider for " + name));
        }
        return offer;
    }

    /** Gives the field that last used one of the names, so that typing goes on from there. */
    private static String add(ModelDraft draft, String part, List<String> names) {
        boolean areProbabilities = false;
        for (CellTable table : draft.tables()) {
            Values values = table.spec().values();
            areProbabilities |= table.spec().path().equals(part)
                    && (values == Values.DISTRIBUTIONS || values == Values.PROBABILITIES);
        }
        String user = "";
        for (Mistake mistake : Mistakes.evident(draft)) {
            user = Mistake.isWithin(mistake.place(), part) && mistake.unknown().contains(names.get(0))
                    ? mistake.place()
                    : user;
        }
        int first = draft.constants.size();
        for (String name : names) {
            Naming.addConstant(
                    draft, new TypedConstant(name, "0.5", areProbabilities ? "0" : "", areProbabilities ? "1" : ""));
        }
        if (areProbabilities) {
            fit(draft, first);
        }
        return user;
    }

    /** A half, unless another value lets more rows sum to 1. */
    private static void fit(ModelDraft draft, int first) {
        String best = "0.5";
        int fewest = Mistakes.evident(draft).size();
        for (int share = 1; share < SHARES && fewest > 0; share++) {
            String value = Decimals.plain((double) share / SHARES);
            int count = Mistakes.evident(withValue(draft, first, value)).size();
            best = count < fewest ? value : best;
            fewest = Math.min(count, fewest);
        }
        withValue(draft, first, best);
    }

    private static ModelDraft withValue(ModelDraft draft, int first, String value) {
        for (int i = first; i < draft.constants.size(); i++) {
            draft.constants.set(i, draft.constants.get(i).withValue(value));
        }
        return draft;
    }
}
