package trellis.browser;

import org.teavm.jso.JSBody;
import trellis.browser.dom.Element;
import trellis.browser.dom.LazyScripts;
import trellis.browser.dom.Script;
import trellis.demo.Inputs;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/**
 * Passes a page's demo from its first script to the one with every figure, once the reader opens a light figure that
 * the first lacks. A worker could draw it, but each picture would then come a frame later.
 */
public final class Handover {
    /** For the first script. */
    public static final Bundle.Listeners GIVING = (live, lifetime) -> live.awaitsScript = new Handover(live)::begin;

    private final LiveDemo live;
    private boolean loading;

    /** The script could not be had, so a worker draws. */
    private boolean failed;

    private Handover(LiveDemo live) {
        this.live = live;
    }

    /** Says whether the present state must wait for the other script, and if so fetches it. */
    private boolean begin() {
        if (!isWanted()) {
            return false;
        }
        if (!loading) {
            loading = true;
            LazyScripts.load(Script.WHOLE, loaded -> finish(), failure -> {
                failed = true;
                live.refresh();
            });
        }
        return true;
    }

    /** Full screen, a dialog and a drag all belong to elements that a handover would replace. */
    private boolean isWanted() {
        Inputs inputs = live.session.state().inputs();
        return inputs.definition().demo().wantsWholeScript(inputs)
                && !failed
                && live.display.ownsPage
                && !live.display.presenting
                && !live.isHeld()
                && !Sharing.hasDialog(live.root);
    }

    private void finish() {
        loading = false;
        if (!isWanted()) {
            live.refresh();
            return;
        }
        Node handover = Node.of("handover")
                .flag("numbers", live.display.numbersOpen)
                .flag("focus", live.root.querySelector(":focus") != null)
                .add(live.session.record());
        start(live.host, NodeCodec.encode(handover), Script.root() + Script.setting(Script.WHOLE));
    }

    @JSBody(
            params = {"host", "handover", "address"},
            script = """
            host.trellisLife(false);
            trellisParts.whole(Object.assign({}, trellisSettings, {whole: '', address: address, host: host, handover: handover}));
            """)
    private static native void start(Element host, String handover, String address);
}
