package trellis.browser.data;

import java.util.List;
import org.teavm.jso.JSBody;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Script;
import trellis.browser.worker.LazyProgram;
import trellis.browser.worker.Message;
import trellis.browser.worker.WorkerClient;
import trellis.datapage.DataLink;
import trellis.datapage.PageStep;
import trellis.demo.Strings;
import trellis.plot.NodeCodec;
import trellis.table.Limits;

/** The page's side of the conversation with the {@link DataWorker}, which it replaces when it must. */
final class SessionClient {
    /** A round of a fit cannot be interrupted, so a worker that takes longer than this to end one is replaced. */
    private static final int PATIENCE_MILLISECONDS = 300;

    private final PagePainter painter;
    private final WorkerClient worker;
    private final Downloads downloads;
    private final StoredWork stored = new StoredWork(kept -> send("kept", kept ? "true" : "false"));
    private final StepHistory history = new StepHistory();
    private String size = "";

    /** Files that are on their way to the worker. */
    private int loading;

    /** A new worker's first pictures are of an empty page. */
    private boolean resuming;

    /** {@code head} is the style sheets and first script of a saved page. */
    SessionClient(PagePainter painter, String head) {
        this.painter = painter;
        LazyProgram program = new LazyProgram("fitter", "fitterWasm", painter::fail);
        worker = new WorkerClient(program, this::hear, this::recover);
        downloads = new Downloads(program, head, this::report);
    }

    /** Shows what belongs to the browser's place in its history: the work that was done there, or else its link. */
    void arrive() {
        history.arrive();
        String step = history.step();
        String savedLink = Script.setting("opening");
        String link = savedLink.isEmpty() ? addressSettings() : savedLink;
        boolean linked = !savedLink.isEmpty() || DataLink.parse(link).namesData();
        String key = !step.isEmpty()
                ? history.workKey()
                : linked ? path() + "#" + link : stored.key().isEmpty() ? path() : stored.key();
        boolean newLink = step.isEmpty() && linked;
        if (key.equals(stored.key()) && !newLink) {
            send("step", step.isEmpty() ? painter.step() : step);
            return;
        }
        // What the old worker still had to say would be stored as the other work.
        worker.stop();
        stored.turnTo(key);
        if (newLink || stored.session().isEmpty()) {
            introduce();
            send("link", link, Script.setting("text"));
        } else {
            resume(step.isEmpty() ? PageStep.DATA.name() : step, () -> {});
        }
    }

    /** The user has done something, so a change of step from now on is theirs. */
    void touch() {
        history.touch();
        painter.touch();
    }

    void resize(String newSize) {
        if (!newSize.equals(size)) {
            size = newSize;
            if (!stored.key().isEmpty()) {
                send("size", size);
            }
        }
    }

    /** A JSON file is a saved model. Any other holds data. */
    void open(UserFiles.File file, boolean asModel) {
        String name = file.getName();
        if (file.getSize() > Limits.BYTES) {
            send("weigh", Dom.exact(file.getSize()));
            return;
        }
        startLoading();
        if (asModel || name.endsWith(".json") || name.endsWith(".JSON")) {
            UserFiles.read(
                    file,
                    text -> finishLoading("load", name, text),
                    failed -> finishLoading("report", Strings.quoted(name) + " could not be read.", ""));
            return;
        }
        UserFiles.load(
                file,
                contents -> {
                    Message.HandFile handed = stored.hold(file, contents);
                    worker.send(handed);
                    finishLoading("open", name, handed.id());
                },
                sentence -> finishLoading("report", sentence, ""));
    }

    /** Sends a command that ends a fit. */
    void interrupt(String command) {
        Message message = send(command, "", "");
        Dom.after(PATIENCE_MILLISECONDS, later -> {
            if (worker.isStuckBefore(message)) {
                painter.showReading("0");
                List<Message> unanswered = worker.stop();
                resume(painter.step(), () -> unanswered.forEach(worker::send));
            }
        });
    }

    void report(String sentence) {
        send("report", sentence);
    }

    void send(String command, String value) {
        send(command, value, "");
    }

    private Message send(String command, String value, String text) {
        painter.setState("busy");
        Message message = new Message.Act(command, value, text);
        worker.send(message);
        return message;
    }

    private void recover() {
        resume(painter.step(), () -> {
            send("cancel", "");
            report("The work stopped, perhaps for want of memory. Try a smaller model, or fewer columns.");
        });
    }

    /** Tells a new worker about the page. */
    private void introduce() {
        send("address", Script.publicPage("data"));
        send("size", size);
        send("kept", stored.isKept() ? "true" : "false");
    }

    /** Has a new worker carry on from the stored work. */
    private void resume(String step, Runnable then) {
        String key = stored.key();
        startLoading();
        resuming = true;
        stored.handFiles(worker::send, complete -> {
            loading--;
            if (!key.equals(stored.key())) {
                return;
            }
            introduce();
            if (!complete) {
                report("This browser could not keep your file. Open it again.");
                return;
            }
            if (!stored.session().isEmpty()) {
                send("resume", stored.session(), Script.setting("text"));
            }
            send("step", step);
            then.run();
        });
    }

    private void startLoading() {
        loading++;
        painter.setState("busy");
    }

    private void finishLoading(String command, String value, String text) {
        loading--;
        send(command, value, text);
    }

    private void hear(Message message) {
        boolean current = worker.isUpToDate() && loading == 0;
        if (message instanceof Message.DownloadPiece piece) {
            downloads.add(piece.text());
        } else if (message instanceof Message.DownloadEnd end) {
            downloads.save(end.stem(), end.extension());
        } else if (message instanceof Message.ReadProgress progress) {
            painter.showReading(progress.share());
        } else if (message instanceof Message.Snapshot snapshot) {
            stored.keep(snapshot);
        } else if (message instanceof Message.Paint paint && (current || !resuming)) {
            resuming = false;
            painter.paint(NodeCodec.decode(paint.markup()));
            if (current) {
                history.record(painter.step(), stored.key());
                stored.dropRefusedFiles();
            }
            painter.setState(current && !stored.isWriting() ? paint.state() : "busy");
        }
    }

    /** The query, and then the fragment, which wins. */
    @JSBody(script = "return location.search.slice(1) + '&' + location.hash.slice(1);")
    private static native String addressSettings();

    @JSBody(script = "return location.pathname;")
    private static native String path();
}
