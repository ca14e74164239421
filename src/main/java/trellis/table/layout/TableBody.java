package trellis.table.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.math.InvalidInput;
import trellis.table.Answer;
import trellis.table.Column;
import trellis.table.Limits;
import trellis.table.Question;
import trellis.table.Words;

/** Which rows of a file are data and what its columns are called. Everything left out is put in the notes. */
public final class TableBody {
    private static final int MOST_LISTED = 8;

    public final LeadingRows sample;
    public final Cells cells;
    public final int[] rows;
    public final List<String> names = new ArrayList<>();

    private final Heading heading;
    private final Footer footer;
    private final List<String> notes;
    private int skipped;

    public TableBody(Cells cells, Answer separator, List<Answer> answers, List<String> notes) {
        this.cells = cells;
        this.notes = notes;
        sample = new LeadingRows(cells);
        int width = sample.width;
        Limits.check(width, Limits.COLUMNS, "columns");
        heading = new Heading(sample, width, answers);
        for (int row = 0; row < heading.firstData; row++) {
            if (row != heading.names) {
                skip(row, "above the data");
            }
        }
        if (heading.names < 0) {
            notes.add("No row names the columns, so they are numbered.");
        }
        readNames(separator);
        footer = new Footer(sample, heading.firstData, names.size(), Words.namesTime(names.get(0)));
        int end = footer.start();
        rows = dataRows(end, answers);
        for (int row = end; row < cells.rows(); row++) {
            skip(row, "below the data");
        }
        if (skipped > MOST_LISTED) {
            notes.add("Skipped " + Words.count(skipped - MOST_LISTED, "more line") + " outside the data.");
        }
    }

    private void skip(int row, String where) {
        if (!cells.isBlank(row) && skipped++ < MOST_LISTED) {
            notes.add("Skipped line " + cells.line(row) + ", " + where + ": " + Words.quoted(cells.text(row)) + ".");
        }
    }

    private void readNames(Answer separator) {
        int header = heading.names;
        int width = header < 0 ? sample.width : cells.length(header);
        Limits.check(width, Limits.COLUMNS, "columns");
        // R writes no name above its row names.
        if (width == sample.width - 1 && (separator == Answer.SPACE || separator == Answer.TAB) && sample.counts()) {
            names.add("");
        }
        boolean marked =
                header >= 0 && width > sample.width && cells.text(header, 0).equals("#");
        for (int column = marked ? 1 : 0; column < width; column++) {
            String name = header < 0 ? "" : cells.text(header, column);
            names.add(column == 0 && name.startsWith("# ") ? name.substring(2) : name);
        }
    }

    private int[] dataRows(int end, List<Answer> answers) {
        int[] found = new int[end];
        int count = 0;
        int blanks = 0;
        int shortRows = 0;
        // Under the name of a lone column, an empty line may be its first cell.
        int start = heading.names >= 0 && names.size() == 1 && skipped == 0 ? heading.names + 1 : heading.firstData;
        Answer meaning = null;
        for (int row = start; row < end; row++) {
            if (cells.isBlank(row)) {
                boolean couldBeStep = cells.length(row) >= names.size() || names.size() == 1;
                meaning = meaning == null && couldBeStep ? meaningOfBlank(row, answers) : meaning;
                if (couldBeStep && meaning == Answer.BLANKS_MISSING) {
                    found[count++] = row;
                } else {
                    blanks++;
                }
            } else if (isComment(row) || repeatsNames(row) || footer.isSubtotal(row)) {
                skip(row, "among the data");
            } else {
                checkLength(row);
                shortRows += cells.length(row) < names.size() ? 1 : 0;
                found[count++] = row;
            }
        }
        if (blanks > 0) {
            notes.add("Skipped " + Words.count(blanks, "empty row") + ".");
        }
        if (shortRows > 0) {
            notes.add("Took the cells that " + Words.count(shortRows, "short row") + " left out as missing.");
        }
        Limits.check(count, Limits.ROWS, "rows");
        return Arrays.copyOf(found, count);
    }

    /** Where a column gives the time, an empty row adds nothing. Elsewhere it may be a step. */
    private Answer meaningOfBlank(int row, List<Answer> answers) {
        boolean timed = names.size() > 1 && sample.counts();
        for (int column = 0; column < names.size() && names.size() > 1; column++) {
            timed |= Words.namesTime(names.get(column)) || sample.kind(sample.rows, column) == Column.Kind.TIME;
        }
        String doubt = "an empty row could be a step with no value, or mean nothing.";
        return timed
                ? Answer.BLANKS_SKIPPED
                : Question.ask(
                        answers, cells.line(row), 1, doubt, List.of(Answer.BLANKS_MISSING, Answer.BLANKS_SKIPPED));
    }

    private boolean isComment(int row) {
        return !cells.isEmpty(row, 0)
                && cells.chars[cells.start(row, 0)] == '#'
                && !cells.isMissing(row, 0)
                && (cells.text(row).startsWith("# ") || cells.length(row) < names.size());
    }

    private boolean repeatsNames(int row) {
        int header = heading.names;
        int last = names.size() - 1;
        return header >= 0
                && heading.holdsValues(last)
                && !cells.isEmpty(row, last)
                && cells.chars[cells.start(row, last)] > '9'
                && cells.text(row).equals(cells.text(header));
    }

    private void checkLength(int row) {
        for (int column = names.size(); column < cells.length(row); column++) {
            if (!cells.isEmpty(row, column)) {
                throw new InvalidInput(
                        "",
                        Words.place(cells.line(row), column + 1) + Words.quoted(cells.text(row, column))
                                + " lies beyond the table's " + Words.count(names.size(), "column")
                                + ". A cell that holds the separator needs quotation marks around it.");
            }
        }
    }
}
