package trellis.browser.data;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.api.ScriptTree;
import trellis.browser.api.ScriptValues;
import trellis.browser.dom.Dom;
import trellis.browser.worker.Message;
import trellis.browser.worker.Port;
import trellis.datapage.DataSession;
import trellis.datapage.PageStep;
import trellis.datapage.SessionHost;
import trellis.datapage.SessionSnapshot;
import trellis.datapage.markup.DataPageMarkup;
import trellis.format.Tree;
import trellis.math.Decimals;
import trellis.plot.Node;
import trellis.plot.NodeCodec;
import trellis.table.DataFile;

/** The data page's worker: it holds the {@link DataSession}, carries out commands, fits in slices, and answers with markup. */
public final class DataWorker implements SessionHost {
    private static final int SLICE_MILLISECONDS = 50;

    /** The least time between pictures of a fit in progress. */
    private static final int FRAME_MILLISECONDS = 150;

    /** A fit gets at least this many times as long as its last picture took, before the next. */
    private static final int FITTING_PER_PAINTING = 8;

    private final Port port = new Port(scope());
    private final Node examples;
    private final Map<String, DataFile> handedFiles = new LinkedHashMap<>();
    private final DataSession session = new DataSession(this);
    private int timer;
    private double nextFrame;

    private DataWorker(Node examples) {
        this.examples = examples;
    }

    /** The entry point. {@code examples} is an encoded node with an attribute for each example’s file. */
    public static void serve(String examples) {
        DataWorker worker = new DataWorker(NodeCodec.decode(examples));
        worker.port.listen(worker::hear);
        worker.port.post(new Message.Ready());
    }

    private void hear(Message message) {
        if (message instanceof Message.Stop) {
            Dom.cancel(timer);
        } else if (message instanceof Message.HandFile handed) {
            handedFiles.put(handed.id(), UserFiles.open((UserFiles.Contents) handed.contents()));
        } else if (message instanceof Message.Act act) {
            guarded(() -> session.act(act.command(), act.value(), act.text()));
            if (act.command().equals("open") || act.command().equals("resume")) {
                handedFiles.clear();
            }
            // Waiting a turn lets a backlog of commands share one picture.
            Dom.cancel(timer);
            timer = Dom.after(0, later -> guarded(this::answer));
        }
    }

    private void answer() {
        paint();
        if (session.isFitting()) {
            timer = Dom.after(0, later -> guarded(this::work));
        }
    }

    private void work() {
        double deadline = Dom.now() + SLICE_MILLISECONDS;
        boolean more = session.advance();
        while (more && Dom.now() < deadline) {
            more = session.advance();
        }
        if (!more || Dom.now() > nextFrame) {
            paint();
        }
        if (more) {
            timer = Dom.after(0, later -> guarded(this::work));
        }
    }

    private void paint() {
        double start = Dom.now();
        if (session.hasChanged()) {
            SessionSnapshot snapshot = session.snapshot();
            port.post(new Message.Snapshot(NodeCodec.encode(snapshot.node()), String.join(",", snapshot.fileIds())));
        }
        port.post(new Message.Paint(NodeCodec.encode(DataPageMarkup.of(session)), session.state()));
        nextFrame = Dom.now() + Math.max(FRAME_MILLISECONDS, FITTING_PER_PAINTING * (Dom.now() - start));
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException fault) {
            Dom.logError("Trellis: " + fault.getMessage());
            session.act("cancel", "", "");
            session.act("step", PageStep.MODEL.name(), "");
            session.act("report", "Trellis could not do this, through a fault of its own.", "");
            port.post(new Message.Paint(NodeCodec.encode(DataPageMarkup.of(session)), session.state()));
        }
    }

    @Override
    public String exact(double value) {
        return Dom.exact(value);
    }

    @Override
    public String exampleFile(String name) {
        return examples.get(name);
    }

    @Override
    public DataFile userFile(String id) {
        return Objects.requireNonNull(handedFiles.get(id));
    }

    @Override
    public String toJson(Map<String, Object> members) {
        return stringify(ScriptValues.of(members));
    }

    @Override
    public @Nullable Tree parseJson(String text) {
        JSObject parsed = parse(text);
        return parsed == null ? null : new ScriptTree(parsed);
    }

    @Override
    public void piece(String text) {
        port.post(new Message.DownloadPiece(text));
    }

    @Override
    public void save(String stem, String extension) {
        port.post(new Message.DownloadEnd(stem, extension));
    }

    @Override
    public void reading(double share) {
        port.post(new Message.ReadProgress(Decimals.fixed(share, 2)));
    }

    /** Where workers are blocked, the page runs this script itself and passes it a port. */
    @JSBody(script = "return typeof trellisPort === 'object' ? trellisPort : self;")
    private static native JSObject scope();

    @JSBody(params = "value", script = "return JSON.stringify(value);")
    private static native String stringify(JSObject value);

    @JSBody(params = "text", script = "try { return JSON.parse(text); } catch (malformed) { return null; }")
    private static native @Nullable JSObject parse(String text);
}
