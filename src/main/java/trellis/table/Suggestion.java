package trellis.table;

import java.util.Arrays;
import java.util.List;

/** The default time, sequence and value columns, from their kinds, names and order. */
final class Suggestion {
    private static final String ID_NAMES =
            " id sequence seq series subject participant patient track trial run session group ";

    private final Table table;
    private final List<Column> columns;

    Suggestion(Table table) {
        this.table = table;
        columns = table.columns();
    }

    Selection around(int givenTime, int givenSequence) {
        int time = givenTime;
        int sequence = givenSequence == Selection.SUGGESTED ? namedSequence(givenTime) : givenSequence;
        boolean open = givenSequence == Selection.SUGGESTED && sequence < 0;
        if (time == Selection.SUGGESTED) {
            time = time(sequence, open);
        }
        if (open && time >= 0) {
            sequence = sequenceFor(time);
        }
        return new Selection(values(time, sequence), time, sequence);
    }

    private int namedSequence(int time) {
        for (int i = 0; i < columns.size() && columns.size() > 1; i++) {
            Column column = columns.get(i);
            if (i != time && (column.namesSequences || (Words.mentions(column.name(), ID_NAMES) && repeats(i)))) {
                return i;
            }
        }
        return Selection.NONE;
    }

    private boolean repeats(int column) {
        return 2 * new RowGroups(table, Selection.NONE, column).rows.size() <= table.rows();
    }

    /** The first column of symbols that tells apart the rows which share a time, if any do. */
    private int sequenceFor(int time) {
        boolean shared = columns.size() > 2 && new RowGroups(table, time, Selection.NONE).clash.length > 0;
        for (int i = 0; i < columns.size() && shared; i++) {
            if (columns.get(i).kind() == Column.Kind.SYMBOL
                    && repeats(i)
                    && new RowGroups(table, time, i).clash.length == 0) {
                return i;
            }
        }
        return Selection.NONE;
    }

    private int time(int sequence, boolean open) {
        int last = columns.size() - 1;
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).kind() == Column.Kind.TIME) {
                return DateParts.isPartOf(columns.get(last), columns.get(i)) ? last : i;
            }
        }
        // Named columns have their turn, and then the first column once more, in case it counts.
        for (int turn = 0; turn <= columns.size() && columns.size() > 1; turn++) {
            int i = turn % columns.size();
            Column column = columns.get(i);
            boolean candidate = turn == i ? Words.namesTime(column.name()) : counts(column);
            if (i != sequence && column.kind() == Column.Kind.NUMBER && candidate) {
                RowGroups runs = new RowGroups(table, i, open ? sequenceFor(i) : sequence);
                // A column called "time" in no order is more likely a duration that was measured.
                boolean ordered = !runs.sorted || Words.mentions(column.name(), " year date step ");
                if (runs.clash.length == 0 && ordered) {
                    return i;
                }
            }
        }
        return Selection.NONE;
    }

    /** Whole numbers that mostly go up or down by one: years, or the row numbers that programs add. */
    private static boolean counts(Column column) {
        double[] values = column.values;
        int ones = 0;
        for (int i = 1; i < values.length; i++) {
            ones += values[i] - values[i - 1] == (values[1] > values[0] ? 1 : -1) ? 1 : 0;
        }
        return values.length > 2 && values[1] != values[0] && 4 * ones >= 3 * (values.length - 1);
    }

    /** Every number column that is not bookkeeping; without any, the symbols with the fewest kinds; else any numbers. */
    private int[] values(int time, int sequence) {
        int[] numbers = new int[columns.size()];
        int count = 0;
        int symbols = -1;
        int spare = -1;
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            boolean inTime = i == time || (time >= 0 && DateParts.isPartOf(columns.get(time), column));
            if (inTime || i == sequence || column.missing() == table.rows()) {
                continue;
            }
            if (column.kind() == Column.Kind.NUMBER) {
                spare = i;
                boolean bookkeeping = (i == 0 && counts(column))
                        || DateAndClock.isRunTogether(column)
                        || Words.among(column.name(), " id index year quarter month week day hour minute ");
                numbers[count] = i;
                count += bookkeeping ? 0 : 1;
            } else if (column.kind() == Column.Kind.SYMBOL
                    && (symbols < 0 || isBetterSymbol(column, columns.get(symbols)))) {
                symbols = i;
            }
        }
        int single = symbols >= 0 ? symbols : spare;
        return count > 0 || single < 0 ? Arrays.copyOf(numbers, count) : new int[] {single};
    }

    private static boolean isBetterSymbol(Column column, Column best) {
        int size = column.symbols().size();
        return size > 1 && (best.symbols().size() == 1 || size <= best.symbols().size());
    }
}
