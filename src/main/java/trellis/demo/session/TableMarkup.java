package trellis.demo.session;

import java.util.function.IntFunction;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.plot.Node;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** A result's tables as HTML. A long one shows the part that the transport has reached. */
final class TableMarkup {
    private static final int PAGE = 100;

    private TableMarkup() {}

    static Node nearby(Result result, int step) {
        Node tables = Node.of("div");
        for (DataTable table : result.tables()) {
            int current = (int) ((step - 0.5) / result.steps() * table.rows());
            int first = current - current % PAGE;
            int end = Math.min(table.rows(), first + PAGE);
            String part =
                    end - first == table.rows() ? "" : ", rows " + (first + 1) + " to " + end + " of " + table.rows();
            Node head = Node.of("tr");
            for (DataTable.Column column : table.allColumns()) {
                head.add(RichText.html(Node.of("th").set("scope", "col"), column.name()));
            }
            Node body = Node.of("tbody");
            for (int row = first; row < end; row++) {
                body.add(row(table, row).flag("data-current", row == current && table.rows() == result.steps()));
            }
            tables.add(Node.of("table")
                    .add(RichText.html(Node.of("caption"), table.title() + part))
                    .add(Node.of("thead").add(head))
                    .add(body));
        }
        return tables;
    }

    private static Node row(DataTable table, int row) {
        Node cells = Node.of("tr");
        for (DataTable.Column column : table.allColumns()) {
            Node cell = cells.children().isEmpty() ? Node.of("th").set("scope", "row") : Node.of("td");
            IntFunction<String> words = column.words();
            cells.add(
                    words == null
                            ? RichText.html(
                                    cell, Numerals.significant(column.numbers().applyAsDouble(row), 4))
                            : cell.add(words.apply(row)));
        }
        return cells;
    }
}
