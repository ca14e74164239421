package trellis.demos.workbench.editor.form;

import java.util.ArrayList;
import java.util.List;
import trellis.demos.workbench.editor.draft.CellTable;
import trellis.demos.workbench.editor.draft.ModelDraft;

/** What a table's rows and cells are called. */
record TableNames(ModelDraft draft, CellTable table) {
    /** Those that run down the table. An inner axis with one place says nothing, and is left out. */
    List<Integer> rowAxes() {
        List<Integer> axes = new ArrayList<>();
        for (int axis = 0; axis < table.spec().rank() - 1; axis++) {
            if (axis == 0 || draft.size(table.spec().axes().get(axis)) > 1) {
                axes.add(axis);
            }
        }
        return axes;
    }

    /** "" for a vector. */
    String row(int row) {
        int[] index = table.index(row, 0);
        List<String> parts = new ArrayList<>();
        for (int axis : rowAxes()) {
            parts.add(draft.names(table.spec().axes().get(axis)).get(index[axis]));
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
