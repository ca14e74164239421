package trellis.browser;

import org.teavm.jso.JSBody;
import trellis.browser.dom.Dom;

/** The page's address, kept equal to the demo's state. Safari throws if it changes too often, so writes are spaced. */
final class AddressBar {
    private static final int SPACING_MILLISECONDS = 350;

    private double lastWrite = -SPACING_MILLISECONDS;
    private String known = "";
    private int timer;

    String read() {
        Dom.cancel(timer);
        known = current();
        return known;
    }

    void write(String fragment) {
        Dom.cancel(timer);
        double wait = lastWrite + SPACING_MILLISECONDS - Dom.now();
        if (wait > 0) {
            timer = Dom.after((int) wait + 1, event -> write(fragment));
        } else if (known.equals(current()) && !known.endsWith("#" + fragment)) {
            // An address that someone else has just changed is about to be read, and is left alone.
            replace(fragment);
            known = current();
            lastWrite = Dom.now();
        }
    }

    @JSBody(script = "return location.href;")
    private static native String current();

    /** The query goes, since its settings would come back wherever the fragment is silent. */
    @JSBody(params = "fragment", script = """
            try { history.replaceState(null, '', location.href.split(/[?#]/)[0] + '#' + fragment); } catch (sandboxed) {}
            """)
    private static native void replace(String fragment);
}
