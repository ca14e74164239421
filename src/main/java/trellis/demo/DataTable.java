package trellis.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** Named columns over a result's own arrays, read only when someone asks. NaN is an empty cell. */
public final class DataTable {
    /** Either numbers or words, by row from 0. */
    public record Column(
            String name,
            boolean given,
            IntToDoubleFunction numbers,
            @Nullable IntFunction<String> words) {}

    private final String title;
    private final int rows;
    private final List<Column> columns = new ArrayList<>();
    private boolean given;

    /** The first column, named {@code counter}, counts the rows from 1. */
    public DataTable(String title, String counter, int rows) {
        this.title = title;
        this.rows = rows;
        given().column(counter, row -> row + 1).results();
    }

    /** The columns that follow are the problem's data, which a student may be handed. */
    public DataTable given() {
        given = true;
        return this;
    }

    /** The columns that follow are answers or hidden truth. This is how a table starts. */
    public DataTable results() {
        given = false;
        return this;
    }

    public DataTable column(String name, IntToDoubleFunction numbers) {
        columns.add(new Column(name, given, numbers, null));
        return this;
    }

    public DataTable column(String name, double[] numbers) {
        return column(name, row -> numbers[row]);
    }

    /** One column for each of the matrix's, with its number from 1 in place of the {@code #} in the name. */
    public DataTable columns(String name, DMatrixRMaj matrix) {
        for (int j = 0; j < matrix.numCols; j++) {
            int column = j;
            column(name.replace("#", Integer.toString(j + 1)), row -> matrix.unsafe_get(row, column));
        }
        return this;
    }

    /** States or symbols counted from 0, shown counted from 1. */
    public DataTable states(String name, int[] states) {
        return column(name, row -> states[row] + 1);
    }

    public DataTable words(String name, IntFunction<String> words) {
        columns.add(new Column(name, given, row -> Double.NaN, words));
        return this;
    }

    /** A copy with only the columns that a student may be handed. */
    public DataTable withoutResults() {
        DataTable data = new DataTable(title, columns.get(0).name(), rows);
        for (int j = 1; j < columns.size(); j++) {
            if (columns.get(j).given()) {
                data.columns.add(columns.get(j));
            }
        }
        return data;
    }

    public String title() {
        return title;
    }

    public int rows() {
        return rows;
    }

    public List<Column> allColumns() {
        return columns;
    }
}
