package trellis.browser;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Script;
import trellis.demo.session.Frame;
import trellis.demo.session.Request;
import trellis.plot.NodeCodec;

/** Runs requests in a worker: the WebAssembly build where that loads, else this script; and failing both, on the page. */
final class HeavyRunner {
    private final Runner onPage;
    private final Workers workers = new Workers(Script.setting("wasm"));
    private boolean ready;

    private @Nullable Request request;
    private Consumer<Frame> listener = frame -> {};
    private int id;

    HeavyRunner(Runner onPage) {
        this.onPage = onPage;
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
        workers.stop();
        request = null;
        ready = false;
    }

    private void send() {
        if (request == null) {
            return;
        }
        JSObject worker = workers.running();
        if (workers.areBlocked()) {
            onPage.submit(request, listener);
        } else if (worker == null) {
            workers.start(Script::workerAddress, event -> receive(event.getData()), this::fail);
        } else if (ready) {
            post(worker, NodeCodec.encode(request.toNode().set("id", id)));
        }
    }

    private void fail() {
        Request unanswered = request;
        cancel();
        request = unanswered;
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

    @JSBody(
            params = {"worker", "message"},
            script = "worker.postMessage(message);")
    private static native void post(JSObject worker, String message);
}
