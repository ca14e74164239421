package trellis.demo.session;

import org.jspecify.annotations.Nullable;
import trellis.demo.parameter.DemoParameter;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** Marks a control that does not apply, or whose typed value was refused, and says why under it. */
final class ControlMarkup {
    private ControlMarkup() {}

    /** The control itself if there is nothing to say, else a copy, since the original is reused between frames. */
    static Node withStatus(Node control, Session session) {
        DemoParameter parameter = session.definition().parameter(control.get("data-control"));
        if (parameter == null) {
            return control;
        }
        String reason = whyDisabled(parameter, session);
        if (!reason.isEmpty()) {
            Node copy = marked(control, true, null).set("title", RichText.plain(reason));
            return copy.add(RichText.html(Node.of("p", "note"), reason));
        }
        FieldNotes.Note note = session.notes().about(parameter);
        if (note == null || (note.refused() != null && !hasCell(control, note.cell()))) {
            return control;
        }
        Node words = note.refused() == null
                ? Node.of("p", "note").set("role", "status")
                : Node.of("p", "note refusal").set("role", "alert");
        return marked(control, false, note).add(words.add(note.text()));
    }

    static String whyDisabled(DemoParameter parameter, Session session) {
        String fixed = parameter.whyFixed(session.state().inputs());
        // With no picture, any control may be the way out.
        return fixed.isEmpty() && session.failure().isEmpty() ? session.frame().whyDisabled(parameter.name()) : fixed;
    }

    private static Node marked(Node part, boolean disabled, FieldNotes.@Nullable Note note) {
        if (part.isText()) {
            return part;
        }
        Node copy = Node.of(part.tag()).setAll(part);
        copy.flag("disabled", disabled && (part.has("name") || part.tag().equals("button")));
        if (note != null && note.refused() != null && isCell(part, note.cell())) {
            copy.set("value", note.refused()).set("aria-invalid", true);
        }
        for (Node child : part.children()) {
            copy.add(marked(child, disabled, note));
        }
        return copy;
    }

    /** An editor shows the cells of one step at a time. */
    private static boolean hasCell(Node part, int cell) {
        boolean found = isCell(part, cell);
        for (int i = 0; i < part.size(); i++) {
            found |= hasCell(part.children().get(i), cell);
        }
        return found;
    }

    private static boolean isCell(Node part, int cell) {
        return part.has("data-cell") && part.whole("data-cell") == cell;
    }
}
