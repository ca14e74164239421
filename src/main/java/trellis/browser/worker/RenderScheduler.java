package trellis.browser.worker;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Script;
import trellis.demo.Demo;
import trellis.demo.Inputs;
import trellis.demo.session.Frame;
import trellis.demo.session.Request;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** Sends the newest request where it belongs: light work to the page, and heavy work to a worker. */
public final class RenderScheduler {
    private static final int SLICE_MILLISECONDS = 20;

    /** Work younger than this is left to finish before a newer request replaces it, so that a drag shows pictures. */
    private static final int PATIENCE_MILLISECONDS = 200;

    private final SlicedRenderer light = new SlicedRenderer(SLICE_MILLISECONDS);
    private final WorkerClient heavy = new WorkerClient(program(), this::hear, this::sendHeavy);
    private Consumer<Frame> listener = frame -> {};
    private @Nullable Request waiting;

    /** The request that was last started, if it went to the worker. */
    private @Nullable Request heavyRequest;

    /** The worker's last picture, against which it writes the next, and the numbers of its request and the newest. */
    private @Nullable Node picture;

    private int pictureNumber;
    private int number;

    private boolean working;
    private double startedAt;

    /** Replaces any earlier request. Until its frame comes, the listener hears of progress and of overtaken frames. */
    public void submit(Request request, Consumer<Frame> newListener) {
        listener = newListener;
        waiting = request;
        startIfFree();
        if (waiting != null) {
            listener.accept(Frame.working(0));
        }
    }

    /** Does the rest of the work in this task, since printing cannot wait for a worker. */
    public void hurry() {
        Request request = heavyRequest;
        if (working && request != null && !Script.isPartial()) {
            heavy.stop();
            heavyRequest = null;
            light.submit(request, this::receive);
        }
        light.hurry();
    }

    public void cancel() {
        light.cancel();
        heavy.stop();
        waiting = null;
        working = false;
    }

    private void startIfFree() {
        Request request = waiting;
        if (request == null) {
            return;
        }
        boolean isHeavy = needsWorker(request);
        if (working && isHeavy == (heavyRequest != null) && Dom.now() - startedAt < PATIENCE_MILLISECONDS) {
            return;
        }
        waiting = null;
        working = true;
        heavyRequest = isHeavy ? request : null;
        startedAt = Dom.now();
        if (isHeavy) {
            light.cancel();
            receive(Frame.working(0));
            sendHeavy();
        } else {
            heavy.stop();
            light.submit(request, this::receive);
        }
    }

    private static boolean needsWorker(Request request) {
        Inputs inputs = request.state().inputs();
        Demo demo = inputs.definition().demo();
        return demo.isHeavy(inputs) || ((request.wantsModel() || demo.wantsWholeScript(inputs)) && Script.isPartial());
    }

    private WorkerProgram program() {
        return Script.isPartial()
                ? new LazyProgram(Script.WHOLE, "wasm", problem -> receive(Frame.failure(problem)))
                : new DemoProgram();
    }

    private void sendHeavy() {
        if (heavyRequest != null) {
            Node request = heavyRequest.toNode().set("number", ++number).set("holds", pictureNumber);
            heavy.send(new Message.Render(NodeCodec.encode(request)));
        }
    }

    private void hear(Message message) {
        if (message instanceof Message.Rendered rendered && heavy.isUpToDate()) {
            Frame frame = new Frame(NodeCodec.decode(rendered.frame(), picture));
            if (frame.hasPicture()) {
                picture = frame.node();
                pictureNumber = number;
            }
            receive(frame);
        }
    }

    private void receive(Frame frame) {
        working = frame.isWorking();
        listener.accept(waiting == null ? frame : frame.overtaken());
        startIfFree();
    }
}
