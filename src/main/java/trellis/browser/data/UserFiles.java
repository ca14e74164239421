package trellis.browser.data;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.browser.dom.LazyScripts;
import trellis.table.DataFile;
import trellis.table.file.TextFile;
import trellis.table.file.Workbook;

/** Files that a user chooses or drops. */
public final class UserFiles {
    private UserFiles() {}

    /** A file on the user's machine. */
    public interface File extends JSObject {
        @JSProperty
        String getName();

        @JSProperty
        double getSize();
    }

    /** Takes a file's text. */
    @JSFunctor
    public interface Reader extends JSObject {
        void read(String text);
    }

    /** A text file's bytes or a workbook's sheets, in a form that can be posted to a worker or stored. */
    interface Contents extends JSObject {}

    @JSFunctor
    private interface ContentsReader extends JSObject {
        void read(Contents contents);
    }

    /** On the page: fetches a data file's contents, or says in a sentence why it cannot. */
    static void load(File file, Consumer<Contents> loaded, Consumer<String> failed) {
        ContentsReader reader = bytes -> {
            if (asText(bytes).isArchive()) {
                loadWorkbook(bytes, loaded, failed);
            } else {
                loaded.accept(bytes);
            }
        };
        readBytes(file, reader, error -> failed.accept("“" + file.getName() + "” could not be read."));
    }

    /** In the worker: the file that was loaded. */
    static DataFile open(Contents contents) {
        String workbook = encodedWorkbook(contents);
        return workbook == null ? asText(contents) : Workbook.decode(workbook);
    }

    private static TextFile asText(Contents bytes) {
        return new TextFile(size(bytes), (encoding, from, to) -> decode(bytes, encoding.label, from, to));
    }

    private static void loadWorkbook(Contents bytes, Consumer<Contents> loaded, Consumer<String> failed) {
        Event.Listener tooLarge = error ->
                failed.accept("The workbook could not be read, perhaps for want of memory. Save the sheet as CSV.");
        LazyScripts.load(
                "workbook",
                ready -> runWorkbookScript(bytes, loaded::accept, tooLarge),
                missing -> failed.accept(
                        "The part of this page that reads workbooks could not be loaded. Check the connection, or paste the cells."));
    }

    /** Runs {@link WorkbookScript} in a worker of its own, or on the page if that fails. */
    @JSBody(
            params = {"bytes", "loaded", "failed"},
            script = """
            function reply(encoded) { loaded({workbook: encoded}); }
            function onPage() { try { trellisParts.workbook(bytes, reply); } catch (error) { failed(error); } }
            try {
              var source = 'onmessage = function (event) { (' + trellisParts.workbook + ')(event.data, postMessage.bind(self)); }';
              var address = URL.createObjectURL(new Blob([source], {type: 'text/javascript'}));
              var worker = new Worker(address);
              var stop = function () { worker.terminate(); URL.revokeObjectURL(address); };
              worker.onmessage = function (event) { stop(); reply(event.data); };
              worker.onerror = function (event) { event.preventDefault(); stop(); onPage(); };
              worker.postMessage(bytes);
            } catch (blocked) {
              onPage();
            }
            """)
    private static native void runWorkbookScript(Contents bytes, ContentsReader loaded, Event.Listener failed);

    @JSBody(params = "contents", script = "return contents.workbook || null;")
    private static native @Nullable String encodedWorkbook(Contents contents);

    @JSBody(
            params = {"file", "reader", "failed"},
            script = "file.arrayBuffer().then(reader, failed);")
    private static native void readBytes(File file, ContentsReader reader, Event.Listener failed);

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
    public static native @Nullable File chosen(Element field);

    /** Whether a drag carries files. If so, the browser is kept from opening them in place of the page. */
    @JSBody(params = "event", script = """
            var files = event.dataTransfer.types.includes('Files');
            if (files) event.preventDefault();
            return files;
            """)
    public static native boolean accept(Event event);

    @JSBody(params = "event", script = "return event.dataTransfer.files[0] || null;")
    public static native @Nullable File dropped(Event event);

    @JSBody(
            params = {"file", "reader", "failed"},
            script = "file.text().then(reader, failed);")
    public static native void read(File file, Reader reader, Event.Listener failed);
}
