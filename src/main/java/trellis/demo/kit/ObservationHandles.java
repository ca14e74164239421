package trellis.demo.kit;

import trellis.demo.Handle;
import trellis.demo.parameter.Edits;
import trellis.plot.Plot;

/** Handles on observations, which a drag moves and Delete makes missing. Rows count from 0. */
public final class ObservationHandles {
    private ObservationHandles() {}

    /** One column of a row, in a plot over time. It is named by the noun and its step. */
    public static Handle overTime(Plot plot, Edits edits, String noun, int row, int column, double value) {
        return Handle.at(plot, row + 1, value, noun + " " + (row + 1))
                .dragsY(plot, edits, Edits.cell(row, column), value)
                .removes(edits, row);
    }

    /** A row's first two columns, as a point of a plane. */
    public static Handle inPlane(Plot plot, Edits edits, String noun, int row, double x, double y) {
        return Handle.at(plot, x, y, noun + " " + (row + 1))
                .dragsX(plot, edits, Edits.cell(row, 0), x)
                .dragsY(plot, edits, Edits.cell(row, 1), y)
                .removes(edits, row);
    }
}
