package trellis.browser.front;

import java.util.Objects;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.browser.dom.Painter;
import trellis.front.PointerTracker;
import trellis.front.TrackerPicture;
import trellis.plot.Node;

/** Puts the moving picture in place of the front page's still. It asks for no frames while paused or out of view. */
public final class LiveTracker {
    /** After a longer wait, as in a background tab, it goes on from where it was. */
    private static final double MOST_TICKS_IN_A_FRAME = 6;

    private final Element figure = find(".tracker");
    private final Element field = find(".tracker .field");
    private final Painter painter = new Painter(field);
    private PointerTracker tracker = fitted();
    private int width = field.getOffsetWidth();
    private boolean paused = Dom.prefersReducedMotion();
    private boolean inView;
    private boolean running;
    private double lastTime;
    private double owed;

    private LiveTracker() {}

    public static void start() {
        new LiveTracker().listen();
    }

    private void listen() {
        JSObject lifetime = Dom.lifetime();
        Dom.on(field, "pointerdown", this::point);
        Dom.on(field, "pointermove", this::point);
        // A finger also leaves when it lifts, and when its swipe turns into a scroll.
        Dom.on(field, "pointerleave", event -> tracker.release());
        Dom.on(find(".tracker button"), "click", event -> {
            paused = !paused;
            follow();
        });
        Dom.observe(lifetime, "Intersection", field, entry -> {
            inView = entry.isIntersecting();
            follow();
        });
        Dom.observe(lifetime, "Resize", field, entry -> {
            if (width != field.getOffsetWidth()) {
                width = field.getOffsetWidth();
                tracker = fitted();
                paint();
            }
        });
        paint();
        follow();
    }

    private PointerTracker fitted() {
        return new PointerTracker(
                Math.max(200, field.getOffsetWidth() / zoom()), Math.max(100, field.getOffsetHeight() / zoom()));
    }

    /** The picture grows with the page's type. */
    private double zoom() {
        return Dom.fontSize(field) / 16;
    }

    private void point(Event event) {
        Element.Bounds bounds = field.getBoundingClientRect();
        tracker.point(
                (event.getClientX() - bounds.getLeft()) / zoom(), (event.getClientY() - bounds.getTop()) / zoom());
    }

    private void follow() {
        figure.setAttribute("data-motion", paused ? "paused" : inView ? "playing" : "waiting");
        if (!running) {
            running = true;
            lastTime = Dom.now();
            Dom.nextFrame(time -> frame());
        }
    }

    private void frame() {
        running = inView && !paused;
        if (!running) {
            return;
        }
        double now = Dom.now();
        owed += Math.min(MOST_TICKS_IN_A_FRAME, (now - lastTime) / 1000 * PointerTracker.TICKS_PER_SECOND);
        lastTime = now;
        if (owed > 0.5) {
            for (; owed > 0.5; owed--) {
                tracker.advance();
            }
            paint();
        }
        Dom.nextFrame(time -> frame());
    }

    private void paint() {
        painter.paint(Node.of("div", "live").add(TrackerPicture.of(tracker)));
    }

    private static Element find(String selector) {
        return Objects.requireNonNull(Dom.document().querySelector(selector));
    }
}
