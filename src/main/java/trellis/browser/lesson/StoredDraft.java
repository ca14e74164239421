package trellis.browser.lesson;

import org.teavm.jso.JSBody;
import trellis.demo.Link;
import trellis.lesson.Draft;
import trellis.lesson.Lesson;

/** The draft in the browser's local storage, which a sandbox or a full disk may refuse. */
public final class StoredDraft implements Draft {
    private static final String KEY = "trellis-lesson";

    @Override
    public Lesson read() {
        return Lesson.of(Link.pairs(get(KEY)));
    }

    @Override
    public boolean write(Lesson lesson) {
        return set(KEY, lesson.fragment());
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key) || ''; } catch (refused) { return ''; }")
    private static native String get(String key);

    @JSBody(
            params = {"key", "text"},
            script = "try { localStorage.setItem(key, text); return true; } catch (refused) { return false; }")
    private static native boolean set(String key, String text);
}
