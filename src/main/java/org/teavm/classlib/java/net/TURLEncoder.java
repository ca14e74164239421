package org.teavm.classlib.java.net;

import java.nio.charset.Charset;
import trellis.browser.dom.FormEncoding;

/** {@code java.net.URLEncoder} in a browser, for UTF-8. */
public final class TURLEncoder {
    private TURLEncoder() {}

    public static String encode(String text, Charset utf8) {
        return FormEncoding.encode(text);
    }
}
