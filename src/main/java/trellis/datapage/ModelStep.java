package trellis.datapage;

import trellis.fitting.ModelKind;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.hmm.emission.Family;
import trellis.plot.Node;
import trellis.plot.RichText;

/** The second step: the kind of model and its settings, which start from what the data suggest. */
final class ModelStep {
    private ModelStep() {}

    static Node of(Desk desk) {
        Plan plan = desk.form().plan;
        boolean symbolic = desk.preview != null && desk.preview.data.isSymbolic();
        Node discrete = Node.of("div", "cards kinds");
        Node linear = Node.of("div", "cards kinds");
        for (ModelKind kind : ModelKind.values()) {
            Node card = Widgets.card("model", kind.id(), kind.title(), kind.summary())
                    .set("aria-pressed", kind == plan.kind())
                    .flag("disabled", symbolic && !kind.emits() && kind != ModelKind.CHAIN);
            if (kind == desk.form().suggested.kind()) {
                card.add(Widgets.text("small", "suggested by the data"));
            }
            (kind.isLinear() ? linear : discrete).add(card);
        }
        Node main = Node.of("div")
                .add(Widgets.text("h2", "Choose a model"))
                .add(Widgets.text("h3", "Discrete states"))
                .add(discrete)
                .add(Widgets.text("h3", "A continuous state: linear dynamical systems"))
                .add(linear)
                .add(DataStep.picture(desk, 170));
        return Widgets.columns(main, settings(desk, plan, symbolic));
    }

    private static Node settings(Desk desk, Plan plan, boolean symbolic) {
        Node fields = Node.of("div", "settings");
        if (plan.kind().emits() && !symbolic) {
            Node menu = Node.of("select").set("name", "emission").set("value", PlanText.id(plan.emission()));
            for (Family.Kind emission : Family.Kind.values()) {
                menu.add(Widgets.text("option", PlanText.label(emission)).set("value", PlanText.id(emission)));
            }
            fields.add(Widgets.labelled("Emissions", menu));
        }
        for (Setting setting : plan.settings()) {
            fields.add(Widgets.setting(desk, setting));
        }
        Setting size = plan.kind().size();
        String advice = size == null ? "" : "Leave “" + RichText.plain(size.label()) + "” empty to compare several. ";
        return Node.of("div", "side")
                .add(Widgets.text("h3", plan.kind().title()))
                .add(fields)
                .add(Widgets.button("fit", "", "Fit").set("class", "primary"))
                .add(Widgets.note(advice + "The same data, settings and seed give the same fit on every machine."))
                .add(Widgets.text("h3", "Or apply a saved model"))
                .add(Widgets.chooser("load", "Load a model (JSON)"));
    }
}
