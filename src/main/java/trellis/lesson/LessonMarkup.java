package trellis.lesson;

import java.util.List;
import java.util.Map;
import trellis.demo.DemoDefinition;
import trellis.demo.link.Link;
import trellis.demo.session.Buttons;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/**
 * The lesson page as markup. A button names its action in {@code data-do}. Each part keeps its place even when empty,
 * since the demos live on inside {@code .figures}.
 */
public record LessonMarkup(LessonSession session, List<DemoDefinition> definitions, boolean presenting) {
    static Node button(String action, String label) {
        return Node.of("button").set("type", "button").set("data-do", action).add(label);
    }

    static Node icon(String action, String label, String path) {
        return Buttons.icon(action, label, path).unset("data-action").set("data-do", action);
    }

    /** A step's title and caption, and what is wrong with its link. */
    static Node words(OpenedStep step) {
        Node words = Node.of("div", "words").add(RichText.html(Node.of("h2"), step.title()));
        for (String paragraph : step.paragraphs()) {
            words.add(RichText.html(Node.of("p"), paragraph));
        }
        return words.add(alert(step.problem()));
    }

    static Node alert(String text) {
        return text.isEmpty()
                ? Node.of("div")
                : Node.of("p").set("role", "alert").add(text);
    }

    /** The whole page, with {@code sharing} inside its dialog. */
    public Node markup(Node sharing, Node handout) {
        Lesson lesson = session.lesson();
        boolean editing = session.isEditing() && !presenting;
        String mode = editing ? "editing" : presenting ? "reading presenting" : "reading";
        Node side = editing ? new LessonForm(session, definitions).markup() : reading();
        return Node.of("div", "lesson " + mode + (lesson.isEmpty() ? " empty" : ""))
                .add(bar(editing))
                .add(Node.of("p", "news").set("role", "status").add(session.message()))
                .add(lesson.isEmpty() ? welcome() : Node.of("div").flag("hidden", true))
                .add(side)
                .add(Node.of("div", "figures"))
                .add(pager().flag("hidden", editing || lesson.isEmpty()))
                .add(Node.of("dialog").set("aria-label", "Share this lesson").add(sharing))
                .add(handout);
    }

    private Node bar(boolean editing) {
        boolean empty = session.lesson().isEmpty();
        String heading = empty && session.lesson().title().isBlank()
                ? "Lessons"
                : session.lesson().heading();
        return Node.of("div", "bar")
                .add(RichText.html(Node.of("h1"), heading))
                .add(icon("undo", "Undo", Buttons.UNDO)
                        .set("aria-disabled", !session.canUndo())
                        .flag("hidden", !editing || (empty && !session.canUndo())))
                .add(icon("redo", "Redo", Buttons.REDO)
                        .set("aria-disabled", !session.canRedo())
                        .flag("hidden", !editing || (empty && !session.canRedo())))
                .add(button("edit", editing ? "Done" : "Edit")
                        .set("class", editing ? "main" : "")
                        .flag("hidden", empty || presenting || session.isEmbedded()))
                .add(button("share", "Share").flag("hidden", empty || presenting))
                .add(icon(
                                "present",
                                presenting ? "Leave full screen" : "Full screen",
                                presenting ? Buttons.CLOSE : Buttons.EXPAND)
                        .flag("hidden", empty));
    }

    private Node reading() {
        Node side = Node.of("section", "story").set("aria-live", "polite").set("tabindex", 0);
        if (session.lesson().isEmpty()) {
            return side;
        }
        String place =
                "Step " + (session.index() + 1) + " of " + session.lesson().size();
        return side.add(Node.of("p", "place").add(place)).add(words(OpenedStep.of(session.step(), definitions)));
    }

    private Node pager() {
        int size = session.lesson().size();
        int index = session.index();
        Node dots = Node.of("div", "dots");
        for (int i = 0; i < size; i++) {
            dots.add(Node.of("span", i == index ? "current" : "other"));
        }
        // One slider lies over the dashes, which in a long lesson are too narrow to be buttons.
        dots.add(Node.of("input")
                .set("type", "range")
                .set("name", "step")
                .set("aria-label", "Step")
                .set("min", 1)
                .set("max", size)
                .set("value", index + 1));
        return Node.of("nav", "pager")
                .set("aria-label", "Steps")
                .add(button("back", "Back").set("aria-disabled", index == 0))
                .add(dots)
                .add(button(index < size - 1 ? "next" : "go", index < size - 1 ? "Next" : "Start again")
                        .set("value", 0)
                        .set("class", index < size - 1 ? "main" : ""));
    }

    /** Links to the site's own lessons. */
    static Node presets(LessonSession session) {
        Node ours = Node.of("ul", "ours");
        for (Map.Entry<String, Lesson> preset : session.presets().entrySet()) {
            Node link = Node.of("a").set("href", "#" + Link.pair("preset", preset.getKey()));
            link.add(RichText.html(Node.of("b"), preset.getValue().heading()));
            ours.add(Node.of("li")
                    .add(link.add(Node.of("span").add(preset.getValue().size() + " steps"))));
        }
        return ours;
    }

    private Node welcome() {
        return Node.of("section", "welcome")
                .add(Node.of("p").add("A lesson is a few live pictures in order, each with a few words."))
                .add(presets(session))
                .add(Node.of("h2").add("Make your own"))
                .add(Node.of("p")
                        .add("Set up any demo as you want it and press ")
                        .add(Node.of("b").add("Add to lesson"))
                        .add(", or begin here."));
    }
}
