package trellis.table;

import java.util.ArrayList;
import java.util.List;
import trellis.table.time.Dates;
import trellis.table.time.TimeFormat;
import trellis.table.time.TimeParser;

/** Makes one column of times from columns that each hold a part: year and quarter, or year, month, day, hour and minute. */
final class DateParts {
    private static final String JOINT = " + ";
    private static final double[] HIGHEST = {9999, 12, 31, 24, 59};
    private static final String YEAR = " year yr yyyy jahr année año ";
    private static final String QUARTER = " quarter qtr quartal trimestre ";
    private static final String MONTH = " month mon mo monat mois mes ";
    private static final List<String> FINER = List.of(" day dy tag jour día ", " hour hr ", " minute ");

    private DateParts() {}

    /** Whether the time column was made from this one, among others. */
    static boolean isPartOf(Column time, Column column) {
        return time.name().contains(JOINT) && (JOINT + time.name() + JOINT).contains(JOINT + column.name() + JOINT);
    }

    /** The table with that column added last, so that the file's own keep their numbers; or as it was. */
    static Table joined(Table table) {
        List<Column> parts = parts(table);
        String objection = "";
        // An "hr" may be a heart rate, so the finest parts are let go until the rest make dates.
        for (int count = parts.size(); count >= 2; count--) {
            Column times = times(parts.subList(0, count), table.rows());
            Table joined = new Table(new ArrayList<>(table.columns()), table.lines(), table.notes());
            joined.columns().add(times);
            int row = misfit(joined, times);
            if (row < 0) {
                table.notes().add(Words.quoted(times.name()) + " is added as one column of times.");
                return joined;
            } else if (objection.isEmpty()) {
                objection = Words.quoted(times.name()) + " gives line " + table.lines()[row]
                        + " no date of its own, so those columns stay apart.";
            }
        }
        if (!objection.isEmpty()) {
            table.notes().add(objection);
        }
        return table;
    }

    /** A row that is not empty and has no time, or shares one within its sequence; −1 if there is none. */
    private static int misfit(Table joined, Column times) {
        for (int row = 0; row < joined.rows(); row++) {
            for (int i = 0;
                    Double.isNaN(times.values[row]) && i < joined.columns().size();
                    i++) {
                if (!Double.isNaN(joined.columns().get(i).values[row])) {
                    return row;
                }
            }
        }
        Selection usual = joined.suggest();
        int[] clash = new RowGroups(joined, usual.time(), usual.sequence()).clash;
        return clash.length > 0 ? clash[1] : -1;
    }

    private static Column times(List<Column> parts, int rows) {
        List<String> names = new ArrayList<>();
        parts.forEach(part -> names.add(part.name()));
        TimeFormat format = Words.among(names.get(1), QUARTER)
                ? TimeFormat.QUARTER
                : parts.size() == 2
                        ? TimeFormat.MONTH
                        : parts.size() == 3 ? TimeFormat.DATE : TimeFormat.DATE_AND_CLOCK;
        double[] months = numbers(parts.get(1), format);
        double[] times = new double[rows];
        double[] cells = {0, 0, 1, 0, 0};
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < parts.size(); i++) {
                cells[i] = i == 1 ? months[row] : parts.get(i).values[row];
            }
            times[row] = time(cells, format);
        }
        return new Column(String.join(JOINT, names), times, format, List.of(), null);
    }

    /** From the year down, as far as there are columns; none if the table has times already. */
    private static List<Column> parts(Table table) {
        List<String> wanted = new ArrayList<>(List.of(YEAR, MONTH));
        wanted.addAll(FINER);
        List<Column> parts = take(table, wanted);
        return parts.size() > 1 ? parts : take(table, List.of(YEAR, QUARTER));
    }

    private static List<Column> take(Table table, List<String> wanted) {
        List<Column> parts = new ArrayList<>();
        for (int i = 0; i < wanted.size() && parts.size() == i; i++) {
            for (Column column : table.columns()) {
                if (column.kind() == Column.Kind.TIME) {
                    return List.of();
                }
                boolean usable = column.fault() == null && (i == 1 || column.kind() == Column.Kind.NUMBER);
                if (usable && parts.size() == i && Words.among(column.name(), wanted.get(i))) {
                    parts.add(column);
                }
            }
        }
        return parts;
    }

    /** Months may be named, and quarters written Q1. Any other word is 0. */
    private static double[] numbers(Column column, TimeFormat format) {
        if (column.kind() == Column.Kind.NUMBER) {
            return column.values;
        }
        List<Integer> meanings = new ArrayList<>();
        for (String word : column.symbols()) {
            meanings.add(
                    format == TimeFormat.QUARTER
                            ? List.of("q1", "q2", "q3", "q4").indexOf(Words.lower(word)) + 1
                            : TimeParser.month(word));
        }
        double[] numbers = column.values.clone();
        for (int row = 0; row < numbers.length; row++) {
            numbers[row] = Double.isNaN(numbers[row]) ? 0 : meanings.get((int) numbers[row]);
        }
        return numbers;
    }

    /** NaN unless the year has four digits. Hours may run from 1 to 24. */
    private static double time(double[] cells, TimeFormat format) {
        for (int i = 0; i < cells.length; i++) {
            if (!(cells[i] == Math.floor(cells[i]) && cells[i] >= (i == 0 ? 1000 : 0) && cells[i] <= HIGHEST[i])) {
                return Double.NaN;
            }
        }
        int month = (int) (format == TimeFormat.QUARTER ? 3 * cells[1] - 2 : cells[1]);
        return Dates.of((int) cells[0], month, (int) cells[2]) + (60 * cells[3] + cells[4]) * Dates.MINUTE;
    }
}
