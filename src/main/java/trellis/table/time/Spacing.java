package trellis.table.time;

import java.util.Arrays;
import java.util.List;
import trellis.math.Decimals;
import trellis.math.Portable;

/**
 * The step between successive times.
 *
 * @param step in the calendar's units; NaN if the times are uneven
 * @param dayOfMonth for months, the day on which they fall; 31 is the last
 */
public record Spacing(Calendar calendar, double step, int dayOfMonth) {
    /** What is counted. */
    enum Calendar {
        ROWS,
        NUMBERS,
        MICROSECONDS,
        WEEKDAYS,
        MONTHS
    }

    public static final Spacing ROWS = new Spacing(Calendar.ROWS, 1, 0);

    /** How far from a whole number of steps a time may fall: rounded decimal years, a late logger, a holiday. */
    private static final double SLACK = 0.2;

    /** With fewer gaps than this, one that is out of step makes the times uneven. */
    private static final int FEWEST_FOR_STRAYS = 6;

    /**
     * The spacing of runs of increasing times. It is regular if every gap is whole steps and a quarter are one; or if
     * all but a few readings, which came early or late, keep to the median gap.
     */
    public static Spacing of(List<double[]> runs, TimeFormat format) {
        Spacing unit = calendarOf(runs, format);
        double[] gaps = unit.gaps(runs);
        double least = Double.POSITIVE_INFINITY;
        for (double gap : gaps) {
            least = Math.min(least, gap);
        }
        // Dates step by whole days or months, however a holiday shifts one of them.
        double grain = format == TimeFormat.NUMBER
                ? 0
                : unit.calendar == Calendar.MICROSECONDS && allWholeDays(gaps) ? Dates.DAY : 1;
        Spacing exact = unit.withStep(gaps, 0, 1.5 * least, grain);
        if (exact.outOfStep(gaps) == 0) {
            return exact;
        }
        Arrays.sort(gaps);
        double median = gaps[(gaps.length - 1) / 2];
        Spacing usual = unit.withStep(gaps, (1 - SLACK) * median, (1 + SLACK) * median, grain);
        boolean regular = gaps.length >= FEWEST_FOR_STRAYS && usual.outOfStep(gaps) <= Math.max(2, gaps.length / 5);
        for (double[] times : runs) {
            for (double steps : usual.steps(times)) {
                regular &= steps >= 1;
            }
        }
        return regular ? usual : new Spacing(unit.calendar, Double.NaN, unit.dayOfMonth);
    }

    private double[] gaps(List<double[]> runs) {
        int count = 0;
        for (double[] times : runs) {
            count += times.length - 1;
        }
        double[] gaps = new double[count];
        for (double[] times : runs) {
            for (int i = 1; i < times.length; i++) {
                gaps[--count] = distance(times[i - 1], times[i]);
            }
        }
        return gaps;
    }

    private static boolean allWholeDays(double[] gaps) {
        for (double gap : gaps) {
            if (Dates.timeOfDay(gap) != 0) {
                return false;
            }
        }
        return true;
    }

    /** The step is the mean of the gaps in a range, if they are a quarter of all. A grain of 0 leaves it unrounded. */
    private Spacing withStep(double[] gaps, double from, double to, double grain) {
        double sum = 0;
        int count = 0;
        for (double gap : gaps) {
            sum += gap >= from && gap < to ? gap : 0;
            count += gap >= from && gap < to ? 1 : 0;
        }
        double mean = 4 * count >= gaps.length ? sum / count : Double.NaN;
        return new Spacing(calendar, grain == 0 ? mean : Portable.round(mean / grain) * grain, dayOfMonth);
    }

    private int outOfStep(double[] gaps) {
        int count = 0;
        for (double gap : gaps) {
            count += isWhole(gap / step) ? 0 : 1;
        }
        return count;
    }

    private static boolean isWhole(double steps) {
        return steps > 0.5 && Math.abs(steps - Portable.round(steps)) <= SLACK;
    }

    private static Spacing calendarOf(List<double[]> runs, TimeFormat format) {
        if (format == TimeFormat.NUMBER || format == TimeFormat.CLOCK) {
            return new Spacing(format == TimeFormat.NUMBER ? Calendar.NUMBERS : Calendar.MICROSECONDS, 1, 0);
        }
        double least = Double.POSITIVE_INFINITY;
        boolean weekly = true;
        boolean weekdays = true;
        boolean skipsWeekend = false;
        for (double[] times : runs) {
            for (int i = 0; i < times.length; i++) {
                weekdays = weekdays && Dates.weekday(times[i]) < 5;
                if (i > 0) {
                    least = Math.min(least, times[i] - times[i - 1]);
                    weekly = weekly && times[i] - times[i - 1] == 28 * Dates.DAY;
                    skipsWeekend |= weekdays && Dates.weekday(times[i]) < Dates.weekday(times[i - 1]);
                }
            }
        }
        int earliest = 31;
        int latest = 1;
        for (double[] times : runs) {
            for (int i = 0; i < times.length && least >= 25 * Dates.DAY; i++) {
                earliest = Math.min(earliest, Dates.dayOfMonth(times[i]));
                latest = Math.max(latest, Dates.dayOfMonth(times[i]));
            }
        }
        // The first or last working day of each month wanders by a few days.
        if (earliest == latest || (earliest < latest && latest - earliest <= 6 && !weekly)) {
            return new Spacing(Calendar.MONTHS, 1, latest <= 7 ? earliest : allMonthEnds(runs) ? 31 : latest);
        }
        int usualDay = usualDayOfMonth(runs);
        if (usualDay > 0) {
            return new Spacing(Calendar.MONTHS, 1, usualDay);
        }
        boolean working =
                format != TimeFormat.NO_YEAR && weekdays && skipsWeekend && Math.abs(least / Dates.DAY - 1) < SLACK;
        return new Spacing(working ? Calendar.WEEKDAYS : Calendar.MICROSECONDS, 1, 0);
    }

    /** The day on which four in five readings fall, a month or more apart; 31 for the last; 0 if there is none. */
    private static int usualDayOfMonth(List<double[]> runs) {
        int[] counts = new int[32];
        int gaps = 0;
        for (double[] times : runs) {
            for (int i = 1; i < times.length; i++, gaps++) {
                if (times[i] - times[i - 1] >= 14 * Dates.DAY) {
                    int day = Dates.dayOfMonth(times[i]);
                    counts[day]++;
                    counts[31] += day < 31 && Dates.dayOfMonth(times[i] + Dates.DAY) == 1 ? 1 : 0;
                }
            }
        }
        for (int day = 31; day > 0 && gaps >= FEWEST_FOR_STRAYS; day--) {
            if (5 * counts[day] >= 4 * gaps) {
                return day;
            }
        }
        return 0;
    }

    private static boolean allMonthEnds(List<double[]> runs) {
        for (double[] times : runs) {
            for (double time : times) {
                if (Dates.dayOfMonth(time + Dates.DAY) != 1) {
                    return false;
                }
            }
        }
        return true;
    }

    public boolean isRegular() {
        return step > 0;
    }

    /** How many steps lead from each time to the next. A stray reading takes the nearest step that is free. */
    public double[] steps(double[] times) {
        double[] steps = new double[times.length - 1];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = isRegular() ? Portable.round(stepsBefore(times, i + 1)) : 1;
        }
        for (int i = 1; i < times.length; i++) {
            if (isStray(times, i) && i < steps.length) {
                double both = Portable.round(stepsBefore(times, i) + stepsBefore(times, i + 1));
                steps[i - 1] = Math.max(1, Math.min(steps[i - 1], both - 1));
                steps[i] = both - steps[i - 1];
            }
        }
        return steps;
    }

    /** Whether a reading came early or late: it is out of step with those on both sides. */
    public boolean isStray(double[] times, int i) {
        if (i == 0 || !isRegular()) {
            return false;
        }
        double before = stepsBefore(times, i);
        if (i == times.length - 1) {
            return !isWhole(before);
        }
        double after = stepsBefore(times, i + 1);
        return isWhole(before + after)
                && before + after > 1.5
                && ((!isWhole(before) && !isWhole(after)) || Math.min(before, after) < 0.5);
    }

    private double stepsBefore(double[] times, int i) {
        return distance(times[i - 1], times[i]) / step;
    }

    public double after(double time, int steps) {
        if (calendar == Calendar.MONTHS) {
            int month = Dates.month(time) + steps * (int) step;
            return Dates.startOfMonth(month)
                    + (Math.min(dayOfMonth, Dates.daysIn(month)) - 1) * Dates.DAY
                    + Dates.timeOfDay(time);
        }
        if (calendar == Calendar.WEEKDAYS) {
            int weekends = (Dates.weekday(time) + steps) / 5;
            return time + (steps + 2 * weekends) * Dates.DAY;
        }
        return time + steps * step;
    }

    public double season() {
        double cycle = switch (calendar) {
            case ROWS, NUMBERS -> 0;
            case MONTHS -> 12;
            case WEEKDAYS -> 5;
            case MICROSECONDS -> Dates.DAY * (step < Dates.DAY ? 1 : step == Dates.DAY ? 7 : 365.25);
        };
        return cycle / step >= 2 ? cycle / step : 0;
    }

    /** The step in words, such as "7 days". */
    public String describe() {
        return switch (calendar) {
            case ROWS -> "";
            case NUMBERS -> Decimals.significant(step, 6);
            case WEEKDAYS -> "1 working day";
            case MONTHS -> step % 12 == 0 ? amount(step / 12, "year") : amount(step, "month");
            case MICROSECONDS ->
                step >= Dates.DAY
                        ? amount(step / Dates.DAY, "day")
                        : step >= Dates.MINUTE
                                ? amount(step / Dates.MINUTE, "minute")
                                : amount(step / Dates.SECOND, "second");
        };
    }

    private static String amount(double count, String unit) {
        return Decimals.significant(count, 6) + " " + unit + (count == 1 ? "" : "s");
    }

    private double distance(double from, double to) {
        if (calendar == Calendar.MONTHS) {
            return Dates.month(to) - Dates.month(from);
        }
        if (calendar == Calendar.WEEKDAYS) {
            int days = Dates.day(to) - Dates.day(from);
            int weekends = (Dates.weekday(from) + days) / 7;
            return days - 2 * weekends;
        }
        return to - from;
    }
}
