package trellis.demos.workbench.data;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Strings;
import trellis.math.Decimals;
import trellis.table.layout.MissingValues;

/**
 * Symbols by name: {@code 3 1 3}, {@code rain, no rain}, a pasted column, or {@code ACGT} if every name is one
 * character. A name may itself hold spaces or punctuation, so the longest that fits is taken first.
 */
public final class SymbolSequences {
    /** A symbol of this name stands for every word that is not a symbol. */
    public static final String UNSEEN = "(unseen)";

    /** What a header calls the symbols if the model does not name their column. */
    public static final String COLUMN = "symbol";

    private static final String SEPARATORS = ",;|[]()\"'“”‘’→";

    private final List<String> symbols;
    private final SequenceBuilder steps = new SequenceBuilder();

    SymbolSequences(List<String> symbols) {
        this.symbols = symbols;
    }

    /**
     * Reads the data box.
     *
     * @param column what a header calls the symbols
     * @param sampledSteps how many steps there are if the text has none
     */
    public static TypedData read(String text, List<String> symbols, String column, int sampledSteps) {
        SymbolSequences reader = new SymbolSequences(symbols);
        List<String> lines = DataLines.lines(DataLines.unwrapped(text));
        boolean mayBeText = reader.symbol(column) >= 0 || symbols.contains(UNSEEN);
        reader.readLines(mayBeText ? lines : TableHeader.withoutTitles(lines, List.of(column)), column);
        int count = reader.steps.steps();
        return new TypedData(reader.steps.sequences(0, 1), new DMatrixRMaj(count == 0 ? sampledSteps : count, 0));
    }

    private void readLines(List<String> lines, String column) {
        int first = 0;
        while (first < lines.size() - 1 && lines.get(first).isBlank()) {
            first++;
        }
        TableHeader header = TableHeader.of(lines.get(first), List.of(column));
        int place = symbol(column) < 0 ? header.find(column) : -1;
        for (int line = place < 0 ? first : first + 1; line < lines.size(); line++) {
            if (lines.get(line).isBlank()) {
                steps.endSequence();
            } else if (place < 0 || header.cells().size() == 1) {
                readLine(lines.get(line), line);
            } else {
                List<String> cells = DataLines.cells(lines.get(line), header.separator());
                if (cells.size() > header.cells().size()) {
                    throw DataLines.refusal(lines.get(line), line, "has more cells than the header");
                }
                readWord(place < cells.size() ? cells.get(place) : "", line);
            }
        }
    }

    private void readLine(String text, int line) {
        boolean afterComma = false;
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at);
            int named = longestName(text, at);
            if (named < 0 && endsWord(text, at)) {
                if (c == ',' && afterComma) {
                    steps.add(Double.NaN);
                }
                afterComma = c == ',' || (afterComma && DataLines.isSpace(c));
                at++;
                continue;
            }
            int end = at + (named < 0 ? 1 : symbols.get(named).length());
            while (named < 0 && !endsWord(text, end)) {
                end++;
            }
            readWord(named < 0 ? text.substring(at, end) : symbols.get(named), line);
            afterComma = false;
            at = end;
        }
    }

    private void readWord(String word, int line) {
        if (symbol(word) >= 0) {
            steps.add(symbol(word));
        } else if (MissingValues.amongSymbols(word) || word.equals("nan") || word.equals("-")) {
            steps.add(Double.NaN);
        } else if (symbols.contains(UNSEEN) && !word.equals("?")) {
            int end = word.length();
            while (end > 1 && "!?:.".indexOf(word.charAt(end - 1)) >= 0) {
                end--;
            }
            int known = symbol(word.substring(0, end));
            steps.add(known < 0 ? symbols.indexOf(UNSEEN) : known);
        } else {
            readLetters(word, line);
        }
    }

    /** A run of names of one character each, among which ? is a missing one. */
    private void readLetters(String word, int line) {
        boolean areLetters = true;
        for (String symbol : symbols) {
            areLetters &= symbol.length() == 1;
        }
        for (int i = 0; i < word.length(); i++) {
            int symbol = areLetters ? symbol(word.substring(i, i + 1)) : -1;
            if (symbol < 0 && !(word.charAt(i) == '?' && (areLetters || word.length() == 1))) {
                String hint = Strings.shortened(String.join(", ", symbols));
                throw DataLines.refusal(word, line, "is not among the symbols: " + hint);
            }
            steps.add(symbol < 0 ? Double.NaN : symbol);
        }
    }

    /** Of the names that start here and end where a word does, the longest; or −1. */
    int longestName(String text, int at) {
        int longest = -1;
        for (int k = 0; k < symbols.size(); k++) {
            String name = symbols.get(k);
            int end = at + name.length();
            boolean fits = !name.isEmpty()
                    && text.regionMatches(true, at, name, 0, name.length())
                    && (endsWord(text, end) || endsWord(name, name.length() - 1))
                    && symbol(text.substring(at, end)) == k;
            longest =
                    fits && (longest < 0 || name.length() > symbols.get(longest).length()) ? k : longest;
        }
        return longest;
    }

    /** The symbol of this name; or else the only one that differs from it in case, or as 3.0 does from 3; or −1. */
    int symbol(String word) {
        int found = symbols.indexOf(word);
        if (found >= 0) {
            return found;
        }
        double number = word.indexOf('.') > 0 ? Decimals.parse(word) : Double.NaN;
        for (int k = 0; k < symbols.size(); k++) {
            String name = symbols.get(k);
            if (name.equalsIgnoreCase(word) || (!Double.isNaN(number) && number == Decimals.parse(name))) {
                if (found >= 0) {
                    return -1;
                }
                found = k;
            }
        }
        return found;
    }

    /** A full stop ends a word only if it ends a sentence, and not in 3.1. */
    static boolean endsWord(String text, int at) {
        if (at >= text.length()) {
            return true;
        }
        char c = text.charAt(at);
        boolean isLast = at + 1 == text.length() || " \t,]".indexOf(text.charAt(at + 1)) >= 0;
        return DataLines.isSpace(c) || SEPARATORS.indexOf(c) >= 0 || (c == '.' && isLast);
    }
}
