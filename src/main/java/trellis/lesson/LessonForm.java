package trellis.lesson;

import static trellis.lesson.LessonMarkup.button;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.DemoDefinition;
import trellis.demo.Preset;
import trellis.demo.State;
import trellis.demo.link.Framing;
import trellis.demo.share.Subject;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** The column in which a lesson is edited: its list of steps, and the words and controls of the one in view. */
record LessonForm(LessonSession session, List<DemoDefinition> definitions) {
    Node markup() {
        boolean empty = session.lesson().isEmpty();
        return Node.of("div", "form")
                .add(ownership())
                .add(field(
                                "input",
                                "lesson-title",
                                "Title of the lesson",
                                session.lesson().title(),
                                "Lesson")
                        .flag("hidden", empty))
                .add(list())
                .add(arranging().flag("hidden", empty))
                .add(empty ? Node.of("div") : step(OpenedStep.of(session.step(), definitions)))
                .add(adding())
                .add(Node.of("details")
                        .flag("hidden", empty || session.presets().isEmpty())
                        .add(Node.of("summary").add("Our lessons"))
                        .add(empty ? Node.of("div") : LessonMarkup.presets(session)));
    }

    private Node ownership() {
        return Node.of("p", "copy")
                .flag("hidden", !session.isBesideDraft() || session.lesson().isEmpty())
                .add("This is a copy, kept in this page’s address. Your own lesson is untouched. ")
                .add(button("collect", "Add these steps to it"));
    }

    private Node list() {
        Node list = Node.of("ol");
        for (int i = 0; i < session.lesson().size(); i++) {
            OpenedStep step = OpenedStep.of(session.lesson().steps().get(i), definitions);
            Node row = button("go", "")
                    .set("value", i)
                    .set("aria-current", i == session.index() ? "step" : "false")
                    .add(Node.of("b").add((i + 1) + " "))
                    .add(RichText.html(Node.of("span"), step.title()))
                    .add(Node.of("em").add(step.problem().isEmpty() ? "" : "check its link"));
            list.add(Node.of("li").add(row));
        }
        return list;
    }

    private Node arranging() {
        return Node.of("div", "arranging")
                .add(button("up", "Move up").set("aria-disabled", session.index() == 0))
                .add(button("down", "Move down")
                        .set(
                                "aria-disabled",
                                session.index() == session.lesson().size() - 1))
                .add(button("duplicate", "Duplicate"))
                .add(button("remove", "Remove"));
    }

    private Node step(OpenedStep opened) {
        LessonStep step = opened.step();
        State state = opened.state();
        State preset = state == null ? null : state.with(state.framing().worded("", ""));
        String title = preset == null ? "" : RichText.plain(preset.title());
        String caption = preset == null ? "" : RichText.plain(preset.caption());
        return Node.of("div", "step")
                .add(LessonMarkup.alert(opened.problem()))
                .add(field("input", "title", "Title of this step", step.setting("title"), title))
                .add(field(
                        "textarea", "caption", "Caption, with maths between $ signs", step.setting("caption"), caption))
                .add(state == null ? Node.of("div") : offered(opened, state))
                .add(Node.of("details")
                        .flag("open", state == null)
                        .add(Node.of("summary").add("This step’s link"))
                        .add(Node.of("textarea", "address")
                                .set("name", "link")
                                .set("aria-label", "This step’s link")
                                .set("value", step.link())));
    }

    private static Node offered(OpenedStep opened, State state) {
        List<Node> chips = new ArrayList<>();
        for (String part : List.of("transport", "formula")) {
            chips.add(button("part", part.equals("formula") ? "Formula" : "Play and step")
                    .set("value", part)
                    .set("aria-pressed", !opened.hides(part)));
        }
        for (Node control : Subject.of(state).controls()) {
            chips.add(RichText.html(button("control", ""), control.words())
                    .set("value", control.get("id"))
                    .set("aria-pressed", control.has("shown")));
        }
        return Node.of("fieldset", "chips")
                .add(Node.of("legend").add("What readers get"))
                .addAll(chips);
    }

    private Node adding() {
        Node choice = Node.of("select")
                .set("name", "add")
                .set("aria-label", "Add a step")
                .add(Node.of("option").set("value", "").add("Add a step…"));
        for (DemoDefinition definition : definitions) {
            Node group = Node.of("optgroup").set("label", definition.title());
            List<Preset> presets = new ArrayList<>(definition.presets());
            presets.addAll(definition.blanks());
            for (Preset preset : presets) {
                group.add(Node.of("option")
                        .set("value", definition.id() + ".html#preset=" + preset.id())
                        .add(preset.title()));
            }
            choice.add(group);
        }
        return Node.of("div", "adding")
                .add(choice)
                .add(Node.of("textarea")
                        .set("name", "links")
                        .set("rows", 1)
                        .set("aria-label", "Links to add, one to a line")
                        .set("placeholder", "or paste links"))
                .add(button("paste", "Add"))
                .add(button("clear", "Start a new lesson")
                        .flag("hidden", session.lesson().isEmpty()));
    }

    private static Node field(String tag, String name, String label, String value, String placeholder) {
        return Node.of("label")
                .add(Node.of("span").add(label))
                .add(Node.of(tag)
                        .set("name", name)
                        .set("maxlength", name.equals("caption") ? Framing.LONGEST_CAPTION : Framing.LONGEST_TITLE)
                        .set("autocomplete", "off")
                        .set("placeholder", placeholder)
                        .set("value", value));
    }
}
