package trellis.table.layout;

import java.util.Arrays;
import trellis.table.Answer;
import trellis.table.Column;
import trellis.table.Limits;
import trellis.table.column.ColumnReader;
import trellis.table.column.NumberParser;
import trellis.table.time.TimeParser;

/** The first rows of a file, with what each cell looks like: the evidence for its separator, header and kinds. */
public final class LeadingRows {
    public static final int ROWS = 300;

    public final Cells cells;

    /** The rows that are not blank. */
    public final int[] rows;

    /** The commonest number of cells in a row, counting rows of one cell only if there are no others. */
    public final int width;

    private final NumberParser numbers;
    private final TimeParser times;

    public LeadingRows(Cells cells) {
        this.cells = cells;
        numbers = new NumberParser(cells.chars);
        times = new TimeParser(cells.chars);
        int[] found = new int[ROWS];
        int count = 0;
        for (int row = 0; row < cells.rows() && count < ROWS; row++) {
            if (!cells.isBlank(row)) {
                found[count++] = row;
            }
        }
        rows = Arrays.copyOf(found, count);
        int commonest = 1;
        int most = 0;
        for (int row : rows) {
            int length = cells.length(row);
            int votes =
                    length > 1 && length != commonest && !cells.text(row, 0).equals("sep=") ? rowsOfLength(length) : 0;
            if (votes > most || (votes == most && votes > 0 && length > commonest)) {
                commonest = length;
                most = votes;
            }
        }
        width = commonest;
    }

    int rowsOfLength(int length) {
        int count = 0;
        for (int row : rows) {
            count += cells.length(row) == length ? 1 : 0;
        }
        return count;
    }

    /** The number in a cell under either decimal mark, or NaN. */
    double number(int row, int column) {
        double value = numbers.parse(cells.start(row, column), cells.end(row, column), '.');
        return Double.isNaN(value) ? numbers.parse(cells.start(row, column), cells.end(row, column), ',') : value;
    }

    public Column.Kind kind(int row, int column) {
        for (Answer order : ColumnReader.ORDERS) {
            if (!Double.isNaN(times.parse(cells.start(row, column), cells.end(row, column), order))) {
                return Column.Kind.TIME;
            }
        }
        return Double.isNaN(number(row, column)) ? Column.Kind.SYMBOL : Column.Kind.NUMBER;
    }

    boolean isValue(int row, int column) {
        return kind(row, column) != Column.Kind.SYMBOL;
    }

    /** How many of a row's cells are numbers or times. */
    int values(int row) {
        int count = 0;
        for (int column = 0; column < Math.min(cells.length(row), Limits.COLUMNS); column++) {
            count += isValue(row, column) ? 1 : 0;
        }
        return count;
    }

    /** The kind of at least half of the first cells that these rows have in a column. Empty columns are numbers. */
    public Column.Kind kind(int[] among, int column) {
        int seen = 0;
        int numeric = 0;
        int dated = 0;
        for (int i = 0; i < among.length && seen < ROWS; i++) {
            if (!cells.isMissing(among[i], column)) {
                Column.Kind kind = kind(among[i], column);
                seen++;
                numeric += kind == Column.Kind.NUMBER ? 1 : 0;
                dated += kind == Column.Kind.TIME ? 1 : 0;
            }
        }
        return 2 * numeric >= seen ? Column.Kind.NUMBER : 2 * dated >= seen ? Column.Kind.TIME : Column.Kind.SYMBOL;
    }

    /** Whether the first column goes up or down in equal steps, as years and row numbers do. */
    boolean counts() {
        int equalSteps = 0;
        for (int i = 2; i < rows.length; i++) {
            double step = number(rows[i], 0) - number(rows[i - 1], 0);
            equalSteps += step != 0 && step == number(rows[i - 1], 0) - number(rows[i - 2], 0) ? 1 : 0;
        }
        return equalSteps >= 2 && 4 * equalSteps >= 3 * (rows.length - 4);
    }
}
