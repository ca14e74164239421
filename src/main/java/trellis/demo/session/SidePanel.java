package trellis.demo.session;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.Editor;
import trellis.demo.Inputs;
import trellis.demo.link.Framing;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Grid;
import trellis.demo.parameter.Slider;
import trellis.math.Decimals;
import trellis.notation.Notation;
import trellis.plot.Node;

/** Controls, readouts and commands: a column beside or below the picture, or a strip in a small frame. */
final class SidePanel {
    private static final int DOCK_ITEM_WIDTH = 195;

    private final Session session;
    private final DisplayState display;
    private final Inputs inputs;
    private final List<String> shown;
    private final List<String> folded;

    SidePanel(Session session, DisplayState display) {
        this.session = session;
        this.display = display;
        this.inputs = session.state().inputs();
        Framing framing = session.state().framing();
        this.shown = new ArrayList<>(session.state().controls());
        if (framing.controls() == null && !display.isGuest(framing)) {
            shown.addAll(0, inputs.presentation().authoring());
        }
        Editor editor = session.editor();
        if (editor != null) {
            shown.remove(editor.parameter().name());
        }
        this.folded = session.state().foldedControls();
    }

    Node column() {
        History history = session.history();
        String switches = (history.canUndo() ? "u" : "")
                + (history.canRedo() ? "r" : "")
                + (display.numbersOpen ? "n" : "")
                + (display.presenting ? "p" : "");
        return Node.of("div", "side")
                .add(display.isFitted(session.state().framing()) ? paged() : scrolling())
                .add(notations())
                .add(display.cache.part("the commands", switches, this::commands));
    }

    /** Whether the reader can use this parameter's control. A dock has no tables, and nothing under More. */
    boolean offers(String name, boolean docked) {
        DemoParameter parameter = session.definition().parameter(name);
        boolean present = docked
                ? shown.contains(name) && !(parameter instanceof Grid)
                : shown.contains(name) || folded.contains(name);
        return present
                && parameter != null
                && ControlMarkup.whyDisabled(parameter, session).isEmpty();
    }

    /** Controls that do not fit flow into further columns, out of sight, and a button turns to them. */
    private Node paged() {
        Node pages =
                Node.of("div", "pages").addAll(controls(shown)).add(tools()).addAll(controls(folded));
        return Node.of("div", "contents paged")
                .add(pages)
                .add(Buttons.worded("page", "More controls ›"))
                .add(session.frame().readouts());
    }

    private Node scrolling() {
        return Node.of("div", "contents")
                .add(Node.of("div", "controls").addAll(controls(shown)))
                .add(tools())
                .add(more())
                .add(session.frame().readouts())
                .add(Node.of("div", "onward")
                        .add(modelButton())
                        .add(checkButton(session.definition().demo().hasTablesToCheck(inputs))
                                .set("class", "to-model")));
    }

    /** While it is closed, a drag leaves it as it was. */
    private Node more() {
        Node more = display.more;
        if (more == null || !session.frame().isFleeting() || session.mistake() != null) {
            more = Node.of("details")
                    .flag("hidden", folded.isEmpty())
                    .add(Node.of("summary").add("More"))
                    .add(Node.of("div", "controls").addAll(controls(folded)));
            display.more = more;
        }
        return more;
    }

    /** The parameters that the column has controls for, with spaces between. */
    String names() {
        return String.join(" ", shown) + " " + String.join(" ", folded);
    }

    private Node checkButton(boolean wanted) {
        return Buttons.worded("checker", "Check my numbers")
                .flag("hidden", !wanted || !session.frame().offersModel());
    }

    /** Leads to the model's editor: on another page, or on this one, which may also put it away. */
    private Node modelButton() {
        Editor editor = session.editor();
        if (editor == null) {
            return Buttons.worded("workbench", "Open in the workbench")
                    .set("class", "to-model")
                    .flag("hidden", !session.frame().offersModel() || !display.hasSite);
        }
        String name = editor.parameter().name();
        return Node.of("button", "to-model")
                .set("type", "button")
                .set("data-hide", name)
                .add(session.state().cursor().hidden().contains(name) ? "Edit the model" : "Hide the model");
    }

    /** As many controls and readouts as fit in one strip, with a button that turns to the next few. */
    Node dock(@Nullable Node transport) {
        List<Node> items = new ArrayList<>();
        if (transport != null) {
            items.add(transport);
        }
        for (Node control : controls(shown)) {
            if (!control.get("class").endsWith("grid")) {
                items.add(control);
            }
        }
        items.addAll(tools().children());
        Node readouts = session.frame().readouts();
        boolean ownRow = display.hasRoom(400, 700);
        for (int i = 0; !ownRow && i < readouts.children().size(); i++) {
            items.add(readouts.children().get(i));
        }
        int across = Math.max(1, (display.width - 100) / DOCK_ITEM_WIDTH);
        int pages = Math.max(1, (items.size() + across - 1) / across);
        int first = display.dockPage % pages * across;
        Node strip = Node.of("div");
        for (int i = first; i < Math.min(items.size(), first + across); i++) {
            strip.add(items.get(i));
        }
        Node dock = Node.of("div", "dock")
                .add(strip)
                .add(Buttons.icon("turn", "More controls", Buttons.MORE).flag("hidden", pages == 1))
                .add(Buttons.icon("link", "Link, embed, save or QR code", Buttons.SHARE))
                .add(present());
        return Node.of("div", "foot").add(ownRow ? readouts : Node.of("div")).add(dock);
    }

    private Node tools() {
        Node tools = Node.of("div", "tools");
        for (Node tool : session.frame().tools().children()) {
            tools.add(ControlMarkup.withStatus(tool, session));
        }
        // An embed or a lesson has it only if its author asks, and a dialog must not open by itself in someone else's
        // page.
        return session.isChecking() && !display.isAlone(session.state().framing())
                ? tools.add(checkButton(true))
                : tools;
    }

    private List<Node> controls(List<String> names) {
        List<Node> controls = new ArrayList<>();
        for (String name : names) {
            DemoParameter parameter = session.definition().parameter(name);
            if (parameter != null) {
                Node control = control(parameter);
                for (Node part :
                        control.get("class").equals(DemoParameter.SEVERAL) ? control.children() : List.of(control)) {
                    controls.add(ControlMarkup.withStatus(part, session));
                }
            }
        }
        return controls;
    }

    private Node control(DemoParameter parameter) {
        if (parameter.isWorkedOut(inputs)) {
            Node control = session.frame().workedOut(parameter.name());
            if (control.has("data-control") || !session.frame().isFleeting()) {
                display.workedOut.put(parameter.name(), control);
            }
            return display.workedOut.getOrDefault(parameter.name(), control);
        }
        String limit = session.frame().limit(parameter.name());
        String key = inputs.preset().id() + " " + limit + " " + parameter.controlKey(inputs);
        if (parameter instanceof Slider slider && !limit.isEmpty()) {
            return display.cache.part(parameter.name(), key, () -> slider.control(inputs, Decimals.parse(limit)));
        }
        return display.cache.part(
                parameter.name(), key, () -> parameter == Inputs.SEED ? seed() : parameter.control(inputs));
    }

    private Node seed() {
        int next = (Inputs.SEED.get(inputs) + 1) & Integer.MAX_VALUE;
        return Inputs.SEED
                .fieldOnly(inputs)
                .add(Change.of(Inputs.SEED, Integer.toString(next)).button("New sample"));
    }

    /** An embed keeps the notation that its author chose. */
    private Node notations() {
        Framing framing = session.state().framing();
        if (display.isFitted(framing) || session.definition().demo().symbolTable(inputs) == null) {
            return Node.of("div", "notations").flag("hidden", true);
        }
        Notation chosen = framing.notation() == null ? Notation.BISHOP : framing.notation();
        return display.cache.part("the notations", chosen.id(), () -> notations(chosen));
    }

    private static Node notations(Notation chosen) {
        Node row = Node.of("div", "notations")
                .set("role", "group")
                .set("aria-label", "Notation")
                .add(Node.of("span").add("Notation"));
        for (Notation notation : Notation.values()) {
            row.add(Node.of("button")
                    .set("type", "button")
                    .set("data-set", "notation=" + notation.id())
                    .set("data-notation", notation.id())
                    .set("aria-pressed", notation == chosen)
                    .add(notation.label()));
        }
        return row;
    }

    private Node commands() {
        History history = session.history();
        return Node.of("div", "commands")
                .add(Buttons.icon("undo", "Undo", Buttons.UNDO).set("aria-disabled", !history.canUndo()))
                .add(Buttons.icon("redo", "Redo", Buttons.REDO).set("aria-disabled", !history.canRedo()))
                .add(Buttons.worded("reset", "Reset"))
                .add(Buttons.worded("numbers", "Numbers").set("aria-pressed", display.numbersOpen))
                .add(present())
                .add(Node.of("div", "share")
                        .add(Buttons.worded("link", "Link"))
                        .add(Buttons.worded("embed", "Embed"))
                        .add(Buttons.worded("save", "Save"))
                        .add(Buttons.worded("qr", "QR"))
                        .add(Buttons.worded("lesson", "Add to lesson"))
                        .add(Buttons.worded("homework", "Homework")));
    }

    private Node present() {
        return display.presenting
                ? Buttons.icon("present", "Leave full screen", Buttons.CLOSE)
                : Buttons.icon("present", "Full screen", Buttons.EXPAND);
    }
}
