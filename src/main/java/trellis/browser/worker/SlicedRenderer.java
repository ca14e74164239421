package trellis.browser.worker;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trellis.browser.dom.Dom;
import trellis.demo.session.Frame;
import trellis.demo.session.Renderer;
import trellis.demo.session.Request;
import trellis.math.InvalidInput;

/** Works on the newest request in short slices, letting events through between them. */
final class SlicedRenderer {
    private final Renderer engine = new Renderer(Dom::exact);
    private final int sliceMilliseconds;
    private @Nullable Request request;
    private @Nullable Frame made;
    private Consumer<Frame> listener = frame -> {};
    private int timer;

    SlicedRenderer(int sliceMilliseconds) {
        this.sliceMilliseconds = sliceMilliseconds;
    }

    /** Replaces any earlier request. The listener hears of progress, and then gets the frame: at once, if it is quick. */
    void submit(Request newRequest, Consumer<Frame> newListener) {
        cancel();
        request = newRequest;
        listener = newListener;
        work(sliceMilliseconds);
    }

    /** Does what is left of the request without a pause. */
    void hurry() {
        Dom.cancel(timer);
        work(Double.POSITIVE_INFINITY);
    }

    void cancel() {
        Dom.cancel(timer);
        request = null;
        made = null;
    }

    private void work(double milliseconds) {
        if (request == null) {
            return;
        }
        double deadline = Dom.now() + milliseconds;
        Frame frame = made == null ? slice(request, deadline) : made;
        if (frame.isWorking()) {
            timer = Dom.after(0, event -> work(sliceMilliseconds));
            listener.accept(frame);
        } else if (made == null && Dom.now() > deadline) {
            // Painting gets a task of its own.
            made = frame;
            timer = Dom.after(0, event -> work(sliceMilliseconds));
        } else {
            cancel();
            listener.accept(frame);
        }
    }

    private Frame slice(Request wanted, double deadline) {
        try {
            while (!engine.isFinished(wanted.state().inputs())) {
                engine.advance(wanted.state().inputs());
                if (Dom.now() > deadline) {
                    return Frame.working(engine.progress());
                }
            }
            return engine.frame(wanted);
        } catch (InvalidInput noAnswer) {
            return Frame.failure(noAnswer);
        } catch (RuntimeException fault) {
            Dom.logError("Trellis: " + fault.getMessage());
            return Frame.failure("Trellis could not draw this, through a fault of its own.");
        }
    }
}
