package trellis.datapage.markup;

import trellis.datapage.input.ExampleData;
import trellis.plot.Node;
import trellis.plot.text.Numerals;
import trellis.table.Limits;

/** The sources of data: a file, pasted cells or an example. */
final class DataChooser {
    private DataChooser() {}

    static Node of(boolean first) {
        Node file = Node.of("div", "drop")
                .add(Html.text("p", "Drop a file anywhere on this page"))
                .add(Html.chooser("open", "Choose a file"))
                .add(Html.note("CSV, TSV, Excel (.xlsx), plain text or FASTA, up to " + Limits.BYTES / 1_000_000
                        + " MB and " + Numerals.count(Limits.ROWS) + " rows"));
        Node paste = Node.of("div", "paste")
                .add(Html.text("label", "Or paste cells from a spreadsheet").set("for", "paste"))
                .add(Node.of("textarea")
                        .set("id", "paste")
                        .set("spellcheck", false)
                        .set("wrap", "off")
                        .set("placeholder", "year\tcount\n1900\t13\n1901\t14"))
                .add(Html.button("paste", "", "Read these cells"));
        Node examples = Node.of("div", "cards");
        for (ExampleData example : ExampleData.values()) {
            examples.add(Html.card("example", example.id, example.title, example.point)
                    .add(Html.text("small", example.credit)));
        }
        return Node.of("section", first ? "data-chooser first" : "data-chooser")
                .add(Html.text("h2", first ? "Fit a model to your own data" : "Other data"))
                .add(
                        Node.of("p", "lead")
                                .flag("hidden", !first)
                                .add(
                                        "Find its hidden states, fill its gaps and forecast it. All the work is done in this browser, and nothing is uploaded."))
                .add(Node.of("div", "data-sources").add(file).add(paste))
                .add(Html.text("h3", "Or try an example"))
                .add(examples);
    }
}
