package trellis.demo.session;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import trellis.demo.DataTable;
import trellis.plot.text.RichText;
import trellis.table.CsvWriter;

/** A result's tables as CSV at full precision, with an empty line between tables. */
public final class TableCsv {
    private TableCsv() {}

    public static String write(List<DataTable> tables, DoubleFunction<String> exact) {
        String all = "";
        for (DataTable table : tables) {
            CsvWriter csv = new CsvWriter();
            for (int row = -1; row < table.rows(); row++) {
                for (DataTable.Column column : table.allColumns()) {
                    csv.text(row < 0 ? RichText.plain(column.name()) : cell(column, row, exact));
                }
                csv.endRow();
            }
            all += (all.isEmpty() ? "" : "\r\n") + csv.csv();
        }
        return all;
    }

    public static String cell(DataTable.Column column, int row, DoubleFunction<String> exact) {
        IntFunction<String> words = column.words();
        return words == null ? number(column.numbers().applyAsDouble(row), exact) : words.apply(row);
    }

    /** Counts have no decimal point, and a missing value is empty. */
    public static String number(double value, DoubleFunction<String> exact) {
        boolean count = Math.abs(value) < 1e9 && value == Math.floor(value);
        return Double.isNaN(value) ? "" : count ? Integer.toString((int) value) : exact.apply(value);
    }
}
