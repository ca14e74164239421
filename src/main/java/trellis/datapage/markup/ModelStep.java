package trellis.datapage.markup;

import trellis.datapage.DataSession;
import trellis.fitting.ModelKind;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.hmm.emission.Family;
import trellis.plot.Node;
import trellis.plot.RichText;

/** The second step: the kind of model and its settings, which start from what the data suggest. */
final class ModelStep {
    private ModelStep() {}

    static Node of(DataSession desk) {
        Plan plan = desk.form().plan;
        boolean symbolic = desk.preview != null && desk.preview.data.isSymbolic();
        Node discrete = Node.of("div", "cards kinds");
        Node linear = Node.of("div", "cards kinds");
        for (ModelKind kind : ModelKind.values()) {
            Node card = Html.card("model", kind.id(), kind.title(), kind.summary())
                    .set("aria-pressed", kind == plan.kind())
                    .flag("disabled", symbolic && !kind.emits() && kind != ModelKind.CHAIN);
            if (kind == desk.form().suggested.kind()) {
                card.add(Html.text("small", "suggested by the data"));
            }
            (kind.isLinear() ? linear : discrete).add(card);
        }
        Node main = Node.of("div")
                .add(Html.text("h2", "Choose a model"))
                .add(Html.text("h3", "Discrete states"))
                .add(discrete)
                .add(Html.text("h3", "A continuous state: linear dynamical systems"))
                .add(linear)
                .add(DataStep.picture(desk, 170));
        return Html.columns(main, settings(desk, plan, symbolic));
    }

    private static Node settings(DataSession desk, Plan plan, boolean symbolic) {
        Node fields = Node.of("div", "settings");
        if (plan.kind().emits() && !symbolic) {
            Node menu = Node.of("select")
                    .set("name", "emission")
                    .set("value", plan.emission().linkId());
            for (Family.Kind emission : Family.KINDS) {
                menu.add(Html.text("option", emission.label()).set("value", emission.linkId()));
            }
            fields.add(Html.labelled("Emissions", menu));
        }
        for (Setting setting : plan.settings()) {
            fields.add(Html.setting(desk, setting));
        }
        Setting size = plan.kind().size();
        String advice = size == null ? "" : "Leave “" + RichText.plain(size.label()) + "” empty to compare several. ";
        return Node.of("div", "side")
                .add(Html.text("h3", plan.kind().title()))
                .add(fields)
                .add(Html.button("fit", "", "Fit").set("class", "primary"))
                .add(Html.note(advice + "The same data, settings and seed give the same fit on every machine."))
                .add(Html.text("h3", "Or apply a saved model"))
                .add(Html.chooser("load", "Load a model (JSON)"));
    }
}
