package trellis.browser.data;

import org.teavm.jso.JSBody;
import trellis.browser.dom.Element;
import trellis.browser.dom.Painter;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** Shows the worker's markup, and adds to it what the worker is too busy, or no longer there, to say. */
final class PagePainter {
    private final Element main;
    private final Painter painter;
    private Node markup;
    private boolean touched;

    PagePainter(Element main, Node opening) {
        this.main = main;
        markup = opening;
        Element still = main.querySelector(".data-page");
        painter = new Painter(main);
        painter.paint(markup);
        if (still != null) {
            still.remove();
        }
    }

    String step() {
        return markup.get("data-step");
    }

    /** Until the user has done something, the page takes neither the focus nor the scroll. */
    void touch() {
        touched = true;
    }

    void setState(String state) {
        main.setAttribute("data-trellis-state", state);
    }

    /** A new step replaces the button that led to it, so the keyboard and the view start again at its top. */
    void paint(Node next) {
        boolean moved = !next.get("data-view").equals(markup.get("data-view"));
        String alert = alerts(next).words();
        boolean alerted = !alert.isEmpty() && !alert.equals(alerts(markup).words());
        markup = next;
        painter.paint(markup);
        Element panel = main.querySelector(".panel");
        if (touched && panel != null && (moved || alerted || lostFocus())) {
            reveal(panel, moved || !alerted, moved || alerted);
        }
    }

    void showReading(String share) {
        Node next = copy();
        Node bar = next.children().get(2);
        bar.unset("hidden").children().get(1).set("value", share);
        paint(next);
    }

    void fail(String sentence) {
        Node next = copy();
        alerts(next).children().clear();
        alerts(next).add(Node.of("p").set("role", "alert").add(sentence));
        paint(next);
        setState("error");
    }

    private Node copy() {
        return NodeCodec.decode(NodeCodec.encode(markup));
    }

    private static Node alerts(Node page) {
        return page.children().get(1);
    }

    /** As when a fit ends while its Cancel button has the focus. */
    @JSBody(script = "return document.hasFocus() && document.activeElement === document.body;")
    private static native boolean lostFocus();

    @JSBody(
            params = {"panel", "focus", "scroll"},
            script = "if (focus) panel.focus({preventScroll: true}); if (scroll) scrollTo(0, 0);")
    private static native void reveal(Element panel, boolean focus, boolean scroll);
}
