package trellis.browser.worker;

import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Script;

/** How to run a {@link DemoWorker}. Its JavaScript build is the page's own script. */
final class DemoProgram implements WorkerProgram {
    @Override
    public String wasm() {
        return Script.setting("wasm");
    }

    @Override
    public void withScript(Consumer<String> use) {
        use.accept(Script.workerAddress());
    }

    @Override
    public void runOnPage(JSObject port) {
        runAgain(port);
    }

    @JSBody(params = "port", script = "trellisBundle(port);")
    private static native void runAgain(JSObject port);
}
