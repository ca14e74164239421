package trellis.browser.data;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.api.ScriptTree;
import trellis.browser.api.ScriptValues;
import trellis.browser.dom.Dom;
import trellis.datapage.Desk;
import trellis.datapage.Platform;
import trellis.fitting.Model;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** The worker: it holds the {@link Desk}, carries out commands, fits in slices, and answers with markup. */
public final class Fitter implements Platform {
    private static final int SLICE_MILLISECONDS = 30;

    /** Between pictures of a fit in progress. */
    private static final int FRAME_MILLISECONDS = 120;

    private final JSObject port = port();
    private final Node files;
    private final Desk desk = new Desk(this);
    private int heard;
    private int timer;
    private double nextFrame;

    private Fitter(Node files) {
        this.files = files;
    }

    /** The entry point. {@code files} is an encoded node with an attribute for each example’s file. */
    public static void serve(String files) {
        Fitter fitter = new Fitter(NodeCodec.decode(files));
        Dom.on(fitter.port, "message", event -> fitter.hear(Message.Ports.carriedBy(event)));
        fitter.post("ready", "", "");
    }

    private void hear(Message message) {
        heard = message.getNumber();
        guarded(() -> desk.act(message.getCommand(), message.getValue(), message.getText()));
        nextFrame = 0;
        // Waiting a turn lets a backlog of commands share one picture.
        Dom.cancel(timer);
        timer = Dom.after(0, later -> guarded(this::work));
    }

    private void work() {
        boolean more = nextFrame == 0 ? desk.state().equals("busy") : slice();
        if (!more || Dom.now() > nextFrame) {
            post("paint", desk.state(), NodeCodec.encode(desk.markup()));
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
            post("paint", desk.state(), NodeCodec.encode(desk.markup()));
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
        return stringify(ScriptValues.of(ModelFiles.write(model)));
    }

    @Override
    public Model read(String json) {
        JSObject parsed = parse(json);
        if (parsed == null) {
            throw new InvalidInput("", "This is not a saved model: it is not JSON.");
        }
        return ModelFiles.read(new ScriptTree(parsed));
    }

    @Override
    public void piece(String text) {
        post("piece", "", text);
    }

    @Override
    public void save(String name, String extension) {
        post("save", extension, name);
    }

    @Override
    public void reading(double share) {
        post("reading", Decimals.fixed(share, 2), "");
    }

    @Override
    public void keep(String settings, String text) {
        post("keep", settings, text);
    }

    private void post(String command, String value, String text) {
        Message.Ports.post(port, command, value, text, heard);
    }

    /** Where workers are blocked, the page runs this script itself and passes it a port. */
    @JSBody(script = "return typeof trellisPort === 'object' ? trellisPort : self;")
    private static native JSObject port();

    @JSBody(params = "value", script = "return JSON.stringify(value);")
    private static native String stringify(JSObject value);

    @JSBody(params = "text", script = "try { return JSON.parse(text); } catch (malformed) { return null; }")
    private static native @Nullable JSObject parse(String text);
}
