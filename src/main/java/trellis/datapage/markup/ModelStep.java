package trellis.datapage.markup;

import java.util.LinkedHashMap;
import java.util.Map;
import trellis.datapage.PageContext;
import trellis.datapage.fit.FitSession;
import trellis.datapage.fit.PlanForm;
import trellis.datapage.fit.PlanText;
import trellis.fitting.ModelKind;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.hmm.emission.Families;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** The second step: a comparison of all models, or one family and its settings. */
final class ModelStep {
    private ModelStep() {}

    static Node of(FitSession fit, PageContext page) {
        Plan plan = fit.form().plan();
        boolean symbolic = fit.data().observed().isSymbolic();
        Node automatic = Node.of("div", "cards kinds automatic");
        Node discrete = Node.of("div", "cards kinds");
        Node linear = Node.of("div", "cards kinds");
        for (ModelKind kind : ModelKind.values()) {
            boolean takesSymbols = kind == ModelKind.AUTO || kind.emits() || kind == ModelKind.CHAIN;
            Node card = Html.card(PlanText.MODEL, kind.id(), kind.title(), kind.summary())
                    .set("aria-pressed", kind == plan.kind())
                    .flag("disabled", symbolic && !takesSymbols);
            (kind == ModelKind.AUTO ? automatic : kind.isLinear() ? linear : discrete).add(card);
        }
        Node main = Node.of("div")
                .add(Html.text("h2", "Choose a model"))
                .add(automatic)
                .add(Html.text("h3", "Or one with discrete states"))
                .add(discrete)
                .add(Html.text("h3", "Or one with a continuous state: a linear dynamical system"))
                .add(linear)
                .add(DataStep.picture(fit, page.width(), 150));
        return Html.columns(main, settings(fit.form(), symbolic));
    }

    private static Node settings(PlanForm form, boolean symbolic) {
        Plan plan = form.plan();
        Node fields = Node.of("div", "settings");
        if (plan.kind().emits() && !symbolic) {
            Map<String, String> emissions = new LinkedHashMap<>();
            Families.KINDS.forEach(emission -> emissions.put(emission.linkId(), emission.label()));
            fields.add(Html.menu("Emissions", PlanText.EMISSION, plan.emission().linkId(), emissions));
        }
        for (Setting setting : plan.settings()) {
            fields.add(Html.setting(form, setting));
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
