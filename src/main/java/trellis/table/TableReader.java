package trellis.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import trellis.math.InvalidInput;
import trellis.table.column.ColumnReader;
import trellis.table.column.Fasta;
import trellis.table.column.SymbolText;
import trellis.table.column.UnicodeForms;
import trellis.table.layout.Cells;
import trellis.table.layout.LeadingRows;
import trellis.table.layout.Separators;
import trellis.table.layout.TableBody;

/** Reads CSV, TSV, pasted cells, plain text and FASTA. */
public final class TableReader {
    /** Room for the titles and empty rows of a file whose data are within the limit. */
    private static final int SPARE_ROWS = 1000;

    private TableReader() {}

    /**
     * The table in text, such as a {@link DataFile} gives.
     *
     * @param answers the choices made so far; empty at first
     * @throws Question if the text can be read in several ways: add one of its choices and read again
     * @throws InvalidInput if it cannot be read, or is past the {@link Limits}
     */
    public static Table read(String content, List<Answer> answers) {
        return read(content, answers, share -> {});
    }

    /** The same, telling now and then what share of the work on a table of cells is done. */
    public static Table read(String content, List<Answer> answers, DoubleConsumer progress) {
        progress.accept(0);
        Limits.checkSize(content.length());
        checkDecoding(content);
        String text = UnicodeForms.composed(content.startsWith("\ufeff") ? content.substring(1) : content);
        int first = 0;
        while (first < text.length() && Words.isSpace(text.charAt(first))) {
            first++;
        }
        if (first == text.length()) {
            throw empty();
        }
        Answer format = Answer.on("format", answers);
        if (format == null) {
            String start = text.substring(first, Math.min(text.length(), first + 20));
            if (Fasta.begins(start)) {
                return Fasta.read(text.substring(first));
            }
            refuseMarkup(Words.lower(start));
        }
        Answer separator = format == Answer.TEXT ? format : Separators.find(text, answers);
        if (separator == Answer.TEXT) {
            return SymbolText.plain(text);
        }
        Table table = DateParts.joined(WideTable.lengthened(delimited(text, separator, answers, progress), answers));
        askIfAllDifferent(table, separator, answers);
        return table;
    }

    /** Symbols that never come again teach a model nothing, and most likely are rows that were not split. */
    private static void askIfAllDifferent(Table table, Answer separator, List<Answer> answers) {
        boolean alone = table.columns().size() == 1;
        if (answers.contains(Answer.ALL_DIFFERENT) || answers.contains(Answer.ONE_COLUMN)) {
            return;
        }
        for (int i = 0; i < table.columns().size(); i++) {
            Column column = table.columns().get(i);
            int different = column.symbols().size();
            if (different >= (alone ? 3 : 8)
                    && different >= 0.9 * (table.rows() - column.missing())
                    && Arrays.equals(table.suggest().values(), new int[] {i})) {
                int row = table.rows() / 2;
                List<Answer> choices = Separators.within(column.text(row));
                choices.remove(separator);
                choices.addAll(List.of(Answer.TEXT, Answer.ALL_DIFFERENT));
                String doubt = Words.quoted(column.text(row))
                        + " is no number or time, and as a symbol hardly any cell of its column comes twice.";
                throw new Question(table.lines()[row], i + 1, doubt, choices);
            }
        }
    }

    /** Some programs export a web page or XML under the name .xls. */
    private static void refuseMarkup(String start) {
        for (String opening : List.of("<?xml", "<html", "<!doctype", "<table")) {
            if (start.startsWith(opening)) {
                throw new InvalidInput(
                        "",
                        "This is a web page or XML. Open it in a spreadsheet and save it as .xlsx or CSV, or paste its cells.");
            }
        }
    }

    private static Table delimited(String text, Answer separator, List<Answer> answers, DoubleConsumer progress) {
        Cells cells = new Cells(
                text,
                Separators.character(separator),
                Limits.ROWS + SPARE_ROWS + 1,
                share -> progress.accept(share / 2));
        Limits.check(cells.rows() - SPARE_ROWS, Limits.ROWS, "rows");
        List<String> notes = new ArrayList<>();
        LeadingRows sample = new LeadingRows(cells);
        if (sample.rows.length == 0) {
            throw empty();
        }
        if (isOneLineSeries(sample)) {
            cells.transpose(sample.rows[0]);
            notes.add("The only line is read as one column, a cell to a step.");
        }
        TableBody body = new TableBody(cells, separator, answers, notes);
        List<Column> columns = body.rows.length == 0
                ? List.of()
                : new ColumnReader(body, separator, answers, notes).read(share -> progress.accept((1 + share) / 2));
        if (columns.isEmpty()) {
            throw empty();
        }
        int[] lines = new int[body.rows.length];
        for (int i = 0; i < lines.length; i++) {
            lines[i] = cells.line(body.rows[i]);
        }
        return new Table(columns, lines, notes);
    }

    /** Several numbers, or symbols of which the first comes again, so that they are not names. */
    private static boolean isOneLineSeries(LeadingRows sample) {
        int row = sample.rows[0];
        if (sample.rows.length > 1 || sample.width < 3) {
            return false;
        }
        boolean recurs = false;
        for (int column = 1; column < Math.min(sample.width, LeadingRows.ROWS); column++) {
            recurs |= sample.cells.text(row, column).equals(sample.cells.text(row, 0));
        }
        return recurs || sample.kind(row, 0) == Column.Kind.NUMBER;
    }

    private static InvalidInput empty() {
        return new InvalidInput("", "There are no data: the file is empty.");
    }

    private static void checkDecoding(String text) {
        int at = Words.firstUndecoded(text);
        if (at >= 0) {
            throw new InvalidInput(
                    "",
                    "Line " + Words.lineOf(text, at)
                            + " is not UTF-8 text. Open the file itself to choose its encoding.");
        }
    }
}
