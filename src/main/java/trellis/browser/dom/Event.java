package trellis.browser.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** What Trellis uses of pointer, key and message events. */
public interface Event extends JSObject {
    /** A callback for events, timers and observers. */
    @JSFunctor
    interface Listener extends JSObject {
        void on(Event event);
    }

    void preventDefault();

    void stopPropagation();

    @JSProperty
    Element getTarget();

    @JSProperty
    String getKey();

    @JSProperty
    boolean isShiftKey();

    @JSProperty
    boolean isCtrlKey();

    @JSProperty
    boolean isMetaKey();

    @JSProperty
    boolean isAltKey();

    @JSProperty
    int getButton();

    @JSProperty
    int getButtons();

    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();

    @JSProperty
    double getClientX();

    @JSProperty
    double getClientY();

    @JSProperty
    String getData();

    @JSProperty("isIntersecting")
    boolean isIntersecting();
}
