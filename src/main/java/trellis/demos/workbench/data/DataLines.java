package trellis.demos.workbench.data;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Strings;
import trellis.math.InvalidInput;

/** Typed or pasted text as lines, and a line as cells. */
final class DataLines {
    /** What NumPy and R put before a list. */
    private static final String[] WRAPPERS = {"np.array(", "array(", "c("};

    private DataLines() {}

    static List<String> lines(String text) {
        String plain = text.replace("\r\n", "\n").replace('\r', '\n').replace("\ufeff", "");
        List<String> lines = new ArrayList<>();
        for (int start = 0, end = 0; start <= plain.length(); start = ++end) {
            end = plain.indexOf('\n', start) < 0 ? plain.length() : plain.indexOf('\n', start);
            lines.add(plain.substring(start, end));
        }
        return lines;
    }

    /** The inside of {@code array(…)} or {@code c(…)}; other text as it is. */
    static String unwrapped(String text) {
        String trimmed = text.trim();
        for (String wrapper : WRAPPERS) {
            if (trimmed.startsWith(wrapper) && trimmed.endsWith(")")) {
                return "[" + trimmed.substring(wrapper.length(), trimmed.length() - 1) + "]";
            }
        }
        return text;
    }

    /** The first of tab, semicolon, bar and comma that stands outside quotation marks; else a space. */
    static char separator(String line) {
        for (char separator : new char[] {'\t', ';', '|', ','}) {
            if (cells(line, separator).size() > 1) {
                return separator;
            }
        }
        return ' ';
    }

    /** Trimmed, and without their quotation marks. A run of spaces is one separator. */
    static List<String> cells(String line, char separator) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i <= line.length(); i++) {
            char c = i < line.length() ? line.charAt(i) : separator;
            c = c != separator && isSpace(c) ? ' ' : c;
            if (c == '"' && quoted && line.startsWith("\"", i + 1)) {
                cell.append(line.charAt(++i));
            } else if (c == '"' && (quoted || cell.toString().isBlank())) {
                quoted = !quoted;
            } else if (c != separator || (quoted && i < line.length())) {
                cell.append(c);
            } else if (separator != ' ' || cell.length() > 0) {
                cells.add(cell.toString().trim());
                cell.setLength(0);
            }
        }
        return cells;
    }

    static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00a0' || (c >= '\u2000' && c <= '\u200b') || c == '\u202f' || c == '\u3000';
    }

    static InvalidInput refusal(String text, int line, String which) {
        return new InvalidInput("data", "has " + Strings.quoted(text) + " on line " + (line + 1) + ", which " + which);
    }
}
