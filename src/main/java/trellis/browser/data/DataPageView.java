package trellis.browser.data;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.LazyScripts;
import trellis.browser.dom.Painter;
import trellis.browser.dom.Script;
import trellis.browser.share.Outlets;
import trellis.browser.worker.Message;
import trellis.browser.worker.WorkerClient;
import trellis.plot.Node;
import trellis.plot.NodeCodec;
import trellis.table.Limits;

/** The page's side: it paints the worker's markup, and turns clicks, fields and files into commands. */
public final class DataPageView {
    private static final double BASE_FONT_SIZE = 16;

    /** A round of a fit cannot be interrupted, so a worker that takes longer than this to cancel is replaced. */
    private static final int PATIENCE_MILLISECONDS = 300;

    private final Element main;
    private final Painter painter;
    private final DataProgram program = new DataProgram(this::fail);
    private final WorkerClient worker = new WorkerClient(
            program,
            this::hear,
            () -> fail("The work stopped, perhaps for want of memory. Load the page again, and try a smaller model."));
    private final Downloads downloads;
    private Node markup;
    private String size = "";
    private boolean touched;
    private Message.@Nullable Snapshot kept;

    private DataPageView(Element main, Node opening, String head) {
        this.main = main;
        markup = opening;
        downloads = new Downloads(program, head, this::report);
        Element still = main.querySelector(".desk");
        painter = new Painter(main);
        painter.paint(markup);
        if (still != null) {
            still.remove();
        }
    }

    /**
     * The script's entry point.
     *
     * @param opening the markup of the empty page, which works before the worker has started
     * @param head the style sheets and first script of a saved page
     */
    public static void start(String opening, String head) {
        Element main = Dom.document().querySelector("main");
        if (main != null) {
            new DataPageView(main, NodeCodec.decode(opening), head).listen();
        }
    }

    private void listen() {
        JSObject always = Dom.lifetime();
        Dom.on(main, "click", event -> click(event.getTarget()));
        Dom.on(main, "change", event -> change(event.getTarget()));
        Dom.on(main, "keydown", event -> {
            if (event.getKey().equals("Enter") && event.getTarget().closest(".settings input") != null) {
                change(event.getTarget());
                send("fit", "", "");
            }
        });
        Dom.on(Dom.global(), "hashchange", event -> follow());
        Dom.on(Dom.global(), "resize", event -> measure());
        Dom.observe(always, "Resize", main, entry -> measure());
        Dom.on(Dom.document(), "dragover", event -> main.toggleAttribute("data-dropping", UserFiles.accept(event)));
        Dom.on(Dom.document(), "dragleave", event -> main.removeAttribute("data-dropping"));
        Dom.on(Dom.document(), "drop", event -> {
            main.removeAttribute("data-dropping");
            if (UserFiles.accept(event)) {
                open(UserFiles.dropped(event), "open");
            }
        });
        new ZoomGestures(main, frame -> send("frame", frame, "")).listen(always);
        send("address", Script.publicPage("data"), "");
        measure();
        if (Script.setting("opening").isEmpty()) {
            follow();
        } else {
            LazyScripts.fonts();
            send("link", Script.setting("opening"), Script.setting("text"));
        }
    }

    private void follow() {
        send("link", settings(), "");
    }

    /** Pictures are laid out for 16-pixel type, and grow with the page's. */
    private void measure() {
        Element gauge = main.querySelector(".gauge");
        double scale = BASE_FONT_SIZE / Dom.fontSize(main);
        String measured =
                gauge == null ? size : (int) (gauge.getOffsetWidth() * scale) + "," + (int) (viewHeight() * scale);
        if (!measured.equals(size)) {
            size = measured;
            send("size", size, "");
        }
    }

    private void click(Element target) {
        Element button = target.closest("[data-do]");
        if (button == null) {
            return;
        }
        touched = true;
        String command = button.attribute("data-do");
        String value = button.attribute("value");
        Element field = main.querySelector(command.equals("copy") ? "[name=" + value + "]" : "#paste");
        if (field != null && command.equals("paste")) {
            send("open", "Pasted cells", field.getValue());
        } else if (field != null && command.equals("copy")) {
            Outlets.copy(
                    field,
                    done -> confirm(button),
                    refused ->
                            report("This page may not use the clipboard. The text is selected: press Ctrl+C or ⌘C."));
        } else if (command.equals("cancel")) {
            cancel();
        } else {
            send(command, value, "");
        }
    }

    private void cancel() {
        Message cancel = send("cancel", "", "");
        Dom.after(PATIENCE_MILLISECONDS, later -> {
            Message.Snapshot last = kept;
            if (last != null && worker.isStuckBefore(cancel)) {
                kept = null;
                showReading("0");
                List<Message> unanswered = worker.stop();
                send("address", Script.publicPage("data"), "");
                send("size", size, "");
                send("resume", last.session(), last.text());
                unanswered.forEach(worker::send);
            }
        });
    }

    private static void confirm(Element button) {
        button.setAttribute("data-done", "");
        Dom.after(1500, later -> button.removeAttribute("data-done"));
    }

    private void change(Element field) {
        if (field.hasAttribute("data-file")) {
            open(UserFiles.chosen(field), field.attribute("data-file"));
        } else if (field.hasAttribute("name")) {
            send(field.attribute("name"), field.getValue(), "");
        }
    }

    private void open(UserFiles.@Nullable File file, String command) {
        touched = true;
        if (file == null) {
            return;
        } else if (file.getSize() > Limits.BYTES) {
            send("weigh", Dom.exact(file.getSize()), "");
            return;
        }
        main.setAttribute("data-trellis-state", "busy");
        String name = file.getName();
        UserFiles.read(
                file,
                text -> send(name.endsWith(".json") ? "load" : command, name, text),
                failed -> report("“" + name + "” could not be read."));
    }

    private void report(String sentence) {
        send("report", sentence, "");
    }

    private Message send(String command, String value, String text) {
        main.setAttribute("data-trellis-state", "busy");
        Message message = new Message.Act(command, value, text);
        worker.send(message);
        return message;
    }

    private void hear(Message message) {
        if (message instanceof Message.DownloadPiece piece) {
            downloads.add(piece.text());
        } else if (message instanceof Message.DownloadEnd end) {
            downloads.save(end.stem(), end.extension());
        } else if (message instanceof Message.Snapshot snapshot) {
            kept = snapshot;
        } else if (message instanceof Message.ReadProgress progress) {
            // To start again from what was kept would now lose this file.
            kept = null;
            showReading(progress.share());
        } else if (message instanceof Message.Paint paint) {
            paint(NodeCodec.decode(paint.markup()));
            main.setAttribute("data-trellis-state", worker.isUpToDate() ? paint.state() : "busy");
        }
    }

    /** A new step replaces the button that led to it, so the keyboard and the view start again at its top. */
    private void paint(Node next) {
        boolean moved = !place(next).equals(place(markup));
        boolean alerted = !alerts(next).words().equals(alerts(markup).words())
                && !alerts(next).words().isEmpty();
        markup = next;
        painter.paint(markup);
        Element panel = main.querySelector(".panel");
        if (touched && panel != null && (moved || alerted)) {
            reveal(panel, moved);
        }
    }

    /** The worker is too busy to make markup. Until it does, the page fills in the bar itself. */
    private void showReading(String share) {
        Node next = NodeCodec.decode(NodeCodec.encode(markup));
        Node bar = next.children().get(2);
        bar.unset("hidden").children().get(1).set("value", share);
        paint(next);
    }

    /** Without a worker to say it, the page adds the message to the last markup. */
    private void fail(String sentence) {
        Node next = NodeCodec.decode(NodeCodec.encode(markup));
        alerts(next).children().clear();
        alerts(next).add(Node.of("p").set("role", "alert").add(sentence));
        paint(next);
        main.setAttribute("data-trellis-state", "error");
    }

    private static String place(Node desk) {
        return desk.get("data-step") + desk.get("data-opened");
    }

    private static Node alerts(Node desk) {
        return desk.children().get(1);
    }

    /** The query, and then the fragment, which wins. */
    @JSBody(script = "return location.search.slice(1) + '&' + location.hash.slice(1);")
    private static native String settings();

    /** Unlike the window's, this height holds still while a phone's toolbar slides away. */
    @JSBody(script = "return document.documentElement.clientHeight;")
    private static native int viewHeight();

    @JSBody(
            params = {"panel", "focus"},
            script = "if (focus) panel.focus({preventScroll: true}); scrollTo(0, 0);")
    private static native void reveal(Element panel, boolean focus);
}
