package trellis.table;

import trellis.table.time.Spacing;
import trellis.table.time.TimeFormat;

/** The time of each step of a sequence, and of the steps after its end. */
public final class StepTimes {
    private final double[] times;

    /** When the last step was due. */
    private final double end;

    private final TimeFormat format;
    private final Spacing spacing;

    StepTimes(double[] times, double end, TimeFormat format, Spacing spacing) {
        this.times = times;
        this.end = end;
        this.format = format;
        this.spacing = spacing;
    }

    /** The label of a step counted from 0. Beyond the end of uneven times it is the last one "+ 1", "+ 2" and so on. */
    public String label(int step) {
        int last = times.length - 1;
        if (step <= last) {
            return format.label(times[step]);
        }
        return spacing.isRegular()
                ? format.label(spacing.after(end, step - last))
                : format.label(times[last]) + " + " + (step - last);
    }

    /** The step in words, such as "1 month" or "7 days"; empty if the times are uneven or no column gives them. */
    public String step() {
        return spacing.isRegular() ? spacing.describe() : "";
    }

    /** How many steps make a year, a week or a day, whichever is the natural cycle for this spacing; 0 if none is. */
    public double season() {
        return spacing.season();
    }
}
