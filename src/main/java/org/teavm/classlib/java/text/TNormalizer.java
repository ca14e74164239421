package org.teavm.classlib.java.text;

import org.teavm.jso.JSBody;

/** {@code java.text.Normalizer} in a browser, which has Unicode's tables already. */
public final class TNormalizer {
    /** The forms that Trellis uses. */
    public enum Form {
        NFC,
        NFKC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return inBrowser(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String inBrowser(String text, String form);
}
