package trellis.browser;

import org.jspecify.annotations.Nullable;
import trellis.browser.dom.Dom;

/** At most one action, put off to a task of its own so that the page can answer in between. */
final class NextTask {
    private @Nullable Runnable action;
    private int timer;

    void set(Runnable newAction) {
        cancel();
        action = newAction;
        timer = Dom.after(0, event -> hurry());
    }

    /** Does it now, if it is still to do. */
    void hurry() {
        Runnable due = action;
        cancel();
        if (due != null) {
            due.run();
        }
    }

    void cancel() {
        Dom.cancel(timer);
        action = null;
    }
}
