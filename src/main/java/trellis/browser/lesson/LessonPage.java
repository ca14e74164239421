package trellis.browser.lesson;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import trellis.browser.AddressBar;
import trellis.browser.Bundle;
import trellis.browser.ManagedDemo;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.LazyScripts;
import trellis.browser.dom.Painter;
import trellis.browser.worker.DemoWorker;
import trellis.demo.DemoDefinition;
import trellis.demo.State;
import trellis.demo.StateReader;
import trellis.demo.link.Link;
import trellis.lesson.Lesson;
import trellis.lesson.LessonMarkup;
import trellis.lesson.LessonSession;
import trellis.lesson.OpenedStep;
import trellis.lesson.StepFigure;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A lesson on its page. After anything changes its session, {@link #refresh} makes the page and the demo follow. */
public final class LessonPage {
    final LessonSession session;
    final List<DemoDefinition> definitions;
    final Element root;
    final LessonSharing sharing;

    private final Element host;
    private final Painter painter;
    private final LessonFigures figures;
    private final AddressBar address = new AddressBar();
    private boolean presenting;

    /** What the demo was last opened on, which is empty if it must be opened afresh. */
    private String opened = "";

    /** The state that the demo last settled in, which is empty until it has. */
    private String settled = "";

    /** A presenter's clicks that came while the demo was at work; negative if back. */
    private int clicks;

    private boolean arrivingFromNext;

    private LessonPage(Element host, Bundle bundle, String demoStyles, String head) {
        this.host = host;
        definitions = bundle.definitions();
        Map<String, Lesson> presets = new LinkedHashMap<>();
        for (Map.Entry<String, String> preset :
                Link.pairs(host.attribute("data-presets")).entrySet()) {
            presets.put(preset.getKey(), Lesson.of(Link.pairs(preset.getValue())));
        }
        session = new LessonSession(presets, new StoredDraft());
        painter = new Painter(host);
        root = painter.root();
        sharing = new LessonSharing(this, head);
        paint();
        figures = new LessonFigures(
                find(".figures"), new Bundle(definitions, bundle.styles() + demoStyles, bundle.extras()), this::hear);
    }

    /**
     * The entry point of the script that has every demo. On any other page, and in a worker, it starts the bundle.
     *
     * @param demoStyles how a demo is laid out in a lesson
     * @param head see {@link trellis.demo.share.Standalone#head}
     */
    public static void start(Bundle bundle, String demoStyles, String head) {
        Element host = DemoWorker.isWanted() ? null : Dom.document().querySelector("[data-trellis-lesson]");
        if (host == null) {
            bundle.start();
            return;
        }
        LazyScripts.addFonts();
        LessonPage page = new LessonPage(host, bundle, demoStyles, head);
        new LessonInput(page).listen();
        page.openAddress();
    }

    void openAddress() {
        reopen();
        if (session.open(address.read(), host.attribute("data-trellis-lesson"), wasOwn())) {
            refresh();
        } else {
            // The refused address stays, so that it can be mended.
            paint();
            showFigure();
        }
    }

    void refresh() {
        paint();
        if (!session.lesson().isEmpty() || session.canUndo()) {
            markOwn(session.isOwn());
            address.write(session.fragment());
        }
        showFigure();
    }

    void paint() {
        Node markup = new LessonMarkup(session, definitions, presenting).markup(sharing.panel(), sharing.handout());
        painter.paint(markup);
        Element row = root.querySelector(".form [aria-current=step]");
        if (row != null) {
            keepInList(row);
        }
        setTitle(
                session.lesson().isEmpty()
                        ? "Lessons"
                        : RichText.plain(session.lesson().heading()));
    }

    /** Goes to a step, with its demo as its link has it. */
    void goTo(int index) {
        session.goTo(index);
        reopen();
        refresh();
        if (isReading()) {
            scrollToStart(root);
        }
    }

    void setPresenting(boolean on) {
        presenting = on;
        fullScreen(on);
        refresh();
    }

    boolean isPresenting() {
        return presenting;
    }

    boolean isReading() {
        return presenting || !session.isEditing();
    }

    /** A presenter's click: 1 is forward and −1 back. */
    void click(int direction) {
        clicks += direction;
        takeClicks();
    }

    /** The step in view, or null in an empty lesson. */
    @Nullable
    OpenedStep step() {
        return session.lesson().isEmpty() ? null : OpenedStep.of(session.step(), definitions);
    }

    @Nullable
    State linked() {
        OpenedStep step = step();
        return step == null ? null : step.state();
    }

    Element find(String selector) {
        return Objects.requireNonNull(root.querySelector(selector));
    }

    private void reopen() {
        opened = "";
    }

    private void showFigure() {
        State linked = linked();
        State wanted =
                linked == null ? null : isReading() ? StepFigure.forReader(linked) : StepFigure.forAuthor(linked);
        String key = key(wanted);
        if (!key.equals(opened)) {
            opened = key;
            settled = "";
            host.setAttribute("data-trellis-state", wanted == null ? "ready" : "busy");
            State shown = wanted != null && arrivingFromNext ? StepFigure.atEnd(wanted) : wanted;
            arrivingFromNext = false;
            figures.show(shown, isReading(), isChecking());
        }
    }

    private String key(@Nullable State state) {
        return state == null
                ? "none"
                : isReading() + state.inputs().definition().id() + isChecking() + state.fragment();
    }

    private boolean isChecking() {
        OpenedStep step = step();
        return step != null && StateReader.asksToCheck(step.step().link());
    }

    /** What an author does to the demo is done to the step. */
    private void hear(ManagedDemo demo) {
        host.setAttribute("data-trellis-state", "ready");
        State live = demo.session().state();
        boolean changed = !settled.isEmpty() && !settled.equals(live.fragment());
        settled = live.fragment();
        OpenedStep step = step();
        State linked = linked();
        if (changed && !isReading() && step != null && linked != null) {
            session.replace("the demo", StepFigure.edited(step, linked, live));
            State edited = linked();
            opened = key(edited == null ? null : StepFigure.forAuthor(edited));
            refresh();
        }
        takeClicks();
    }

    private void takeClicks() {
        while (clicks != 0) {
            ManagedDemo demo = figures.current();
            State linked = linked();
            if (demo != null && demo.isBusy()) {
                return;
            }
            int direction = clicks > 0 ? 1 : -1;
            int next = session.index() + direction;
            clicks -= direction;
            if (demo != null
                    && linked != null
                    && (direction > 0
                            ? StepFigure.advance(demo.session())
                            : StepFigure.retreat(demo.session(), linked))) {
                demo.refresh();
            } else if (next >= 0 && next < session.lesson().size()) {
                arrivingFromNext = direction < 0;
                goTo(next);
            }
        }
    }

    /** The mark outlives a reload and the Back button, and is no part of a copied address. */
    @JSBody(params = "own", script = """
            try { if ((history.state === 'draft') !== own) history.replaceState(own ? 'draft' : null, ''); } catch (sandboxed) {}
            """)
    private static native void markOwn(boolean own);

    @JSBody(script = "return history.state === 'draft';")
    private static native boolean wasOwn();

    /** Scrolls the list of steps as little as it must, and never the page. */
    @JSBody(params = "row", script = """
            var list = row.closest('ol'), lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
            list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
            """)
    private static native void keepInList(Element row);

    @JSBody(params = "title", script = "document.title = title + ' · Trellis';")
    private static native void setTitle(String title);

    @JSBody(params = "root", script = "scrollTo(0, 0); root.scrollTop = root.querySelector('.story').scrollTop = 0;")
    private static native void scrollToStart(Element root);

    /** Where full screen is refused, the style sheet still fills the window. Space must not press the button again. */
    @JSBody(params = "on", script = """
            var asked = on ? document.fullscreenEnabled && document.documentElement.requestFullscreen()
                : document.fullscreenElement && document.exitFullscreen();
            if (on) document.activeElement.blur();
            if (asked) asked['catch'](function () {});
            """)
    private static native void fullScreen(boolean on);
}
