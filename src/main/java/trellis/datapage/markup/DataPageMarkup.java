package trellis.datapage.markup;

import java.util.function.Predicate;
import trellis.datapage.DataSession;
import trellis.plot.Node;

/** The page: its steps, its message, and the step in hand. */
public final class DataPageMarkup {
    private static final String[] NAMES = {"Data", "Model", "Results"};

    private DataPageMarkup() {}

    /** The page before any data. */
    public static Node opening() {
        return frame(
                DataSession.Step.DATA,
                step -> step == DataSession.Step.DATA,
                Node.of("div", "alerts"),
                Node.of("div"),
                true);
    }

    public static Node of(DataSession desk) {
        Node alerts = Node.of("div", "alerts");
        if (!desk.alert().isEmpty()) {
            alerts.add(Html.text("p", desk.alert()).set("role", "alert"));
            alerts.add(Html.button("dismiss", "", "Dismiss").flag("hidden", desk.message.isEmpty()));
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
    private static Node frame(
            DataSession.Step current, Predicate<DataSession.Step> allowed, Node alerts, Node panel, boolean empty) {
        Node steps = Node.of("nav", "steps").set("aria-label", "Steps");
        for (DataSession.Step step : DataSession.Step.values()) {
            int index = steps.children().size();
            steps.add(Html.button("step", step.name())
                    .set("aria-current", step == current ? "step" : "false")
                    .flag("disabled", !allowed.test(step))
                    .add(Html.text("span", Integer.toString(index + 1)))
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
                .add(DataChooser.of(empty).flag("hidden", current != DataSession.Step.DATA))
                .add(Html.columns(Node.of("div", "gauge"), Node.of("div")));
    }
}
