package trellis.table.column;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.table.Answer;
import trellis.table.Words;
import trellis.table.layout.Cells;
import trellis.table.layout.TableBody;
import trellis.table.time.Dates;
import trellis.table.time.ImpliedYears;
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

    private final TableBody body;
    private final int column;
    private String objection = "";
    private boolean sawOffset;

    /** Whether each time so far is the start of a day in its own zone, and so just a date. */
    private boolean allMidnights = true;

    ParsedColumn(TableBody body, int column, Answer style) {
        this.body = body;
        this.column = column;
        this.style = style;
        numbers = new NumberParser(body.cells.chars);
        times = new TimeParser(body.cells.chars);
        times.allowsBareDays = true;
        values = new double[body.rows.length];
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
        return numbers.sawMark || times.sawOrder || times.sawLoneNumber;
    }

    /** Settles what only the whole column of times can show, and says what was assumed. */
    List<String> finishTimes() {
        List<String> assumed = new ArrayList<>();
        if (times.sawOrder) {
            assumed.add("is read as " + style.meaning());
        }
        if (format == TimeFormat.NO_YEAR) {
            ImpliedYears.countYears(values);
            assumed.add("gives no year, so its days are taken to follow one another");
        } else if (times.sawShortYear) {
            if (!times.sawFullYear && !times.sawZone) {
                ImpliedYears.chooseCenturies(values);
            }
            assumed.add("has two-digit years, taken to lie " + span());
        }
        if (times.sawZone && format == TimeFormat.DATE_AND_CLOCK) {
            format = allMidnights ? TimeFormat.DATE : TimeFormat.UTC;
            for (int index = 0; index < values.length && allMidnights; index++) {
                int row = body.rows[index];
                values[index] =
                        times.parse(body.cells.start(row, column), body.cells.end(row, column), style) + times.offset;
            }
            if (sawOffset && !allMidnights) {
                assumed.add("has time zones, and is shown in UTC");
            }
        }
        return assumed;
    }

    private String span() {
        double first = Double.POSITIVE_INFINITY;
        double last = Double.NEGATIVE_INFINITY;
        for (double value : values) {
            first = value < first ? value : first;
            last = value > last ? value : last;
        }
        return "from " + ImpliedYears.year(first) + " to " + ImpliedYears.year(last);
    }

    /** Says what stopped the reading, and reads the cells after it for the preview. */
    String fault() {
        int row = body.rows[reach];
        String fault = Words.place(body.cells.line(row), column + 1) + Words.quoted(body.cells.text(row, column))
                + objection + " Correct or empty the cell, or leave the column out.";
        for (int index = reach; index < values.length; index++) {
            values[index] = read(index) ? values[index] : Double.NaN;
        }
        return fault;
    }

    private boolean read(int index) {
        Cells cells = body.cells;
        int row = body.rows[index];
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
        allMidnights = allMidnights && !numeric && Dates.timeOfDay(value + times.offset) == 0;
        sawOffset |= times.offset != 0;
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
