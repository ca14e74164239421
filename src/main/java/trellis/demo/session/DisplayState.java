package trellis.demo.session;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.demo.link.Framing;
import trellis.plot.Node;

/** How the page holds a demo at the moment. None of it goes into a link. */
public final class DisplayState {
    /** Arrangements of the picture and its controls. */
    public enum Layout {
        /** Controls beside the picture. */
        WIDE,
        /** Controls below the picture, on a page that scrolls. */
        STACKED,
        /** A small frame that cannot scroll: controls take turns in a strip. */
        COMPACT
    }

    /** The demo is the page: it lists the presets and keeps the address. */
    public boolean ownsPage;

    /** The demo stands in the chapter notes, so its caption has no need to lead there. */
    public boolean inNotes;

    /** The demo is a step of a lesson. */
    public boolean inLesson;

    /** The site's other pages can be reached, as they cannot from every saved file. */
    public boolean hasSite = true;

    /** The address of this state on the demo's own page, for a guest. */
    public String link = "";

    /** The room that the demo has, in units of a sixteenth of its type size. */
    public int width = 1200;

    public int height = 640;
    public boolean presenting;
    public boolean numbersOpen;

    /** While a slider is dragged with the editor's constants out of view, a name for that drag; else "". */
    public String editorRests = "";

    /** Which of a compact layout's controls are in its strip. */
    public int dockPage;

    /** The share of slow work that is done, or "" when there is none. */
    public String progress = "";

    final MarkupCache cache = new MarkupCache();

    /** The last worked-out control of each parameter, which stands in while a drag's frames leave it out. */
    final Map<String, Node> workedOut = new LinkedHashMap<>();

    /** The preset's own caption, whose room is kept. A drag does not change it. */
    String fullCaption = "";

    /** The controls under More, as they were last shown. */
    @Nullable
    Node more;

    /** The most characters that the step's label has had, so that the slider beside it holds still. */
    int longestStepLabel;

    /** Whether the reader began this model from a blank, and did not come to it by a link. */
    boolean beganBlank;

    /** Whether the demo is inside someone else's page. */
    public boolean isGuest(Framing framing) {
        return !ownsPage || framing.embed();
    }

    /** Whether it is on its own page, where homework is set and a link may open a dialog, and not put before readers. */
    public boolean isAlone(Framing framing) {
        return !inLesson && !isFitted(framing);
    }

    /** Whether it must fit its room, with nothing to scroll. */
    boolean isFitted(Framing framing) {
        return presenting || isGuest(framing);
    }

    Layout layout(Framing framing) {
        if (isFitted(framing)) {
            return width >= 860 && height >= 440 ? Layout.WIDE : Layout.COMPACT;
        }
        return width >= 800 ? Layout.WIDE : Layout.STACKED;
    }

    /** The picture comes first: each other part of a fitted demo shows only from the height at which both fit. */
    boolean hasRoom(int heightIfWide, int heightIfNarrow) {
        return height >= (width >= 600 ? heightIfWide : heightIfNarrow);
    }
}
