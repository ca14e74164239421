package trellis.demos.workbench.editor.draft;

import java.util.ArrayList;
import java.util.List;

/** What a table's rows and cells are called. */
public record TableNames(ModelDraft draft, CellTable table) {
    /** Those that run down the table. An inner axis with one place says nothing, and is left out. */
    public List<Integer> rowAxes() {
        List<Integer> axes = new ArrayList<>();
        for (int axis = 0; axis < table.spec().rank() - 1; axis++) {
            if (axis == 0 || draft.size(table.spec().axes().get(axis)) > 1) {
                axes.add(axis);
            }
        }
        return axes;
    }

    /** "" for a vector. */
    public String row(int row) {
        int[] index = table.index(row, 0);
        List<String> parts = new ArrayList<>();
        for (int axis : rowAxes()) {
            parts.add(draft.names(table.spec().axes().get(axis)).get(index[axis]));
        }
        return String.join(" · ", parts);
    }

    public String column(int column) {
        return draft.names(table.spec().across()).get(column);
    }

    /** The row or cell at this path of the model file, as the subject of a sentence; "" if there is none. */
    public String subject(String path) {
        for (int row = 0; row < table.height(); row++) {
            if (path.equals(table.path(row))
                    && (table.spec().rank() > 1 || table.spec().hasDistributions())) {
                return ofRow(row);
            }
            for (int column = 0; column < table.width(); column++) {
                if (path.equals(table.path(row, column))) {
                    return ofCell(row, column);
                }
            }
        }
        return "";
    }

    private String ofRow(int row) {
        return row(row).isEmpty() ? "The row" : "Row " + row(row);
    }

    private String ofCell(int row, int column) {
        return row(row).isEmpty() ? "The entry for " + column(column) : ofRow(row) + ", column " + column(column);
    }
}
