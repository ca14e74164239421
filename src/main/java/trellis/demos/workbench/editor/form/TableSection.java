package trellis.demos.workbench.editor.form;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.paste.CellText;
import trellis.demo.paste.PastedTable;
import trellis.demos.workbench.editor.draft.CellTable;
import trellis.demos.workbench.editor.draft.Dimension;
import trellis.demos.workbench.editor.draft.ModelDraft;
import trellis.demos.workbench.editor.draft.TableNames;
import trellis.demos.workbench.editor.draft.TablePaste;
import trellis.demos.workbench.editor.draft.TableSpec;
import trellis.math.Decimals;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A matrix or a vector, with the names of its rows and columns. */
final class TableSection {
    /** A number with more characters is rounded until its cell has the focus. */
    private static final int LONGEST_NUMBER = 9;

    private final Form form;
    private final CellTable table;
    private final TableSpec spec;
    private final TableNames names;

    TableSection(Form form, CellTable table) {
        this.form = form;
        this.table = table;
        this.spec = table.spec();
        this.names = new TableNames(form.draft, table);
    }

    Node markup() {
        Node heading = Node.of("div", "heading")
                .add(Node.of("span").add(spec.title()))
                .add(RichText.html(
                        Node.of("span", "symbol"), spec.symbol().isEmpty() ? "" : "$" + spec.symbol() + "$"));
        if (spec.hasDistributions() && spec.rank() == 2 && spec.across() == Dimension.STATES) {
            heading.add(Node.of("span", "aside").add("from row to column"));
        } else if (names.rowAxes().size() > 1) {
            List<String> axes = new ArrayList<>();
            for (int axis : names.rowAxes()) {
                axes.add(spec.axes().get(axis).singular());
            }
            heading.add(Node.of("span", "aside").add("by " + String.join(" · ", axes)));
        }
        if (TableSpec.OPTIONAL.contains(spec)) {
            heading.add(form.cross("remove " + spec.path(), "Remove the table " + spec.title(), draft -> {
                int place = draft.tables().indexOf(draft.table(spec));
                draft.remove(spec);
                return draft.tables().get(place).path(0, 0);
            }));
        }
        Node top = Node.of("tr").add(Node.of("td", "corner"));
        for (int column = 0; column < table.width(); column++) {
            top.add(heading("col", names.column(column), NamesSection.place(spec.across(), column)));
        }
        Node body = Node.of("tbody");
        for (int row = 0; row < table.height(); row++) {
            body.add(row(row));
        }
        Node grid = Node.of("table")
                .set("aria-label", spec.title())
                .add(Node.of("thead").add(top))
                .add(body);
        return Node.of("div", "part")
                .add(heading)
                .add(Node.of("div", "sheet").add(grid))
                .add(notes());
    }

    /** A press on it leads to the field in which the name is changed. */
    private static Node heading(String scope, String name, String place) {
        return Node.of("th")
                .set("scope", scope)
                .set("title", name)
                .set("data-leads", place)
                .add(Node.of("span").add(name));
    }

    private Node row(int row) {
        int[] index = table.index(row, 0);
        boolean startsMatrix = spec.rank() > 2
                && row > 0
                && index[spec.rank() - 2] == 0
                && form.draft.size(spec.axes().get(spec.rank() - 2)) > 1;
        Node line = Node.of("tr", startsMatrix ? "parted" : "")
                .add(
                        spec.rank() == 1
                                ? Node.of("td", "corner")
                                : heading(
                                        "row",
                                        names.row(row),
                                        NamesSection.place(spec.axes().get(0), index[0])));
        List<String> completed = table.completed(row);
        form.grid.newRow();
        for (int column = 0; column < table.width(); column++) {
            line.add(cell(row, column, completed.get(column)));
        }
        return line;
    }

    private Node cell(int row, int column, String completed) {
        String text = table.get(row, column);
        String label = spec.title() + ": " + (spec.rank() == 1 ? "" : names.row(row) + ", ") + names.column(column);
        Form.Entry entry = form.input(
                table.path(row, column),
                label,
                rounded(text),
                (draft, typed) -> draft.table(spec).type(row, column, CellText.typed(typed)));
        entry.paste = (draft, pasted) -> paste(draft, row, column, pasted);
        Node input = entry.node.set("placeholder", text.isEmpty() ? rounded(completed) : text);
        if (!rounded(text).equals(text) && input.get("value").equals(rounded(text))) {
            input.set("data-full", text);
        }
        boolean isMirror = spec.isSymmetric() && column < row % table.width();
        return Form.fitted(
                "td", isMirror || text.equals("0") ? "faint" : "", isMirror ? input.set("tabindex", -1) : input);
    }

    private boolean paste(ModelDraft draft, int row, int column, String text) {
        if (PastedTable.isOneEntry(text)) {
            return false;
        }
        TablePaste.into(draft, spec, row, column, PastedTable.read(text, draft.knownNames()));
        return true;
    }

    private static String rounded(String text) {
        double value = text.length() > LONGEST_NUMBER ? Decimals.parse(text) : Double.NaN;
        return Double.isFinite(value) ? Decimals.significant(value, 5) : text;
    }

    private Node notes() {
        Node notes = form.notes(spec.path());
        int off = 0;
        for (int row = 0; row < table.height() && spec.hasDistributions() && notes.size() > 0; row++) {
            off += table.needsNormalising(row) ? 1 : 0;
        }
        if (off == 0) {
            return notes;
        }
        return notes.add(form.button(
                "scale " + spec.path(),
                off == 1 ? "Scale the row to sum to 1" : "Scale the rows to sum to 1",
                draft -> {
                    for (int row = 0; row < table.height(); row++) {
                        draft.table(spec).normalise(row);
                    }
                    return table.path(0, 0);
                }));
    }
}
