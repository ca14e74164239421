package trellis.table.layout;

import trellis.table.Column;
import trellis.table.Words;

/** Tells the rows that sum up or comment on a table from its data. */
final class Footer {
    private static final int LONGEST = 60;
    private static final String TOTALS = " total totals subtotal grand sum summe gesamt insgesamt totaal totale somme ";
    private static final String AVERAGES = " mean average avg median mittelwert durchschnitt moyenne promedio ";

    /** These could be a person's name or a category, so they count only where a time or a number belongs. */
    private static final String OTHERS =
            " min max minimum maximum std stdev stddev sd standard variance var range count n"
                    + " overall all source sources note notes ";

    private static final String STATISTICS = TOTALS + AVERAGES + OTHERS;

    private final LeadingRows sample;
    private final Cells cells;
    private final int firstData;
    private final int width;
    private final boolean valuesFirst;

    /** The column of times, years or row numbers; −1 if there is none. */
    private final int timeColumn;

    Footer(LeadingRows sample, int firstData, int width, boolean firstNamesTime) {
        this.sample = sample;
        this.firstData = firstData;
        this.width = width;
        cells = sample.cells;
        valuesFirst = sample.isValue(firstData, 0) || sample.kind(sample.rows, 0) != Column.Kind.SYMBOL;
        int dated = -1;
        for (int column = width - 1; column >= 0; column--) {
            dated = sample.kind(firstData, column) == Column.Kind.TIME ? column : dated;
        }
        boolean counted = width > 1 && valuesFirst && (firstNamesTime || sample.counts());
        timeColumn = dated < 0 && counted ? 0 : dated;
    }

    /** The row after the last of the data. */
    int start() {
        int start = cells.rows();
        for (int row = start - 1, seen = 0; row > firstData && seen < LONGEST; row--) {
            if (!cells.isBlank(row)) {
                if (!isFooter(row)) {
                    break;
                }
                seen++;
            }
            start = row;
        }
        return start;
    }

    /** Whether a row among the data has a word such as "Subtotal" in place of its time. */
    boolean isSubtotal(int row) {
        return timeColumn >= 0
                && (cells.isEmpty(row, timeColumn) || cells.chars[cells.start(row, timeColumn)] > '9')
                && Words.among(Words.leadingLetters(cells.text(row)), TOTALS + AVERAGES)
                && lacksTime(row);
    }

    private boolean isFooter(int row) {
        String text = cells.text(row);
        String word = Words.leadingLetters(text);
        boolean outOfPlace = valuesFirst && !cells.isMissing(row, 0) && !sample.isValue(row, 0);
        boolean summary = (outOfPlace || lacksTime(row))
                ? Words.among(word, STATISTICS)
                : timeColumn < 0 && sample.values(row) > 0 && isSummaryLabel(word, row) && !labelRecurs(row);
        boolean remark =
                width > 1 && (outOfPlace ? sample.values(row) == 0 : cells.length(row) == 1 && !sample.isValue(row, 0));
        return summary || remark || (width > 1 && lacksTime(row) && isLabelled(row)) || text.startsWith("```");
    }

    /** In a column of labels, Max is a statistic only beside another. */
    private boolean isSummaryLabel(String word, int row) {
        String above = Words.leadingLetters(cells.text(row - 1));
        String below = row + 1 < cells.rows() ? Words.leadingLetters(cells.text(row + 1)) : "";
        boolean besideAnother = Words.among(above, STATISTICS) || Words.among(below, STATISTICS);
        return Words.among(word, besideAnother ? STATISTICS : TOTALS + AVERAGES);
    }

    private boolean lacksTime(int row) {
        return timeColumn >= 0
                && (sample.kind(row, timeColumn) != sample.kind(firstData, timeColumn)
                        || cells.text(row, timeColumn).endsWith("%"));
    }

    /** A mistyped date has digits and follows the data directly. A label is words or a quantile, or is set apart. */
    private boolean isLabelled(int row) {
        String label = cells.text(row, timeColumn);
        boolean digits = false;
        for (int i = 0; i < label.length(); i++) {
            digits |= Words.isDigit(label.charAt(i));
        }
        boolean words = !cells.isMissing(row, timeColumn) && (!digits || label.endsWith("%") || label.endsWith(":"));
        return words || cells.isBlank(row - 1);
    }

    private boolean labelRecurs(int row) {
        for (int other : sample.rows) {
            if (other < row && !cells.isEmpty(row, 0) && cells.text(other, 0).equals(cells.text(row, 0))) {
                return true;
            }
        }
        return false;
    }
}
