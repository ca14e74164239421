package trellis.browser;

import org.teavm.jso.JSBody;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.browser.dom.Script;
import trellis.browser.worker.RenderScheduler;
import trellis.demo.State;
import trellis.demo.quiz.QuizStage;
import trellis.demo.session.Request;
import trellis.demo.session.Session;
import trellis.demo.share.Figure;
import trellis.demo.share.Subject;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** Opens a dialog, such as that of Link, Embed, Save and QR, on a demo's present state. */
final class Sharing {
    private Sharing() {}

    /** The state for a link that leaves this page, with the last step given as its number. */
    static State state(Session session) {
        State state = session.state();
        return state.with(state.framing().shared()).with(state.cursor().at(Math.max(1, session.step())));
    }

    /** Loads one of the scripts that take a {@link DialogHost}, and opens its dialog. */
    static void open(LiveDemo live, String part, String tab) {
        live.player.pause();
        live.withScript(part, loaded -> show(live, part, tab));
    }

    static void setHomework(LiveDemo live) {
        if (live.display.hasSite) {
            open(live, "homework", "");
        } else {
            live.session.report("A saved page cannot set homework. Open this demo on the Trellis site, or in its "
                    + "offline copy, and press Homework there.");
        }
    }

    /** The link holds all the data, so it is written only now. */
    static void openInWorkbench(LiveDemo live) {
        live.player.pause();
        RenderScheduler scheduler = new RenderScheduler();
        Request request =
                new Request(state(live.session), Figure.WIDTH, Figure.HEIGHT, QuizStage.OFF, Request.Detail.MODEL);
        scheduler.submit(request, frame -> {
            if (frame.isWorking()) {
                return;
            }
            scheduler.cancel();
            if (frame.isFailure()) {
                live.session.report(String.valueOf(frame.failure().getMessage()));
                live.refresh();
            } else {
                Script.openWorkbench(
                        frame.workbenchLink() + request.state().framing().notationSetting());
            }
        });
    }

    /** The dialog has its own runner, so that its requests and the picture's never replace each other. */
    private static void show(LiveDemo live, String part, String tab) {
        if (hasDialog(live.root)) {
            return;
        }
        RenderScheduler runners = new RenderScheduler();
        DialogHost.Frames frames = (detail, receiver) -> runners.submit(
                Request.still(state(live.session), Figure.WIDTH, Figure.HEIGHT, Request.Detail.valueOf(detail)),
                frame -> receiver.receive(NodeCodec.encode(frame.node())));
        DialogHost.Changer changer = pairs -> {
            live.session.apply(pairs);
            live.refresh();
            return subject(live);
        };
        run(part, live.root, tab, subject(live), frames, changer, closed -> runners.cancel());
    }

    private static String subject(LiveDemo live) {
        Node subject = Subject.of(state(live.session)).node();
        return NodeCodec.encode(subject.flag("askable", live.session.frame().hasFormula()));
    }

    /** A dialog stands after the demo's root. */
    @JSBody(params = "root", script = "return !!root.nextSibling;")
    static native boolean hasDialog(Element root);

    @JSBody(
            params = {"part", "root", "tab", "subject", "frames", "changer", "closed"},
            script = """
            trellisParts[part](trellisSettings,
                {root: root, tab: tab, subject: subject, bundle: String(trellisBundle), request: frames,
                change: changer, closed: closed});
            """)
    private static native void run(
            String part,
            Element root,
            String tab,
            String subject,
            DialogHost.Frames frames,
            DialogHost.Changer changer,
            Event.Listener closed);
}
