package trellis.homework.exercise;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Strings;
import trellis.math.Decimals;
import trellis.math.Matrices;
import trellis.plot.Node;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** The pieces of a statement. Texts are {@code RichText}, and each table's {@code data-given} says what it holds. */
public final class SheetParts {
    private SheetParts() {}

    public static Node paragraph(String markup) {
        return RichText.html(Node.of("p"), markup);
    }

    /** Tables side by side, as far as they fit. */
    public static Node row(List<Node> tables) {
        return Node.of("div", "givens").addAll(tables);
    }

    /** A table with headings above and, unless there are none for the rows, to the left. The corner says what the columns are. */
    public static Node table(
            String id,
            String caption,
            String corner,
            List<String> columns,
            List<String> rows,
            List<List<String>> cells) {
        Node head = rows.isEmpty()
                ? Node.of("tr")
                : Node.of("tr").add(Node.of("td", "corner").add(corner));
        for (String column : columns) {
            head.add(RichText.html(Node.of("th").set("scope", "col"), column));
        }
        Node table = Node.of("table", "numbers").set("data-given", id);
        table.add(RichText.html(Node.of("caption"), caption)).add(head);
        for (int i = 0; i < cells.size(); i++) {
            Node row = Node.of("tr");
            if (!rows.isEmpty()) {
                row.add(RichText.html(Node.of("th").set("scope", "row"), rows.get(i)));
            }
            table.add(filled(row, cells.get(i)));
        }
        return table;
    }

    public static Node table(
            String id, String caption, String corner, List<String> columns, List<String> rows, DMatrixRMaj values) {
        return table(id, caption, corner, columns, rows, cells(values));
    }

    /** The table of π. */
    public static Node start(List<String> states, double[] initial) {
        return table("initial", "Start", "", List.of("$π$"), states, Matrices.of(initial.length, 1, initial));
    }

    /** The table of A. */
    public static Node transitions(List<String> states, DMatrixRMaj transition) {
        return table("transition", "Transitions $A$", "to", states, states, transition);
    }

    /** "A = [ … ]", or a bare number if it has only one. */
    public static Node matrix(String id, String symbol, DMatrixRMaj values) {
        Node table = Node.of("table", values.getNumElements() == 1 ? "scalar" : "brackets")
                .set("data-given", id);
        for (List<String> row : cells(values)) {
            table.add(filled(Node.of("tr"), row));
        }
        return Node.of("div", "matrix")
                .add(RichText.html(Node.of("span"), symbol + " ="))
                .add(table);
    }

    /** Every digit of a number that has been rounded for print. */
    public static String number(double value) {
        return Numerals.significant(value, 12);
    }

    /** A row of them, with as many places in each. */
    public static List<String> numbers(double[] values) {
        return cells(Matrices.of(1, values.length, values)).get(0);
    }

    /** Users' names as markup. */
    public static List<String> literal(List<String> names) {
        List<String> markup = new ArrayList<>();
        for (String name : names) {
            markup.add(RichText.literal(name));
        }
        return markup;
    }

    /** "1", "2" and so on. */
    public static List<String> numbered(int count) {
        return Strings.numbered("", 1, count);
    }

    /** With as many places in each cell, so that points line up, unless their sizes are far apart. A gap is a dash. */
    private static List<List<String>> cells(DMatrixRMaj values) {
        int places = 0;
        for (double value : values.data) {
            String digits = Decimals.plain(value);
            int own = digits.contains("e") ? 99 : digits.contains(".") ? digits.length() - 1 - digits.indexOf('.') : 0;
            places = Math.max(places, own);
        }
        List<List<String>> cells = new ArrayList<>();
        for (int i = 0; i < values.numRows; i++) {
            cells.add(new ArrayList<>());
            for (double value : Matrices.row(values, i)) {
                cells.get(i).add(places > 5 || value == 0 ? number(value) : Numerals.fixed(value, places));
            }
        }
        return cells;
    }

    private static Node filled(Node row, List<String> cells) {
        for (String cell : cells) {
            row.add(RichText.html(Node.of("td"), cell));
        }
        return row;
    }
}
