package trellis.browser.data;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;
import trellis.table.xlsx.XlsxReader;

/** The entry point of the script that reads a workbook, as {@code function(trellisBytes, trellisReply)}. */
public final class WorkbookScript {
    private WorkbookScript() {}

    /** Replies with the encoded workbook. */
    public static void run() {
        // A zip archive is read from its end, so it needs a file. TeaVM keeps files in memory.
        File file = new File("/workbook.xlsx");
        try (OutputStream out = new FileOutputStream(file)) {
            out.write(bytes().copyToJavaArray());
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        reply(XlsxReader.read(file).encode());
    }

    @JSBody(script = "return new Int8Array(trellisBytes);")
    private static native Int8Array bytes();

    @JSBody(params = "workbook", script = "trellisReply(workbook);")
    private static native void reply(String workbook);
}
