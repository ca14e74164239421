package trellis.browser.dom;

import org.teavm.jso.JSBody;

/** The browser's local storage, which a sandbox or a full disk may refuse. */
public final class LocalStorage {
    public static final String LESSON = "trellis-lesson";
    public static final String NOTATION = "trellis-notation";

    private LocalStorage() {}

    /** What is stored, or "". */
    @JSBody(params = "key", script = "try { return localStorage.getItem(key) || ''; } catch (refused) { return ''; }")
    public static native String get(String key);

    /** Says whether it was stored. */
    @JSBody(
            params = {"key", "text"},
            script = "try { localStorage.setItem(key, text); return true; } catch (refused) { return false; }")
    public static native boolean set(String key, String text);
}
