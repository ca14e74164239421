package trellis.table;

import java.util.Locale;

/** The words that the reader looks for, and the phrasing that its messages share. */
public final class Words {
    private static final int LONGEST_QUOTATION = 60;

    private Words() {}

    public static String place(int line, int column) {
        return line == 0 ? "" : "Line " + line + (column == 0 ? "" : ", column " + column) + ": ";
    }

    public static String quoted(String text) {
        String shown = text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "…" : text;
        return '"' + shown.replace('\n', ' ').replace('\r', ' ') + '"';
    }

    public static String count(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }

    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /** Whether the word, in any letter case, is in a list that has a space before and after each word. */
    public static boolean among(String word, String list) {
        return !word.isEmpty() && word.indexOf(' ') < 0 && list.contains(" " + lower(word) + " ");
    }

    /** Whether any run of letters in the name is in the list. */
    public static boolean mentions(String name, String list) {
        for (int from = 0, to = 0; to <= name.length(); to++) {
            if (to == name.length() || !Character.isLetter(name.charAt(to))) {
                if (among(name.substring(from, to), list)) {
                    return true;
                }
                from = to + 1;
            }
        }
        return false;
    }

    public static boolean namesTime(String name) {
        return mentions(
                name,
                " date datetime timestamp time t year yr quarter month week day hour minute period step index"
                        + " position datum zeit jahr année fecha año ");
    }

    /** The first character that was not decoded, or −1. UTF-16 read in any other way has zeros from its start. */
    public static int firstUndecoded(String text) {
        int zero = text.substring(0, Math.min(text.length(), 4)).indexOf(0);
        return zero >= 0 ? zero : text.indexOf('\ufffd');
    }

    public static int lineOf(String text, int at) {
        int line = 1;
        for (int i = 0; i < at; i++) {
            line += endsLine(text, i) ? 1 : 0;
        }
        return line;
    }

    public static String leadingLetters(String text) {
        int letters = 0;
        while (letters < text.length() && Character.isLetter(text.charAt(letters))) {
            letters++;
        }
        return text.substring(0, letters);
    }

    /** Whether a number could be a year in a table's heading. */
    public static boolean isYear(double number) {
        return number >= 1700 && number <= 2200 && number == Math.floor(number);
    }

    public static boolean endsLine(String text, int at) {
        char c = text.charAt(at);
        return c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1));
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    public static boolean isSpace(char c) {
        return c <= ' ' || (c >= '\u00a0' && "\u00a0\u2009\u202f\u200b\u3000\ufeff".indexOf(c) >= 0);
    }
}
