package trellis.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.table.time.TimeFormat;

/** One column of a table, as understood. */
public final class Column {
    /** What a column holds. */
    public enum Kind {
        NUMBER,
        SYMBOL,
        TIME
    }

    /** Numbers, microseconds since 1970 or indices of symbols; NaN where missing. */
    final double[] values;

    final TimeFormat format;

    /** Set where the layout itself says that this column tells the sequences apart. */
    boolean namesSequences;

    private final String name;
    private final List<String> symbols;
    private final @Nullable String fault;

    public Column(String name, double[] values, TimeFormat format, List<String> symbols, @Nullable String fault) {
        this.name = name;
        this.values = values;
        this.format = format;
        this.symbols = symbols;
        this.fault = fault;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return !symbols.isEmpty() ? Kind.SYMBOL : format == TimeFormat.NUMBER ? Kind.NUMBER : Kind.TIME;
    }

    /** The different symbols in sorted order; empty for the other kinds. */
    public List<String> symbols() {
        return symbols;
    }

    /** The first cell that is not of the column's kind, in words. Such a column cannot be selected. */
    public @Nullable String fault() {
        return fault;
    }

    /** A cell as understood, for a preview: empty if missing, numbers to 15 digits, times in ISO form. */
    public String text(int row) {
        double value = values[row];
        return Double.isNaN(value) ? "" : symbols.isEmpty() ? format.label(value) : symbols.get((int) value);
    }

    /** For a column of symbols: each row's entry in a list that has one for each symbol. */
    double[] translated(double[] meanings) {
        double[] translated = new double[values.length];
        for (int row = 0; row < values.length; row++) {
            translated[row] = Double.isNaN(values[row]) ? Double.NaN : meanings[(int) values[row]];
        }
        return translated;
    }

    /** The column of these rows, which may repeat. */
    Column ofRows(int[] rows) {
        return new Column(name, RowGroups.pick(values, rows), format, symbols, fault);
    }

    public int missing() {
        int count = 0;
        for (double value : values) {
            count += Double.isNaN(value) ? 1 : 0;
        }
        return count;
    }
}
