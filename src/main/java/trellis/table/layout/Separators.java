package trellis.table.layout;

import java.util.ArrayList;
import java.util.List;
import trellis.math.InvalidInput;
import trellis.table.Answer;
import trellis.table.Column;
import trellis.table.Limits;
import trellis.table.Question;
import trellis.table.Words;
import trellis.table.column.Alphabet;

/** Finds what separates the columns, or that the text is no table, by splitting its start in each way. */
public final class Separators {
    private static final List<Answer> CANDIDATES =
            List.of(Answer.TAB, Answer.SEMICOLON, Answer.BAR, Answer.COMMA, Answer.SPACE, Answer.ONE_COLUMN);
    private static final String CHARACTERS = "\t;|, \u001f";
    private static final int SAMPLED_CHARACTERS = 200_000;

    /** Lines longer than this on average, with no numbers and no separator, are text and not names of symbols. */
    private static final int LONGEST_SYMBOL = 20;

    private Separators() {}

    public static char character(Answer separator) {
        return CHARACTERS.charAt(CANDIDATES.indexOf(separator));
    }

    /** The separators that occur in some text. */
    public static List<Answer> within(String text) {
        List<Answer> found = new ArrayList<>(CANDIDATES);
        found.removeIf(separator -> text.indexOf(character(separator)) < 0);
        return found;
    }

    /** One of the separators, or {@link Answer#TEXT}. */
    public static Answer find(String text, List<Answer> answers) {
        Answer given = Answer.on("separator", answers);
        if (given != null) {
            return given;
        }
        int cut = text.length() <= SAMPLED_CHARACTERS ? text.length() : text.lastIndexOf('\n', SAMPLED_CHARACTERS);
        String start = text.substring(0, cut > 0 ? cut : SAMPLED_CHARACTERS);
        // Without its quotation marks the text always splits into lines.
        LeadingRows lines = split(start.replace('"', '_'), Answer.ONE_COLUMN);
        Answer best = Answer.ONE_COLUMN;
        LeadingRows columns = lines;
        double bestScore = 0;
        for (Answer candidate : CANDIDATES) {
            boolean declared = start.startsWith("sep=" + character(candidate));
            if (declared || start.indexOf(character(candidate)) >= 0) {
                LeadingRows sample = split(start, candidate);
                double score = declared ? Double.MAX_VALUE : score(sample, candidate);
                if (score > bestScore) {
                    best = candidate;
                    columns = sample;
                    bestScore = score;
                }
            }
        }
        if (best == Answer.ONE_COLUMN) {
            return Answer.on("format", answers) == null && isText(lines) ? Answer.TEXT : best;
        }
        return best == Answer.COMMA || best == Answer.SPACE ? againstOneColumn(best, columns, lines, answers) : best;
    }

    private static LeadingRows split(String start, Answer separator) {
        try {
            return new LeadingRows(new Cells(start, character(separator), LeadingRows.ROWS));
        } catch (InvalidInput strayQuote) {
            // If this separator wins all the same, reading the whole file reports the place.
            return new LeadingRows(new Cells(start.replace('"', '_'), character(separator), LeadingRows.ROWS));
        }
    }

    /** A point for each row of the usual width and up to one more for its numbers and times; 0 for prose. */
    private static double score(LeadingRows sample, Answer separator) {
        Cells cells = sample.cells;
        double values = 0;
        int phrases = 0;
        int rows = 0;
        for (int row : sample.rows) {
            if (cells.length(row) == sample.width) {
                rows++;
                values += sample.values(row) / (double) Math.min(sample.width, Limits.COLUMNS);
                phrases += cells.text(row).length() > sample.width * 8
                                && cells.text(row, 0).contains(" ")
                        ? 1
                        : 0;
            }
        }
        boolean regular =
                2 * rows >= sample.rows.length - (values > 0 ? 6 : 0) && rows >= Math.min(2, sample.rows.length);
        boolean prose = separator == Answer.SPACE
                ? 3 * values < rows && !isLineOfSymbols(sample)
                : values == 0
                        && separator == Answer.COMMA
                        && (2 * phrases > rows || rows + 4 < 0.9 * sample.rows.length);
        return sample.width > 1 && regular && !prose ? rows + values - (separator == Answer.SPACE ? 0.5 : 0) : 0;
    }

    /** One line of words that come from a small set, as in "H T T H": no sentence repeats itself so. */
    private static boolean isLineOfSymbols(LeadingRows sample) {
        Alphabet words = new Alphabet();
        int seen = Math.min(sample.width, LeadingRows.ROWS);
        int highest = 0;
        for (int column = 0; column < seen && sample.rows.length == 1; column++) {
            highest = Math.max(highest, words.index(sample.cells.text(sample.rows[0], column)));
        }
        return sample.rows.length == 1 && highest < Math.min(seen / 2, 30);
    }

    /** Commas and spaces also occur inside single values: 1,5 and 1 234 and Jan 5, 2024. */
    private static Answer againstOneColumn(
            Answer separator, LeadingRows columns, LeadingRows lines, List<Answer> answers) {
        if (hasNamesUnderTitle(columns)) {
            return separator;
        }
        int doubtful = -1;
        boolean started = false;
        for (int row : lines.rows) {
            boolean splits = row < columns.cells.rows() && columns.cells.length(row) > 1;
            Column.Kind kind = lines.kind(row, 0);
            if (kind == Column.Kind.SYMBOL) {
                if (splits && (started || columns.cells.length(row) == columns.width)) {
                    return separator;
                }
            } else if (kind == Column.Kind.TIME || !splits || !columns.isValue(row, 1)) {
                return kind == Column.Kind.TIME
                                && separator == Answer.COMMA
                                && splits
                                && columns.values(row) == columns.width
                        ? separator
                        : Answer.ONE_COLUMN;
            } else {
                doubtful = started ? doubtful : row;
                started = true;
            }
        }
        if (doubtful < 0 || columns.counts()) {
            return separator;
        }
        String doubt = Words.quoted(lines.cells.text(doubtful)) + " could be one number or several columns.";
        return Question.ask(answers, lines.cells.line(doubtful), 1, doubt, List.of(Answer.ONE_COLUMN, separator));
    }

    /** A title such as "January 2024" is one value, but the names under it are several. */
    private static boolean hasNamesUnderTitle(LeadingRows columns) {
        for (int i = 1; i < Math.min(columns.rows.length - 1, 20); i++) {
            int row = columns.rows[i];
            if (columns.cells.filled(row) == columns.width
                    && columns.values(row) == 0
                    && columns.values(columns.rows[i + 1]) > 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean isText(LeadingRows lines) {
        int length = 0;
        int values = 0;
        for (int row : lines.rows) {
            String line = lines.cells.text(row);
            boolean digitString = line.length() > LONGEST_SYMBOL && line.indexOf('.') < 0 && line.indexOf(',') < 0;
            length += line.length();
            values += lines.kind(row, 0) == Column.Kind.TIME || (lines.isValue(row, 0) && !digitString) ? 1 : 0;
        }
        return 3 * values < lines.rows.length
                && (lines.rows.length == 1 || length > LONGEST_SYMBOL * lines.rows.length);
    }
}
