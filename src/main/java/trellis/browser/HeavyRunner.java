package trellis.browser;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.demo.session.Frame;
import trellis.demo.session.Request;
import trellis.plot.NodeCodec;

/** Runs requests in a worker: the WebAssembly build where that loads, else this script; and failing both, on the page. */
final class HeavyRunner {
    private final Runner onPage;
    private @Nullable JSObject worker;
    private boolean ready;

    /** 0 while WebAssembly is still worth trying, 1 for JavaScript, 2 once workers are known to be blocked. */
    private int failures;

    private @Nullable Request request;
    private Consumer<Frame> listener = frame -> {};
    private int id;

    HeavyRunner(Runner onPage) {
        this.onPage = onPage;
        this.failures = Script.setting("wasm").isEmpty() || !Script.isSameOrigin() ? 1 : 0;
    }

    void submit(Request newRequest, Consumer<Frame> newListener) {
        request = newRequest;
        listener = newListener;
        id++;
        newListener.accept(Frame.working(0));
        send();
    }

    /** Stops the worker, and with it any work in hand. */
    void cancel() {
        if (worker != null) {
            terminate(worker);
        }
        worker = null;
        request = null;
        ready = false;
    }

    private void send() {
        if (request == null) {
            return;
        }
        if (failures > 1) {
            onPage.submit(request, listener);
        } else if (worker == null) {
            launch();
        } else if (ready) {
            post(worker, NodeCodec.encode(request.toNode().set("id", id)));
        }
    }

    private void launch() {
        JSObject started = spawn(failures == 0 ? Script.root() + Script.setting("wasm") : Script.workerAddress());
        worker = started;
        if (started == null) {
            fail();
            return;
        }
        Dom.on(started, "message", event -> receive(event.getData()));
        Dom.on(started, "error", event -> {
            event.preventDefault();
            fail();
        });
    }

    private void fail() {
        Request unanswered = request;
        cancel();
        request = unanswered;
        failures++;
        send();
    }

    private void receive(String message) {
        if (message.equals(WorkerLoop.READY)) {
            ready = true;
            send();
            return;
        }
        Frame frame = new Frame(NodeCodec.decode(message));
        if (request != null && frame.node().whole("id") == id) {
            listener.accept(frame);
        }
    }

    @JSBody(params = "address", script = "try { return new Worker(address); } catch (blocked) { return null; }")
    private static native @Nullable JSObject spawn(String address);

    @JSBody(
            params = {"worker", "message"},
            script = "worker.postMessage(message);")
    private static native void post(JSObject worker, String message);

    @JSBody(params = "worker", script = "worker.terminate();")
    private static native void terminate(JSObject worker);
}
