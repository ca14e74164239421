package trellis.browser;

import trellis.browser.dom.Element;
import trellis.browser.dom.Script;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** The other end of a {@link Handover}: carries on from where the page's first script left off. */
public final class Takeover {
    /** For the script with every figure. */
    public static final Bundle.Listeners TAKING = (live, lifetime) -> {
        if (live.session.frame().steps() == 0 && !Script.setting("handover").isEmpty()) {
            live.whenOpened = () -> resume(live, NodeCodec.decode(Script.setting("handover")));
        }
    };

    private Takeover() {}

    private static void resume(LiveDemo live, Node handover) {
        live.session.resume(handover.child(0));
        live.display.numbersOpen = handover.has("numbers");
        live.paint();
        Element tab = live.root.querySelector(".presets [aria-current=true]");
        if (tab != null && handover.has("focus")) {
            tab.focus();
        }
    }
}
