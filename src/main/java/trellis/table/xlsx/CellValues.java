package trellis.table.xlsx;

import java.io.IOException;
import java.util.List;
import trellis.math.Decimals;
import trellis.math.Portable;
import trellis.table.time.Dates;
import trellis.table.time.TimeFormat;

/**
 * Writes what a cell stores as text that can be read in only one way.
 *
 * @param strings the table that cells of text point into
 * @param from1904 whether days are counted from 1904, as in old Mac workbooks, and not from 1900
 */
record CellValues(List<String> strings, List<NumberStyle> styles, boolean from1904) {
    /** The count of days at the end of the year 9999. */
    private static final double LAST_DAY = 2_958_466;

    /** Excel counts a 29 February 1900, which never was. */
    private static final double FALSE_LEAP_DAY = 60;

    /** In days. Beyond it, a cell that shows only minutes and seconds holds a date all the same. */
    private static final double LONGEST_DURATION = 10_000;

    /** From a cell's attributes {@code t} and {@code s}, and its value. */
    String text(String type, String style, String value) throws IOException {
        if (value.isEmpty()) {
            return "";
        }
        return switch (type) {
            case "s" -> shared(Decimals.parse(value.trim()));
            case "b" -> value.equals("1") || value.equals("true") ? "TRUE" : "FALSE";
            case "", "n" -> number(value.trim(), style.isEmpty() ? 0 : Decimals.parse(style));
            default -> oneLine(value);
        };
    }

    private String shared(double index) throws IOException {
        if (!(index >= 0 && index < strings.size())) {
            throw new IOException("a cell points to no string");
        }
        return strings.get((int) index);
    }

    private String number(String value, double styleIndex) {
        NumberStyle style =
                styleIndex >= 0 && styleIndex < styles.size() ? styles.get((int) styleIndex) : NumberStyle.NUMBER;
        double days = style == NumberStyle.NUMBER ? Double.NaN : Decimals.parse(value);
        if (!(days >= 0 && days < LAST_DAY)) {
            // With a fourth place, 1.234 cannot be taken for a thousand and more.
            int point = value.indexOf('.');
            boolean threePlaces =
                    point > 0 && point == value.length() - 4 && value.indexOf('E') < 0 && value.indexOf('e') < 0;
            return threePlaces ? value + "0" : value;
        }
        // A count of days holds a time to about a microsecond; spreadsheets keep milliseconds.
        double time = Portable.round(days * Dates.DAY / 1000) * 1000;
        if (days < (style == NumberStyle.DURATION ? LONGEST_DURATION : 1)) {
            return TimeFormat.CLOCK.label(time);
        }
        time += from1904 ? Dates.of(1904, 1, 1) : Dates.of(1899, 12, days < FALSE_LEAP_DAY ? 31 : 30);
        return (Dates.timeOfDay(time) == 0 ? TimeFormat.DATE : TimeFormat.DATE_AND_CLOCK).label(time);
    }

    /** Line ends and tabs become spaces. A workbook writes such characters as {@code _x000D_}, and _ as {@code _x005F_}. */
    static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            int code = text.charAt(at) == '_' ? escaped(text, at) : -1;
            char c = code < 0 ? text.charAt(at) : (char) code;
            at += code < 0 ? 0 : "x000D_".length();
            line.append(c < ' ' || c == '\ufffd' ? ' ' : c);
        }
        return line.toString().trim();
    }

    private static int escaped(String text, int at) {
        int code = text.startsWith("_x", at) && text.startsWith("_", at + 6) ? 0 : -1;
        for (int i = at + 2; i < at + 6 && code >= 0; i++) {
            int digit = Character.digit(text.charAt(i), 16);
            code = digit < 0 ? -1 : 16 * code + digit;
        }
        return code;
    }
}
