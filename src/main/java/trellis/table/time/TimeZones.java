package trellis.table.time;

import trellis.table.Words;

/** The abbreviations of time zones. Where one has several meanings, CST is American, BST British and IST Indian. */
final class TimeZones {
    private static final double[] HOURS = {
        -10, -9, -8, -7, -6, -5, -4, -3, 0, 1, 2, 3, 5.5, 8, 9, 9.5, 10, 10.5, 11, 12, 13
    };
    private static final String[] NAMES = {
        " hst ",
        " akst ",
        " pst akdt ",
        " mst pdt ",
        " cst mdt ",
        " est cdt ",
        " ast edt ",
        " adt brt ",
        " z utc gmt ut wet ",
        " cet mez bst west wat ",
        " cest mesz eet sast ",
        " eest msk eat ",
        " ist ",
        " awst hkt sgt ",
        " jst kst ",
        " acst ",
        " aest ",
        " acdt ",
        " aedt ",
        " nzst ",
        " nzdt "
    };

    private TimeZones() {}

    /** How far the zone's clocks are ahead of UTC, or NaN if the word is no zone. */
    static double offset(String word) {
        for (int i = 0; i < NAMES.length; i++) {
            if (Words.among(word, NAMES[i])) {
                return HOURS[i] * Dates.HOUR;
            }
        }
        return Double.NaN;
    }
}
