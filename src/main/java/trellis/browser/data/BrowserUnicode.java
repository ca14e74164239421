package trellis.browser.data;

import org.teavm.jso.JSBody;

/** The script behind {@code TNormalizer}, since a class that TeaVM renames cannot hold one in WebAssembly. */
public final class BrowserUnicode {
    private BrowserUnicode() {}

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);
}
