package trellis.table.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.table.Limits;
import trellis.table.Table;
import trellis.table.Words;

/** Plain text as a table with a row for each symbol. */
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
}
