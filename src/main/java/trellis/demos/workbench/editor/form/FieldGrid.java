package trellis.demos.workbench.editor.form;

import java.util.ArrayList;
import java.util.List;

/** All the editor's fields in rows, as one sheet, for the keys that move among them. */
public final class FieldGrid {
    private final List<List<String>> rows = new ArrayList<>();

    void newRow() {
        rows.add(new ArrayList<>());
    }

    void add(String place) {
        rows.get(rows.size() - 1).add(place);
    }

    /** The next or previous field in the row; "" at its end. */
    public String beside(String place, int right) {
        List<String> row = rows.get(rowOf(place));
        int column = row.indexOf(place) + right;
        return column < 0 || column >= row.size() ? "" : row.get(column);
    }

    /** The field in the next or previous row, as near as may be to this column; "" if there is no such row. */
    public String below(String place, int down, int column) {
        int row = rowOf(place) + down;
        return row < 0 || row >= rows.size()
                ? ""
                : rows.get(row).get(Math.min(column, rows.get(row).size() - 1));
    }

    public int column(String place) {
        return rows.get(rowOf(place)).indexOf(place);
    }

    public boolean inOneRow(String place, String other) {
        return rows.get(rowOf(place)).contains(other);
    }

    private int rowOf(String place) {
        int row = 0;
        while (!rows.get(row).contains(place)) {
            row++;
        }
        return row;
    }
}
