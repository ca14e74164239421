package trellis.browser.data;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.table.DataFile;
import trellis.table.file.TextFile;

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

    /** What a file holds, in a form that can be posted to a worker or stored. */
    interface Contents extends JSObject {}

    @JSFunctor
    private interface BytesReader extends JSObject {
        void read(Contents bytes);
    }

    /** On the page: fetches a data file's contents, or says in a sentence why it cannot. */
    static void load(File file, Consumer<Contents> loaded, Consumer<String> failed) {
        readBytes(file, loaded::accept, error -> failed.accept("“" + file.getName() + "” could not be read."));
    }

    /** In the worker: the file that was loaded. */
    static DataFile open(Contents contents) {
        return new TextFile(size(contents), (encoding, from, to) -> decode(contents, encoding.label, from, to));
    }

    @JSBody(
            params = {"file", "reader", "failed"},
            script = "file.arrayBuffer().then(reader, failed);")
    private static native void readBytes(File file, BytesReader reader, Event.Listener failed);

    @JSBody(params = "bytes", script = "return bytes.byteLength;")
    private static native int size(Contents bytes);

    /** Like Java's decoders, this one keeps a byte order mark. */
    @JSBody(
            params = {"bytes", "encoding", "from", "to"},
            script =
                    "return new TextDecoder(encoding, {ignoreBOM: true}).decode(new Uint8Array(bytes, from, to - from));")
    private static native String decode(Contents bytes, String encoding, int from, int to);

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
