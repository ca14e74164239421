package trellis.browser.dom;

import org.teavm.jso.JSBody;

/**
 * Where this script came from, and what it was told. The build wraps it in a function,
 * {@code trellisBundle(trellisSettings)}.
 */
public final class Script {
    /** The part that holds the whole of a demo whose page's script lacks some figures. */
    public static final String WHOLE = "whole";

    private Script() {}

    public static boolean isPartial() {
        return !setting(WHOLE).isEmpty();
    }

    /**
     * A setting, or "". The build gives {@code address}, the script's own; {@code root}, the way from there to the
     * site's root; and the paths of {@code wasm} and of each of the {@link LazyScripts}. An export may add {@code site}, the
     * public address, and {@code anchors}, a map into other notes: to the script, or to the page's root element.
     */
    @JSBody(params = "name", script = """
            return trellisSettings[name] || document.documentElement.getAttribute('data-trellis-' + name) || '';
            """)
    public static native String setting(String name);

    /** The root of the copy of the site that is in use, or "" for a standalone file that knows of none. */
    public static String root() {
        return setting("address").isEmpty() ? setting("site") : resolve(setting("root") + ".", setting("address"));
    }

    /** The root of the site for links that others will open, or "". */
    public static String publicRoot() {
        return setting("site").isEmpty() ? root() : setting("site");
    }

    /** The address that others should open for a demo, up to its {@code #}. */
    public static String publicPage(String demo) {
        return publicRoot().isEmpty() ? document() : publicRoot() + demo + ".html";
    }

    /** Leaves this page for the workbench. A frame stays where it is, and opens a new tab. */
    public static void openWorkbench(String fragment) {
        go(root() + "workbench.html#" + fragment);
    }

    @JSBody(
            params = "address",
            script = "if (top === self) location.assign(address); else open(address, '', 'noopener');")
    private static native void go(String address);

    @JSBody(script = "return location.href.split(/[?#]/)[0];")
    public static native String document();

    /** An empty {@code base} is the page's. */
    @JSBody(
            params = {"relative", "base"},
            script = "try { return new URL(relative, base || document.baseURI).href; } catch (opaque) { return ''; }")
    public static native String resolve(String relative, String base);

    /** A frame without an origin, in which downloads, new tabs and linked fonts may all fail without a word. */
    @JSBody(script = "return self.origin === 'null' && top !== self;")
    public static native boolean isSandboxed();

    @JSBody(script = """
            return /^http/.test(trellisSettings.address) && new URL(trellisSettings.address).origin === self.origin;
            """)
    public static native boolean isSameOrigin();

    /** A worker cannot load a file from disk or from another origin, but it can load a copy. */
    public static String workerAddress() {
        return isSameOrigin() ? setting("address") : copy();
    }

    @JSBody(script = "return URL.createObjectURL(new Blob(['(' + trellisBundle + ')()'], {type: 'text/javascript'}));")
    private static native String copy();
}
