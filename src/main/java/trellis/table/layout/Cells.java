package trellis.table.layout;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.DoubleConsumer;
import trellis.math.InvalidInput;
import trellis.table.Limits;
import trellis.table.Words;

/** The trimmed cells of delimited text, end to end in one array, so that a million rows make no objects. */
public final class Cells {
    /** Stands for a line of just "", which is how programs write a lone missing value. It takes the same room. */
    static final String LONE_MISSING = "NA";

    private static final double REPORT_EVERY = 0.05;
    private static final int SPARE = 64;

    public final char[] chars;
    private final boolean spaced;
    private int[] cellStarts = {};
    private int[] rowStarts = {};
    private int[] lines = {};
    private int cells;
    private int rows;
    private int nextLine = 1;

    /** Splits the text, as far as the given number of rows. */
    public Cells(String text, char separator, int mostRows) {
        this(text, separator, mostRows, share -> {});
    }

    public Cells(String text, char separator, int mostRows, DoubleConsumer progress) {
        chars = new char[text.length()];
        spaced = separator == ' ';
        reserve(text, separator, mostRows);
        Iterator<Cells> records = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .trimWhitespacesAroundQuotes(separator > ' ' && text.contains(separator + " \""))
                .build(new Collector(), new StringReader(text))
                .iterator();
        double nextReport = REPORT_EVERY;
        try {
            while (rows < mostRows && records.hasNext()) {
                records.next();
                Limits.check(cells, Limits.CELLS, "cells");
                double share = (double) (cellStarts[cells] + cells) / text.length();
                if (share >= nextReport) {
                    progress.accept(Math.min(1, share));
                    nextReport = share + REPORT_EVERY;
                }
            }
        } catch (CsvParseException failure) {
            // FastCSV wraps whatever is thrown while it reads.
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            String cause = text.indexOf('"') >= 0
                    ? "a quotation mark opens a cell, but none closes it at its end."
                    : "the line is too long to be a row of a table.";
            throw new InvalidInput("", Words.place(nextLine, cells - rowStarts[rows] + 1) + cause);
        }
    }

    /** Arrays that grew by doubling would need up to three times the memory. */
    private void reserve(String text, char separator, int mostRows) {
        int lineEnds = 0;
        int separators = 0;
        for (int i = 0; i < text.length() && lineEnds < mostRows; i++) {
            char c = text.charAt(i);
            lineEnds += c == '\n' ? 1 : 0;
            separators += c == separator && !spaced ? 1 : 0;
        }
        cellStarts = new int[Math.min(lineEnds + separators, Limits.CELLS) + SPARE];
        rowStarts = new int[lineEnds + SPARE];
        lines = new int[rowStarts.length];
    }

    /** Makes the first row's cells a column. */
    public void transpose(int row) {
        int first = rowStarts[row];
        int line = lines[row];
        rows = length(row) - (isEmpty(row, length(row) - 1) ? 1 : 0);
        rowStarts = new int[rows + 1];
        lines = new int[rows + 1];
        for (int i = 0; i <= rows; i++) {
            rowStarts[i] = first + i;
            lines[i] = line;
        }
    }

    public int rows() {
        return rows;
    }

    public int line(int row) {
        return lines[row];
    }

    int length(int row) {
        return rowStarts[row + 1] - rowStarts[row];
    }

    public int start(int row, int column) {
        return cellStarts[Math.min(rowStarts[row] + column, rowStarts[row + 1])];
    }

    public int end(int row, int column) {
        return start(row, column + 1);
    }

    boolean isEmpty(int row, int column) {
        return start(row, column) == end(row, column);
    }

    boolean isBlank(int row) {
        return cellStarts[rowStarts[row]] == cellStarts[rowStarts[row + 1]];
    }

    int filled(int row) {
        int count = 0;
        for (int column = 0; column < length(row); column++) {
            count += isEmpty(row, column) ? 0 : 1;
        }
        return count;
    }

    public String text(int row, int column) {
        return new String(chars, start(row, column), end(row, column) - start(row, column));
    }

    /** The row's filled cells, for a message. */
    public String text(int row) {
        StringBuilder joined = new StringBuilder();
        for (int column = 0; column < length(row); column++) {
            joined.append(joined.length() == 0 || isEmpty(row, column) ? "" : " ")
                    .append(text(row, column));
        }
        return joined.toString();
    }

    /** Whether the cell is one of the ways in which programs and people write "no number here". */
    public boolean isMissing(int row, int column) {
        int start = start(row, column);
        int length = end(row, column) - start;
        if (length == 0 || length > MissingValues.LONGEST) {
            return length == 0;
        }
        return !Words.isDigit(chars[start]) && MissingValues.amongNumbers(text(row, column));
    }

    private final class Collector extends AbstractBaseCsvCallbackHandler<Cells> {
        // FastCSV counts lines in a long, which is slow in JavaScript.
        private int linesInRow = 1;
        private boolean lastQuoted;

        @Override
        protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
            int from = offset;
            int to = offset + length;
            lastQuoted = quoted;
            for (int i = from; quoted && i < to; i++) {
                if (buffer[i] == '\r' || (buffer[i] == '\n' && (i == from || buffer[i - 1] != '\r'))) {
                    linesInRow++;
                }
            }
            while (from < to && Words.isSpace(buffer[from])) {
                from++;
            }
            while (from < to && Words.isSpace(buffer[to - 1])) {
                to--;
            }
            if (spaced && from == to && !quoted) {
                return;
            }
            if (cells + 2 > cellStarts.length) {
                cellStarts = Arrays.copyOf(cellStarts, 2 * cellStarts.length);
            }
            char[] into = chars;
            int end = cellStarts[cells];
            while (from < to) {
                into[end++] = buffer[from++];
            }
            cellStarts[++cells] = end;
        }

        @Override
        protected Cells buildRecord() {
            if (rows + 2 > rowStarts.length) {
                rowStarts = Arrays.copyOf(rowStarts, 2 * rowStarts.length);
                lines = Arrays.copyOf(lines, rowStarts.length);
            }

            if (lastQuoted && cells == rowStarts[rows] + 1 && cellStarts[cells] == cellStarts[cells - 1]) {
                LONE_MISSING.getChars(0, 2, chars, cellStarts[cells]);
                cellStarts[cells] += 2;
            }
            lastQuoted = false;
            lines[rows] = nextLine;
            rowStarts[++rows] = cells;
            nextLine += linesInRow;
            linesInRow = 1;
            return Cells.this;
        }
    }
}
