package trellis.datapage.picture;

import java.util.LinkedHashMap;
import java.util.Map;
import trellis.math.Decimals;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.RichText;
import trellis.plot.Scale;
import trellis.table.StepTimes;

/** The axis of a window's view, with ticks at round years where it has dates, and else at round steps. */
public final class TimeAxis {
    /** The room for its ticks and label. */
    public static final double HEIGHT = 38;

    private static final int YEAR = 4;
    private static final double TICK_SIZE = 13;

    private TimeAxis() {}

    public static Axis of(SeriesWindow window) {
        return Axis.steps("", window.first() + 1, window.end()).bare("");
    }

    /** Draws it under a plot. */
    public static void draw(Plot plot, SeriesWindow window) {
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
    public static String label(String name) {
        return RichText.literal(name.length() > 32 ? name.substring(0, 31) + "…" : name);
    }

    private static Map<Integer, String> ticks(SeriesWindow window, double width) {
        StepTimes timeline = window.timeline;
        int first = window.first();
        int last = window.end() - 1;
        String low = timeline.label(first);
        String high = timeline.label(last);
        Map<Integer, String> ticks = new LinkedHashMap<>();
        double years = year(high) - year(low);
        if (years >= 3) {
            int every = (int) Scale.roundStep(Math.max(1, years * 56 / width));
            for (int year = ((int) year(low) / every + 1) * every; year <= year(high); year += every) {
                ticks.put(firstStepOf(year, timeline, first, last), Integer.toString(year));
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

    /** NaN unless the label is a date, a month or a quarter. */
    private static double year(String label) {
        boolean dated = label.length() > YEAR + 1 && "-Q".indexOf(label.charAt(YEAR)) >= 0;
        return dated ? Decimals.parse(label.substring(0, YEAR)) : Double.NaN;
    }

    private static int firstStepOf(int year, StepTimes timeline, int before, int within) {
        while (within - before > 1) {
            int middle = (before + within) / 2;
            if (year(timeline.label(middle)) < year) {
                before = middle;
            } else {
                within = middle;
            }
        }
        return within;
    }
}
