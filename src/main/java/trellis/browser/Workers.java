package trellis.browser;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Event;
import trellis.browser.dom.Script;

/** Starts a worker in the best way that has not failed: the WebAssembly build, and then a script. */
public final class Workers {
    private final String wasm;
    private @Nullable JSObject worker;

    /** 0 while WebAssembly is still worth trying, 1 for JavaScript, 2 once workers are known to be blocked. */
    private int failures;

    /** {@code wasm} is the path from the site's root of the script that starts that build, or "". */
    public Workers(String wasm) {
        this.wasm = wasm;
        failures = wasm.isEmpty() || !Script.isSameOrigin() ? 1 : 0;
    }

    /** Once both ways have failed, the work must run on the page. */
    public boolean areBlocked() {
        return failures > 1;
    }

    public @Nullable JSObject running() {
        return worker;
    }

    /** {@code failed} is called, perhaps at once, if the worker cannot start or later throws. It is gone by then. */
    public void start(Supplier<String> script, Event.Listener heard, Runnable failed) {
        JSObject started = spawn(failures == 0 ? Script.root() + wasm : script.get());
        worker = started;
        if (started == null) {
            fail(failed);
            return;
        }
        Dom.on(started, "message", heard);
        Dom.on(started, "error", event -> {
            event.preventDefault();
            fail(failed);
        });
    }

    /** Ends the worker, and with it any work in hand. */
    public void stop() {
        if (worker != null) {
            terminate(worker);
        }
        worker = null;
    }

    private void fail(Runnable failed) {
        stop();
        failures++;
        failed.run();
    }

    @JSBody(params = "address", script = "try { return new Worker(address); } catch (blocked) { return null; }")
    private static native @Nullable JSObject spawn(String address);

    @JSBody(params = "worker", script = "worker.terminate();")
    private static native void terminate(JSObject worker);
}
