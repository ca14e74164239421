package trellis.table.time;

import trellis.table.Answer;
import trellis.table.Words;

/** Dates, months, quarters, ISO weeks and clock times in their usual spellings, as microseconds since 1970. */
public final class TimeParser {
    /** Two-digit years run from this one to the 99th after it. */
    public static final int FIRST_SHORT_YEAR = 1940;

    private static final String[] MONTHS = {
        " jan january ",
        " feb february ",
        " mar march ",
        " apr april ",
        " may ",
        " jun june ",
        " jul july ",
        " aug august ",
        " sep sept september ",
        " oct october ",
        " nov november ",
        " dec december "
    };
    private static final String FILLERS = " t st nd rd th of at mon tue wed thu fri sat sun monday tuesday wednesday"
            + " thursday friday saturday sunday z utc gmt 年 月 日 ";

    /** The kind of the last time read. */
    public TimeFormat format = TimeFormat.DATE;

    /** Whether any time so far depended on the order of day, month and year. */
    public boolean sawOrder;

    public boolean sawShortYear;
    public boolean sawOffset;

    private final char[] chars;
    private final int[] numbers = new int[3];
    private final int[] lengths = new int[3];
    private int count;
    private int at;
    private int end;
    private int namedMonth;
    private char period;
    private int periodNumber;
    private char joiner;
    private double clock;
    private double offset;

    public TimeParser(char[] chars) {
        this.chars = chars;
    }

    /** The time that the characters spell, or NaN. The order applies to dates such as 01/02/03. */
    public double parse(int from, int to, Answer order) {
        at = from;
        end = to;
        count = 0;
        namedMonth = 0;
        period = 0;
        joiner = 0;
        offset = 0;
        clock = Double.NaN;
        while (at < end) {
            if (!readPart()) {
                return Double.NaN;
            }
        }
        if (count == 0 && namedMonth == 0 && period == 0) {
            format = TimeFormat.CLOCK;
            return clock;
        }
        double date = date(order);
        if (Double.isNaN(clock)) {
            return date;
        }
        boolean fits = format == TimeFormat.DATE && clock <= Dates.DAY;
        format = TimeFormat.DATE_AND_CLOCK;
        return fits ? date + clock - offset : Double.NaN;
    }

    private boolean readPart() {
        char c = chars[at];
        int start = at;
        if (Words.isDigit(c)) {
            int number = readNumber();
            if (next() == ':' && Double.isNaN(clock)) {
                return readClock(number);
            }
            if (count == 3 || at - start > 4) {
                return false;
            }
            numbers[count] = number;
            lengths[count++] = at - start;
            return true;
        }
        if (c == '-' || c == '/' || c == '.' || c == ',' || c == '\'' || Words.isSpace(c)) {
            joiner = joiner == 0 ? c : joiner;
            at++;
            return count > 0 || c != '-' || namedMonth > 0 || period != 0;
        }
        if (c == 'T' && count == 3) {
            at++;
            return true;
        }
        while (at < end && Character.isLetter(chars[at])) {
            at++;
        }
        return at > start && readWord(new String(chars, start, at - start));
    }

    private boolean readWord(String word) {
        if (Words.among(word, " q w m ") && period == 0 && Words.isDigit(next())) {
            period = Character.toLowerCase(word.charAt(0));
            periodNumber = readNumber();
            return true;
        }
        if (Words.among(word, " am pm ")) {
            double noon = Dates.DAY / 2;
            boolean fits = clock < noon + 60 * Dates.MINUTE;
            clock += (clock >= noon ? -noon : 0) + (Words.among(word, " pm ") ? noon : 0);
            return fits;
        }
        if (namedMonth == 0) {
            namedMonth = month(word);
            return namedMonth > 0 || Words.among(word, FILLERS);
        }
        return Words.among(word, FILLERS);
    }

    /** The number from 1 of the month with this name, or 0. */
    public static int month(String word) {
        for (int month = 0; month < MONTHS.length; month++) {
            if (Words.among(word, MONTHS[month])) {
                return month + 1;
            }
        }
        return 0;
    }

    private boolean readClock(int hours) {
        int start = ++at;
        int minutes = readNumber();
        boolean fits = at == start + 2 && minutes < 60;
        clock = (hours * 60.0 + minutes) * Dates.MINUTE;
        if (next() == ':') {
            at++;
            int seconds = readNumber();
            fits &= at == start + 5 && seconds < 60;
            clock += seconds * Dates.SECOND;
        }
        if (next() == '.' || next() == ',') {
            // 12:30.5 is a stopwatch's minutes and seconds.
            clock /= at == start + 2 ? 60 : 1;
            at++;
            for (double place = Dates.SECOND / 10; Words.isDigit(next()); place /= 10) {
                clock += (chars[at++] - '0') * place;
            }
        }
        at += next() == ' ' || next() == 'Z' ? 1 : 0;
        if (count > 0 && (next() == '+' || next() == '-')) {
            int sign = chars[at++] == '-' ? -1 : 1;
            start = at;
            int zone = readNumber();
            zone *= at - start <= 2 ? 100 : 1;
            if (next() == ':') {
                at++;
                zone += readNumber();
            }
            offset = sign * (zone - 40 * Math.floor(zone / 100.0)) * Dates.MINUTE;
            sawOffset |= zone != 0;
        }
        return fits;
    }

    private double date(Answer order) {
        format = TimeFormat.DATE;
        if (period != 0) {
            return count == 1 && namedMonth == 0 && lengths[0] == 4 ? period(numbers[0]) : Double.NaN;
        }
        if (namedMonth > 0 && count == 2) {
            int year = lengths[0] == 4 ? 0 : 1;
            return Dates.of(year(year), namedMonth, numbers[1 - year]);
        }
        if (namedMonth == 0 && count == 3) {
            if (lengths[0] == 4) {
                return Dates.of(numbers[0], numbers[1], numbers[2]);
            }
            sawOrder = true;
            if (order == Answer.YEAR_FIRST) {
                return Dates.of(year(0), numbers[1], numbers[2]);
            }
            int day = order == Answer.DAY_FIRST ? 0 : 1;
            return Dates.of(year(2), numbers[1 - day], numbers[day]);
        }
        format = TimeFormat.MONTH;
        if (namedMonth > 0) {
            // Jan-24 is how spreadsheets show a month; Jan 24 is a day of no particular year.
            return count == 1 && (lengths[0] == 4 || joiner == '-') ? Dates.of(year(0), namedMonth, 1) : Double.NaN;
        }
        int year = lengths[0] == 4 ? 0 : 1;
        boolean isMonth = count == 2 && lengths[year] == 4 && (joiner == '-' || joiner == '/');
        return isMonth ? Dates.of(numbers[year], numbers[1 - year], 1) : Double.NaN;
    }

    private double period(int year) {
        if (period == 'w') {
            double fourth = Dates.of(year, 1, 4);
            boolean exists = periodNumber >= 1 && periodNumber <= 53;
            return exists ? fourth + (7 * (periodNumber - 1) - Dates.weekday(fourth)) * Dates.DAY : Double.NaN;
        }
        format = period == 'q' ? TimeFormat.QUARTER : TimeFormat.MONTH;
        return Dates.of(year, period == 'q' ? 3 * periodNumber - 2 : periodNumber, 1);
    }

    /** The year that a part stands for, or 0, which no date has. */
    private int year(int part) {
        if (lengths[part] != 2) {
            return lengths[part] == 4 ? numbers[part] : 0;
        }
        sawShortYear = true;
        return FIRST_SHORT_YEAR + Math.floorMod(numbers[part] - FIRST_SHORT_YEAR, 100);
    }

    private int readNumber() {
        int number = 0;
        while (Words.isDigit(next())) {
            number = Math.min(number * 10 + chars[at++] - '0', 1_000_000);
        }
        return number;
    }

    private char next() {
        return at < end ? chars[at] : 0;
    }
}
