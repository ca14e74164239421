package trellis.table.column;

import org.jspecify.annotations.Nullable;
import trellis.table.Answer;
import trellis.table.Words;
import trellis.table.layout.Cells;
import trellis.table.layout.TableBody;
import trellis.table.time.TimeFormat;
import trellis.table.time.TimeParser;

/** A column's numbers or times under one decimal mark or one order of dates, as far as the first cell that fails. */
final class ParsedColumn {
    final Answer style;
    final double[] values;
    final NumberParser numbers;
    final TimeParser times;
    TimeFormat format = TimeFormat.NUMBER;

    @Nullable
    String unit;

    /** The index of the first row that cannot be read so; the number of rows if there is none. */
    final int reach;

    private final TableBody layout;
    private final int column;
    private String objection = "";

    ParsedColumn(TableBody layout, int column, Answer style) {
        this.layout = layout;
        this.column = column;
        this.style = style;
        numbers = new NumberParser(layout.cells.chars);
        times = new TimeParser(layout.cells.chars);
        values = new double[layout.rows.length];
        int index = 0;
        while (index < values.length && read(index)) {
            index++;
        }
        reach = index;
    }

    boolean isComplete() {
        return reach == values.length;
    }

    /** Whether another style could read the column differently. */
    boolean usedStyle() {
        return numbers.sawMark || times.sawOrder;
    }

    /** Says what stopped the reading, and reads the cells after it for the preview. */
    String fault() {
        int row = layout.rows[reach];
        String fault = Words.place(layout.cells.line(row), column + 1) + Words.quoted(layout.cells.text(row, column))
                + objection + " Correct or empty the cell, or leave the column out.";
        for (int index = reach; index < values.length; index++) {
            values[index] = read(index) ? values[index] : Double.NaN;
        }
        return fault;
    }

    private boolean read(int index) {
        Cells cells = layout.cells;
        int row = layout.rows[index];
        int from = cells.start(row, column);
        int to = cells.end(row, column);
        boolean numeric = style == Answer.DECIMAL_POINT || style == Answer.DECIMAL_COMMA;
        double value = numeric
                ? numbers.parse(from, to, style == Answer.DECIMAL_POINT ? '.' : ',')
                : times.parse(from, to, style);
        values[index] = value;
        if (Double.isNaN(value)) {
            objection = numeric
                    ? " is not a finite number written like the rest of its column."
                    : " is not a date or time written like the rest of its column.";
            return cells.isMissing(row, column);
        }
        return numeric ? sameUnit() : sameFormat();
    }

    private boolean sameUnit() {
        unit = unit == null ? numbers.unit : unit;
        objection = " is not in the same unit as the cells above it.";
        return unit.equals(numbers.unit);
    }

    private boolean sameFormat() {
        if (format == TimeFormat.NUMBER || format == times.format) {
            format = times.format;
            return true;
        }
        // Spreadsheets leave the clock off midnight.
        if (hasDay(format) && hasDay(times.format)) {
            format = TimeFormat.DATE_AND_CLOCK;
            return true;
        }
        objection = " is not the same kind of time as the cells above it.";
        return false;
    }

    private static boolean hasDay(TimeFormat format) {
        return format == TimeFormat.DATE || format == TimeFormat.DATE_AND_CLOCK;
    }
}
