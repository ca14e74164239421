package trellis.browser;

import java.util.List;
import org.teavm.jso.JSBody;
import trellis.browser.dom.Dom;
import trellis.demo.DemoDefinition;
import trellis.demo.session.Request;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/**
 * A worker's side of the conversation, in either build. It says "ready", then answers the newest request with frames
 * that carry the request's {@code id}.
 */
public final class WorkerLoop {
    static final String READY = "ready";

    private static final int SLICE_MILLISECONDS = 40;

    private WorkerLoop() {}

    public static void serve(List<DemoDefinition> definitions) {
        Runner runner = new Runner(SLICE_MILLISECONDS);
        int[] timer = {0};
        Dom.on(Dom.global(), "message", event -> {
            String message = event.getData();
            // Waiting a turn lets a backlog of requests collapse into its newest.
            runner.cancel();
            Dom.cancel(timer[0]);
            timer[0] = Dom.after(0, later -> {
                Node request = NodeCodec.decode(message);
                runner.submit(
                        Request.fromNode(request, definitions),
                        frame -> post(NodeCodec.encode(frame.node().set("id", request.get("id")))));
            });
        });
        post(READY);
    }

    @JSBody(script = "return typeof document === 'undefined';")
    static native boolean isInWorker();

    @JSBody(params = "message", script = "self.postMessage(message);")
    private static native void post(String message);
}
