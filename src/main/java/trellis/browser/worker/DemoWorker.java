package trellis.browser.worker;

import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.demo.DemoDefinition;
import trellis.demo.session.Request;
import trellis.plot.NodeCodec;

/** The demos' worker, in either build. It answers the newest request with frames. */
public final class DemoWorker {
    private static final int SLICE_MILLISECONDS = 40;

    private final SlicedRenderer renderer = new SlicedRenderer(SLICE_MILLISECONDS);
    private final List<DemoDefinition> definitions;
    private final Port port;
    private int timer;

    private DemoWorker(List<DemoDefinition> definitions, Port port) {
        this.definitions = definitions;
        this.port = port;
    }

    /** The entry point of a worker. */
    public static void serve(List<DemoDefinition> definitions) {
        serve(definitions, Dom.global());
    }

    public static void serve(List<DemoDefinition> definitions, JSObject end) {
        Port port = new Port(end);
        port.listen(new DemoWorker(definitions, port)::receive);
        port.post(new Message.Ready());
    }

    private void receive(Message message) {
        renderer.cancel();
        Dom.cancel(timer);
        if (message instanceof Message.Render render) {
            // Waiting a turn lets a backlog of requests collapse into its newest.
            timer = Dom.after(
                    0,
                    later -> renderer.submit(
                            Request.fromNode(NodeCodec.decode(render.request()), definitions),
                            frame -> port.post(new Message.Rendered(NodeCodec.encode(frame.node())))));
        }
    }

    /** Whether a page's script was started as a worker, or was given a port to act as one. */
    @JSBody(script = "return typeof document === 'undefined' || trellisSettings instanceof MessagePort;")
    public static native boolean isWanted();

    @JSBody(script = "return trellisSettings || self;")
    public static native JSObject end();
}
