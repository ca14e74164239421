package trellis.table.time;

import trellis.math.Decimals;
import trellis.math.Portable;

/** How the times of a column are written back, whatever their spelling in the file. */
public enum TimeFormat {
    NUMBER,
    QUARTER,
    MONTH,
    DATE,
    DATE_AND_CLOCK,

    /** A date and clock time whose zone was given. */
    UTC,

    /** Days that were given no year. They lie in made-up years, which are never shown. */
    NO_YEAR,
    CLOCK;

    public String label(double time) {
        if (this == NUMBER) {
            return Decimals.significant(time, 15);
        }
        if (this == CLOCK) {
            return clock(time);
        }
        int month = Dates.month(time);
        if (this == NO_YEAR) {
            return Dates.monthName(month % 12 + 1) + " " + padded(Dates.dayOfMonth(time), 2)
                    + (Dates.timeOfDay(time) == 0 ? "" : " " + clock(Dates.timeOfDay(time)));
        }
        String year = padded(month / 12, 4);
        if (this == QUARTER) {
            return year + "Q" + (month % 12 / 3 + 1);
        }
        return year + "-" + padded(month % 12 + 1, 2)
                + (this == MONTH ? "" : "-" + padded(Dates.dayOfMonth(time), 2))
                + (this == DATE_AND_CLOCK || this == UTC ? " " + clock(Dates.timeOfDay(time)) : "");
    }

    private static String clock(double time) {
        int minutes = (int) (Portable.round(time) / Dates.MINUTE);
        double seconds = Portable.round(time - minutes * Dates.MINUTE) / Dates.SECOND;
        return padded(minutes / 60, 2) + ":" + padded(minutes % 60, 2) + (seconds < 10 ? ":0" : ":")
                + Decimals.fixed(seconds, seconds == Math.floor(seconds) ? 0 : 6);
    }

    private static String padded(int value, int width) {
        String digits = Integer.toString(value);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
