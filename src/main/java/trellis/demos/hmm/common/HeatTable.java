package trellis.demos.hmm.common;

import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demo.kit.CategoryNames;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/**
 * Probabilities or counts with a row for each state, shaded by their share of the row. An exact zero looks different from
 * a small number. Its cells are the terms {@code name.j.k}.
 */
public final class HeatTable {
    public static final double HEADING = 38;
    private static final double NARROWEST_PAGED = 34;

    private final String name;
    private final CategoryNames states;
    private final CategoryNames columns;
    private final boolean square;
    private DMatrixRMaj values;
    private boolean shares = true;
    private int places = 2;
    private int focusRow = -1;
    private int focusColumn = -1;
    private boolean rowsNamed = true;
    private @Nullable IntFunction<Change> press;

    /** From each state to each. */
    public HeatTable(String name, DMatrixRMaj values, CategoryNames states) {
        this(name, values, states, states, true);
    }

    /** With columns of its own. */
    public HeatTable(String name, DMatrixRMaj values, CategoryNames states, CategoryNames columns) {
        this(name, values, states, columns, false);
    }

    private HeatTable(String name, DMatrixRMaj values, CategoryNames states, CategoryNames columns, boolean square) {
        this.name = name;
        this.values = values;
        this.states = states;
        this.columns = columns;
        this.square = square;
    }

    /** Adds a last row to a table of moves, for the first state. */
    public HeatTable withStarts(double[] starts) {
        DMatrixRMaj moves = values;
        values = new DMatrixRMaj(moves.numRows + 1, moves.numCols);
        System.arraycopy(moves.data, 0, values.data, 0, moves.getNumElements());
        Matrices.setRow(values, moves.numRows, starts);
        return this;
    }

    /** Numbers that are not shares of their row, such as means, are unshaded and may be of any size. */
    public HeatTable shares(boolean areShares) {
        shares = areShares;
        return this;
    }

    /** For a table that stands beside another, whose rows it shares. */
    public HeatTable withoutRowNames() {
        rowsNamed = false;
        return this;
    }

    /** The decimal places, where a cell has room for them. */
    public HeatTable places(int most) {
        places = most;
        return this;
    }

    /** Frames a cell, and shows its page if not all columns fit. With a negative row it only turns the page. */
    public HeatTable focusing(int row, int column) {
        focusRow = row;
        focusColumn = column;
        return this;
    }

    /** What pressing a cell does, by its place in row order. The arrows that turn the page press one too. */
    public HeatTable pressing(IntFunction<Change> change) {
        press = change;
        return this;
    }

    /** Draws with this pen's layer, and gives the box of the cells. */
    public Box draw(View view, Pen pen, Box box, String title) {
        Scene scene = view.scene();
        int rows = values.numRows;
        int count = square ? values.numCols : rows;
        double widest = Math.max(rows > count ? 28 : 0, states.widest(count, 13));
        double gutter = rowsNamed ? Math.min(Math.min(110, 0.36 * box.width()), widest + 9) : 0;
        // States whose names are too wide for their columns go by number, which the rows then explain.
        boolean numbered = square && !states.fit(count, (box.width() - gutter) / count - 4, 13);
        gutter += numbered ? 17 : 0;
        double wanted = square ? 19 : Math.max(NARROWEST_PAGED, Math.min(72, columns.widest(values.numCols, 13) + 6));
        int shown = focusColumn < 0
                ? values.numCols
                : Math.max(1, Math.min(values.numCols, (int) ((box.width() - gutter) / wanted)));
        int first = Math.min(Math.max(0, focusColumn) / shown * shown, values.numCols - shown);
        Box grid = box.inset(gutter, HEADING, 0, 0);
        double width = grid.width() / shown;
        double height = grid.height() / rows;
        double size = height < 15 || width < 20 ? 12 : 13;
        if (shown < values.numCols) {
            pageArrow(scene, box.left() + 9, box.top() + 9, -1, first - 1);
            pageArrow(scene, box.right() - 9, box.top() + 9, 1, first + shown);
        }
        double titleX = Math.min(grid.centreX(), box.right() - RichText.width(title, 14) / 2 - 18);
        scene.pen(Ink.TEXT)
                .size(scene.isNarrow() ? 13 : 14)
                .textIfRoom(Math.max(box.centreX(), titleX), box.top() + 9, title);
        for (int k = first; k < first + shown; k++) {
            scene.pen(square ? Ink.state(k) : Ink.OBSERVATION)
                    .size(size)
                    .textIfRoom(
                            grid.left() + (k - first + 0.5) * width,
                            grid.top() - 10,
                            numbered ? "" + (k + 1) : columns.within(k, width - 4, size));
        }
        for (int j = 0; j < rows; j++) {
            double top = grid.top() + j * height;
            String label = j == count
                    ? "start"
                    : states.within(j, gutter - (numbered ? 24 : 7), size) + (numbered ? " " + (j + 1) : "");
            scene.pen(ink(j)).size(size).end().textIfRoom(grid.left() - 5, top + height / 2, rowsNamed ? label : "");
            for (int k = first; k < first + shown; k++) {
                double left = grid.left() + (k - first) * width;
                cell(view, pen, new Box(left + 1, top + 1, left + width - 1, top + height - 1), j, k);
            }
        }
        return grid;
    }

    private void cell(View view, Pen pen, Box cell, int j, int k) {
        double value = values.unsafe_get(j, k);
        double share = shares && value > 0 ? value / Math.max(value, Vectors.sum(Matrices.row(values, j))) : 0;
        String number = view.isAsking() || !shares
                ? Numerals.significant(value, 4)
                : Numerals.fixed(value, value == 0 ? 0 : places);
        for (int fewer = places - 1; fewer >= (value < 1 ? 1 : 0) && !view.isAsking() && !fits(number, cell); fewer--) {
            number = shares ? Numerals.fixed(value, fewer) : Numerals.significant(value, 2);
        }
        pen.ink(ink(j))
                .term(name + "." + j + "." + k)
                .tint(value == 0 ? 0.02 : 0.08 + (fits(number, cell) ? 0.32 : 0.8) * share)
                .width(j == focusRow && k == focusColumn ? 2 : 0)
                .rect(cell.left(), cell.top(), cell.right(), cell.bottom())
                .ink(value == 0 ? Ink.MUTED : Ink.TEXT)
                .size(cell.width() < 44 ? 12 : Math.min(14, cell.height()))
                .textIfRoom(cell.centreX(), cell.centreY(), fits(number, cell) ? number : "");
        if (press != null) {
            Handle.over(view.scene(), cell, "")
                    .press(press.apply(j * values.numCols + k))
                    .pointerOnly();
        }
    }

    private Ink ink(int row) {
        return square && row == values.numCols ? Ink.MUTED : Ink.state(row);
    }

    private static boolean fits(String number, Box cell) {
        return RichText.width(number, 12) <= cell.width() && cell.height() >= 11;
    }

    private void pageArrow(Scene scene, double x, double y, int side, int column) {
        if (press != null && column >= 0 && column < values.numCols) {
            scene.pen(Ink.TEXT)
                    .tint(0.08)
                    .dot(x, y, 8)
                    .tint(1)
                    .shape(side < 0 ? Shape.LEFT : Shape.RIGHT)
                    .dot(x, y, 3.5);
            Handle.at(scene, x, y, "Show " + columns.get(column))
                    .press(press.apply(Math.max(0, focusRow) * values.numCols + column));
        }
    }
}
