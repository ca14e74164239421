package trellis.browser.data;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;

/** Files that a user chooses or drops. */
final class UserFiles {
    private UserFiles() {}

    /** A file on the user's machine. */
    interface File extends JSObject {
        @JSProperty
        String getName();

        @JSProperty
        double getSize();
    }

    /** Takes a file's text. */
    @JSFunctor
    interface Reader extends JSObject {
        void read(String text);
    }

    /** The field is emptied, so that the same file can be chosen again once it is corrected. */
    @JSBody(params = "field", script = "var file = field.files[0] || null; field.value = ''; return file;")
    static native @Nullable File chosen(Element field);

    /** Whether a drag carries files. If so, the browser is kept from opening them in place of the page. */
    @JSBody(params = "event", script = """
            var files = event.dataTransfer.types.includes('Files');
            if (files) event.preventDefault();
            return files;
            """)
    static native boolean accept(Event event);

    @JSBody(params = "event", script = "return event.dataTransfer.files[0] || null;")
    static native @Nullable File dropped(Event event);

    @JSBody(
            params = {"file", "reader", "failed"},
            script = "file.text().then(reader, failed);")
    static native void read(File file, Reader reader, Event.Listener failed);
}
