package trellis.browser.lesson;

import java.util.List;
import org.teavm.jso.JSBody;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.demo.State;
import trellis.lesson.Lesson;
import trellis.lesson.LessonSession;
import trellis.lesson.LessonStep;
import trellis.lesson.StepFigure;
import trellis.math.Decimals;

/** The lesson page's buttons, fields and keys, and what other pages do to its draft. */
final class LessonInput {
    private final LessonPage page;
    private final LessonSession session;

    LessonInput(LessonPage page) {
        this.page = page;
        this.session = page.session;
    }

    void listen() {
        Dom.on(page.root, "click", event -> {
            Element button = event.getTarget().closest("[data-do]:not([aria-disabled=true])");
            if (button != null) {
                act(button.attribute("data-do"), button.attribute("value"));
            }
        });
        Dom.on(page.root, "input", event -> type(event.getTarget()));
        Dom.on(page.root, "change", event -> finish(event.getTarget()));
        capture("keydown", this::press);
        // A reader sees no switched-off layer in the legend, and so could not bring one back.
        capture("click", event -> {
            if (page.isReading() && Dom.innermostTarget(event).closest("[data-hide]") != null) {
                event.stopPropagation();
            }
        });
        Dom.on(Dom.global(), "hashchange", event -> page.openAddress());
        for (String type : List.of("storage", "pageshow")) {
            Dom.on(Dom.global(), type, event -> followDraft());
        }
        Dom.on(Dom.global(), "beforeprint", event -> page.sharing.preparePrint());
        Dom.on(Dom.document(), "fullscreenchange", event -> {
            if (!Dom.isFullScreen() && page.isPresenting()) {
                page.setPresenting(false);
            }
        });
    }

    private void followDraft() {
        if (session.isOwn()) {
            session.followDraft();
            page.refresh();
        }
    }

    private void act(String action, String value) {
        switch (action) {
            case "go" -> page.goTo((int) Decimals.parse(value));
            case "back" -> page.goTo(session.index() - 1);
            case "next" -> page.goTo(session.index() + 1);
            case "present" -> page.setPresenting(!page.isPresenting());
            case "share", "close", "copy", "save", "print" -> page.sharing.act(action, value);
            default -> edit(action, value);
        }
    }

    private void edit(String action, String value) {
        State linked = page.linked();
        switch (action) {
            case "edit" -> session.setEditing(!session.isEditing());
            case "undo" -> session.undo();
            case "redo" -> session.redo();
            case "up" -> session.move(-1);
            case "down" -> session.move(1);
            case "duplicate" -> session.add(List.of(session.step()));
            case "remove" -> session.remove();
            case "clear" -> session.clear();
            case "collect" -> session.addToDraft();
            case "paste" -> add(page.find("[name=links]"));
            case "part", "control" -> {
                if (linked != null) {
                    session.replace(
                            "",
                            action.equals("part")
                                    ? StepFigure.togglingPart(session.step(), linked, value)
                                    : StepFigure.togglingControl(session.step(), linked, value));
                }
            }
            default -> throw new IllegalArgumentException(action);
        }
        page.refresh();
    }

    private void type(Element field) {
        String name = field.attribute("name");
        if (name.equals("step")) {
            page.goTo((int) Decimals.parse(field.getValue()) - 1);
            return;
        }
        if (name.equals("lesson-title")) {
            session.setTitle(field.getValue());
        } else if (name.equals("title") || name.equals("caption")) {
            session.replace(name, session.step().with(name, field.getValue()));
        } else {
            return;
        }
        page.refresh();
    }

    private void finish(Element field) {
        if (field.attribute("name").equals("add")) {
            add(field);
        } else if (field.attribute("name").equals("link")) {
            session.replace("", new LessonStep(field.getValue()));
        } else {
            return;
        }
        page.refresh();
    }

    /** Links that are refused stay in their field. */
    private void add(Element field) {
        int before = session.lesson().size();
        session.add(Lesson.lines(field.getValue()));
        if (session.lesson().size() > before) {
            field.setValue("");
        }
    }

    /** Heard before the demo, whose own PageDown would go round and round its figure. */
    private void press(Event event) {
        Element target = Dom.innermostTarget(event);
        String key = event.getKey();
        if (event.isAltKey() || event.isCtrlKey() || event.isMetaKey() || !page.isReading()) {
            return;
        }
        if (target.closest("dialog, textarea") != null) {
            return;
        }
        boolean pages = page.isPresenting() || !scrolls();
        // Some clickers send arrows. A focused picture may have its own use for them.
        boolean arrows = page.isPresenting() && target.closest("input, select, .picture") == null;
        if ((pages && key.equals("PageDown")) || (arrows && key.equals("ArrowRight"))) {
            page.click(1);
        } else if ((pages && key.equals("PageUp")) || (arrows && key.equals("ArrowLeft"))) {
            page.click(-1);
        } else if (page.isPresenting() && key.equals("Escape")) {
            page.setPresenting(false);
        } else {
            return;
        }
        event.preventDefault();
        event.stopPropagation();
    }

    @JSBody(
            params = {"type", "listener"},
            script = "addEventListener(type, listener, true);")
    private static native void capture(String type, Event.Listener listener);

    @JSBody(script = "return document.documentElement.scrollHeight > innerHeight + 1;")
    private static native boolean scrolls();
}
