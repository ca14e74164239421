package trellis.browser.data;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.LazyScripts;
import trellis.browser.dom.Script;
import trellis.browser.share.BrowserExports;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** The data page's script: it turns clicks, fields, files and the browser's history into commands. */
public final class DataPageView {
    private static final double BASE_FONT_SIZE = 16;
    private static final int CONFIRMATION_MILLISECONDS = 1500;

    private final Element main;
    private final SessionClient session;

    private DataPageView(Element main, Node opening, String head) {
        this.main = main;
        session = new SessionClient(new PagePainter(main, opening), head);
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
                session.send("fit", "");
            }
        });
        // A new fragment fires this event too.
        Dom.on(Dom.global(), "popstate", event -> session.arrive());
        Dom.on(Dom.global(), "resize", event -> measure());
        Dom.observe(always, "Resize", main, entry -> measure());
        Dom.on(Dom.document(), "dragover", event -> main.toggleAttribute("data-dropping", UserFiles.accept(event)));
        Dom.on(Dom.document(), "dragleave", event -> main.removeAttribute("data-dropping"));
        Dom.on(Dom.document(), "drop", event -> {
            main.removeAttribute("data-dropping");
            if (UserFiles.accept(event)) {
                open(UserFiles.dropped(event), false);
            }
        });
        new ZoomGestures(main, frame -> session.send("frame", frame)).listen(always);
        measure();
        if (!Script.setting("opening").isEmpty()) {
            LazyScripts.fonts();
        }
        session.arrive();
    }

    /** Pictures are laid out for 16-pixel type, and grow with the page's. */
    private void measure() {
        Element gauge = main.querySelector(".gauge");
        double scale = BASE_FONT_SIZE / Dom.fontSize(main);
        if (gauge != null) {
            session.resize((int) (gauge.getOffsetWidth() * scale) + "," + (int) (viewHeight() * scale));
        }
    }

    private void click(Element target) {
        Element button = target.closest("[data-do]");
        if (button == null) {
            return;
        }
        session.touch();
        String command = button.attribute("data-do");
        String value = button.attribute("value");
        switch (command) {
            case "paste" -> paste();
            case "copy" -> copy(button, value);
            case "cancel", "stop" -> session.interrupt(command);
            default -> session.send(command, value);
        }
    }

    private void paste() {
        Element field = main.querySelector("#paste");
        if (field != null) {
            open(textFile(field.getValue(), "Pasted cells"), false);
        }
    }

    private void copy(Element button, String name) {
        Element field = main.querySelector("[name=" + name + "]");
        if (field != null) {
            BrowserExports.copy(
                    field,
                    done -> {
                        button.setAttribute("data-done", "");
                        Dom.after(CONFIRMATION_MILLISECONDS, later -> button.removeAttribute("data-done"));
                    },
                    refused -> session.report(
                            "This page may not use the clipboard. The text is selected: press Ctrl+C or ⌘C."));
        }
    }

    private void change(Element field) {
        session.touch();
        if (field.hasAttribute("data-file")) {
            open(UserFiles.chosen(field), field.attribute("data-file").equals("load"));
        } else if (field.hasAttribute("name")) {
            session.send(field.attribute("name"), field.getValue());
        }
    }

    private void open(UserFiles.@Nullable File file, boolean asModel) {
        session.touch();
        if (file != null) {
            session.open(file, asModel);
        }
    }

    @JSBody(
            params = {"text", "name"},
            script = "return new File([text], name);")
    private static native UserFiles.File textFile(String text, String name);

    /** Unlike the window's, this height holds still while a phone's toolbar slides away. */
    @JSBody(script = "return document.documentElement.clientHeight;")
    private static native int viewHeight();
}
