package trellis.browser;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.browser.dom.LazyScripts;
import trellis.browser.dom.Painter;
import trellis.browser.dom.Script;
import trellis.browser.worker.RenderScheduler;
import trellis.demo.DemoDefinition;
import trellis.demo.Inputs;
import trellis.demo.session.DemoMarkup;
import trellis.demo.session.DisplayState;
import trellis.demo.session.Frame;
import trellis.demo.session.Request;
import trellis.demo.session.Session;
import trellis.notation.Notation;
import trellis.plot.Node;

/** A session on a page. After anything changes it, {@link #refresh} gets its frame and paints it. */
final class LiveDemo {
    /** Enough to open a link, and to draw its picture at each size that is tried. */
    private static final int HURRIED_PASSES = 6;

    /** Progress shows only once work has taken this long, and is painted no more often. */
    private static final int PROGRESS_MILLISECONDS = 250;

    /** While a drag's pictures come quicker than this, the controls are painted with them and not also before. */
    private static final int SOON_MILLISECONDS = 50;

    final Element host;
    final Element root;
    final PictureSize picture;
    final Session session;
    final DisplayState display = new DisplayState();
    final Player player = new Player(this);

    /** Puts the markup on the page. A lesson has a {@link Glider} do it. */
    Consumer<Node> output;

    /** Says whether another script will draw the present state. See {@link Handover}. */
    BooleanSupplier awaitsScript = () -> false;

    /** Runs once, when the first link has been opened. */
    Runnable whenOpened = () -> {};

    private final RenderScheduler runners = new RenderScheduler();
    private final NextTask nextTask = new NextTask();

    private final Highlights highlights;
    private final List<Bundle.Listeners> extras;
    private final Consumer<String> linkListener;
    private JSObject lifetime = Dom.lifetime();
    private String announced = "";
    private boolean busy;
    private boolean stopped;

    /** The pointer is holding a slider or a handle. */
    private boolean held;

    private Request.Detail whileHeld = Request.Detail.FLEETING;

    private @Nullable Inputs painted;

    /** When the demo last became busy, and how long its last picture took. */
    private double askedAt;

    private double lastWait;

    /** The share of the work that is done, and the timer that will show it, or 0. */
    private String progress = "";

    private int progressTimer;

    /** The picture has a new size. Its legend and formula may change with that, and so change its room again. */
    private boolean resized;

    private @Nullable Runnable whenShown;

    LiveDemo(
            Element host,
            Painter painter,
            DemoDefinition definition,
            List<Bundle.Listeners> extras,
            Consumer<String> linkListener) {
        this.extras = extras;
        this.host = host;
        this.output = painter::paint;
        this.root = painter.root();
        this.picture = new PictureSize(root);
        this.highlights = new Highlights(root);
        this.session = new Session(definition);
        this.linkListener = linkListener;
        LinkResolver links = new LinkResolver();
        painter.completeLinks(link -> links.complete(link, isGuest() || Dom.isFramed()));
        display.ownsPage = host.hasAttribute("address");
        display.hasSite = !Script.root().isEmpty();
        display.inNotes = LinkResolver.isInNotes();
        paint();
        resume();
    }

    void open(String link, @Nullable Notation preferred) {
        session.open(link, preferred);
        Runnable first = whenOpened;
        whenOpened = () -> {};
        if (session.isChecking() && display.isAlone(session.state().framing())) {
            whenShown = () -> Sharing.open(this, "checker", "");
        }
        first.run();
        paint();
        measure();
        Element tab = root.querySelector(".presets [aria-current=true]");
        if (tab != null) {
            Dom.centreInRow(tab);
        }
        resized = true;
        if (busy || session.frame().steps() > 0) {
            refresh();
        } else {
            busy = true;
            nextTask.set(this::refresh);
        }
    }

    void resume() {
        stopped = false;
        lifetime = Dom.lifetime();
        Commands commands = new Commands(this);
        commands.listen(lifetime);
        new Keys(this, commands).listen(lifetime);
        new Pointers(this).listen(lifetime);
        highlights.listen(lifetime);
        for (Bundle.Listeners extra : extras) {
            extra.listen(this, lifetime);
        }
        // Deferred, since changing the layout inside the observer's own callback is reported as an error.
        Dom.observe(lifetime, "Resize", picture.stage(), entry -> Dom.nextFrame(time -> fit()));
        Dom.during(lifetime, Dom.global(), "message", event -> player.followDeck(Dom.text(event)));
        if (busy) {
            refresh();
        }
    }

    void stop() {
        stopped = true;
        followProgress("");
        nextTask.cancel();
        held = false;
        display.editorRests = "";
        session.play(false);
        Dom.end(lifetime);
        runners.cancel();
    }

    void refresh() {
        Request.Detail detail = display.numbersOpen ? Request.Detail.NEARBY : held ? whileHeld : Request.Detail.NONE;
        Request request = new Request(
                session.state(),
                picture.width(),
                picture.height(),
                session.quiz().stage(),
                detail);
        askedAt = busy ? askedAt : Dom.now();
        busy = true;
        nextTask.cancel();
        // A frame or a timer may still ask after the element has gone, and would leave a worker behind.
        if (stopped) {
            return;
        }
        if (awaitsScript.getAsBoolean()) {
            runners.cancel();
            receive(Frame.working(0));
        } else {
            runners.submit(request, this::receive);
        }
        player.follow();
        announceStatus();
    }

    /** Changes the page around the picture at once, and acts when the new frame is there too. */
    void refreshThen(Runnable action) {
        whenShown = action;
        refresh();
        if (busy) {
            paint();
        }
    }

    /** Acts once one of the {@link LazyScripts} is there, or tells the reader that it is not. */
    void withScript(String part, Event.Listener loaded) {
        LazyScripts.load(part, loaded, failed -> {
            session.report("Part of this page could not be loaded. Check the connection, and try again.");
            refresh();
        });
    }

    /** Finishes light work at once, for a page that is about to be printed. */
    void hurry() {
        for (int pass = 0; busy && pass < HURRIED_PASSES; pass++) {
            nextTask.hurry();
            runners.hurry();
        }
    }

    /** Out of sight it neither plays nor keeps an idle worker. */
    void rest() {
        player.pause();
        if (!busy) {
            runners.cancel();
        }
    }

    /** @param detail for the frames of this drag, unless More is open */
    void hold(Request.Detail detail) {
        held = true;
        boolean unfolded = root.querySelector("details[open], .pages") != null;
        whileHeld = unfolded ? Request.Detail.UNFOLDED : detail;
    }

    /** Ends a drag, if there was one, and brings back what was left out during it. */
    void release() {
        if (held) {
            held = false;
            display.editorRests = "";
            session.endGesture();
            refresh();
        }
    }

    boolean isHeld() {
        return held;
    }

    boolean isBusy() {
        return busy;
    }

    /** Lays out again if the room has changed. */
    private void fit() {
        if (measure()) {
            resized = true;
            refresh();
        }
    }

    private void receive(Frame frame) {
        busy = frame.isWorking();
        followProgress(frame.progress());
        boolean pictureIsNear = held && lastWait < SOON_MILLISECONDS;
        if (busy && !frame.hasPicture() && (pictureIsNear || session.state().inputs() == painted)) {
            return;
        }
        lastWait = frame.hasPicture() ? Dom.now() - askedAt : lastWait;
        if (busy) {
            session.preview(frame);
        } else if (session.show(frame)) {
            refresh();
            return;
        }
        paint();
        if (!busy && resized) {
            busy = true;
            nextTask.set(this::checkRoom);
        } else if (!busy) {
            settle();
        }
    }

    private void followProgress(String done) {
        progress = done;
        if (done.isEmpty()) {
            Dom.cancel(progressTimer);
            progressTimer = 0;
            display.progress = "";
        } else if (progressTimer == 0) {
            progressTimer = Dom.after(PROGRESS_MILLISECONDS, event -> {
                progressTimer = 0;
                display.progress = progress;
                paint();
            });
        }
    }

    private void checkRoom() {
        if (measure()) {
            refresh();
        } else {
            resized = false;
            picture.settle();
            busy = false;
            settle();
        }
    }

    private void announceStatus() {
        String status = busy ? "busy" : session.failure().isEmpty() ? "ready" : "error";
        if (!status.equals(host.attribute("data-trellis-state"))) {
            host.setAttribute("data-trellis-state", status);
        }
    }

    private void settle() {
        announceStatus();
        if (session.quiz().stage().isOpen()) {
            // Fetched while the student works, so that the mark comes at once.
            LazyScripts.load("marker", loaded -> {}, failed -> {});
        }
        Runnable action = whenShown;
        whenShown = null;
        if (action != null) {
            action.run();
        }
        String fragment = session.fragment();
        if (!held) {
            linkListener.accept(fragment);
        }
        if (!fragment.equals(announced)) {
            announced = fragment;
            Dom.fire(host, "trellis-change", session.definition().id() + ".html#" + fragment);
        }
    }

    void paint() {
        painted = session.state().inputs();

        if (isGuest()) {
            display.link = Script.publicPage(session.definition().id()) + "#"
                    + Sharing.state(session).fragment();
        }
        output.accept(new DemoMarkup(session, display).markup());
        Dom.markOverflow(root.querySelector(".pages"));
        highlights.renew();
    }

    private boolean isGuest() {
        return display.isGuest(session.state().framing());
    }

    private boolean measure() {
        return picture.measure(display, this::paint);
    }
}
