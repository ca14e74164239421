package trellis.demo.session;

import java.util.function.Predicate;
import java.util.function.Supplier;
import trellis.demo.Caption;
import trellis.demo.Editor;
import trellis.demo.Presentation;
import trellis.demo.Preset;
import trellis.demo.State;
import trellis.demo.link.Framing;
import trellis.demo.quiz.Quiz;
import trellis.demo.quiz.QuizStage;
import trellis.notation.Symbols;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** The whole of a live demo as markup. Each part keeps its place even when empty, so that updates keep the focus. */
public final class DemoMarkup {
    private final Session session;
    private final DisplayState display;
    private final Frame frame;
    private final Preset preset;
    private final Presentation presentation;
    private final Framing framing;

    public DemoMarkup(Session session, DisplayState display) {
        this.session = session;
        this.display = display;
        this.frame = session.frame();
        this.preset = session.state().inputs().preset();
        this.presentation = session.state().inputs().presentation();
        this.framing = session.state().framing();
    }

    public Node markup() {
        DisplayState.Layout layout = display.layout(framing);
        boolean compact = layout == DisplayState.Layout.COMPACT;
        boolean fitted = display.isFitted(framing);
        String classes = compact ? "compact" : layout == DisplayState.Layout.WIDE ? "wide" : "stacked";
        classes += (display.isGuest(framing) ? " embed" : "")
                + (display.presenting ? " presenting " : " ")
                + framing.theme();
        Symbols symbols = session.state().symbols();
        Node editor = symbols.during(this::editor);
        classes += editor.has("hidden") ? "" : display.beganBlank ? " editing own" : " editing";
        // The element's children, a still, show until slow work gives its first frame.
        boolean starting = !display.ownsPage && isAwaited();
        // In a low frame the transport takes its turn in the dock.
        boolean docked = compact && !display.hasRoom(460, 460);
        boolean asked = !session.state().cursor().formula().isEmpty();
        int formulaHeight = (compact ? 620 : 590) - (isHidden("caption") ? 50 : 0);
        boolean formula = !fitted || (asked ? display.hasRoom(440, 600) : display.hasRoom(formulaHeight, 800));
        boolean hasFormula = frame.hasFormula() || isAwaited();
        boolean worked = hasFormula && (framing.quiz() || (formula && !isHidden("formula")));
        classes += worked && framing.quiz() ? " asking" : "";
        classes += hasFormula && display.isAlone(framing) ? " setting" : "";
        SidePanel side = new SidePanel(session, display);
        if (!editor.has("hidden") && !compact) {
            editor.set("data-beside", side.names());
        }
        Node transport = transport();
        // An author's own words are worth some of the picture's room.
        boolean authored = !(framing.title() + framing.caption()).isEmpty();
        boolean captioned = !fitted || authored || display.hasRoom(480, 560);
        String setting =
                preset.id() + framing.theme() + framing.notationSetting() + framing.title() + (fitted ? "!" : "");
        return Node.of("div", "root " + classes + (docked ? " low" : "") + (starting ? " starting" : ""))
                .set("role", "group")
                .set(
                        "aria-label",
                        session.definition().title() + ": "
                                + RichText.plain(session.state().title()))
                // Or the element's own title would be a tooltip over all of it.
                .set("title", "")
                .add(display.cache.part("the presets", setting, this::presets))
                .add(caption(
                                captioned,
                                name -> name.equals("quiz")
                                        ? worked
                                        : name.equals("play")
                                                ? frame.steps() != 1 && !isHidden("transport")
                                                : side.offers(name, compact))
                        .flag("hidden", isHidden("caption")))
                .add(alerts(compact))
                .add(Node.of("div", "show").add(frame.legend()).add(stage()).add(docked ? Node.of("div") : transport))
                .add(editor)
                .add(working().flag("hidden", !worked))
                .add(symbols.during(() -> compact
                        ? side.dock(docked && !transport.has("hidden") && frame.steps() > 1 ? transport : null)
                        : side.column()))
                .add(Node.of("p", "printed")
                        .add(display.isGuest(framing) ? open().add(": " + display.link) : Node.text("")))
                .add(Node.of("p", "spoken")
                        .set("role", "status")
                        .add(session.isPlaying() ? "Playing." : frame.isFleeting() ? "" : frame.description()))
                .add(Node.of(starting ? "slot" : "div").flag("hidden", !starting));
    }

    /** Before the first frame, room is kept for the parts that most have, so that it is seldom drawn twice. */
    private boolean isAwaited() {
        return frame.steps() == 0 && session.failure().isEmpty();
    }

    private boolean isHidden(String part) {
        return session.state().cursor().hidden().contains(part);
    }

    /** The page has the editor unless its link hides it. An embed has it only if it names its parameter. */
    private Node editor() {
        Editor editor = session.editor();
        Node place = Node.of("div", "editor");
        if (editor == null) {
            return place.flag("hidden", true);
        }
        String name = editor.parameter().name();
        String blank = State.of(session.definition(), preset).inputs().text(editor.parameter());
        display.beganBlank = preset.isBlank()
                && (display.beganBlank
                        || session.state().inputs().text(editor.parameter()).equals(blank));
        return !isHidden(name)
                        && (!display.isFitted(framing)
                                || session.state().controls().contains(name))
                ? place.add(form(editor))
                : place.flag("hidden", true);
    }

    private Node form(Editor editor) {
        Supplier<Node> form = () -> editor.markup(session.state().inputs(), session.mistake());
        return display.editorRests.isEmpty() || session.mistake() != null
                ? form.get()
                : display.cache.part("the editor", display.editorRests, form);
    }

    private Node presets() {
        Node tabs = Node.of("nav", "presets").set("aria-label", "Presets");
        if (display.isFitted(framing)) {
            return tabs.flag("hidden", true);
        }
        for (Preset other : session.definition().presets()) {
            tabs.add(tab(other, other.number() + " "));
        }
        for (Preset blank : session.definition().blanks()) {
            tabs.add(tab(blank, "+ ").set("class", "blank"));
        }
        return tabs;
    }

    private Node tab(Preset other, String mark) {
        String theme = framing.theme().isEmpty() ? "" : "&theme=" + framing.theme();
        Node tab = Node.of("a")
                .set("href", "#preset=" + other.id() + theme + framing.notationSetting())
                .set("aria-current", other == preset);
        String own = other == preset ? framing.titleMarkup() : "";
        tab.add(Node.of("span").add(mark));
        return own.isEmpty() ? tab.add(other.title()) : RichText.html(tab, own);
    }

    /** A caption for which the screen has no room is still printed. */
    private Node caption(boolean onScreen, Predicate<String> offered) {
        Node link = captionLink();
        String text = Caption.of(session.state(), frame.trueClaims(), offered);
        // It keeps the room of the preset's own, so that a slider does not move under the finger as a claim goes.
        if (!frame.isFleeting() || display.fullCaption.isEmpty()) {
            display.fullCaption = preset.isBlank()
                    ? text
                    : Caption.of(State.of(session.definition(), preset).with(framing), null, offered);
        }
        String full = display.fullCaption;
        String classes = onScreen ? "caption" : "caption printed";
        String key = classes
                + (framing.embed() ? "!" : "")
                + link.get("href")
                + link.get("data-anchor")
                + framing.title()
                + text
                + full;
        return display.cache.part(
                "the caption",
                key,
                () -> Node.of("p", classes)
                        .set("data-room", RichText.plain(full) + " " + link.words())
                        .add(Caption.html(framing.titleMarkup(), text + " ").add(link)));
    }

    private Node captionLink() {
        if (!framing.notes().isEmpty()) {
            return Node.of("a").set("href", framing.notes()).add("Back to the notes");
        }
        String section = presentation.section();
        String anchors = "fig-" + session.definition().id() + "-" + preset.id() + ",sec-" + section.replace('.', '-');
        return display.inNotes
                ? open()
                : Node.of("a")
                        .set("data-anchor", anchors)
                        .add(section.startsWith("13") ? "Notes §" + section : "Notes");
    }

    private Node open() {
        return Node.of("a").set("href", display.link).add("Open this demo");
    }

    /** A dock has no room for a refusal beside its field. */
    private Node alerts(boolean docked) {
        Node alerts = Node.of("div", "alerts");
        String refusals = docked ? session.notes().refusals() : "";
        String text = (session.failure() + " " + String.join(" ", session.messages()) + refusals).trim();
        if (!text.isEmpty()) {
            alerts.add(Node.of("p").set("role", "alert").add(text));
            alerts.add(
                    session.failure().isEmpty()
                            ? Buttons.icon("dismiss", "Dismiss", Buttons.CLOSE)
                            : Buttons.worded("undo", "Undo"));
        }
        return alerts;
    }

    private Node stage() {
        Node picture = Node.of("div", session.failure().isEmpty() ? "picture" : "picture stale")
                .set("tabindex", 0)
                .set("role", "group")
                .set("aria-label", "Picture. Arrow keys step, and Space plays.")
                .flag("hidden", display.numbersOpen)
                .add(frame.picture());
        Node numbers = Node.of("div", "tables")
                .set("tabindex", 0)
                .set("role", "group")
                .set("aria-label", "The picture’s numbers")
                .flag("hidden", !display.numbersOpen)
                .add(Node.of("p").add(frame.description()))
                .add(frame.numbers());
        Node progress = Node.of("progress").set("aria-label", "Working").set("value", display.progress);
        return Node.of("div", "stage")
                .add(picture)
                .add(numbers)
                .add(progress.flag("hidden", display.progress.isEmpty()));
    }

    private Node transport() {
        boolean hidden = (frame.steps() < 2 && !isAwaited()) || isHidden("transport");
        String key = (session.isPlaying() ? "playing " : "") + (hidden ? "hidden " : "") + session.step() + " "
                + frame.steps() + " " + frame.stepLabel();
        return display.cache.part("the transport", key, () -> transport(hidden));
    }

    private Node transport(boolean hidden) {
        boolean playing = session.isPlaying();
        display.longestStepLabel = Math.max(
                display.longestStepLabel, RichText.plain(frame.stepLabel()).length());
        Node position = Node.of("span", "position").set("data-room", "n".repeat(display.longestStepLabel));
        Node buttons = display.cache.part("the step buttons", playing ? "playing" : "", () -> stepButtons(playing));
        return Node.of("div", "transport")
                .flag("hidden", hidden)
                .addAll(buttons.children())
                .add(Node.of("input")
                        .set("type", "range")
                        .set("name", "step")
                        .set("aria-label", "Step")
                        .set("aria-valuetext", RichText.plain(frame.stepLabel()))
                        .set("min", 1)
                        .set("max", frame.steps())
                        .set("value", session.step()))
                .add(position.add(RichText.html(Node.of("span"), frame.stepLabel())));
    }

    private static Node stepButtons(boolean playing) {
        return Node.of("div")
                .add(Buttons.icon("first", "First step", Buttons.FIRST))
                .add(Buttons.icon("back", "Step back", Buttons.BACK))
                .add(Buttons.icon("play", playing ? "Pause" : "Play", playing ? Buttons.PAUSE : Buttons.PLAY))
                .add(Buttons.icon("forward", "Step forward", Buttons.FORWARD))
                .add(Buttons.icon("last", "Last step", Buttons.LAST));
    }

    private Node working() {
        Quiz quiz = session.quiz();
        Node bar = display.cache.part(
                "the quiz", quiz.stage().name() + (quiz.hasHint() ? "?" : "") + quiz.verdict(), () -> quizBar(quiz));
        Node slip = session.state().symbols().during(() -> RichText.html(Node.of("p", "slip"), quiz.slip()));
        return Node.of("div", "working")
                .add(frame.formula())
                .add(slip.set("role", "status"))
                .add(bar);
    }

    private static Node quizBar(Quiz quiz) {
        boolean on = quiz.stage() != QuizStage.OFF;
        boolean open = quiz.stage().isOpen();
        return Node.of("div", "quiz")
                .add(Node.of("span").set("role", "status").add(quiz.verdict()))
                .add(Buttons.worded("check", "Check").flag("hidden", !open))
                .add(Buttons.worded(open ? "hint" : "next", quiz.hasHint() ? "Hint" : open ? "Answer" : "Next")
                        .flag("hidden", !on))
                .add(Buttons.worded("quiz", "Quiz me").set("aria-pressed", on))
                .add(Buttons.worded("homework", "Homework"));
    }
}
