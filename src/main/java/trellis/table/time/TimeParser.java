package trellis.table.time;

import trellis.table.Answer;
import trellis.table.Words;

/** Dates, months, quarters, ISO weeks and clock times in their usual spellings, as microseconds since 1970. */
public final class TimeParser {
    /** Two-digit years run from this one to the 99th after it, until {@link ImpliedYears} has seen them all. */
    static final int FIRST_SHORT_YEAR = 1940;

    /** Where a date with no year is put at first. */
    static final int LEAP_YEAR = 2000;

    private static final String FILLERS = " t st nd rd th of at mon tue wed thu fri sat sun monday tuesday wednesday"
            + " thursday friday saturday sunday 年 月 日 ";

    /** The kind of the last time read. */
    public TimeFormat format = TimeFormat.DATE;

    /** How far the last time's zone is ahead of UTC. */
    public double offset;

    /** Whether two bare numbers, as in 31/01, are a date. Only a column's name can tell them from a fraction. */
    public boolean allowsBareDays;

    /** Whether any time so far depended on the order of day, month and year. */
    public boolean sawOrder;

    /** Whether any had one short number beside its month, which may be a day or a year. */
    public boolean sawLoneNumber;

    /** Whether any such was written as spreadsheets write a month: Jan-24. */
    public boolean sawMonthStyle;

    public boolean sawShortYear;
    public boolean sawFullYear;
    public boolean sawZone;

    private final char[] chars;
    private final int[] numbers = new int[3];
    private final int[] lengths = new int[3];
    private int count;
    private int at;
    private int end;
    private int namedMonth;
    private boolean monthLeads;
    private char period;
    private int periodNumber;
    private char joiner;
    private double clock;

    public TimeParser(char[] chars) {
        this.chars = chars;
    }

    /** The time that the characters spell, or NaN. The style settles dates such as 01/02/03 and Jan-24. */
    public double parse(int from, int to, Answer style) {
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
        double date = date(style);
        if (Double.isNaN(clock)) {
            return date;
        }
        boolean fits = (format == TimeFormat.DATE || format == TimeFormat.NO_YEAR) && clock <= Dates.DAY;
        format = format == TimeFormat.NO_YEAR ? format : TimeFormat.DATE_AND_CLOCK;
        return fits ? date + clock - offset : Double.NaN;
    }

    private boolean readPart() {
        char c = chars[at];
        int start = at;
        if (Words.isDigit(c)) {
            return readNumeral();
        }
        if (count > 0 && !Double.isNaN(clock)) {
            if (c == '+' || (c == '-' && count + (namedMonth > 0 ? 1 : 0) == 3)) {
                return readOffset();
            } else if ((c == '(' && chars[end - 1] == ')') || (c == '[' && chars[end - 1] == ']')) {
                // After an offset, JavaScript and Java name the zone in brackets.
                double named = TimeZones.offset(new String(chars, at + 1, end - at - 2));
                offset = Double.isNaN(named) || offset != 0 ? offset : named;
                sawZone |= !Double.isNaN(named);
                at = end;
                return sawZone;
            }
        }
        if (c == '-' || c == '/' || c == '.' || c == ',' || c == '\'' || Words.isSpace(c)) {
            joiner = joiner == 0 || c == '\'' ? c : joiner;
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

    private boolean readNumeral() {
        int start = at;
        int number = readNumber();
        if (next() == ':' && Double.isNaN(clock)) {
            return readClock(number);
        } else if (at == start + 1 && count == 0 && period == 0 && next() == 'Q') {
            at++;
            period = 'q';
            periodNumber = number;
            return true;
        } else if (count == 3 || at - start > 4) {
            // What follows a whole date may be an hour, as in 9 pm.
            boolean isHour =
                    at - start <= 2 && Double.isNaN(clock) && at < end && Character.toLowerCase(chars[end - 1]) == 'm';
            clock = number * Dates.HOUR;
            return isHour;
        }
        numbers[count] = number;
        lengths[count++] = at - start;
        return true;
    }

    private boolean readWord(String word) {
        if (period == 0 && Words.among(word, " q qtr quarter w wk week m h s ")) {
            at += word.length() > 1 && next() == ' ' ? 1 : 0;
            period = Character.toLowerCase(word.charAt(0));
            periodNumber = readNumber();
            return periodNumber > 0;
        }
        if (Words.among(word, " am pm ")) {
            if (Double.isNaN(clock) && count > 0) {
                clock = numbers[--count] * Dates.HOUR;
            }
            double noon = Dates.DAY / 2;
            boolean fits = clock < noon + Dates.HOUR;
            clock += (clock >= noon ? -noon : 0) + (Words.among(word, " pm ") ? noon : 0);
            return fits;
        }
        if (namedMonth == 0) {
            namedMonth = Dates.monthNamed(word);
            monthLeads = count == 0;
            if (namedMonth > 0) {
                return true;
            }
        }
        double zone = TimeZones.offset(word);
        if (Double.isNaN(zone)) {
            return Words.among(word, FILLERS);
        }
        offset = zone == 0 ? offset : zone;
        sawZone = true;
        return (next() != '+' && next() != '-') || readOffset();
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
        if ((next() == '.' || next() == ',') && at + 1 < end && Words.isDigit(chars[at + 1])) {
            // 12:30.5 is a stopwatch's minutes and seconds.
            clock /= at == start + 2 ? 60 : 1;
            at++;
            for (double place = Dates.SECOND / 10; Words.isDigit(next()); place /= 10) {
                clock += (chars[at++] - '0') * place;
            }
        }
        return fits;
    }

    /** As +1, +0100 or -05:30. */
    private boolean readOffset() {
        int sign = chars[at++] == '-' ? -1 : 1;
        int start = at;
        int zone = readNumber();
        zone *= at - start <= 2 ? 100 : 1;
        if (next() == ':') {
            at++;
            zone += readNumber();
        }
        offset = sign * (zone - 40 * Math.floor(zone / 100.0)) * Dates.MINUTE;
        sawZone = true;
        return at > start;
    }

    private double date(Answer style) {
        format = TimeFormat.DATE;
        if (period != 0) {
            return count == 1 && namedMonth == 0 && (lengths[0] == 4 || period == 'q') ? period(year(0)) : Double.NaN;
        } else if (namedMonth > 0) {
            return withNamedMonth(style);
        }
        int day = style == Answer.DAY_FIRST ? 0 : 1;
        if (count == 3) {
            if (lengths[0] == 4) {
                return Dates.of(year(0), numbers[1], numbers[2]);
            }
            sawOrder = true;
            return style == Answer.YEAR_FIRST
                    ? Dates.of(year(0), numbers[1], numbers[2])
                    : Dates.of(year(2), numbers[1 - day], numbers[day]);
        }
        if (count == 2 && lengths[0] <= 2 && lengths[1] <= 2 && allowsBareDays && style != Answer.YEAR_FIRST) {
            sawOrder = true;
            format = TimeFormat.NO_YEAR;
            return Dates.of(LEAP_YEAR, numbers[1 - day], numbers[day]);
        }
        format = TimeFormat.MONTH;
        int year = lengths[0] == 4 ? 0 : 1;
        boolean isMonth = count == 2 && lengths[year] == 4 && (joiner == '-' || joiner == '/');
        return isMonth ? Dates.of(numbers[year], numbers[1 - year], 1) : Double.NaN;
    }

    private double withNamedMonth(Answer style) {
        if (count == 2) {
            int year = lengths[0] == 4 ? 0 : 1;
            return Dates.of(year(year), namedMonth, numbers[1 - year]);
        } else if (count != 1 || lengths[0] == 3 || (lengths[0] < 3 && joiner == ',')) {
            return Double.NaN;
        }
        format = TimeFormat.MONTH;
        if (lengths[0] == 4) {
            return Dates.of(year(0), namedMonth, 1);
        }
        sawLoneNumber = true;
        sawMonthStyle |= monthLeads && lengths[0] == 2 && (joiner == '-' || joiner == '\'');
        if (style == Answer.DAY_BESIDE_MONTH || (style != Answer.YEAR_BESIDE_MONTH && !Double.isNaN(clock))) {
            format = TimeFormat.NO_YEAR;
            return Dates.of(LEAP_YEAR, namedMonth, numbers[0]);
        }
        return Dates.of(shortYear(numbers[0]), namedMonth, 1);
    }

    /** A week, a quarter, a month, or a half-year, which H and S both stand for. */
    private double period(int year) {
        if (period == 'w') {
            return Dates.ofWeek(year, periodNumber);
        }
        format = period == 'q' ? TimeFormat.QUARTER : TimeFormat.MONTH;
        int months = period == 'q' ? 3 : period == 'm' ? 1 : 6;
        return Dates.of(year, months * (periodNumber - 1) + 1, 1);
    }

    /** The year that a part stands for, or 0, which no date has. */
    private int year(int part) {
        if (lengths[part] != 2) {
            sawFullYear |= lengths[part] == 4;
            return lengths[part] == 4 ? numbers[part] : 0;
        }
        return shortYear(numbers[part]);
    }

    private int shortYear(int digits) {
        sawShortYear = true;
        return FIRST_SHORT_YEAR + Math.floorMod(digits - FIRST_SHORT_YEAR, 100);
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
