package org.teavm.classlib.java.net;

import java.nio.charset.Charset;
import trellis.browser.dom.FormEncoding;

/** {@code java.net.URLDecoder} in a browser, for UTF-8. */
public final class TURLDecoder {
    private TURLDecoder() {}

    public static String decode(String text, Charset utf8) {
        if (FormEncoding.hasStrayPercentSign(text)) {
            throw new IllegalArgumentException(text);
        }
        return FormEncoding.decode(text);
    }
}
