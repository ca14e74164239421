package trellis.table.layout;

import trellis.table.Words;

/** Knows a row of units or formats, which loggers and databases put under the row of names. */
final class Units {
    private static final String NAMES =
            " m km cm mm nm ft in s sec ms min h d g kg mg l ml k c f w kw mw wh kwh mwh v mv a ma"
                    + " pa hpa kpa mbar bar psi hz khz ppm ppb deg degc degf degrees celsius kelvin percent rpm bpm mph kph kt knots"
                    + " yr mo dy hr mn db lux mol mmol usd eur gbp utc gmt unit units ";

    private Units() {}

    /** Whether at least half of the row's filled cells are units. */
    static boolean fill(Cells cells, int row) {
        int units = 0;
        for (int column = 0; column < cells.length(row); column++) {
            units += !cells.isEmpty(row, column) && isUnit(cells.text(row, column)) ? 1 : 0;
        }
        return 2 * units >= cells.filled(row);
    }

    private static boolean isUnit(String text) {
        String letters = Words.leadingLetters(text);
        boolean compound = letters.length() < text.length() && "/²³^".indexOf(text.charAt(letters.length())) >= 0;
        return "([".indexOf(text.charAt(0)) >= 0
                || ("°º%‰℃µμ$€£".indexOf(text.charAt(0)) >= 0 && text.indexOf(' ') < 0)
                || Words.among(compound ? letters : text, NAMES)
                || Words.mentions(text, " yyyy yy dd hh jjjj yyyymmdd ");
    }
}
