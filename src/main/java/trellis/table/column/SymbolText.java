package trellis.table.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.math.InvalidInput;
import trellis.table.Column;
import trellis.table.Limits;
import trellis.table.Table;
import trellis.table.Words;

/** Plain text and FASTA as a table with a row for each symbol. */
public final class SymbolText {
    private SymbolText() {}

    public static Table plain(String content) {
        String text = content.trim();
        boolean words = text.indexOf(' ') >= 0;
        Alphabet alphabet = new Alphabet();
        double[] symbols = new double[Math.min(text.length(), Limits.ROWS + 1)];
        int[] lines = new int[symbols.length];
        int count = 0;
        boolean afterSpace = false;
        for (int at = 0, line = 1; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            boolean space = Words.isSpace(text.charAt(at));
            if (!space || (words && !afterSpace)) {
                Limits.check(count + 1, Limits.ROWS, "symbols");
                lines[count] = line;
                symbols[count++] = alphabet.index(space ? ' ' : text.codePointAt(at));
            }
            afterSpace = space;
            line += Words.endsLine(text, at) ? 1 : 0;
        }
        String note = "Read as text, a character to a step. "
                + (words ? "Each run of spaces and line ends is one space." : "Line ends are left out.");
        return new Table(
                List.of(alphabet.column("symbol", Arrays.copyOf(symbols, count))),
                Arrays.copyOf(lines, count),
                new ArrayList<>(List.of(note)));
    }

    /** The text starts with the first record's title. */
    public static Table fasta(String text) {
        Alphabet letters = new Alphabet();
        Alphabet titles = new Alphabet();
        double[] symbols = new double[Math.min(text.length(), Limits.ROWS + 1)];
        double[] records = new double[symbols.length];
        int[] lines = new int[symbols.length];
        int count = 0;
        int record = -1;
        for (int at = 0, line = 1; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '>' || c == ';') {
                int start = at + 1;
                while (at + 1 < text.length() && text.charAt(at + 1) != '\n' && text.charAt(at + 1) != '\r') {
                    at++;
                }
                if (c == '>') {
                    String title = text.substring(start, at + 1).trim();
                    record++;
                    if (titles.index(title) < record) {
                        titles.index(title + " (line " + line + ")");
                    }
                }
            } else if (!Words.isSpace(c)) {
                Limits.check(count + 1, Limits.ROWS, "symbols");
                lines[count] = line;
                records[count] = record;
                symbols[count++] = letters.index(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
            }
            line += Words.endsLine(text, at) ? 1 : 0;
        }
        if (count == 0) {
            throw new InvalidInput("", "Line 1 is the title of a FASTA record, but no sequence follows.");
        }
        List<Column> columns = new ArrayList<>();
        if (record > 0) {
            columns.add(titles.column("sequence", Arrays.copyOf(records, count)));
        }
        columns.add(letters.column("symbol", Arrays.copyOf(symbols, count)));
        String note = "Read as FASTA: " + Words.count(record + 1, "record") + ", a letter to a step, in capitals.";
        return new Table(columns, Arrays.copyOf(lines, count), new ArrayList<>(List.of(note)));
    }
}
