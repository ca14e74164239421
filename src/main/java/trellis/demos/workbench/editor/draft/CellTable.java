package trellis.demos.workbench.editor.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import trellis.math.Checks;

/** The typed cells of one field. Its last axis runs across, and all the others run down, one within another. */
public final class CellTable {
    private final TableSpec spec;
    private final int[] sizes;
    private final List<List<String>> rows = new ArrayList<>();

    CellTable(TableSpec spec, int[] sizes, Function<int[], String> cellAt) {
        this.spec = spec;
        this.sizes = sizes;
        int count = 1;
        for (int axis = 0; axis < sizes.length - 1; axis++) {
            count *= sizes[axis];
        }
        for (int row = 0; row < count; row++) {
            rows.add(new ArrayList<>());
            for (int column = 0; column < width(); column++) {
                rows.get(row).add(cellAt.apply(index(row, column)));
            }
        }
    }

    public TableSpec spec() {
        return spec;
    }

    public int height() {
        return rows.size();
    }

    public int width() {
        return sizes[sizes.length - 1];
    }

    /** As typed. In a distribution, a blank cell shares what the others leave. */
    public String get(int row, int column) {
        return rows.get(row).get(column);
    }

    /** With its blank cells filled in. */
    public List<String> completed(int row) {
        return Remainder.filled(rows.get(row));
    }

    /** Sets the cell, and in a covariance its mirror image too. Outside a distribution, blank means 0. */
    public void type(int row, int column, String text) {
        set(row, column, text);
        if (spec.isSymmetric()) {
            set(row - row % width() + column, row % width(), text);
        }
    }

    /** The cell's place along each axis. */
    public int[] index(int row, int column) {
        int[] index = new int[sizes.length];
        int rest = row * width() + column;
        for (int axis = sizes.length - 1; axis >= 0; axis--) {
            index[axis] = rest % sizes[axis];
            rest /= sizes[axis];
        }
        return index;
    }

    /** Its path in the model file. */
    public String path(int row) {
        String path = spec.path();
        int[] index = index(row, 0);
        for (int axis = 0; axis < index.length - 1; axis++) {
            path = Checks.at(path, index[axis]);
        }
        return path;
    }

    public String path(int row, int column) {
        return Checks.at(path(row), column);
    }

    /** Divides a row of plain numbers by its sum. */
    public void normalise(int row) {
        rows.set(row, Remainder.normalised(rows.get(row)));
    }

    /** Whether {@link #normalise} would make a distribution of a row that is none. */
    public boolean needsNormalising(int row) {
        return !Remainder.normalised(rows.get(row)).equals(rows.get(row));
    }

    /** With its blank cells filled in, and marked as blank. */
    List<String> marked(int row) {
        return Remainder.marked(rows.get(row));
    }

    int size(int axis) {
        return sizes[axis];
    }

    int row(int[] index) {
        int row = 0;
        for (int axis = 0; axis < sizes.length - 1; axis++) {
            row = row * sizes[axis] + index[axis];
        }
        return row;
    }

    void set(int row, int column, String text) {
        rows.get(row).set(column, text.isEmpty() && !spec.hasDistributions() ? "0" : text);
    }

    void replaceAll(UnaryOperator<String> change) {
        for (List<String> row : rows) {
            row.replaceAll(change);
        }
    }

    /** Blanks the cells that {@link #completed} would fill just as they are. */
    void findBlanks() {
        if (spec.hasDistributions()) {
            rows.replaceAll(Remainder::blanked);
        }
    }

    CellTable copy() {
        return new CellTable(spec, sizes, this::get);
    }

    /** Place i along this dimension gets what was at {@code sources[i]}, or new cells if that is −1. */
    CellTable rearranged(Dimension dimension, int[] sources) {
        int[] newSizes = sizes.clone();
        for (int axis = 0; axis < sizes.length; axis++) {
            newSizes[axis] = spec.axes().get(axis) == dimension ? sources.length : sizes[axis];
        }
        return new CellTable(spec, newSizes, index -> {
            int[] old = index.clone();
            for (int axis = 0; axis < old.length; axis++) {
                old[axis] = spec.axes().get(axis) == dimension ? sources[index[axis]] : index[axis];
                if (old[axis] < 0) {
                    return spec.fresh(index);
                }
            }
            return get(old);
        });
    }

    private String get(int[] index) {
        return get(row(index), index[index.length - 1]);
    }
}
