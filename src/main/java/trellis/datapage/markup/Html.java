package trellis.datapage.markup;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trellis.datapage.fit.PlanForm;
import trellis.fitting.Setting;
import trellis.plot.Node;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** Small pieces of markup. A button names its command in {@code data-do}, and a field in {@code name}. */
final class Html {
    private Html() {}

    static Node text(String tag, String words) {
        return Node.of(tag).add(words);
    }

    static Node note(String words) {
        return Node.of("p", "note").add(words);
    }

    static Node rich(String tag, String markup) {
        return RichText.html(Node.of(tag), markup);
    }

    static Node button(String command, String value) {
        return Node.of("button").set("type", "button").set("data-do", command).set("value", value);
    }

    static Node button(String command, String value, String label) {
        return button(command, value).add(label);
    }

    /** A button that is a small card. */
    static Node card(String command, String value, String title, String line) {
        return button(command, value).set("class", "card").add(text("b", title)).add(text("span", line));
    }

    static Node labelled(String label, Node field) {
        return Node.of("label", "control")
                .add(rich("span", label).set("class", "name"))
                .add(field);
    }

    /** A titled part of the report. */
    static Node section(String title) {
        return Node.of("div").add(text("h3", title));
    }

    static Node setting(PlanForm form, Setting setting) {
        if (!setting.choices().isEmpty()) {
            Map<String, String> choices = new LinkedHashMap<>();
            setting.choices().forEach(word -> choices.put(word, word));
            return menu(setting.label(), setting.key(), form.text(setting), choices);
        }
        return labelled(
                setting.label(),
                Node.of("input", "number")
                        .set("name", setting.key())
                        .set(
                                "inputmode",
                                setting == Setting.PERIOD || setting == Setting.SECOND_PERIOD ? "decimal" : "numeric")
                        .set("autocomplete", "off")
                        .set("placeholder", setting.isSize() ? "by BIC" : "")
                        .set("aria-invalid", form.isRefused(setting))
                        .set("value", form.text(setting)));
    }

    /** A menu whose options are numbered from 0. */
    static Node menu(String label, String name, int chosen, List<String> options) {
        Map<String, String> numbered = new LinkedHashMap<>();
        options.forEach(option -> numbered.put(Integer.toString(numbered.size()), option));
        return menu(label, name, Integer.toString(chosen), numbered);
    }

    /** {@code options} maps each value to its words. */
    static Node menu(String label, String name, String chosen, Map<String, String> options) {
        Node menu = Node.of("select").set("name", name).set("value", chosen).set("data-options", options.size());
        options.forEach((value, words) -> menu.add(text("option", words).set("value", value)));
        return labelled(label, menu);
    }

    /** A real file input, under a label that looks like a button. */
    static Node chooser(String command, String label) {
        return Node.of("label", "chooser")
                .add(label)
                .add(Node.of("input").set("type", "file").set("data-file", command));
    }

    static Node picture(Scene scene, String description) {
        return scene.svg().set("role", "img").set("aria-label", description);
    }

    /** A table that scrolls sideways, by keyboard too, where it is too wide. */
    static Node table(String name, Node head, Node body) {
        return Node.of("div", "scroller")
                .set("tabindex", 0)
                .set("role", "group")
                .set("aria-label", name)
                .add(Node.of("table")
                        .add(text("caption", name))
                        .add(Node.of("thead").add(head))
                        .add(body));
    }

    static Node heading(String scope, String words) {
        return text("th", words).set("scope", scope);
    }

    static Node columns(Node main, Node side) {
        return Node.of("div", "columns").add(main).add(side);
    }

    static String count(int number, String thing) {
        return Numerals.count(number) + " " + thing + (number == 1 ? "" : "s");
    }
}
