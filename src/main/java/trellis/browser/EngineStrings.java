package trellis.browser;

import org.teavm.jso.JSBody;

/**
 * The engine's own string functions. The JavaScript build puts each in place of the method of {@code String} or {@code
 * Integer} with its name and parameters; an instance method's string comes first.
 */
public final class EngineStrings {
    private EngineStrings() {}

    public static int indexOf(String text, int code, int from) {
        return code < 0 ? -1 : first(text, code, from);
    }

    public static int indexOf(String text, String part, int from) {
        return first(text, part, from);
    }

    public static int lastIndexOf(String text, int code, int from) {
        return code < 0 || from < 0 ? -1 : last(text, code, from);
    }

    public static boolean startsWith(String text, String part, int from) {
        return from >= 0 && from <= text.length() && starts(text, part, from);
    }

    public static boolean endsWith(String text, String part) {
        return text.startsWith(part, text.length() - part.length());
    }

    public static String toString(int number) {
        return "" + number;
    }

    public static boolean contains(String text, CharSequence part) {
        return first(text, part.toString(), 0) >= 0;
    }

    public static String concat(String text, String more) {
        return text + more;
    }

    public static String replace(String text, CharSequence part, CharSequence other) {
        return replaced(text, part.toString(), other.toString());
    }

    public static String join(CharSequence between, Iterable<? extends CharSequence> parts) {
        String joined = "";
        String separator = "";
        for (CharSequence part : parts) {
            joined = joined + separator + (part == null ? null : part.toString());
            separator = between.toString();
        }
        return joined;
    }

    @JSBody(
            params = {"text", "code", "from"},
            script = "return text.indexOf(String.fromCodePoint(code), from);")
    private static native int first(String text, int code, int from);

    @JSBody(
            params = {"text", "part", "from"},
            script = "return text.indexOf(part, from);")
    private static native int first(String text, String part, int from);

    @JSBody(
            params = {"text", "code", "from"},
            script = "return text.lastIndexOf(String.fromCodePoint(code), from);")
    private static native int last(String text, int code, int from);

    @JSBody(
            params = {"text", "part", "from"},
            script = "return text.startsWith(part, from);")
    private static native boolean starts(String text, String part, int from);

    /** Given a string, the engine would read a dollar in it as a pattern. */
    @JSBody(
            params = {"text", "part", "other"},
            script = "return text.replaceAll(part, function() { return other; });")
    private static native String replaced(String text, String part, String other);
}
