package trellis.browser.dom;

import org.teavm.jso.JSBody;

/** The browser's own percent-encoding, which compiled code has for {@code URLEncoder} and {@code URLDecoder}. */
public final class FormEncoding {
    private FormEncoding() {}

    @JSBody(params = "text", script = "return new URLSearchParams([['', text]]).toString().slice(1);")
    public static native String encode(String text);

    @JSBody(params = "text", script = "return new URLSearchParams('=' + text.replaceAll('&', '%26')).get('');")
    public static native String decode(String text);

    @JSBody(params = "text", script = "return /%(?![0-9a-f]{2})/i.test(text);")
    public static native boolean hasStrayPercentSign(String text);
}
