package trellis.table.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.math.InvalidInput;
import trellis.table.Answer;
import trellis.table.Column;
import trellis.table.Question;
import trellis.table.Words;

/** What stands above the data: titles, export details, the row of column names, a row of units. */
final class Heading {
    /** The row of names, or −1. */
    final int names;

    final int firstData;

    private final LeadingRows sample;
    private final Cells cells;
    private final int[] rows;
    private final int width;
    private final Column.Kind[] kinds;

    /** The columns that hold numbers or times. */
    private final List<Integer> valued = new ArrayList<>();

    Heading(LeadingRows sample, int width, List<Answer> answers) {
        this.sample = sample;
        this.width = width;
        cells = sample.cells;
        rows = sample.rows;
        kinds = new Column.Kind[width];
        int[] lower = Arrays.copyOfRange(rows, rows.length / 2, rows.length);
        for (int column = 0; column < width; column++) {
            kinds[column] = sample.kind(lower, column);
            if (kinds[column] != Column.Kind.SYMBOL && anyValue(lower, column)) {
                valued.add(column);
            }
        }
        Answer answer = Answer.on("header", answers);
        int first = valued.isEmpty() ? firstSymbols(answers) : firstValues();
        int header = namesAbove(first);
        if (answer == Answer.HEADER && header < 0) {
            header = first++;
        } else if (answer == Answer.NO_HEADER && header >= 0) {
            first = header;
            header = -1;
        }
        if (first >= rows.length) {
            throw new InvalidInput(
                    "", "Line " + cells.line(rows[rows.length - 1]) + " names columns, but no data follow.");
        }
        names = header < 0 ? -1 : rows[header];
        firstData = rows[first];
    }

    boolean holdsValues(int column) {
        return valued.contains(column);
    }

    private boolean anyValue(int[] among, int column) {
        for (int row : among) {
            if (sample.isValue(row, column)) {
                return true;
            }
        }
        return false;
    }

    private int firstValues() {
        int first = 0;
        while (first < rows.length && !isData(first)) {
            first++;
        }
        // A mistyped first row is data, to be reported; it must not pass for the names.
        int start = first;
        while (start > 0 && isMistyped(start - 1)) {
            start--;
        }
        return start > 0 && start < first && words(rows[start - 1]) > 0 ? start : first;
    }

    private boolean isData(int index) {
        int row = rows[index];
        if (sample.values(row) == 0 && index + 1 < rows.length && words(rows[index + 1]) == valued.size()) {
            return false;
        }
        if (words(row) > 0 || (sample.values(row) == 0 && index == 0)) {
            return false;
        }
        if (sample.values(row) == 0) {
            return cells.length(row) >= width
                    && namesAbove(index) >= 0
                    && cells.filled(rows[index - 1]) >= cells.filled(row);
        }
        // An export detail such as "Saved,2024-01-31" has fuller names below it.
        for (int below = index + 1; below < Math.min(rows.length, index + 20); below++) {
            if (words(rows[below]) == valued.size()
                    && cells.filled(rows[below]) > cells.filled(row)
                    && (namesAbove(index) < 0
                            || ((valued.size() > 1 || cells.filled(row) == 1)
                                    && !cells.text(rows[below]).equals(cells.text(rows[namesAbove(index)]))
                                    && 2 * below < rows.length))) {
                return false;
            }
        }
        return true;
    }

    private boolean isMistyped(int index) {
        int row = rows[index];
        if (width > 1) {
            return words(row) < valued.size()
                    && sample.values(row) > 0
                    && cells.length(row) >= width
                    && !Units.fill(cells, row);
        }
        String text = cells.text(row, 0);
        return index > 0
                && rows[index - 1] == row - 1
                && Words.isDigit(text.charAt(text.length() - 1))
                && (text.contains(" ") || Words.isDigit(text.charAt(0)));
    }

    /** How many of a row's cells are words where numbers or times belong. */
    private int words(int row) {
        int count = 0;
        for (int column : valued) {
            Column.Kind kind = sample.kind(row, column);
            boolean fits = kind == Column.Kind.NUMBER || kind == kinds[column];
            count += cells.isMissing(row, column) || fits ? 0 : 1;
        }
        return listsTimes(row) ? valued.size() : count;
    }

    /** Whether the row heads a wide table with numbers: years in order, or the months 1 to 12. */
    private boolean listsTimes(int row) {
        int longest = 0;
        int end = 0;
        for (int column = 1, run = 0; column < width; column++) {
            double before = sample.number(row, column - 1);
            double step = Math.abs(sample.number(row, column) - before);
            boolean month = step == 1 && before == column - 1 && !sample.isValue(row, 0);
            run = month || (Words.isYear(before) && Words.isYear(before + step) && step >= 1 && step <= 10)
                    ? run + 1
                    : 0;
            end = run > longest ? column : end;
            longest = Math.max(longest, run);
        }
        if (longest == 0 || row + 1 >= cells.rows()) {
            return false;
        }
        double last = sample.number(row, end);
        boolean yearsBelow = Words.isYear(sample.number(row + 1, end)) && Words.isYear(sample.number(row + 1, end - 1));
        boolean successive = Math.abs(last - sample.number(row, end - longest)) == longest;
        return Words.isYear(last)
                ? (longest > 1 || (successive && !sample.isValue(row, 0)))
                        && (!yearsBelow || (successive && longest > 2))
                : longest == 11 && Words.namesTime(cells.text(row, 0));
    }

    /** Among symbols alone, names differ from data only in never coming again. */
    private int firstSymbols(List<Answer> answers) {
        int top = 0;
        for (int i = 0; i < Math.min(rows.length - 1, 8) && !recurs(rows[i]); i++) {
            String text = cells.text(rows[i]);
            int filled = cells.filled(rows[i]);
            // A title is narrower than the table, or is set off from the names by an empty row.
            int next = i + 2 < rows.length && cells.text(rows[i + 1]).equals(Cells.LONE_MISSING) ? i + 2 : i + 1;
            boolean title =
                    filled == 1 && (cells.filled(rows[next]) > 1 || (rows[next] > rows[i] + 1 && !recurs(rows[next])));
            boolean aside = text.startsWith("```") || text.startsWith("# ") || text.startsWith("sep=");
            top = title || aside ? next : top;
        }
        if (recurs(rows[top])) {
            return top;
        }
        boolean standsOut = top + 1 == rows.length || rows.length >= 20 || width > 1;
        String doubt = Words.quoted(cells.text(rows[top])) + " could be a column's name or the first symbol.";
        List<Answer> choices = List.of(Answer.HEADER, Answer.NO_HEADER);
        return standsOut || Question.ask(answers, cells.line(rows[top]), 1, doubt, choices) == Answer.HEADER
                ? top + 1
                : top;
    }

    private boolean recurs(int row) {
        for (int column = 0; column < width; column++) {
            String text = cells.text(row, column);
            for (int other = row + 1; other < Math.min(cells.rows(), 100_000 / width) && !text.isEmpty(); other++) {
                if (text.equals(cells.text(other, column))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The likeliest of the rows above to be the names, and of equals the lowest; −1 if all are titles. */
    private int namesAbove(int first) {
        int best = -1;
        int bestScore = Integer.MIN_VALUE;
        for (int i = 0; i < first; i++) {
            int row = rows[i];
            int filled = cells.filled(row);
            boolean title =
                    (filled == 1 && cells.filled(rows[Math.min(first, rows.length - 1)]) > 1 && !cells.isEmpty(row, 0))
                            || cells.text(row).startsWith("sep=")
                            || cells.text(row).equals(Cells.LONE_MISSING)
                            || 2 * filled < width
                            || cells.text(row).startsWith("```");
            if (!title && score(i, best) >= bestScore) {
                bestScore = score(i, best);
                best = i;
            }
        }
        return best;
    }

    /** Two points for each filled cell and one for naming the time, less three for being units under other names. */
    private int score(int index, int bestAbove) {
        int row = rows[index];
        int timeColumn = 0;
        for (int column = width - 1; column >= 0; column--) {
            timeColumn = kinds[column] == Column.Kind.TIME ? column : timeColumn;
        }
        String name = cells.text(row, timeColumn);
        boolean namesTime = width > 1
                && Words.namesTime(name)
                && sample.values(row) == 0
                && index + 1 < rows.length
                && rows[index + 1] == row + 1;
        boolean underNames = bestAbove >= 0 && rows[index - 1] == row - 1 && sample.values(rows[bestAbove]) == 0;
        boolean units = underNames
                && Units.fill(cells, row)
                && (!namesTime || width > 2 || Words.namesTime(cells.text(rows[bestAbove], timeColumn)));
        // A logger's line about itself may be longer than the rows of its table.
        int filled = cells.filled(row) > width + 1 && !namesTime ? width - 1 : cells.filled(row);
        return 2 * filled + (namesTime ? 1 : 0) - (units ? 3 : 0);
    }
}
