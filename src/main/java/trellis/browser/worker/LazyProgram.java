package trellis.browser.worker;

import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.LazyScripts;
import trellis.browser.dom.Script;

/** A worker whose JavaScript build is loaded apart from the page's script, and only if WebAssembly cannot serve. */
public final class LazyProgram implements WorkerProgram {
    private final String part;
    private final String wasmSetting;
    private final Consumer<String> failure;

    /** {@code part} and {@code wasmSetting} name the settings that hold the two builds' paths. */
    public LazyProgram(String part, String wasmSetting, Consumer<String> failure) {
        this.part = part;
        this.wasmSetting = wasmSetting;
        this.failure = failure;
    }

    @Override
    public String wasm() {
        return Script.setting(wasmSetting);
    }

    @Override
    public void withScript(Consumer<String> use) {
        if (Script.isSameOrigin()) {
            use.accept(Script.root() + Script.setting(part));
        } else {
            // A worker cannot load a file from disk, but it can load a copy.
            withSource(() -> use.accept(copy(part)));
        }
    }

    @Override
    public void runOnPage(JSObject port) {
        withSource(() -> run(part, port));
    }

    /** Calls back once the worker's code is in {@code trellisParts}. */
    public void withSource(Runnable use) {
        LazyScripts.load(
                part,
                loaded -> use.run(),
                failed -> failure.accept(
                        "Part of this page could not be loaded. Check the connection, and load it again."));
    }

    @JSBody(params = "part", script = """
            return URL.createObjectURL(new Blob(['(' + trellisParts[part] + ')()'], {type: 'text/javascript'}));
            """)
    private static native String copy(String part);

    @JSBody(
            params = {"part", "port"},
            script = "trellisParts[part](port);")
    private static native void run(String part, JSObject port);
}
