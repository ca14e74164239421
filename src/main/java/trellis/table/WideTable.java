package trellis.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trellis.table.column.Alphabet;
import trellis.table.time.TimeFormat;

/**
 * Turns a table with times across its top into one with a row for each value. Each old row is a sequence, unless a
 * column down the side completes the time, as years do for months.
 */
final class WideTable {
    private final Table table;
    private final TimesAcross across;
    private final List<Column> labels;

    private WideTable(Table table, TimesAcross across) {
        this.table = table;
        this.across = across;
        labels = new ArrayList<>(table.columns());
        labels.removeAll(across.columns());
    }

    /** The table as it was, if time already runs down it. */
    static Table lengthened(Table table, List<Answer> answers) {
        Answer layout = Answer.on(Answer.TIME_DOWN.topic(), answers);
        TimesAcross across = layout == Answer.TIME_DOWN ? null : TimesAcross.find(table, answers);
        if (across == null) {
            return table;
        }
        WideTable wide = new WideTable(table, across);
        Column side = wide.timeDownTheSide();
        return side == null && layout == null && wide.hasOwnTimes() ? table : wide.lengthened(side);
    }

    /** A column called "year", or a first column of years with any name. */
    static @Nullable Column yearColumn(Table table) {
        Column first = table.columns().get(0);
        boolean years = first.kind() == Column.Kind.NUMBER && first.values[0] != first.values[table.rows() - 1];
        for (double value : first.values) {
            years &= Words.isYear(value);
        }
        Column named = DateParts.named(table, DateParts.YEAR);
        return named != null || !years ? named : first;
    }

    private @Nullable Column timeDownTheSide() {
        if (across.times().format == TimeFormat.CLOCK) {
            for (Column label : labels) {
                if (label.kind() == Column.Kind.TIME) {
                    return label;
                }
            }
        } else if (across.times().name().equals("year")) {
            YearPart part = YearPart.find(new Table(labels, table.lines(), table.notes()));
            return part == null ? null : part.column();
        } else if (across.times().format == TimeFormat.NUMBER) {
            return yearColumn(table);
        }
        return null;
    }

    private boolean hasOwnTimes() {
        Column first = table.columns().get(0);
        return labels.contains(first)
                && (first.kind() == Column.Kind.TIME
                        || (first.kind() == Column.Kind.NUMBER && Words.namesTime(first.name())));
    }

    private Table lengthened(@Nullable Column side) {
        int width = across.columns().size();
        int[] rows = new int[table.rows() * width];
        int[] places = new int[rows.length];
        int count = 0;
        for (int cell = 0; cell < rows.length; cell++) {
            rows[count] = cell / width;
            places[count] = cell % width;
            count += Double.isNaN(across.columns().get(cell % width).values[cell / width]) ? 0 : 1;
        }
        if (count == 0) {
            return table;
        }
        Limits.check(count, Limits.ROWS, "steps");
        rows = Arrays.copyOf(rows, count);
        places = Arrays.copyOf(places, count);

        List<Column> kept = new ArrayList<>();
        Column ids = ids(side);
        if (ids != null) {
            kept.add(ids);
        }
        Table lengthened = new Table(kept, table.lines(), table.notes()).ofRows(rows);
        lengthened.columns().forEach(names -> names.namesSequences = true);
        if (side != null) {
            lengthened.columns().add(repeated(side, rows, places));
        }
        lengthened.columns().add(across.times().ofRows(places));
        lengthened.columns().add(values(rows, places));
        table.notes()
                .add("Time runs across the table, from "
                        + Words.quoted(across.columns().get(0).name()) + " to "
                        + Words.quoted(across.columns().get(width - 1).name())
                        + (side == null
                                ? ", so each row is a sequence."
                                : ", and down " + Words.quoted(side.name()) + ".")
                        + (labels.size() > kept.size() + (side == null ? 0 : 1) ? " Other columns are left out." : ""));
        return lengthened;
    }

    private Column repeated(Column side, int[] rows, int[] places) {
        Column repeated = side.ofRows(rows);
        if (across.times().name().equals("year") || side.kind() == Column.Kind.TIME) {
            return repeated;
        }
        for (int i = 0; i < rows.length; i++) {
            repeated.values[i] += across.yearsLater()[places[i]];
        }
        return new Column("year", repeated.values, TimeFormat.NUMBER, List.of(), side.fault());
    }

    /** What tells the rows apart: nothing but the side, one label, all the labels in words, or the line. */
    private @Nullable Column ids(@Nullable Column side) {
        if (tellsApart(List.of(), side)) {
            return null;
        }
        List<Column> words = new ArrayList<>(labels);
        words.removeIf(label -> label == side || (label.kind() != Column.Kind.SYMBOL && label != labels.get(0)));
        List<Column> chosen = tellsApart(words, side) ? words : List.of();
        for (int i = words.size() - 1; i >= 0; i--) {
            chosen = words.get(i).missing() == 0 && tellsApart(words.subList(i, i + 1), side)
                    ? words.subList(i, i + 1)
                    : chosen;
        }
        Alphabet alphabet = new Alphabet();
        double[] ids = new double[table.rows()];
        for (int row = 0; row < ids.length; row++) {
            ids[row] = alphabet.index(chosen.isEmpty() ? "line " + table.lines()[row] : label(chosen, row));
        }
        return alphabet.column(chosen.size() == 1 ? chosen.get(0).name() : "series", ids);
    }

    private boolean tellsApart(List<Column> columns, @Nullable Column side) {
        Set<String> seen = new HashSet<>();
        for (int row = 0; row < table.rows(); row++) {
            if (!seen.add(label(columns, row) + "\n" + (side == null ? "" : side.text(row)))) {
                return false;
            }
        }
        return true;
    }

    private static String label(List<Column> columns, int row) {
        List<String> cells = new ArrayList<>();
        columns.forEach(column -> cells.add(column.text(row)));
        cells.removeIf(String::isEmpty);
        return String.join(", ", cells);
    }

    private Column values(int[] rows, int[] places) {
        String fault = null;
        boolean numbers = false;
        for (Column column : across.columns()) {
            numbers |= column.kind() == Column.Kind.NUMBER && column.missing() < table.rows();
        }
        Alphabet alphabet = new Alphabet();
        double[] values = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            Column column = across.columns().get(places[i]);
            fault = fault == null ? column.fault() : fault;
            if (fault == null && numbers && column.kind() != Column.Kind.NUMBER) {
                fault = "The column " + Words.quoted(column.name())
                        + " holds words among the numbers. Correct or empty those cells.";
            }
            values[i] = numbers ? column.values[rows[i]] : alphabet.index(column.text(rows[i]));
        }
        return numbers
                ? new Column("value", values, TimeFormat.NUMBER, List.of(), fault)
                : alphabet.column("value", values);
    }
}
