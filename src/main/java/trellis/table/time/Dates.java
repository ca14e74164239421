package trellis.table.time;

/** The Gregorian calendar, on microseconds since 1970. The JDK's calendar would add over 100 kB to a page. */
public final class Dates {
    public static final double SECOND = 1e6;
    public static final double MINUTE = 60 * SECOND;
    public static final double HOUR = 60 * MINUTE;
    public static final double DAY = 1440 * MINUTE;

    private static final String[] MONTHS = {
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December"
    };

    private Dates() {}

    /** Three letters, for a month counted from 1. */
    static String monthName(int month) {
        return MONTHS[month - 1].substring(0, 3);
    }

    /** The number from 1 of the month with this English name, in full or cut short; or 0. */
    public static int monthNamed(String word) {
        boolean cut = word.length() == 3 || word.equalsIgnoreCase("sept");
        for (int month = 0; month < MONTHS.length; month++) {
            if ((cut || word.length() == MONTHS[month].length())
                    && MONTHS[month].regionMatches(true, 0, word, 0, word.length())) {
                return month + 1;
            }
        }
        return 0;
    }

    /** The Monday of an ISO week, or NaN. */
    public static double ofWeek(int year, int week) {
        double fourth = of(year, 1, 4);
        return week >= 1 && week <= 53 ? fourth + (7 * (week - 1) - weekday(fourth)) * DAY : Double.NaN;
    }

    /** The same day and clock time in a later or an earlier year; NaN if that year has no such day. */
    static double plusYears(double time, int years) {
        if (Double.isNaN(time)) {
            return time;
        }
        int month = month(time);
        return of(month / 12 + years, month % 12 + 1, dayOfMonth(time)) + timeOfDay(time);
    }

    /** The start of a month, counted from January of the year 0. */
    static double startOfMonth(int month) {
        // Years that begin in March end with the leap day.
        int year = Math.floorDiv(month - 2, 12);
        int sinceMarch = month - 2 - 12 * year;
        return (365.0 * year + (year / 4 - year / 100 + year / 400 + (153 * sinceMarch + 2) / 5 - 719468)) * DAY;
    }

    static int daysIn(int month) {
        return (int) ((startOfMonth(month + 1) - startOfMonth(month)) / DAY);
    }

    /** The start of a day, its month and day counted from 1, or NaN if there is no such day. */
    public static double of(int year, int month, int day) {
        int index = 12 * year + month - 1;
        boolean exists = year >= 1 && month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= daysIn(index));
        return exists ? startOfMonth(index) + (day - 1) * DAY : Double.NaN;
    }

    static int month(double time) {
        int month = (int) Math.floor(time / DAY / 30.436875) + 1970 * 12 + 1;
        while (startOfMonth(month) > time) {
            month--;
        }
        return month;
    }

    static int day(double time) {
        return (int) Math.floor(time / DAY);
    }

    static int dayOfMonth(double time) {
        return day(time - startOfMonth(month(time))) + 1;
    }

    public static double timeOfDay(double time) {
        return time - day(time) * DAY;
    }

    /** Monday is 0. */
    static int weekday(double time) {
        return Math.floorMod(day(time) + 3, 7);
    }
}
