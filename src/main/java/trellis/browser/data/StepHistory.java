package trellis.browser.data;

import org.teavm.jso.JSBody;

/** The page's steps as entries in the browser's history. The address never changes, so it never holds data. */
final class StepHistory {
    /** The browser has just brought the page here, so the next step to be shown corrects this entry. */
    private boolean arriving = true;

    /** The step of the entry that the browser is at, or "" if the page has not been shown there. */
    String arrive() {
        arriving = true;
        return step();
    }

    /** From now on, a change of step is the user's. */
    void touch() {
        arriving = false;
    }

    void record(String step) {
        if (!step.equals(step())) {
            write(step, arriving || step().isEmpty());
        }
    }

    @JSBody(script = "return history.state && history.state.trellisStep || '';")
    private static native String step();

    /** A frame adds no entries, since they would be its host's. */
    @JSBody(
            params = {"step", "replace"},
            script = """
            try {
              history[replace || top !== self ? 'replaceState' : 'pushState']({trellisStep: step}, '');
            } catch (sandboxed) {}
            """)
    private static native void write(String step, boolean replace);
}
