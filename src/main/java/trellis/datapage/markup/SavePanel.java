package trellis.datapage.markup;

import trellis.datapage.fit.AppliedModel;
import trellis.datapage.input.OpenedFile;
import trellis.plot.Markup;
import trellis.plot.Node;

/** The buttons that save the results, and the link when it has been asked for. */
final class SavePanel {
    private static final String[][] FILES = {
        {"csv", "Steps (CSV)"},
        {"json", "Model (JSON)"},
        {"png", "Picture (PNG)"},
        {"svg", "Picture (SVG)"},
        {"html", "Page (HTML)"}
    };

    private SavePanel() {}

    static Node of(String link, OpenedFile file, AppliedModel results, boolean offersWorkbench) {
        Node files = Node.of("div", "files").set("role", "group").set("aria-label", "Save");
        for (String[] kind : FILES) {
            files.add(Html.button("save", kind[0], kind[1]));
        }
        files.add(Html.button("share", "", "Link or embed").set("aria-expanded", !link.isEmpty()));
        if (offersWorkbench) {
            files.add(Html.button("save", "workbench", "Open in the workbench").set("class", "whole-row"));
        }
        Node panel = Node.of("div", "saving").add(Html.text("h3", "Save")).add(files);
        return link.isEmpty() ? panel : panel.add(sharing(link, file, results));
    }

    private static Node sharing(String link, OpenedFile file, AppliedModel results) {
        Node frame = Node.of("iframe")
                .set("src", link + "&embed=1")
                .set("title", file.title() + ": " + results.title())
                .set("width", "100%")
                .set("height", 600)
                .set("style", "border:0");
        return Node.of("div", "sharing")
                .add(copyable("Link", "shared-link", link))
                .add(copyable("Embed", "shared-embed", Markup.write(frame)))
                .add(Html.note(
                        file.example() == null
                                ? "These hold the whole file, so whoever sees them can read it."
                                : "These name the example and its settings."));
    }

    private static Node copyable(String label, String name, String text) {
        return Node.of("div")
                .add(Html.labelled(
                        label,
                        Node.of("input")
                                .set("name", name)
                                .flag("readonly", true)
                                .set("value", text)))
                .add(Html.button("copy", name, "Copy").set("aria-label", "Copy the " + label));
    }
}
