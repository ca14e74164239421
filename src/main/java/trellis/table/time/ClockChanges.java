package trellis.table.time;

import java.util.Arrays;

/** The time that really passes between readings of a local clock, which restarts at midnight and changes for the summer. */
public final class ClockChanges {
    private static final int SUNDAY = 6;

    /** Clocks change between midnight and this time of night. */
    private static final double LATEST_CHANGE = 4 * Dates.HOUR;

    /** How far a gap may be from the usual one, as a share of it. */
    private static final double SLACK = 0.2;

    private ClockChanges() {}

    /** For one sequence in the file's order, oldest or newest first. Where the clock never jumps, the array itself. */
    public static double[] elapsed(double[] clock, TimeFormat format) {
        if (clock.length < 3 || (format != TimeFormat.CLOCK && format != TimeFormat.DATE_AND_CLOCK)) {
            return clock;
        }
        int rises = 0;
        for (int i = 1; i < clock.length; i++) {
            rises += clock[i] > clock[i - 1] ? 1 : clock[i] < clock[i - 1] ? -1 : 0;
        }
        double[] forward = rises < 0 ? reversed(clock) : clock;
        double[] elapsed = format == TimeFormat.CLOCK ? pastMidnights(forward) : pastSummerTime(forward);
        return Arrays.equals(elapsed, forward) ? clock : rises < 0 ? reversed(elapsed) : elapsed;
    }

    /** Only if every step back is a short step past midnight: rows in no order are left to be sorted. */
    private static double[] pastMidnights(double[] clock) {
        double[] elapsed = clock.clone();
        for (int i = 1, days = 0; i < clock.length; i++) {
            double fall = clock[i - 1] - clock[i];
            if (fall > 0
                    && (fall < Dates.DAY / 2
                            || clock[i - 1] > Dates.DAY
                            || fall < Dates.DAY - 4 * usualGap(clock, i))) {
                return clock;
            }
            days += fall > 0 ? 1 : 0;
            elapsed[i] += days * Dates.DAY;
        }
        return elapsed;
    }

    private static double[] pastSummerTime(double[] clock) {
        double[] elapsed = clock.clone();
        double shift = 0;
        for (int i = 1; i < clock.length; i++) {
            int pairs = alternatingPairs(clock, i);
            if (pairs == 0) {
                shift += change(clock, i);
                elapsed[i] += shift;
                continue;
            }
            for (int j = i; j < i + 2 * pairs - 1; j++) {
                elapsed[j] += shift + (clock[j] == clock[j - 1] ? Dates.HOUR : 0);
            }
            shift += Dates.HOUR;
            i += 2 * pairs - 2;
        }
        return elapsed;
    }

    /** An hour if the clock went back just before this reading, minus an hour if it went forward, else 0. */
    private static double change(double[] clock, int i) {
        if (Dates.weekday(clock[i]) != SUNDAY || clock[i - 1] > midnightBefore(clock[i]) + LATEST_CHANGE) {
            return 0;
        }
        double gap = clock[i] - clock[i - 1];
        double usual = usualGap(clock, i);
        double slack = SLACK * Math.min(usual, Dates.HOUR);
        boolean repeats = (gap < 0 && gap > -Dates.HOUR) || Math.abs(gap + Dates.HOUR - usual) <= slack;
        if (usual < Dates.DAY / 2 && repeats && mayGoBack(clock[i])) {
            return Dates.HOUR;
        }
        boolean skips = usual < Dates.DAY / 2 && Math.abs(gap - Dates.HOUR - usual) <= slack;
        return skips && mayGoForward(clock[i - 1], clock[i]) ? -Dates.HOUR : 0;
    }

    /** Sorted by the clock, the two passes through a repeated hour alternate. This counts their pairs, or is 0. */
    private static int alternatingPairs(double[] clock, int index) {
        double start = clock[index];
        if (start != clock[index - 1]
                || Dates.weekday(start) != SUNDAY
                || Dates.timeOfDay(start) > LATEST_CHANGE
                || !mayGoBack(start)) {
            return 0;
        }
        int pairs = 0;
        for (int i = index; i < clock.length && clock[i] == clock[i - 1] && clock[i] < start + Dates.HOUR; i += 2) {
            pairs++;
        }
        return pairs > 1 && Math.abs(pairs * usualGap(clock, index) / Dates.HOUR - 1) <= SLACK ? pairs : 0;
    }

    /** The median of the nearby steps forward. */
    private static double usualGap(double[] clock, int index) {
        double[] gaps = new double[12];
        int count = 0;
        for (int i = Math.max(1, index - 6); i < Math.min(clock.length, index + 7); i++) {
            if (i != index && clock[i] > clock[i - 1]) {
                gaps[count++] = clock[i] - clock[i - 1];
            }
        }
        Arrays.sort(gaps, 0, count);
        return count == 0 ? Double.NaN : gaps[(count - 1) / 2];
    }

    private static double midnightBefore(double time) {
        return time - Dates.timeOfDay(time);
    }

    /** The Sundays on which Europe, North America, Australia and New Zealand end summer time, or once did. */
    private static boolean mayGoBack(double time) {
        return isSunday(time, 10, 25)
                || isSunday(time, 11, 1)
                || isSunday(time, 4, 1)
                || isSunday(time, 9, 24)
                || isSunday(time, 3, 25);
    }

    /** The same for its start. The skipped hour begins at 1, 2 or 3 o'clock. */
    private static boolean mayGoForward(double before, double after) {
        double midnight = midnightBefore(after);
        boolean atNight = before < midnight + 3 * Dates.HOUR && after >= midnight + 2 * Dates.HOUR;
        boolean before2007 = ImpliedYears.year(after) < 2007;
        return atNight
                && (isSunday(after, 3, 25)
                        || (before2007 ? isSunday(after, 4, 1) : isSunday(after, 3, 8))
                        || isSunday(after, 10, 1)
                        || isSunday(after, 9, 24));
    }

    /** For a time on a Sunday: whether it is the first from this day of this month. */
    private static boolean isSunday(double time, int month, int firstDay) {
        int day = Dates.dayOfMonth(time);
        return Dates.month(time) % 12 + 1 == month && day >= firstDay && day < firstDay + 7;
    }

    private static double[] reversed(double[] values) {
        double[] reversed = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            reversed[i] = values[values.length - 1 - i];
        }
        return reversed;
    }
}
