package trellis.browser.data;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.math.Decimals;

/**
 * Turns gestures on the series into frames: two fractions of the present view, between which the next should lie. A
 * mouse drags out a stretch, one finger moves along, two pinch, and the keys step.
 */
final class ZoomGestures {
    /** A shorter drag is a click. */
    private static final double SHORTEST_BRUSH = 0.01;

    private final Element main;
    private final Consumer<String> frames;

    /** Where each pointer that is down lies, as a fraction of the view. */
    private final Map<Integer, Double> pointers = new LinkedHashMap<>();

    private @Nullable Element stage;
    private boolean brushing;

    ZoomGestures(Element main, Consumer<String> frames) {
        this.main = main;
        this.frames = frames;
    }

    void listen(JSObject lifetime) {
        on(lifetime, "pointerdown", this::press);
        on(lifetime, "wheel", this::wheel);
        on(lifetime, "keydown", this::key);
        on(lifetime, "dblclick", event -> frames.accept("all"));
        Dom.on(main, "pointermove", this::move);
        Dom.on(main, "pointerup", event -> release(event, true));
        Dom.on(main, "pointercancel", event -> release(event, false));
    }

    private void on(JSObject lifetime, String type, Consumer<Event> handler) {
        Dom.during(lifetime, main, type, event -> {
            Element found = event.getTarget().closest(".stage");
            if (found != null) {
                stage = found;
                handler.accept(event);
            }
        });
    }

    private void press(Event event) {
        if (stage != null && event.getButton() == 0) {
            brushing = !event.getPointerType().equals("touch");
            pointers.put(event.getPointerId(), fraction(event));
            stage.setPointerCapture(event.getPointerId());
        }
    }

    private void move(Event event) {
        Double before = pointers.get(event.getPointerId());
        if (before == null) {
            return;
        }
        double now = fraction(event);
        if (brushing) {
            brush(before, now);
            return;
        }
        double other = Double.NaN;
        for (Map.Entry<Integer, Double> pointer : pointers.entrySet()) {
            other = pointer.getKey() == event.getPointerId() ? other : pointer.getValue();
        }
        // The steps under the fingers stay under them.
        double width = Double.isNaN(other) ? 1 : (before - other) / (now - other);
        if (width > 0.1 && width < 10) {
            frame(before - now * width, width);
        }
        pointers.put(event.getPointerId(), now);
    }

    private void release(Event event, boolean finished) {
        Double start = pointers.remove(event.getPointerId());
        if (start != null && brushing) {
            brush(0, 0);
            double end = fraction(event);
            if (finished && Math.abs(end - start) > SHORTEST_BRUSH) {
                frame(Math.min(start, end), Math.abs(end - start));
            }
        }
    }

    /** A touchpad's pinch comes as a wheel with Control held. A plain turn is left to scroll the page. */
    private void wheel(Event event) {
        double across = delta(event, "X");
        double down = delta(event, "Y");
        if (event.isCtrlKey() || event.isMetaKey()) {
            double width = 1 + Math.max(-0.3, Math.min(0.3, down / 100));
            frame(fraction(event) * (1 - width), width);
            event.preventDefault();
        } else if (Math.abs(across) > Math.abs(down)) {
            frame(across / 600, 1);
            event.preventDefault();
        }
    }

    private void key(Event event) {
        String frame = switch (event.getKey()) {
            case "+", "=" -> "0.25,0.75";
            case "-", "_" -> "-0.5,1.5";
            case "ArrowLeft" -> "-0.25,0.75";
            case "ArrowRight" -> "0.25,1.25";
            case "0", "Escape" -> "all";
            default -> "";
        };
        if (!frame.isEmpty() && !event.isCtrlKey() && !event.isMetaKey() && !event.isAltKey()) {
            frames.accept(frame);
            event.preventDefault();
        }
    }

    private void frame(double from, double width) {
        frames.accept(Dom.exact(from) + "," + Dom.exact(from + width));
    }

    private double fraction(Event event) {
        if (stage == null) {
            return 0;
        }
        Element.Bounds bounds = stage.getBoundingClientRect();
        double across = (event.getClientX() - bounds.getLeft()) / bounds.getWidth();
        return Math.max(0, Math.min(1, (across - edge("left")) / (edge("right") - edge("left"))));
    }

    private double edge(String side) {
        return stage == null ? 0 : Decimals.parse(stage.attribute("data-" + side));
    }

    private void brush(double from, double to) {
        Element brush = main.querySelector(".brush");
        double plot = edge("right") - edge("left");
        if (brush != null) {
            place(brush, 100 * (edge("left") + plot * Math.min(from, to)), 100 * plot * Math.abs(to - from));
        }
    }

    @JSBody(
            params = {"event", "axis"},
            script = "return event['delta' + axis];")
    private static native double delta(Event event, String axis);

    @JSBody(
            params = {"brush", "left", "width"},
            script = "brush.style.left = left + '%'; brush.style.width = width + '%';")
    private static native void place(Element brush, double left, double width);
}
