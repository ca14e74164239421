package trellis.table;

import java.util.ArrayList;
import java.util.List;

/** Makes one column of times from columns that each hold a part: year and quarter, or year, month, day, hour and minute. */
final class DateParts {
    private static final String YEAR = " year yr yyyy jahr année año ";
    private static final String QUARTER = " quarter qtr quartal trimestre ";
    private static final String MONTH = " month mon mo monat mois mes ";
    private static final List<String> FINER = List.of(" day dy tag jour día ", " hour hr ", " minute ");

    private DateParts() {}

    static boolean isPart(String name) {
        return Words.among(name, YEAR + QUARTER + MONTH + String.join("", FINER));
    }

    /** The table with that column added last, so that the file's own keep their numbers; or as it was. */
    static Table joined(Table table) {
        List<Column> parts = parts(table);
        if (parts.size() < 2) {
            return table;
        }
        List<String> names = new ArrayList<>();
        parts.forEach(part -> names.add(part.name()));
        String name = String.join(" + ", names);
        TimeFormat format = Words.among(names.get(1), QUARTER)
                ? TimeFormat.QUARTER
                : parts.size() == 2
                        ? TimeFormat.MONTH
                        : parts.size() == 3 ? TimeFormat.DATE : TimeFormat.DATE_AND_CLOCK;
        double[] months = numbers(parts.get(1), format);
        double[] times = new double[table.rows()];
        for (int row = 0; row < times.length; row++) {
            double[] cells = {0, 0, 1, 0, 0};
            boolean filled = true;
            for (int i = 0; i < parts.size(); i++) {
                cells[i] = i == 1 ? months[row] : parts.get(i).values[row];
                filled &= !Double.isNaN(parts.get(i).values[row]);
            }
            times[row] = filled ? time(cells, format) : Double.NaN;
            if (filled && Double.isNaN(times[row])) {
                table.notes()
                        .add(Words.quoted(name) + " is not a date on line " + table.lines()[row]
                                + ", so those columns stay apart.");
                return table;
            }
        }
        Table joined = new Table(new ArrayList<>(table.columns()), table.lines(), table.notes());
        joined.columns().add(new Column(name, times, format, List.of(), null));
        Selection usual = joined.suggest();
        Runs runs = new Runs(joined, usual.time(), usual.sequence());
        // Rows that share a month or lack one may still be in order, by something that is not understood here.
        if (runs.clash.length > 0 || runs.unplaced >= 0) {
            int row = runs.clash.length > 0 ? runs.clash[1] : runs.unplaced;
            table.notes()
                    .add(Words.quoted(name) + " gives line " + table.lines()[row]
                            + " no time of its own, so those columns stay apart.");
            return table;
        }
        table.notes().add(Words.quoted(name) + " is added as one column of times.");
        return joined;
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
        double[] highest = {9999, 12, 31, 24, 59};
        for (int i = 0; i < cells.length; i++) {
            if (!(cells[i] == Math.floor(cells[i]) && cells[i] >= (i == 0 ? 1000 : 0) && cells[i] <= highest[i])) {
                return Double.NaN;
            }
        }
        int month = (int) (format == TimeFormat.QUARTER ? 3 * cells[1] - 2 : cells[1]);
        return Dates.of((int) cells[0], month, (int) cells[2]) + (60 * cells[3] + cells[4]) * Dates.MINUTE;
    }
}
