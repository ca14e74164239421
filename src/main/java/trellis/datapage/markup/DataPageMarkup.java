package trellis.datapage.markup;

import java.util.function.Predicate;
import trellis.datapage.DataSession;
import trellis.datapage.FileSession;
import trellis.datapage.PageStep;
import trellis.datapage.fit.FitSession;
import trellis.plot.Node;

/** The page: its steps, its message, and the step in hand. */
public final class DataPageMarkup {
    private static final String[] NAMES = {"Data", "Model", "Results"};

    private DataPageMarkup() {}

    /** The page before any data. */
    public static Node opening() {
        return frame(PageStep.DATA, step -> step == PageStep.DATA, Node.of("div", "alerts"), Node.of("div"), true);
    }

    /** {@code data-view} changes whenever the reader should start again from the top. */
    public static Node of(DataSession session) {
        Node alerts = Node.of("div", "alerts");
        if (!session.alert().isEmpty()) {
            alerts.add(Html.text("p", session.alert()).set("role", "alert"));
            alerts.add(Html.button("dismiss", "", "Dismiss")
                    .flag("hidden", session.message().isEmpty()));
        }
        boolean empty = session.work() == null && session.pending() == null;
        Node page = frame(session.step(), session::allows, alerts, panel(session), empty)
                .set("data-view", session.step().name() + session.filesOpened());
        if (!session.page().isKept()) {
            page.children().get(0).add(Html.note("This browser cannot store your work, so a reload would lose it."));
        }
        return page;
    }

    private static Node panel(DataSession session) {
        DataSession.PendingFile pending = session.pending();
        FileSession work = session.work();
        FitSession fit = session.fit();
        if (pending != null) {
            return QuestionPanel.of(pending, work);
        } else if (work == null) {
            return Node.of("div");
        } else if (fit == null || session.step() == PageStep.DATA) {
            return DataStep.of(work, session.page());
        }
        return session.step() == PageStep.MODEL
                ? ModelStep.of(fit, session.page())
                : new ResultsStep(session, work.file(), fit).markup();
    }

    /** The chooser of data is always present, so that what was pasted outlives any step. */
    private static Node frame(PageStep current, Predicate<PageStep> allowed, Node alerts, Node panel, boolean empty) {
        Node steps = Node.of("nav", "steps").set("aria-label", "Steps");
        for (PageStep step : PageStep.values()) {
            int index = steps.children().size();
            steps.add(Html.button("step", step.name())
                    .set("aria-current", step == current ? "step" : "false")
                    .flag("disabled", !allowed.test(step))
                    .add(Html.text("span", Integer.toString(index + 1)))
                    .add(" " + NAMES[index]));
        }
        return Node.of("div", "data-page")
                .set("data-step", current.name())
                .add(steps)
                .add(alerts)
                .add(Node.of("label", "reading")
                        .flag("hidden", true)
                        .add("Reading the data…")
                        .add(Node.of("progress").set("value", 0)))
                .add(Node.of("section", "panel").set("tabindex", -1).add(panel))
                .add(DataChooser.of(empty).flag("hidden", current != PageStep.DATA))
                .add(Html.columns(Node.of("div", "gauge"), Node.of("div")));
    }
}
