package trellis.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.table.time.Dates;
import trellis.table.time.TimeFormat;

/** Makes one column of times from columns that each hold a part: a year, its month or other period, a day, an hour. */
final class DateParts {
    static final String JOINT = " + ";
    static final String YEAR = " year yr yyyy jahr année año ";

    private static final double[] HIGHEST = {9999, 366, 31, 24, 59};
    private static final List<String> FINER = List.of(" day dy tag jour día ", " hour hr ", " minute ");

    private DateParts() {}

    /** Whether the time column was made from this one, among others. */
    static boolean isPartOf(Column time, Column column) {
        return time.name().contains(JOINT) && (JOINT + time.name() + JOINT).contains(JOINT + column.name() + JOINT);
    }

    /** The table with that column added last, so that the file's own keep their numbers; or as it was. */
    static Table joined(Table table) {
        boolean timed = false;
        for (Column column : table.columns()) {
            if (column.kind() == Column.Kind.TIME && column.fault() == null && column.format != TimeFormat.CLOCK) {
                Column times = DateAndClock.joined(table, column);
                return times == null ? table : noted(table, times);
            }
            timed |= column.kind() == Column.Kind.TIME && column.format != TimeFormat.CLOCK;
        }
        Column year = named(table, YEAR);
        YearPart part = timed || year == null ? null : YearPart.find(table);
        if (year == null || part == null) {
            return table;
        }
        int[] kept = part.rowsWithoutAnnualFigures();
        if (kept.length > 0 && kept.length < table.rows()) {
            table.notes()
                    .add("Skipped " + Words.count(table.rows() - kept.length, "row") + " of figures for a whole year.");
            return joined(table.ofRows(kept));
        }
        List<Column> parts = new ArrayList<>(List.of(year, part.column()));
        for (int i = 0; part.unit() == YearPart.Unit.MONTH && i < FINER.size() && parts.size() == i + 2; i++) {
            Column finer = named(table, FINER.get(i));
            if (finer != null) {
                parts.add(finer);
            }
        }
        return joinedFrom(table, parts, part);
    }

    /** An "hr" may be a heart rate, so the finest parts are let go until the rest make dates. */
    private static Table joinedFrom(Table table, List<Column> parts, YearPart part) {
        String objection = "";
        for (int count = parts.size(); count >= 2; count--) {
            Column days = times(parts.subList(0, count), part);
            Column withClock = DateAndClock.joined(with(table, days), days);
            Column times = withClock == null ? days : withClock;
            int row = misfit(table, times);
            if (row < 0) {
                return noted(table, times);
            } else if (objection.isEmpty()) {
                objection = Words.quoted(times.name()) + " gives line " + table.lines()[row]
                        + " no date of its own, so those columns stay apart.";
            }
        }
        table.notes().add(objection);
        return table;
    }

    private static Table noted(Table table, Column times) {
        table.notes().add(Words.quoted(times.name()) + " is added as one column of times.");
        return with(table, times);
    }

    private static Table with(Table table, Column times) {
        Table joined = new Table(new ArrayList<>(table.columns()), table.lines(), table.notes());
        joined.columns().add(times);
        return joined;
    }

    /** A row that is not empty and has none of these times, or shares one within its sequence; −1 if there is none. */
    static int misfit(Table table, Column times) {
        for (int row = 0; row < table.rows(); row++) {
            for (int i = 0;
                    Double.isNaN(times.values[row]) && i < table.columns().size();
                    i++) {
                if (!Double.isNaN(table.columns().get(i).values[row])) {
                    return row;
                }
            }
        }
        Table joined = with(table, times);
        Selection usual = joined.suggest(table.columns().size(), Selection.SUGGESTED);
        int[] clash = new RowGroups(joined, usual.time(), usual.sequence()).clash;
        return clash.length > 0 ? clash[1] : -1;
    }

    /** The first column of numbers with one of these names. */
    static @Nullable Column named(Table table, String names) {
        for (Column column : table.columns()) {
            if (column.kind() == Column.Kind.NUMBER && column.fault() == null && Words.among(column.name(), names)) {
                return column;
            }
        }
        return null;
    }

    private static Column times(List<Column> parts, YearPart part) {
        List<String> names = new ArrayList<>();
        parts.forEach(column -> names.add(column.name()));
        TimeFormat format = parts.size() == 2
                ? part.unit().format
                : parts.size() == 3 ? TimeFormat.DATE : TimeFormat.DATE_AND_CLOCK;
        double[] times = new double[part.numbers().length];
        double[] cells = {0, 0, 1, 0, 0};
        for (int row = 0; row < times.length; row++) {
            for (int i = 0; i < parts.size(); i++) {
                cells[i] = i == 1 ? part.numbers()[row] : parts.get(i).values[row];
            }
            times[row] = time(cells, part.unit());
        }
        return new Column(String.join(JOINT, names), times, format, List.of(), null);
    }

    /** NaN unless the year has four digits. Hours may run from 1 to 24. */
    private static double time(double[] cells, YearPart.Unit unit) {
        for (int i = 0; i < cells.length; i++) {
            if (!(cells[i] == Math.floor(cells[i]) && cells[i] >= (i == 0 ? 1000 : 0) && cells[i] <= HIGHEST[i])) {
                return Double.NaN;
            }
        }
        return unit.start((int) cells[0], (int) cells[1], (int) cells[2]) + (60 * cells[3] + cells[4]) * Dates.MINUTE;
    }
}
