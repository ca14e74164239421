package trellis.table.column;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import trellis.math.Decimals;
import trellis.math.Portable;
import trellis.table.Answer;
import trellis.table.Column;
import trellis.table.Question;
import trellis.table.Words;
import trellis.table.layout.Cells;
import trellis.table.layout.LeadingRows;
import trellis.table.layout.MissingValues;
import trellis.table.layout.TableBody;
import trellis.table.time.Dates;
import trellis.table.time.ImpliedYears;
import trellis.table.time.TimeFormat;

/**
 * Turns cells into columns. A column is read in every style that could apply. If several fit and disagree, the user's
 * answer decides, then the other columns; failing both, it is a question.
 */
public final class ColumnReader {
    public static final List<Answer> ORDERS = List.of(Answer.DAY_FIRST, Answer.MONTH_FIRST, Answer.YEAR_FIRST);
    private static final List<Answer> MARKS = List.of(Answer.DECIMAL_POINT, Answer.DECIMAL_COMMA);

    private static final List<Answer> BESIDE_MONTH = List.of(Answer.DAY_BESIDE_MONTH, Answer.YEAR_BESIDE_MONTH);
    private static final String DATE_NAMES = " date datetime timestamp datum fecha day ";

    private final TableBody body;
    private final Answer separator;
    private final List<Answer> answers;
    private final List<String> notes;

    /** The styles of the columns that fit only one. */
    private final List<Answer> evident = new ArrayList<>();

    public ColumnReader(TableBody body, Answer separator, List<Answer> answers, List<String> notes) {
        this.body = body;
        this.separator = separator;
        this.answers = answers;
        this.notes = notes;
    }

    public List<Column> read(DoubleConsumer progress) {
        List<List<ParsedColumn>> readings = new ArrayList<>();
        for (int column = 0; column < body.names.size(); column++) {
            readings.add(fitting(column));
            progress.accept(0.9 * readings.size() / body.names.size());
        }
        List<Column> columns = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int index = 0; index < readings.size(); index++) {
            String given = body.names.get(index);
            String name = given.isEmpty() ? "column " + (index + 1) : given;
            name = names.contains(name) ? name + " (column " + (index + 1) + ")" : name;
            names.add(name);
            List<ParsedColumn> fitting = readings.get(index);
            Column column = fitting.isEmpty() ? symbols(name, index) : column(name, index, settle(index, fitting));
            int missing = column.missing();
            if (missing < body.rows.length || !given.isEmpty()) {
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

    /** The ways to read a column as numbers or times; none for symbols. */
    private List<ParsedColumn> fitting(int column) {
        Column.Kind kind = body.sample.kind(body.rows, column);
        if (kind == Column.Kind.NUMBER) {
            return fitting(column, MARKS);
        } else if (kind == Column.Kind.SYMBOL && !Words.mentions(body.names.get(column), DATE_NAMES)) {
            return List.of();
        }
        List<ParsedColumn> times = fitting(column, ORDERS);
        times = times.get(0).times.sawLoneNumber ? fitting(column, BESIDE_MONTH) : times;
        return kind == Column.Kind.TIME || times.get(0).isComplete() ? times : List.of();
    }

    /** The readings that get furthest down the column. */
    private List<ParsedColumn> fitting(int column, List<Answer> styles) {
        List<ParsedColumn> best = new ArrayList<>();
        for (Answer style : styles) {
            ParsedColumn reading = new ParsedColumn(body, column, style);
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

    private ParsedColumn settle(int column, List<ParsedColumn> fitting) {
        ParsedColumn first = fitting.get(0);
        int index = firstDisagreement(fitting);
        if (index < 0 || !first.isComplete()) {
            return first;
        }
        List<Answer> styles = new ArrayList<>();
        for (ParsedColumn reading : fitting) {
            styles.add(reading.style);
        }
        int row = body.rows[index];
        String cell = body.cells.text(row, column);
        Answer style = Answer.on(first.style.topic(), answers);
        if (style == null && styles.equals(BESIDE_MONTH)) {
            ParsedColumn asYears = fitting.get(1);
            style = ImpliedYears.numberBesideMonth(asYears.values, asYears.times.sawMonthStyle);
        } else if (style == null) {
            style = impliedStyle(styles, cell);
            if (style != null) {
                notes.add(
                        "Column " + (column + 1) + " is read to match the rest of the file: " + style.meaning() + ".");
            }
        }
        if (style == null || !styles.contains(style)) {
            StringBuilder doubt = new StringBuilder(Words.quoted(cell));
            for (ParsedColumn reading : fitting) {
                doubt.append(reading == first ? " could be " : " or ")
                        .append(reading.format.label(reading.values[index]));
            }
            throw new Question(
                    body.cells.line(row), column + 1, doubt.append('.').toString(), styles);
        }
        return fitting.get(styles.indexOf(style));
    }

    private @Nullable Answer impliedStyle(List<Answer> styles, String cell) {
        List<Answer> shown = new ArrayList<>(styles);
        shown.retainAll(evident);
        // Where commas separate columns, a point is the decimal mark unless some cell shows otherwise.
        if (shown.isEmpty() && separator == Answer.COMMA && styles.equals(MARKS) && cell.indexOf(',') < 0) {
            return Answer.DECIMAL_POINT;
        }
        return shown.size() == 1 ? shown.get(0) : null;
    }

    private static int firstDisagreement(List<ParsedColumn> fitting) {
        double[] first = fitting.get(0).values;
        for (int index = 0; index < first.length && fitting.size() > 1; index++) {
            for (ParsedColumn other : fitting) {
                if (Math.abs(other.values[index] - first[index]) > 0) {
                    return index;
                }
            }
        }
        return -1;
    }

    private Column column(String name, int index, ParsedColumn reading) {
        String subject = Words.quoted(name);
        if (reading.usedStyle() && reading.style == Answer.DECIMAL_COMMA) {
            notes.add(subject + " is read with the comma as its decimal mark.");
        }
        if (reading.isComplete() && reading.format != TimeFormat.NUMBER) {
            reading.finishTimes().forEach(assumed -> notes.add(subject + " " + assumed + "."));
        }
        if (reading.unit != null && !reading.unit.isEmpty()) {
            notes.add(subject + " is in " + Words.quoted(reading.unit) + "; its numbers are taken as written.");
        }
        if (reading.isComplete() && reading.format == TimeFormat.NUMBER) {
            Column dates = numbersAsDates(name, reading.values);
            if (dates != null) {
                return dates;
            }
            askAboutSentinels(subject, index, reading.values);
        }
        return new Column(
                name, reading.values, reading.format, List.of(), reading.isComplete() ? null : reading.fault());
    }

    private void askAboutSentinels(String subject, int column, double[] values) {
        for (double code : Sentinels.in(values)) {
            int first = 0;
            while (values[first] != code) {
                first++;
            }
            String number = Decimals.plain(code);
            String doubt =
                    number + " lies far from the rest of " + subject + ", so it could mean that there is no reading.";
            List<Answer> choices = List.of(Answer.SENTINEL_MISSING, Answer.SENTINEL_READING);
            if (Question.ask(answers, body.cells.line(body.rows[first]), column + 1, doubt, choices)
                    == Answer.SENTINEL_MISSING) {
                for (int i = first; i < values.length; i++) {
                    values[i] = values[i] == code ? Double.NaN : values[i];
                }
                notes.add("In " + subject + ", " + number + " is taken as missing.");
            }
        }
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
        Cells cells = body.cells;
        Alphabet alphabet = new Alphabet();
        double[] values = new double[body.rows.length];
        for (int i = 0; i < values.length; i++) {
            int row = body.rows[i];
            int start = cells.start(row, column);
            if (cells.end(row, column) == start + 1) {
                values[i] = alphabet.index(cells.chars[start]);
            } else {
                String text = cells.text(row, column);
                values[i] = MissingValues.amongSymbols(text) ? Double.NaN : alphabet.index(text);
            }
        }
        Column symbols = alphabet.column(name, alphabet.withOneSpellingEach(values));
        noteLookAlikes(symbols);
        return symbols;
    }

    private void noteLookAlikes(Column column) {
        Alphabet folded = new Alphabet();
        List<String> symbols = column.symbols();
        for (int i = 0; i < Math.min(symbols.size(), LeadingRows.ROWS); i++) {
            int twin = folded.index(Words.lower(symbols.get(i)));
            if (twin < i) {
                notes.add(Words.quoted(column.name()) + " has both " + Words.quoted(symbols.get(twin)) + " and "
                        + Words.quoted(symbols.get(i)) + ", which count as different symbols.");
                return;
            }
        }
    }
}
