package trellis.datapage;

import java.util.function.Predicate;
import trellis.plot.Node;

/** The page: its steps, its message, and the step in hand. */
public final class DeskMarkup {
    private static final String[] NAMES = {"Data", "Model", "Results"};

    private DeskMarkup() {}

    /** The page before any data. */
    public static Node opening() {
        return frame(Desk.Step.DATA, step -> step == Desk.Step.DATA, Node.of("div", "alerts"), Node.of("div"), true);
    }

    static Node of(Desk desk) {
        Node alerts = Node.of("div", "alerts");
        if (!desk.alert().isEmpty()) {
            alerts.add(Widgets.text("p", desk.alert()).set("role", "alert"));
            alerts.add(Widgets.button("dismiss", "", "Dismiss").flag("hidden", desk.message.isEmpty()));
        }
        Node panel = switch (desk.step) {
            case DATA -> DataStep.of(desk);
            case MODEL -> ModelStep.of(desk);
            case RESULTS -> ResultsStep.of(desk);
        };
        String name = desk.step.name() + (desk.search != null ? " fitting" : desk.doubt != null ? " asking" : "");
        return frame(desk.step, desk::allows, alerts, panel, desk.source == null && desk.doubt == null)
                .set("data-step", name)
                .set("data-opened", desk.opened);
    }

    /** The way in is always present, so that what was pasted outlives any step. */
    private static Node frame(Desk.Step current, Predicate<Desk.Step> allowed, Node alerts, Node panel, boolean empty) {
        Node steps = Node.of("nav", "steps").set("aria-label", "Steps");
        for (Desk.Step step : Desk.Step.values()) {
            int index = steps.children().size();
            steps.add(Widgets.button("step", step.name())
                    .set("aria-current", step == current ? "step" : "false")
                    .flag("disabled", !allowed.test(step))
                    .add(Widgets.text("span", Integer.toString(index + 1)))
                    .add(" " + NAMES[index]));
        }
        return Node.of("div", "desk")
                .add(steps)
                .add(alerts)
                .add(Node.of("label", "reading")
                        .flag("hidden", true)
                        .add("Reading the data…")
                        .add(Node.of("progress").set("value", 0)))
                .add(Node.of("section", "panel").set("tabindex", -1).add(panel))
                .add(Intake.of(empty).flag("hidden", current != Desk.Step.DATA))
                .add(Widgets.columns(Node.of("div", "gauge"), Node.of("div")));
    }
}
