package trellis.browser.data;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.api.ScriptTree;
import trellis.browser.api.ScriptValues;
import trellis.browser.dom.Dom;
import trellis.browser.worker.Message;
import trellis.browser.worker.Port;
import trellis.datapage.DataSession;
import trellis.datapage.SessionHost;
import trellis.datapage.fit.SavedModel;
import trellis.datapage.markup.DataPageMarkup;
import trellis.fitting.Model;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** The worker: it holds the {@link DataSession}, carries out commands, fits in slices, and answers with markup. */
public final class DataWorker implements SessionHost {
    private static final int SLICE_MILLISECONDS = 30;

    /** Between pictures of a fit in progress. */
    private static final int FRAME_MILLISECONDS = 120;

    private final Port port = new Port(port());
    private final Node files;
    private final DataSession desk = new DataSession(this);
    private int timer;
    private double nextFrame;

    private DataWorker(Node files) {
        this.files = files;
    }

    /** The entry point. {@code files} is an encoded node with an attribute for each example’s file. */
    public static void serve(String files) {
        DataWorker fitter = new DataWorker(NodeCodec.decode(files));
        fitter.port.listen(fitter::hear);
        fitter.port.post(new Message.Ready());
    }

    private void hear(Message message) {
        if (message instanceof Message.Act act) {
            guarded(() -> desk.act(act.command(), act.value(), act.text()));
        }
        nextFrame = 0;
        // Waiting a turn lets a backlog of commands share one picture.
        Dom.cancel(timer);
        timer = Dom.after(0, later -> guarded(this::work));
    }

    private void work() {
        boolean more = nextFrame == 0 ? desk.state().equals("busy") : slice();
        if (!more || Dom.now() > nextFrame) {
            port.post(new Message.Paint(NodeCodec.encode(DataPageMarkup.of(desk)), desk.state()));
            nextFrame = Dom.now() + FRAME_MILLISECONDS;
        }
        if (more) {
            timer = Dom.after(0, later -> guarded(this::work));
        }
    }

    private boolean slice() {
        double deadline = Dom.now() + SLICE_MILLISECONDS;
        while (desk.advance()) {
            if (Dom.now() > deadline) {
                return true;
            }
        }
        return false;
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException fault) {
            Dom.logError("Trellis: " + fault.getMessage());
            desk.act("cancel", "", "");
            desk.act("report", "Trellis could not do this, through a fault of its own.", "");
            port.post(new Message.Paint(NodeCodec.encode(DataPageMarkup.of(desk)), desk.state()));
        }
    }

    @Override
    public String exact(double value) {
        return Dom.exact(value);
    }

    @Override
    public String file(String name) {
        return files.get(name);
    }

    @Override
    public String write(Model model) {
        return stringify(ScriptValues.of(SavedModel.write(model)));
    }

    @Override
    public Model read(String json) {
        JSObject parsed = parse(json);
        if (parsed == null) {
            throw new InvalidInput("", "This is not a saved model: it is not JSON.");
        }
        return SavedModel.read(new ScriptTree(parsed));
    }

    @Override
    public void piece(String text) {
        port.post(new Message.DownloadPiece(text));
    }

    @Override
    public void save(String name, String extension) {
        port.post(new Message.DownloadEnd(name, extension));
    }

    @Override
    public void reading(double share) {
        port.post(new Message.ReadProgress(Decimals.fixed(share, 2)));
    }

    @Override
    public void keep(String settings, String text) {
        port.post(new Message.Snapshot(settings, text));
    }

    /** Where workers are blocked, the page runs this script itself and passes it a port. */
    @JSBody(script = "return typeof trellisPort === 'object' ? trellisPort : self;")
    private static native JSObject port();

    @JSBody(params = "value", script = "return JSON.stringify(value);")
    private static native String stringify(JSObject value);

    @JSBody(params = "text", script = "try { return JSON.parse(text); } catch (malformed) { return null; }")
    private static native @Nullable JSObject parse(String text);
}
