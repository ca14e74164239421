package trellis.browser;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trellis.browser.dom.Dom;
import trellis.demo.Inputs;
import trellis.demo.session.Frame;
import trellis.demo.session.Request;

/** Sends the newest request where it belongs: light work to the page, and heavy work to a worker. */
final class Runners {
    private static final int SLICE_MILLISECONDS = 20;

    /** Work younger than this is left to finish before a newer request replaces it, so that a drag shows pictures. */
    private static final int PATIENCE_MILLISECONDS = 200;

    private final Runner light = new Runner(SLICE_MILLISECONDS);
    private final HeavyRunner heavy = new HeavyRunner(light);
    private Consumer<Frame> listener = frame -> {};
    private @Nullable Request waiting;
    private boolean working;
    private boolean wasHeavy;
    private double startedAt;

    /** Replaces any earlier request. Until its frame comes, the listener hears of progress and of overtaken frames. */
    void submit(Request request, Consumer<Frame> newListener) {
        listener = newListener;
        waiting = request;
        startIfFree();
        if (waiting != null) {
            listener.accept(Frame.working(0));
        }
    }

    /** Does the rest of any light work in this task. */
    void hurry() {
        light.hurry();
    }

    void cancel() {
        light.cancel();
        heavy.cancel();
        waiting = null;
        working = false;
    }

    private void startIfFree() {
        Request request = waiting;
        if (request == null) {
            return;
        }
        Inputs inputs = request.state().inputs();
        boolean isHeavy = inputs.definition().demo().isHeavy(inputs);
        if (working && isHeavy == wasHeavy && Dom.now() - startedAt < PATIENCE_MILLISECONDS) {
            return;
        }
        waiting = null;
        working = true;
        wasHeavy = isHeavy;
        startedAt = Dom.now();
        if (isHeavy) {
            light.cancel();
            heavy.submit(request, this::receive);
        } else {
            heavy.cancel();
            light.submit(request, this::receive);
        }
    }

    private void receive(Frame frame) {
        working = frame.isWorking();
        listener.accept(waiting == null ? frame : frame.overtaken());
        startIfFree();
    }
}
