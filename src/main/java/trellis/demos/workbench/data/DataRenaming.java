package trellis.demos.workbench.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Carries a new name into the data's text, and leaves the rest of it as it was typed. */
public final class DataRenaming {
    private DataRenaming() {}

    /** {@code names} are all the model's columns and inputs. */
    public static String ofColumn(String text, List<String> names, String old, String name) {
        List<String> lines = DataLines.lines(text);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            TableHeader header = TableHeader.of(line, names);
            int place = line.isBlank() ? -1 : header.find(old);
            if (place >= 0) {
                String remark = line.startsWith("# ") ? "# " : "";
                lines.set(i, remark + changed(header.cells(), header.separator(), place, cell -> name));
                return String.join("\n", lines);
            } else if (!line.isBlank() && !line.startsWith("# ")) {
                break;
            }
        }
        return text;
    }

    /** In a table of several columns, only the one called {@code column} holds symbols. */
    public static String ofSymbol(String text, List<String> symbols, String column, int index, String name) {
        SymbolSequences reader = new SymbolSequences(symbols);
        UnaryOperator<String> renaming = part -> renamed(part, reader, symbols, index, name);
        List<String> lines = DataLines.lines(text);
        int first = 0;
        while (first < lines.size() - 1 && lines.get(first).isBlank()) {
            first++;
        }
        TableHeader header = TableHeader.of(lines.get(first), List.of(column));
        int place = reader.symbol(column) < 0 ? header.find(column) : -1;
        char separator = header.separator();
        for (int i = place < 0 ? first : first + 1; i < lines.size(); i++) {
            String line = lines.get(i);
            boolean isRow = place >= 0 && header.cells().size() > 1;
            lines.set(
                    i,
                    isRow
                            ? changed(DataLines.cells(line, separator), separator, place, renaming)
                            : renaming.apply(line));
        }
        return String.join("\n", lines);
    }

    /** The tags of text such as {@code time/N flies/V}. */
    public static String ofState(String text, String old, String name) {
        StringBuilder renamed = new StringBuilder();
        int copied = 0;
        for (int at = text.indexOf("/" + old); at >= 0; at = text.indexOf("/" + old, at + 1)) {
            int end = at + 1 + old.length();
            if (at >= copied && (end == text.length() || DataLines.isSpace(text.charAt(end)))) {
                renamed.append(text, copied, at + 1).append(name);
                copied = end;
            }
        }
        return renamed.append(text.substring(copied)).toString();
    }

    private static String renamed(String line, SymbolSequences reader, List<String> symbols, int index, String name) {
        StringBuilder renamed = new StringBuilder();
        for (int at = 0, end; at < line.length(); at = end) {
            int named = reader.longestName(line, at);
            end = at + (named < 0 ? 1 : symbols.get(named).length());
            while (named < 0 && !SymbolSequences.endsWord(line, at) && !SymbolSequences.endsWord(line, end)) {
                end++;
            }
            String word = line.substring(at, end);
            int slash = word.lastIndexOf('/');
            if (reader.symbol(word) >= 0) {
                renamed.append(reader.symbol(word) == index ? name : word);
            } else if (slash > 0 && reader.symbol(word.substring(0, slash)) == index) {
                renamed.append(name).append(word.substring(slash));
            } else {
                renamed.append(renamedLetters(word, reader, index, name));
            }
        }
        return renamed.toString();
    }

    /** A run such as ACGT needs spaces once a name is longer than a letter. */
    private static String renamedLetters(String word, SymbolSequences reader, int index, String name) {
        List<String> letters = new ArrayList<>();
        for (int i = 0; i < word.length(); i++) {
            String letter = word.substring(i, i + 1);
            if (reader.symbol(letter) < 0 && !letter.equals("?")) {
                return word;
            }
            letters.add(reader.symbol(letter) == index ? name : letter);
        }
        return String.join(name.length() == 1 ? "" : " ", letters);
    }

    private static String changed(List<String> cells, char separator, int place, UnaryOperator<String> change) {
        List<String> written = new ArrayList<>();
        for (String old : cells) {
            String cell = written.size() == place ? change.apply(old) : old;
            boolean isPlain = cell.indexOf(separator) < 0 && cell.indexOf('"') < 0;
            written.add(isPlain ? cell : '"' + cell.replace("\"", "\"\"") + '"');
        }
        return String.join("" + separator, written);
    }
}
