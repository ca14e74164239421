package trellis.browser.dom;

import org.teavm.jso.JSBody;

/** Scripts that are loaded only when wanted. Classic scripts need neither a server nor its leave to cross origins. */
public final class LazyScripts {
    private LazyScripts() {}

    /** Calls back once the part is in {@code trellisParts}, as it is from the start in a standalone file, or has failed. */
    public static void load(String name, Event.Listener loaded, Event.Listener failed) {
        load(name, Script.root() + Script.setting(name), loaded, failed);
    }

    /** A shadow root cannot bring fonts of its own, so they are added to a page that lacks them. */
    public static void addFonts() {
        if (!hasFonts() || Script.isSandboxed()) {
            load("fonts", loaded -> fonts(), failed -> {});
        }
    }

    /** The source text of a part that has been loaded. */
    @JSBody(params = "name", script = "return String(trellisParts[name]);")
    public static native String source(String name);

    /** Adds the loaded fonts to the page, once, and returns them as a style sheet. */
    @JSBody(script = "return trellisParts.fonts();")
    public static native String fonts();

    @JSBody(script = "return Array.from(document.fonts).some(function (face) { return /Trellis/.test(face.family); });")
    private static native boolean hasFonts();

    @JSBody(
            params = {"name", "address", "loaded", "failed"},
            script = """
            if (self.trellisParts && trellisParts[name]) return loaded();
            var script = trellisSettings[address];
            if (!script) {
              script = trellisSettings[address] = document.createElement('script');
              script.nonce = trellisSettings.nonce;
              script.onerror = function () { delete trellisSettings[address]; };
              script.src = address;
              document.head.append(script);
            }
            script.addEventListener('load', loaded);
            script.addEventListener('error', failed);
            """)
    private static native void load(String name, String address, Event.Listener loaded, Event.Listener failed);
}
