package trellis.demos.workbench.data;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Strings;
import trellis.expression.Identifiers;
import trellis.math.InvalidInput;

/** The first line of a table, whose cells name the model's columns and inputs. */
record TableHeader(List<String> cells, char separator) {
    private static final int MOST_TITLE_LINES = 10;

    /** The lines with a table's titles and Markdown's fences made blank, so that the rest keep their numbers. */
    static List<String> withoutTitles(List<String> lines, List<String> names) {
        List<String> kept = new ArrayList<>(lines);
        kept.replaceAll(line -> line.startsWith("```") ? "" : line);
        for (int i = 0; i <= MOST_TITLE_LINES && i < kept.size(); i++) {
            String line = kept.get(i).trim();
            TableHeader header = of(kept.get(i), names);
            if (!line.isEmpty() && "0123456789+-−.".indexOf(line.charAt(0)) >= 0) {
                break;
            } else if (header.namesAny(names)) {
                boolean isProse = header.separator() == ' ' && header.cells().size() > names.size();
                for (int title = 0; title < i && !isProse; title++) {
                    kept.set(title, "");
                }
                break;
            }
        }
        return kept;
    }

    static TableHeader of(String line, List<String> names) {
        // NumPy writes a header as a comment.
        String text = line.startsWith("# ") ? line.substring(2) : line;
        TableHeader whole = new TableHeader(List.of(text.trim()), '\t');
        char separator = DataLines.separator(text);
        boolean oneName = names.size() == 1 && whole.find(names.get(0)) == 0;
        if (names.contains(text.trim()) || (oneName && separator == ' ')) {
            return whole;
        }
        for (String name : names) {
            boolean isSplit = separator == ' ' && name.indexOf(' ') > 0 && text.indexOf('"' + name) < 0;
            text = isSplit ? text.replace(name, '"' + name + '"') : text;
        }
        return new TableHeader(DataLines.cells(text, separator), separator);
    }

    /** Where a name stands, or −1. Failing an exact match, case, Greek spelling and a unit in brackets are ignored. */
    int find(String name) {
        int found = -1;
        for (int i = 0; i < cells.size(); i++) {
            if (cells.contains(name) ? cells.get(i).equals(name) : resembles(cells.get(i), name)) {
                if (found >= 0) {
                    throw new InvalidInput("data", "has two columns called " + Strings.quoted(name));
                }
                found = i;
            }
        }
        return found;
    }

    boolean namesAny(List<String> names) {
        boolean any = false;
        for (String name : names) {
            any |= find(name) >= 0;
        }
        return any;
    }

    private static boolean resembles(String cell, String name) {
        int bracket = cell.lastIndexOf(cell.endsWith(")") ? '(' : '[');
        boolean hasUnit = bracket > 0 && (cell.endsWith(")") || cell.endsWith("]"));
        return isSame(cell, name) || (hasUnit && isSame(cell.substring(0, bracket), name));
    }

    private static boolean isSame(String one, String other) {
        return Identifiers.inGreek(one.trim()).equalsIgnoreCase(Identifiers.inGreek(other.trim()));
    }
}
