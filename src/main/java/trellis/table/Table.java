package trellis.table;

import java.util.ArrayList;
import java.util.List;
import trellis.math.InvalidInput;

/**
 * A file as understood, with its rows in the file's order.
 *
 * @param lines the line of the file that each row came from
 * @param notes what was skipped or interpreted, in sentences for a preview; they quote the user's text
 */
public record Table(List<Column> columns, int[] lines, List<String> notes) {
    public int rows() {
        return lines.length;
    }

    /** The table of these rows, which may repeat. */
    Table ofRows(int[] rows) {
        List<Column> picked = new ArrayList<>();
        columns.forEach(column -> picked.add(column.ofRows(rows)));
        int[] from = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            from[i] = lines[rows[i]];
        }
        return new Table(picked, from, notes);
    }

    /** The index of the column with this name, or failing that this name in any letter case or this number from 1. */
    public int indexOf(String name) {
        int found = -1;
        StringBuilder names = new StringBuilder();
        for (int i = 0; i < columns.size(); i++) {
            String candidate = columns.get(i).name();
            if (candidate.equals(name)) {
                return i;
            }
            found = candidate.equalsIgnoreCase(name) || name.equals(Integer.toString(i + 1)) ? i : found;
            names.append(i == 0 ? "" : ", ").append(Words.quoted(candidate));
        }
        if (found < 0) {
            throw new InvalidInput(
                    "", "No column is called " + Words.quoted(name) + ". There are " + names.toString() + ".");
        }
        return found;
    }

    /** The columns that a user would most likely choose. */
    public Selection suggest() {
        return suggest(Selection.SUGGESTED, Selection.SUGGESTED);
    }

    /** The same, around a time and a sequence column: each an index, {@link Selection#NONE} or {@link Selection#SUGGESTED}. */
    public Selection suggest(int time, int sequence) {
        return new Suggestion(this).around(time, sequence);
    }

    /** The chosen columns as sequences in time order, with a missing step at each gap in a regular time column. */
    public Series select(Selection selection) {
        return new SeriesBuilder(this, selection).build();
    }
}
