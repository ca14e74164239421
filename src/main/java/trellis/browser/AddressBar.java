package trellis.browser;

import org.teavm.jso.JSBody;
import trellis.browser.dom.Dom;

/**
 * The page's address, kept equal to the demo's state. Safari throws if it changes too often, so after a burst the
 * writes are spaced. While one waits, the root element has the attribute {@code data-stale-address}.
 */
public final class AddressBar {
    private static final int SPACING_MILLISECONDS = 400;
    private static final int BURST = 20;

    /** When the writes so far would have ended, had they all been spaced. */
    private double busyUntil;

    private String known = "";
    private int timer;

    public String read() {
        Dom.cancel(timer);
        markStale(false);
        known = current();
        return known;
    }

    public void write(String fragment) {
        Dom.cancel(timer);
        // An address that someone else has just changed is about to be read, and is left alone.
        boolean isWanted = known.equals(current()) && !known.endsWith("#" + fragment);
        double wait = busyUntil - BURST * SPACING_MILLISECONDS - Dom.now();
        markStale(isWanted && wait > 0);
        if (isWanted && wait > 0) {
            timer = Dom.after((int) wait + 1, event -> write(fragment));
        } else if (isWanted) {
            replace(fragment);
            known = current();
            busyUntil = Math.max(busyUntil, Dom.now()) + SPACING_MILLISECONDS;
        }
    }

    @JSBody(params = "stale", script = "document.documentElement.toggleAttribute('data-stale-address', stale);")
    private static native void markStale(boolean stale);

    @JSBody(script = "return location.href;")
    private static native String current();

    /** The query goes, since its settings would come back wherever the fragment is silent. */
    @JSBody(params = "fragment", script = """
            try { history.replaceState(history.state, '', location.href.split(/[?#]/)[0] + '#' + fragment); } catch (sandboxed) {}
            """)
    private static native void replace(String fragment);
}
