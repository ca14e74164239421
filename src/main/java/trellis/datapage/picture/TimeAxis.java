package trellis.datapage.picture;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import trellis.math.Decimals;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scale;
import trellis.plot.text.RichText;
import trellis.table.StepTimes;

/** The axis of a window's view, with ticks at round years, months or days where it has dates, and else at round steps. */
final class TimeAxis {
    /** The room for its ticks and label. */
    static final double HEIGHT = 38;

    private static final int YEAR = 4;
    private static final int DATE = "2024-01-31".length();
    private static final int FEWEST_DAYS = 3;
    private static final int FEWEST_MONTHS = 4;
    private static final double DAY_TICK_PIXELS = 100;
    private static final double TICK_SIZE = 13;
    private static final double YEAR_TICK_PIXELS = 56;
    private static final double MONTH_TICK_PIXELS = 80;

    private TimeAxis() {}

    static Axis of(SeriesWindow window) {
        return Axis.steps("", window.first() + 1, window.end()).bare("");
    }

    /** Draws it under a plot. */
    static void draw(Plot plot, SeriesWindow window) {
        Box area = plot.area();
        Pen pen = plot.scene().pen(Ink.MUTED).size(TICK_SIZE).width(0.8);
        pen.segment(area.left(), area.bottom(), area.right(), area.bottom());
        for (Map.Entry<Integer, String> tick : ticks(window, area.width()).entrySet()) {
            double x = plot.x().pixel(tick.getKey() + 1);
            pen.segment(x, area.bottom(), x, area.bottom() + 3).textIfRoom(x, area.bottom() + 12, tick.getValue());
        }
        plot.scene().pen(Ink.TEXT).text(area.centreX(), area.bottom() + 28, label(window.timeName));
    }

    /** A user's name for something, short enough for a picture. */
    static String label(String name) {
        return RichText.literal(name.length() > 32 ? name.substring(0, 31) + "…" : name);
    }

    private static Map<Integer, String> ticks(SeriesWindow window, double width) {
        StepTimes timeline = window.timeline;
        int first = window.first();
        int last = window.end() - 1;
        String low = timeline.label(first);
        String high = timeline.label(last);
        Map<Integer, String> ticks = new LinkedHashMap<>();
        double months = month(high) - month(low);
        if (months >= FEWEST_MONTHS) {
            int every = monthsBetweenTicks(months / width);
            for (int month = ((int) month(low) / every + 1) * every; month <= month(high); month += every) {
                int wanted = month;
                int step = firstStep(first, last, at -> month(timeline.label(at)) >= wanted);
                String label = timeline.label(step);
                ticks.put(step, label.substring(0, every < 12 ? Math.min(label.length(), YEAR + 3) : YEAR));
            }
            return ticks;
        }
        int day = (int) timeline.season();
        if (!Double.isNaN(months) && last - first >= FEWEST_DAYS * day && isADay(day, timeline, first)) {
            int days = (int) Scale.roundStep(Math.max(1, (last - first) * DAY_TICK_PIXELS / (day * width)));
            int midnight =
                    firstStep(first, first + day, step -> !timeline.label(step).startsWith(low.substring(0, DATE)));
            for (int step = midnight; step <= last; step += days * day) {
                ticks.put(step, timeline.label(step).substring(0, DATE));
            }
            return ticks;
        }
        double room = Math.max(RichText.width(low, TICK_SIZE), RichText.width(high, TICK_SIZE)) + 30;
        int every = (int) Scale.roundStep(Math.max(1, (last - first + 1) * room / width));
        // Times that count in ones, such as years, get their ticks at round values.
        double origin = Decimals.parse(low) - first;
        int shift = Decimals.parse(high) - last == origin ? (int) (origin % every) : 0;
        for (int step = first + Math.floorMod(-first - shift, every); step <= last; step += every) {
            ticks.put(step, timeline.label(step));
        }
        return ticks;
    }

    private static int monthsBetweenTicks(double monthsInAPixel) {
        for (int months : new int[] {1, 2, 3, 6}) {
            if (months >= monthsInAPixel * MONTH_TICK_PIXELS) {
                return months;
            }
        }
        return 12 * (int) Scale.roundStep(Math.max(1, monthsInAPixel / 12 * YEAR_TICK_PIXELS));
    }

    /** Months since the year 0; NaN unless the label is a date, a month or a quarter. */
    private static double month(String label) {
        if (label.length() <= YEAR + 1 || "-Q".indexOf(label.charAt(YEAR)) < 0) {
            return Double.NaN;
        }
        double within = label.charAt(YEAR) == 'Q'
                ? 3 * Decimals.parse(label.substring(YEAR + 1)) - 2
                : Decimals.parse(label.substring(YEAR + 1, Math.min(label.length(), YEAR + 3)));
        return 12 * Decimals.parse(label.substring(0, YEAR)) + within - 1;
    }

    /** Whether this many steps lead to the same time on another date. */
    private static boolean isADay(int steps, StepTimes timeline, int from) {
        String start = timeline.label(from);
        return steps > 0
                && start.length() > DATE
                && timeline.label(from + steps).endsWith(start.substring(DATE));
    }

    /** The first step at which something holds that does not at {@code before}, and does from then to {@code within}. */
    private static int firstStep(int before, int within, IntPredicate holds) {
        while (within - before > 1) {
            int middle = (before + within) / 2;
            if (!holds.test(middle)) {
                before = middle;
            } else {
                within = middle;
            }
        }
        return within;
    }
}
