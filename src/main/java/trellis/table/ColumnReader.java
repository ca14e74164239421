package trellis.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import trellis.math.Portable;

/**
 * Turns cells into columns. A column is read in every style that could apply. If several fit and disagree, the user's
 * answer decides, then the other columns; failing both, it is a question.
 */
final class ColumnReader {
    static final List<Choice> ORDERS = List.of(Choice.DAY_FIRST, Choice.MONTH_FIRST, Choice.YEAR_FIRST);
    private static final List<Choice> MARKS = List.of(Choice.DECIMAL_POINT, Choice.DECIMAL_COMMA);

    private final Layout layout;
    private final Choice separator;
    private final List<Choice> answers;
    private final List<String> notes;

    /** The styles of the columns that fit only one. */
    private final List<Choice> evident = new ArrayList<>();

    ColumnReader(Layout layout, Choice separator, List<Choice> answers, List<String> notes) {
        this.layout = layout;
        this.separator = separator;
        this.answers = answers;
        this.notes = notes;
    }

    List<Column> read(DoubleConsumer progress) {
        List<List<Reading>> readings = new ArrayList<>();
        for (int column = 0; column < layout.names.size(); column++) {
            Column.Kind kind = layout.sample.kind(layout.rows, column);
            readings.add(
                    kind == Column.Kind.SYMBOL
                            ? List.of()
                            : fitting(column, kind == Column.Kind.TIME ? ORDERS : MARKS));
            progress.accept(0.9 * readings.size() / layout.names.size());
        }
        List<Column> columns = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int index = 0; index < readings.size(); index++) {
            String given = layout.names.get(index);
            String name = given.isEmpty() ? "column " + (index + 1) : given;
            name = names.contains(name) ? name + " (column " + (index + 1) + ")" : name;
            names.add(name);
            List<Reading> fitting = readings.get(index);
            Column column = fitting.isEmpty() ? symbols(name, index) : column(name, settle(index, fitting));
            int missing = column.missing();
            if (missing < layout.rows.length || !given.isEmpty()) {
                columns.add(column);
                if (column.fault() != null) {
                    notes.add(column.fault());
                } else if (missing > 0) {
                    notes.add(Words.quoted(name) + " has " + Words.count(missing, "missing value") + ".");
                }
            }
        }
        return columns;
    }

    /** The readings that get furthest down the column. */
    private List<Reading> fitting(int column, List<Choice> styles) {
        List<Reading> best = new ArrayList<>();
        for (Choice style : styles) {
            Reading reading = new Reading(layout, column, style);
            if (reading.isComplete() && !reading.usedStyle()) {
                return List.of(reading);
            }
            if (!best.isEmpty() && reading.reach > best.get(0).reach) {
                best.clear();
            }
            if (best.isEmpty() || reading.reach == best.get(0).reach) {
                best.add(reading);
            }
        }
        if (best.size() == 1 && best.get(0).isComplete()) {
            evident.add(best.get(0).style);
        }
        return best;
    }

    private Reading settle(int column, List<Reading> fitting) {
        Reading first = fitting.get(0);
        int index = firstDisagreement(fitting);
        if (index < 0 || !first.isComplete()) {
            return first;
        }
        List<Choice> styles = new ArrayList<>();
        for (Reading reading : fitting) {
            styles.add(reading.style);
        }
        int row = layout.rows[index];
        String cell = layout.cells.text(row, column);
        Choice style = first.style.topicIn(answers);
        if (style == null) {
            style = impliedStyle(styles, cell);
            if (style != null) {
                notes.add(
                        "Column " + (column + 1) + " is read to match the rest of the file: " + style.meaning() + ".");
            }
        }
        if (style == null || !styles.contains(style)) {
            StringBuilder doubt = new StringBuilder(Words.quoted(cell));
            for (Reading reading : fitting) {
                doubt.append(reading == first ? " could be " : " or ")
                        .append(reading.format.label(reading.values[index]));
            }
            throw new Question(
                    layout.cells.line(row), column + 1, doubt.append('.').toString(), styles);
        }
        return fitting.get(styles.indexOf(style));
    }

    private @Nullable Choice impliedStyle(List<Choice> styles, String cell) {
        List<Choice> shown = new ArrayList<>(styles);
        shown.retainAll(evident);
        // Where commas separate columns, a point is the decimal mark unless some cell shows otherwise.
        if (shown.isEmpty() && separator == Choice.COMMA && styles.equals(MARKS) && cell.indexOf(',') < 0) {
            return Choice.DECIMAL_POINT;
        }
        return shown.size() == 1 ? shown.get(0) : null;
    }

    private static int firstDisagreement(List<Reading> fitting) {
        double[] first = fitting.get(0).values;
        for (int index = 0; index < first.length && fitting.size() > 1; index++) {
            for (Reading other : fitting) {
                if (Math.abs(other.values[index] - first[index]) > 0) {
                    return index;
                }
            }
        }
        return -1;
    }

    private Column column(String name, Reading reading) {
        String subject = Words.quoted(name);
        if (reading.usedStyle() && reading.style == Choice.DECIMAL_COMMA) {
            notes.add(subject + " is read with the comma as its decimal mark.");
        }
        if (reading.times.sawOrder) {
            notes.add(subject + " is read as " + reading.style.meaning() + ".");
        }
        if (reading.times.sawShortYear) {
            int first = TimeParser.FIRST_SHORT_YEAR;
            notes.add(subject + " has two-digit years, taken to lie from " + first + " to " + (first + 99) + ".");
        }
        if (reading.times.sawOffset) {
            notes.add(subject + " has time zones, and is shown in UTC.");
        }
        if (reading.unit != null && !reading.unit.isEmpty()) {
            notes.add(subject + " is in " + Words.quoted(reading.unit) + "; its numbers are taken as written.");
        }
        if (reading.isComplete() && reading.format == TimeFormat.NUMBER) {
            Column dates = numbersAsDates(name, reading.values);
            if (dates != null) {
                return dates;
            }
        }
        return new Column(
                name, reading.values, reading.format, List.of(), reading.isComplete() ? null : reading.fault());
    }

    /** Under a name that says so, 20240131, 202401 and a spreadsheet's day number 45322 are dates. */
    private @Nullable Column numbersAsDates(String name, double[] numbers) {
        if (!Words.mentions(name, " date datetime datum fecha month yyyymmdd yyyymm ")) {
            return null;
        }
        double[] times = new double[numbers.length];
        boolean serial = numbers[0] < 100_000;
        boolean monthly = !serial && numbers[0] < 1_000_000;
        TimeFormat format = monthly ? TimeFormat.MONTH : TimeFormat.DATE;
        for (int i = 0; i < times.length; i++) {
            double number = numbers[i];
            if (!(number >= 10_000 && number < (serial ? 100_000 : 3e7))
                    || (serial && Words.mentions(name, " month "))) {
                return null;
            }
            int digits = monthly ? 100 * (int) number + 1 : (int) number;
            times[i] = serial
                    ? Portable.round((number - 25569) * 86400) * Dates.SECOND
                    : Dates.of(digits / 10000, digits / 100 % 100, digits % 100);
            format = number == Math.floor(number) ? format : TimeFormat.DATE_AND_CLOCK;
            if (Double.isNaN(times[i]) || (!serial && format == TimeFormat.DATE_AND_CLOCK)) {
                return null;
            }
        }
        notes.add(Words.quoted(name) + " is read as dates: " + TimeFormat.NUMBER.label(numbers[0]) + " is "
                + format.label(times[0]) + ".");
        return new Column(name, times, format, List.of(), null);
    }

    private Column symbols(String name, int column) {
        Cells cells = layout.cells;
        Alphabet alphabet = new Alphabet();
        double[] values = new double[layout.rows.length];
        for (int i = 0; i < values.length; i++) {
            int row = layout.rows[i];
            int start = cells.start(row, column);
            if (cells.end(row, column) == start + 1) {
                values[i] = alphabet.index(cells.chars[start]);
            } else {
                // "None" and "-" may well be symbols; only what programs write for a missing value is one here.
                String text = cells.text(row, column);
                boolean missing = text.isEmpty()
                        || (text.length() <= 4 && " NA N/A n/a #N/A NaN <NA> NULL null ".contains(" " + text + " "));
                values[i] = missing ? Double.NaN : alphabet.index(text);
            }
        }
        Column symbols = alphabet.column(name, values);
        noteLookAlikes(symbols);
        return symbols;
    }

    private void noteLookAlikes(Column column) {
        Alphabet folded = new Alphabet();
        List<String> symbols = column.symbols();
        for (int i = 0; i < Math.min(symbols.size(), Sample.ROWS); i++) {
            int twin = folded.index(Words.lower(symbols.get(i)));
            if (twin < i) {
                notes.add(Words.quoted(column.name()) + " has both " + Words.quoted(symbols.get(twin)) + " and "
                        + Words.quoted(symbols.get(i)) + ", which count as different symbols.");
                return;
            }
        }
    }
}
