package trellis.browser.data;

import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.LazyScripts;
import trellis.browser.dom.Script;
import trellis.browser.worker.WorkerProgram;

/** How to run the {@link DataWorker}, whose script is loaded apart from the page's. */
final class DataProgram implements WorkerProgram {
    private static final String PART = "fitter";

    private final Consumer<String> failure;

    DataProgram(Consumer<String> failure) {
        this.failure = failure;
    }

    @Override
    public String wasm() {
        return Script.setting("fitterWasm");
    }

    @Override
    public void withScript(Consumer<String> use) {
        if (Script.isSameOrigin()) {
            use.accept(Script.root() + Script.setting(PART));
        } else {
            // A worker cannot load a file from disk, but it can load a copy.
            withSource(() -> use.accept(copy()));
        }
    }

    @Override
    public void runOnPage(JSObject port) {
        withSource(() -> run(port));
    }

    /** Calls back once the worker's code is in {@code trellisParts}. */
    void withSource(Runnable use) {
        LazyScripts.load(
                PART,
                loaded -> use.run(),
                failed -> failure.accept(
                        "Part of this page could not be loaded. Check the connection, and load it again."));
    }

    @JSBody(script = """
            return URL.createObjectURL(new Blob(['(' + trellisParts.fitter + ')()'], {type: 'text/javascript'}));
            """)
    private static native String copy();

    @JSBody(params = "port", script = "trellisParts.fitter(port);")
    private static native void run(JSObject port);
}
