package trellis.demo.session;

import trellis.demo.parameter.Parameter;
import trellis.plot.Node;
import trellis.plot.RichText;

/** Marks a control that does not apply. */
final class ControlMarkup {
    private ControlMarkup() {}

    /** The control itself if there is nothing to say, else a copy, since the original is reused between frames. */
    static Node withStatus(Node control, Session session) {
        Parameter parameter = session.definition().parameter(control.get("data-control"));
        if (parameter == null) {
            return control;
        }
        // With no picture, every control may be the way out.
        String reason = session.failure().isEmpty() ? session.frame().whyDisabled(parameter.name()) : "";
        return reason.isEmpty() ? control : disabled(control).add(RichText.html(Node.of("p", "note"), reason));
    }

    private static Node disabled(Node part) {
        if (part.isText()) {
            return part;
        }
        Node copy = Node.of(part.tag())
                .setAll(part)
                .flag("disabled", part.has("name") || part.tag().equals("button"));
        for (Node child : part.children()) {
            copy.add(disabled(child));
        }
        return copy;
    }
}
