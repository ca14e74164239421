package trellis.demo.session;

import trellis.plot.Node;
import trellis.plot.text.RichText;

/** The buttons of the page around a picture. Each names an action, which the page carries out. */
public final class Buttons {
    static final String FIRST = "M4 3v10M13 3v10L6 8z";
    public static final String BACK = "M10 3L5 8l5 5";
    static final String PLAY = "M4.5 2.5v11L13.5 8z";
    static final String PAUSE = "M4.5 3v10h1.5V3zM10 3v10h1.5V3z";
    public static final String FORWARD = "M6 3l5 5-5 5";
    static final String LAST = "M12 3v10M3 3v10l7-5z";
    public static final String UNDO = "M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 010 8H6";
    public static final String REDO = "M10.5 2.5l3 3-3 3M13.5 5.5h-7a4 4 0 000 8H10";
    public static final String CLOSE = "M4 4l8 8M12 4l-8 8";
    public static final String EXPAND = "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4";
    static final String SHARE = "M8 10V2M5 4.5L8 1.8l3 2.7M3 8v6h10V8";
    static final String MORE = "M3 8h.1M8 8h.1M13 8h.1";

    private Buttons() {}

    /** A dialog's button, with a label in {@code RichText}. */
    public static Node doing(String action, String value, String label) {
        Node button = Node.of("button").set("type", "button").set("data-do", action);
        return RichText.html(button.set("value", value), label);
    }

    static Node worded(String action, String label) {
        return Node.of("button")
                .set("type", "button")
                .set("data-action", action)
                .add(label);
    }

    public static Node icon(String action, String label, String path) {
        Node picture = Node.of("svg").set("viewBox", "0 0 16 16").set("aria-hidden", true);
        return Node.of("button", "icon " + action)
                .set("type", "button")
                .set("data-action", action)
                .set("aria-label", label)
                .set("title", label)
                .add(picture.add(Node.of("path").set("d", path)));
    }
}
