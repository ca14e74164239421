package trellis.browser.data;

import java.util.List;
import org.teavm.jso.JSBody;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Script;
import trellis.browser.worker.Message;
import trellis.browser.worker.WorkerClient;
import trellis.datapage.DataLink;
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

    /** {@code head} is the style sheets and first script of a saved page. */
    SessionClient(PagePainter painter, String head) {
        this.painter = painter;
        DataProgram program = new DataProgram(painter::fail);
        worker = new WorkerClient(program, this::hear, this::recover);
        downloads = new Downloads(program, head, this::report);
        send("address", Script.publicPage("data"));
    }

    /** Shows what belongs to the browser's place in its history: the work that was done there, or else its link. */
    void arrive() {
        String step = history.arrive();
        String link = Script.setting("opening").isEmpty() ? addressSettings() : Script.setting("opening");
        boolean linked =
                !Script.setting("opening").isEmpty() || DataLink.parse(link).namesData();
        boolean moved = stored.turnTo(path() + (linked ? "#" + link : ""));
        if (step.isEmpty() && linked) {
            send("link", link, Script.setting("text"));
        } else if (!moved) {
            send("step", step.isEmpty() ? painter.step() : step);
        } else if (stored.session().isEmpty()) {
            send("link", link, Script.setting("text"));
        } else {
            resume(() -> send("step", step.isEmpty() ? "DATA" : step));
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
            send("size", size);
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
        if (asModel || name.endsWith(".json")) {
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
                restart(() -> unanswered.forEach(worker::send));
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
        restart(() -> {
            send("cancel", "");
            report("The work stopped, perhaps for want of memory. Try a smaller model, or fewer columns.");
        });
    }

    private void restart(Runnable then) {
        String step = painter.step();
        send("address", Script.publicPage("data"));
        send("size", size);
        resume(() -> {
            send("step", step);
            then.run();
        });
    }

    private void resume(Runnable then) {
        String session = stored.session();
        startLoading();
        stored.handFiles(worker::send, complete -> {
            if (complete) {
                finishLoading("resume", session, Script.setting("text"));
                then.run();
            } else {
                finishLoading("report", "This browser could not keep your file. Open it again.", "");
            }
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
        } else if (message instanceof Message.Paint paint) {
            painter.paint(NodeCodec.decode(paint.markup()));
            if (current) {
                history.record(painter.step());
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
