package trellis.table.layout;

import trellis.table.Words;

/** The ways in which programs and people write "no value here". */
public final class MissingValues {
    /** No spelling is longer. */
    static final int LONGEST = 16;

    private static final String AMONG_NUMBERS =
            " na n/a n.a. n.a (na) nan <na> nat null none nil missing undefined \\n n.d. n/d k.a."
                    + " - -- --- – — − ? . .. ... … : * ** *** **** ***** ";

    /** "None" and "-" may well be symbols, so among symbols only what programs write counts. */
    private static final String AMONG_SYMBOLS = " NA N/A n/a NaN <NA> NULL null ";

    private MissingValues() {}

    public static boolean amongNumbers(String text) {
        return Words.among(text, AMONG_NUMBERS) || isSpreadsheetError(text) || text.equalsIgnoreCase("no data");
    }

    public static boolean amongSymbols(String text) {
        return text.isEmpty()
                || (text.length() <= 4 && text.indexOf(' ') < 0 && AMONG_SYMBOLS.contains(" " + text + " "))
                || isSpreadsheetError(text);
    }

    /** LibreOffice's Err:502 and Fehler:502; and in any language, capitals as in #WERT!, #NAME? or #N/D. */
    private static boolean isSpreadsheetError(String text) {
        if (!text.startsWith("#")) {
            int colon = text.length() - 4;
            return colon >= 3
                    && text.charAt(colon) == ':'
                    && Words.among(text.substring(0, colon).trim(), " err error errore fehler fout ");
        }
        boolean marked = text.endsWith("!") || text.endsWith("?") || text.contains("/");
        return marked
                ? text.length() > 3 && !Character.isLowerCase(text.charAt(2))
                : Words.among(text, " #nv #brak #yok #getting_data #error #num #value #ref ");
    }
}
