package trellis.plot;

import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import trellis.math.Portable;
import trellis.math.Vectors;

/** A labelled range of values, before it is laid along pixels. */
public final class Axis {
    enum Kind {
        LINEAR,
        LOG,
        WHOLE,
        STEPS,
        BARE
    }

    final Kind kind;
    final String label;
    final double min;
    final double max;
    final @Nullable DoubleFunction<String> names;

    /** Ticks fall where value + origin is round. */
    final double origin;

    private Axis(
            Kind kind, String label, double min, double max, double origin, @Nullable DoubleFunction<String> names) {
        boolean usable = Double.isFinite(min) && Double.isFinite(max);
        double spare = max > min ? 0 : min == 0 ? 1 : Math.abs(min) / 10;
        this.kind = kind;
        this.label = label;
        this.min = usable ? min - spare : 1;
        this.max = usable ? max + spare : 2;
        this.origin = origin;
        this.names = names;
    }

    public static Axis linear(String label, double min, double max) {
        return new Axis(Kind.LINEAR, label, min, max, 0, null);
    }

    /** A linear axis just wide enough for all the finite values, with a margin. */
    public static Axis covering(String label, double[]... series) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (double[] values : series) {
            for (double value : values) {
                min = Double.isFinite(value) && value < min ? value : min;
                max = Double.isFinite(value) && value > max ? value : max;
            }
        }
        double margin = 0.06 * (max - min);
        return linear(label, min - margin, max + margin);
    }

    public static Axis log(String label, double min, double max) {
        return new Axis(Kind.LOG, label, min, max, 0, null);
    }

    /** Whole numbers from first to last, each in the middle of its own cell. */
    public static Axis whole(String label, int first, int last) {
        return new Axis(Kind.WHOLE, label, first - 0.5, last + 0.5, 0, null);
    }

    /** Time, with step n at the value n, counted from 1. */
    public static Axis steps(int count) {
        return steps("step $n$", 1, count);
    }

    /** A window on time. A short label stands beside the ticks rather than under them. */
    public static Axis steps(String label, int first, int last) {
        return new Axis(Kind.STEPS, label, first - 0.5, last + 0.5, 0, null);
    }

    /** The same range with no ticks, as for a strip above another that shares its time axis, or a density. */
    public Axis bare(String newLabel) {
        return new Axis(Kind.BARE, newLabel, min, max, origin, null);
    }

    /** Names each tick. */
    public Axis named(DoubleFunction<String> tickNames) {
        return new Axis(kind, label, min, max, origin, tickNames);
    }

    /** Shows step 1 as this number, such as a year, with ticks at round ones. */
    public Axis startingAt(int first) {
        return new Axis(kind, label, min, max, first - 1, names);
    }

    /** Widened to round ends, so that the axis holds still while the values move a little. */
    public Axis rounded() {
        double unit = Scale.roundStep((max - min) / 8);
        return spanning(Math.floor(min / unit) * unit, Math.ceil(max / unit) * unit);
    }

    /** Evenly spaced values from one end of a linear axis to the other. */
    public double[] evenly(int count) {
        return Vectors.of(count, i -> min + (max - min) * i / (count - 1));
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    /** Ticks that are named by a function may have any names, so such an axis is like no other. */
    boolean isSameAs(Axis other) {
        return names == null
                && other.names == null
                && kind == other.kind
                && min == other.min
                && max == other.max
                && origin == other.origin
                && label.equals(other.label);
    }

    Axis spanning(double newMin, double newMax) {
        return new Axis(kind, label, newMin, newMax, origin, names);
    }

    double straighten(double value) {
        return kind == Kind.LOG ? Portable.log10(value) : value;
    }
}
