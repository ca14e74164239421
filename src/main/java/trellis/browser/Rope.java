package trellis.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;

/** What stands in for a {@link StringBuilder} in JavaScript, where joining strings copies nothing. */
public final class Rope {
    private JSString text = JSString.valueOf("");

    public Rope append(String more) {
        text = plus(text, more);
        return this;
    }

    @Override
    public String toString() {
        return text.stringValue();
    }

    @JSBody(
            params = {"before", "after"},
            script = "return before + after;")
    private static native JSString plus(JSString before, String after);
}
