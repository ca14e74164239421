package trellis.browser.data;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import trellis.browser.dom.Event;

/** What passes between the page and its worker, in either direction. A file's text never becomes part of a node. */
interface Message extends JSObject {
    @JSProperty
    String getCommand();

    @JSProperty
    String getValue();

    @JSProperty
    String getText();

    /** A user's commands are numbered, and a reply carries the number of the last one heard. */
    @JSProperty
    int getNumber();

    /** Ends of a conversation: a worker, its own scope, or a message port. */
    final class Ports {
        private Ports() {}

        @JSBody(
                params = {"port", "command", "value", "text", "number"},
                script = "port.postMessage({command: command, value: value, text: text, number: number});")
        static native void post(JSObject port, String command, String value, String text, int number);

        @JSBody(params = "event", script = "return event.data;")
        static native Message carriedBy(Event event);
    }
}
