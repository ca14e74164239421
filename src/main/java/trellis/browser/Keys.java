package trellis.browser;

import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.demo.session.Gesture;

/** The keyboard: handles, the transport, undo, and a presenter's clicker. */
final class Keys {
    private static final int NUDGE = 4;
    private static final int SHIFTED_NUDGE = 20;

    private final LiveDemo live;
    private final Commands commands;
    private final Gesture gesture;

    Keys(LiveDemo live, Commands commands) {
        this.live = live;
        this.commands = commands;
        this.gesture = new Gesture(live.session);
    }

    void listen(JSObject lifetime) {
        Dom.during(lifetime, live.root, "keydown", this::press);
        Dom.during(lifetime, live.root, "keyup", event -> {
            if (event.getTarget().closest(".handle") != null) {
                live.session.endGesture();
            }
        });
        // With nothing focused, keys belong to a demo only if it is all that there is to see.
        Dom.during(lifetime, Dom.document(), "keydown", event -> {
            boolean unfocused = Dom.innermostTarget(event).getLocalName().equals("body");
            if (unfocused && (live.display.presenting || live.display.ownsPage)) {
                press(event);
            }
        });
    }

    private void press(Event event) {
        Element target = event.getTarget();
        String key = event.getKey();
        boolean shortcut = event.isCtrlKey() || event.isMetaKey();
        if (event.isAltKey()) {
            return;
        }
        if (!shortcut && target.closest(".handle") != null && moveHandle(target, key, event.isShiftKey())) {
            live.refresh();
        } else if (shortcut || !pressButton(target, key)) {
            String action = shortcut ? historyAction(target, key, event.isShiftKey()) : action(target, key);
            if (action.isEmpty()) {
                return;
            }
            commands.act(action);
        }
        // A slide deck around the demo would turn its page too.
        event.preventDefault();
        event.stopPropagation();
    }

    private boolean moveHandle(Element handle, String key, boolean far) {
        int right = key.equals("ArrowRight") ? 1 : key.equals("ArrowLeft") ? -1 : 0;
        int down = key.equals("ArrowDown") ? 1 : key.equals("ArrowUp") ? -1 : 0;
        boolean arrow = right != 0 || down != 0;
        boolean delete = key.equals("Delete") || key.equals("Backspace");
        if (arrow && handle.hasAttribute("data-drag")) {
            int stride = far ? SHIFTED_NUDGE : NUDGE;
            gesture.drag(handle.attribute("data-drag"), right * stride, down * stride);
        } else if (arrow && handle.hasAttribute("data-track")) {
            gesture.stride(handle.attribute("data-track"), right, down);
        } else if (delete && handle.hasAttribute("data-track")) {
            gesture.erase(handle.attribute("data-track"));
        } else if (delete && handle.hasAttribute("data-remove")) {
            gesture.remove(handle.attribute("data-remove"));
        } else if ((key.equals("Enter") || key.equals(" ")) && handle.hasAttribute("data-press")) {
            live.session.apply(handle.attribute("data-press"));
        } else {
            return false;
        }
        return true;
    }

    /** A view may give its own buttons keys. */
    private boolean pressButton(Element target, String key) {
        String pairs = isOnPicture(target) || target.hasAttribute("data-key")
                ? live.session.frame().keyed(key)
                : "";
        if (!pairs.isEmpty()) {
            live.session.apply(pairs);
            live.session.endGesture();
            live.refresh();
        }
        return !pairs.isEmpty();
    }

    private static String historyAction(Element target, String key, boolean shifted) {
        boolean typing = target.closest("textarea, input:not([type])") != null;
        boolean z = key.equals("z") || key.equals("Z");
        return typing ? "" : key.equals("y") || (z && shifted) ? "redo" : z ? "undo" : "";
    }

    private String action(Element target, String key) {
        boolean presenting = live.display.presenting;
        boolean onPicture = isOnPicture(target);
        // Space, Home and End still scroll a page on which nothing is focused.
        boolean owned = onPicture && (presenting || !target.getLocalName().equals("body"));
        return switch (key) {
            case "PageDown" -> presenting || owned ? "next" : "";
            case "PageUp" -> presenting || owned ? "back" : "";
            case "Escape" -> presenting ? "present" : "";
            case "Enter" -> target.closest(".answer") != null ? "check" : "";
            case "ArrowRight" -> onPicture ? "forward" : "";
            case "ArrowLeft" -> onPicture ? "back" : "";
            case " " -> owned ? "play" : "";
            case "Home" -> owned ? "first" : "";
            case "End" -> owned ? "last" : "";
            default -> "";
        };
    }

    private static boolean isOnPicture(Element target) {
        return target.closest(".picture") != null || target.getLocalName().equals("body");
    }
}
