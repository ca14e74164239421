package trellis.demos.workbench.editor.form;

import java.util.ArrayList;
import java.util.List;
import trellis.demos.workbench.editor.draft.CellTable;
import trellis.demos.workbench.editor.draft.Dimension;
import trellis.demos.workbench.editor.draft.Draft;

/** What a table's rows and cells are called. */
record TableNames(Draft draft, CellTable table) {
    /** "" for a vector. An inner axis with one place says nothing, and is left out. */
    String row(int row) {
        int[] index = table.index(row, 0);
        List<String> parts = new ArrayList<>();
        for (int axis = 0; axis < index.length - 1; axis++) {
            Dimension dimension = table.spec().axes().get(axis);
            if (axis == 0 || draft.size(dimension) > 1) {
                parts.add(draft.names(dimension).get(index[axis]));
            }
        }
        return String.join(" · ", parts);
    }

    String column(int column) {
        return draft.names(table.spec().across()).get(column);
    }

    /** The subject of a sentence, as is {@link #ofCell}. */
    String ofRow(int row) {
        return row(row).isEmpty() ? "The row" : "Row " + row(row);
    }

    String ofCell(int row, int column) {
        return row(row).isEmpty() ? "The entry for " + column(column) : ofRow(row) + ", column " + column(column);
    }
}
