package trellis.plot;

import java.util.ArrayList;
import java.util.List;
import trellis.math.Decimals;
import trellis.math.Portable;
import trellis.plot.text.Numerals;

/** An axis laid along pixels, with its round ticks. */
public final class Scale {
    /** For drawing in pixels. */
    static final Scale PIXELS = new Scale(Axis.linear("", 0, 1), 0, 1);

    final Axis axis;
    private final double start;
    private final double low;
    private final double slope;
    private final boolean straight;

    record Tick(double pixel, String name) {}

    /** The axis's minimum lies at pixel {@code start}. */
    Scale(Axis axis, double start, double end) {
        this.axis = axis;
        this.start = start;
        this.straight = axis.kind != Axis.Kind.LOG;
        this.low = axis.straighten(axis.min);
        this.slope = (end - start) / (axis.straighten(axis.max) - low);
    }

    public double pixel(double value) {
        return start + ((straight ? value : axis.straighten(value)) - low) * slope;
    }

    /** Pixels for one unit of a linear axis; negative on a vertical one. */
    public double perUnit() {
        return slope;
    }

    /** The value at a pixel of a linear axis. */
    public double value(double pixel) {
        return low + (pixel - start) / slope;
    }

    public double min() {
        return axis.min;
    }

    public double max() {
        return axis.max;
    }

    /** The smallest of 1, 2 and 5 times a power of ten that is at least this. */
    public static double roundStep(double atLeast) {
        double decade = Portable.power(10, (int) Math.floor(Portable.log10(atLeast)));
        double ratio = atLeast / decade * (1 - 1e-9);
        return decade * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    }

    /** Round values at least {@code spacing} pixels apart. */
    List<Tick> ticks(double spacing) {
        List<Tick> ticks = new ArrayList<>();
        double least = spacing / Math.abs(slope);
        if (axis.kind == Axis.Kind.BARE || !(least > 0 && least < Double.POSITIVE_INFINITY)) {
            return ticks;
        }
        double step = roundStep(axis.kind == Axis.Kind.LINEAR ? least : Math.max(1, least));
        double first = Math.ceil((low + axis.origin) / step - 1e-9);
        double count = Math.min(100, (axis.straighten(axis.max) + axis.origin) / step + 1e-9 - first);
        boolean showsFirstStep = axis.kind == Axis.Kind.STEPS && axis.min == 0.5 && axis.origin == 0;
        if (showsFirstStep && step - 1 >= 0.6 * least) {
            ticks.add(tick(1, step));
        }
        for (int i = 0; i <= count; i++) {
            double at = (first + i) * step - axis.origin;
            ticks.add(tick(axis.kind == Axis.Kind.LOG ? Portable.power(10, (int) at) : at, step));
        }
        return ticks;
    }

    private Tick tick(double value, double step) {
        return new Tick(pixel(value), axis.names == null ? name(value + axis.origin, step) : axis.names.apply(value));
    }

    private String name(double value, double step) {
        if (axis.kind == Axis.Kind.LOG) {
            boolean brief = axis.min >= 1e-3 && axis.max < 1e4;
            return brief || value == 1 || value == 10
                    ? Numerals.significant(value, 1)
                    : "$10^{" + Numerals.fixed(Decimals.exponent(value, 1), 0) + "}$";
        }
        boolean decimal = step > 1e-5 && step < 1 && value != 0;
        return decimal ? Numerals.fixed(value, -Decimals.exponent(step, 1)) : Numerals.significant(value, 12);
    }
}
