package trellis.demos.workbench;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.plot.Node;

/** Chooses among the views that suit the model. One that does not suit it gives way to the first that does. */
final class ViewParameter extends DemoParameter {
    private final List<WorkbenchKind> kinds;

    ViewParameter(List<WorkbenchKind> kinds) {
        super(new Name("view", "View", "Which picture of the model is shown. If empty, the first that suits it."), "");
        this.kinds = kinds;
    }

    /** The first kind stands in for one that the workbench lacks, until that is refused. */
    WorkbenchKind kind(Inputs inputs) {
        for (WorkbenchKind kind : kinds) {
            if (kind.id().equals(WorkbenchParameters.MODEL.get(inputs).kind())) {
                return kind;
            }
        }
        return kinds.get(0);
    }

    WorkbenchView get(Inputs inputs) {
        List<WorkbenchView> offered = offered(inputs);
        for (WorkbenchView view : offered) {
            if (view.id().equals(inputs.text(this))) {
                return view;
            }
        }
        return offered.get(0);
    }

    @Override
    public String type() {
        return "text";
    }

    @Override
    public String allowed() {
        return "one of " + String.join(", ", ids());
    }

    @Override
    public String accept(String text, Inputs inputs) {
        if (!text.isEmpty() && !ids().contains(text)) {
            throw refusal();
        }
        return text;
    }

    @Override
    public String controlKey(Inputs inputs) {
        return inputs.text(this) + inputs.text(WorkbenchParameters.MODEL);
    }

    @Override
    public Node control(Inputs inputs) {
        String chosen = get(inputs).id();
        Node buttons = Node.of("div", "options").set("role", "group").set("aria-label", label());
        for (WorkbenchView view : offered(inputs)) {
            Change change = Change.of(this, view.id()).and(Change.lastStep());
            buttons.add(
                    change.button(view.label()).set("aria-pressed", view.id().equals(chosen)));
        }
        return box("choice views").add(buttons);
    }

    private List<WorkbenchView> offered(Inputs inputs) {
        WorkbenchKind kind = kind(inputs);
        List<WorkbenchView> offered = new ArrayList<>();
        for (WorkbenchView view : kind.views()) {
            if (kind.suits(view, WorkbenchParameters.MODEL.get(inputs))) {
                offered.add(view);
            }
        }
        return offered.isEmpty() ? kind.views() : offered;
    }

    private List<String> ids() {
        List<String> ids = new ArrayList<>();
        for (WorkbenchKind kind : kinds) {
            for (WorkbenchView view : kind.views()) {
                if (!ids.contains(view.id())) {
                    ids.add(view.id());
                }
            }
        }
        return ids;
    }
}
