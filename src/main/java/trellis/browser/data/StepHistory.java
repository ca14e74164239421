package trellis.browser.data;

import org.teavm.jso.JSBody;

/**
 * The page's steps as entries in the browser's history. Each also has the key of the work that it belongs to. The
 * address never changes, so it never holds data.
 */
final class StepHistory {
    /** The browser has just brought the page here, so the next step to be shown corrects this entry. */
    private boolean arriving = true;

    void arrive() {
        arriving = true;
    }

    /** From now on, a change of step is the user's. */
    void touch() {
        arriving = false;
    }

    /** "" if the page has not been shown at this entry. */
    String step() {
        return member("trellisStep");
    }

    String workKey() {
        return member("trellisWork");
    }

    void record(String step, String workKey) {
        if (!step.equals(step())) {
            write(step, workKey, arriving || step().isEmpty());
        }
    }

    @JSBody(params = "name", script = "return history.state && history.state[name] || '';")
    private static native String member(String name);

    /** A frame adds no entries, since they would be its host's. */
    @JSBody(
            params = {"step", "work", "replace"},
            script = """
            try {
              history[replace || top !== self ? 'replaceState' : 'pushState']({trellisStep: step, trellisWork: work}, '');
            } catch (sandboxed) {}
            """)
    private static native void write(String step, String work, boolean replace);
}
