package trellis.table.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.math.InvalidInput;
import trellis.table.Column;
import trellis.table.Limits;
import trellis.table.Table;
import trellis.table.Words;

/** Biological sequences as a table with a row for each letter. Position numbers among the letters are left out. */
public final class Fasta {
    /** GenBank prints its bases in groups of this many. */
    private static final int GROUP = 10;

    private Fasta() {}

    /** Whether text starts with a record's title, or with numbered bases as GenBank prints them. */
    public static boolean begins(String text) {
        boolean numbered = text.startsWith("1 ") && text.length() > GROUP + 3 && text.charAt(GROUP + 2) == ' ';
        for (int i = 2; i < GROUP + 2 && numbered; i++) {
            numbered = "acgtunACGTUN".indexOf(text.charAt(i)) >= 0;
        }
        return numbered || text.startsWith(">");
    }

    /** The text starts with the first record's title, or is one record with none. */
    public static Table read(String text) {
        Alphabet titles = new Alphabet();
        double[] symbols = new double[Math.min(text.length(), Limits.ROWS + 1)];
        double[] records = new double[symbols.length];
        int[] lines = new int[symbols.length];
        int count = 0;
        int record = text.startsWith(">") ? -1 : titles.index("");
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
            } else if (!Words.isSpace(c) && !Words.isDigit(c) && c != '/') {
                Limits.check(count + 1, Limits.ROWS, "symbols");
                lines[count] = line;
                records[count] = record;
                symbols[count++] = c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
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
        List<String> notes = new ArrayList<>();
        notes.add("Read as FASTA: " + Words.count(record + 1, "record") + ", a letter to a step, in capitals.");
        columns.add(letters(Arrays.copyOf(symbols, count), notes));
        return new Table(columns, Arrays.copyOf(lines, count), notes);
    }

    /** N is an unknown base, but in a protein it is asparagine, and the unknown is X. */
    private static Column letters(double[] letters, List<String> notes) {
        int bases = 0;
        for (double letter : letters) {
            bases += "ACGTUN-".indexOf((char) letter) >= 0 ? 1 : 0;
        }
        boolean nucleic = bases >= 0.9 * letters.length;
        String unknown = nucleic ? "NRYSWKMBDHVX?" : "X?";
        Alphabet alphabet = new Alphabet();
        int missing = 0;
        for (int i = 0; i < letters.length; i++) {
            boolean known = unknown.indexOf((char) letters[i]) < 0;
            letters[i] = known ? alphabet.index((int) letters[i]) : Double.NaN;
            missing += known ? 0 : 1;
        }
        if (missing > 0) {
            notes.add("Took " + Words.count(missing, nucleic ? "uncertain base" : "unknown residue") + ", such as "
                    + unknown.charAt(0) + ", as missing.");
        }
        return alphabet.column("symbol", letters);
    }
}
