package trellis.table.time;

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

    /** The spacing of runs of increasing times. It is regular if every gap is whole steps and a quarter are one. */
    public static Spacing of(List<double[]> runs, TimeFormat format) {
        Spacing unit = calendarOf(runs, format);
        double least = Double.POSITIVE_INFINITY;
        for (double[] times : runs) {
            for (int i = 1; i < times.length; i++) {
                least = Math.min(least, unit.distance(times[i - 1], times[i]));
            }
        }
        double sum = 0;
        int single = 0;
        int gaps = 0;
        for (double[] times : runs) {
            for (int i = 1; i < times.length; i++, gaps++) {
                double distance = unit.distance(times[i - 1], times[i]);
                sum += distance < 1.5 * least ? distance : 0;
                single += distance < 1.5 * least ? 1 : 0;
            }
        }
        double step = sum / single;
        if (format != TimeFormat.NUMBER) {
            // Dates step by whole days or months, however a holiday shifts one of them.
            double grain = unit.calendar == Calendar.MICROSECONDS && format == TimeFormat.DATE ? Dates.DAY : 1;
            step = Portable.round(step / grain) * grain;
        }
        boolean regular = 4 * single >= gaps;
        for (double[] times : runs) {
            for (int i = 1; i < times.length && regular; i++) {
                double steps = unit.distance(times[i - 1], times[i]) / step;
                regular = Math.abs(steps - Portable.round(steps)) <= SLACK;
            }
        }
        return new Spacing(unit.calendar, regular ? step : Double.NaN, unit.dayOfMonth);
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
        boolean working = weekdays && skipsWeekend && Math.abs(least / Dates.DAY - 1) < SLACK;
        return new Spacing(working ? Calendar.WEEKDAYS : Calendar.MICROSECONDS, 1, 0);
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

    /** How many steps lead from one time to the next. */
    public double steps(double from, double to) {
        return isRegular() ? Portable.round(distance(from, to) / step) : 1;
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
