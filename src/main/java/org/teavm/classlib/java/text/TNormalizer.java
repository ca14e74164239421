package org.teavm.classlib.java.text;

import trellis.browser.data.BrowserUnicode;

/** {@code java.text.Normalizer} in a browser, which has Unicode's tables already. */
public final class TNormalizer {
    /** The forms that Trellis uses. */
    public enum Form {
        NFC,
        NFKC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return BrowserUnicode.normalize(text.toString(), form.name());
    }
}
