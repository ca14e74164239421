package trellis.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.demo.State;
import trellis.demo.session.Gesture;
import trellis.demo.session.Request;

/** Mouse, pen and touch on the picture. What a handle declares is read when it is pressed, and held until release. */
final class Pointers {
    /** Screen pixels that a press may wander and still be a tap. */
    private static final double SLOP = 3;

    /** A finger goes this far before it is known whether it is scrolling. */
    private static final double TOUCH_SLOP = 10;

    private static final int DOUBLE_TAP_MILLISECONDS = 450;
    private static final int TRACK_TICK_MILLISECONDS = 60;

    /** A stroke gains a point for each this many pixels. */
    private static final double STROKE_SPACING = 7;

    private final LiveDemo live;
    private final Gesture gesture;
    private int pointer = -1;
    private String drag = "";
    private String press = "";
    private String remove = "";
    private String scrub = "";
    private String track = "";
    private boolean timed;
    private boolean mayScroll;
    private boolean moved;
    private double startX;
    private double startY;
    private double x;
    private double y;
    private String lastTapped = "";
    private double lastTapTime;
    private int ticker;

    /** The state in which the pointer went down on a slider or the picture. */
    private @Nullable State before;

    Pointers(LiveDemo live) {
        this.live = live;
        this.gesture = new Gesture(live.session);
    }

    void listen(JSObject lifetime) {
        Dom.during(lifetime, live.root, "pointerdown", this::down);
        Dom.during(lifetime, live.root, "pointermove", this::move);
        Dom.during(lifetime, live.root, "pointerup", event -> end(event, true));
        Dom.during(lifetime, live.root, "pointercancel", this::cancel);
        // A slider may be let go anywhere.
        Dom.during(lifetime, Dom.document(), "pointerup", event -> {
            before = null;
            live.release();
        });
        Dom.during(lifetime, Dom.document(), "pointercancel", event -> live.release());
        // Browsers ignore touch-action inside an svg, so a finger on a handle is kept from scrolling here.
        Dom.during(lifetime, live.picture.stage(), "touchstart", event -> {
            if (event.getTarget().closest("[tabindex][data-drag], [data-track]") != null) {
                event.preventDefault();
            }
        });
    }

    private void down(Event event) {
        if (event.getButton() == 0 && event.getTarget().closest("[type=range]") != null) {
            before = live.session.state();
            // Another finger may be on a handle.
            live.hold(pointer < 0 ? Request.Detail.SLIDING : Request.Detail.FLEETING);
        }
        Element target = event.getTarget().closest(".handle, .scrub");
        if (target == null || event.getButton() != 0 || pointer >= 0) {
            return;
        }
        pointer = event.getPointerId();
        // The handle may not outlive a repaint.
        live.picture.stage().setPointerCapture(pointer);
        boolean touch = event.getPointerType().equals("touch");
        drag = touch && !target.hasAttribute("tabindex") ? "" : target.attribute("data-drag");
        press = target.attribute("data-press");
        remove = target.attribute("data-remove");
        scrub = target.attribute("data-scrub");
        track = target.attribute("data-track");
        timed = target.hasAttribute("data-timed");
        mayScroll = touch && drag.isEmpty() && track.isEmpty();
        before = mayScroll ? live.session.state() : null;
        moved = false;
        locate(event);
        startX = x;
        startY = y;
        live.hold(Request.Detail.FLEETING);
        if (!track.isEmpty()) {
            draw(true);
        }
    }

    private void move(Event event) {
        if (event.getPointerId() != pointer) {
            return;
        }
        locate(event);
        double distance = Math.sqrt((x - startX) * (x - startX) + (y - startY) * (y - startY));
        if (!moved && distance * live.picture.zoom() > (mayScroll ? TOUCH_SLOP : SLOP)) {
            moved = true;
            // Only a finger that sets off sideways is choosing a step.
            scrub = mayScroll && Math.abs(x - startX) < 2 * Math.abs(y - startY) ? "" : scrub;
        }
        if (!track.isEmpty()) {
            if (!timed && distance >= STROKE_SPACING) {
                draw(false);
            }
        } else if (moved && !(drag + scrub).isEmpty()) {
            if (scrub.isEmpty()) {
                gesture.drag(drag, x - startX, y - startY);
            } else {
                gesture.scrub(scrub, x);
            }
            live.refresh();
        }
    }

    /** The browser has taken the pointer for a scroll or a zoom, and those change nothing. */
    private void cancel(Event event) {
        if (before != null) {
            live.session.abandonGesture(before);
        }
        before = null;
        end(event, false);
    }

    private void end(Event event, boolean released) {
        if (event.getPointerId() != pointer) {
            return;
        }
        pointer = -1;
        Dom.cancel(ticker);
        if (released && !moved) {
            tap();
        }
        live.release();
    }

    private void tap() {
        boolean second =
                !remove.isEmpty() && remove.equals(lastTapped) && Dom.now() - lastTapTime < DOUBLE_TAP_MILLISECONDS;
        lastTapped = second ? "" : remove;
        lastTapTime = Dom.now();
        if (second) {
            gesture.remove(remove);
        } else if (!scrub.isEmpty()) {
            gesture.scrub(scrub, x);
        } else if (!press.isEmpty()) {
            live.session.apply(press);
        }
    }

    private void draw(boolean afresh) {
        gesture.draw(track, x, y, afresh);
        startX = x;
        startY = y;
        live.refresh();
        if (timed && live.isHeld()) {
            ticker = Dom.after(TRACK_TICK_MILLISECONDS, event -> draw(false));
        }
    }

    private void locate(Event event) {
        Element.Bounds stage = live.picture.stage().getBoundingClientRect();
        x = (event.getClientX() - stage.getLeft()) / live.picture.zoom();
        y = (event.getClientY() - stage.getTop()) / live.picture.zoom();
    }
}
