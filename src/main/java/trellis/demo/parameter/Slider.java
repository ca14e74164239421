package trellis.demo.parameter;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.math.Decimals;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Node;

/** A number in a range, with a slider and a field. A preset's {@code slider.NAME = 2, 40} shortens the slider alone. */
public abstract class Slider extends DemoParameter {
    /** The step of a slider that is even in the logarithm. */
    public static final double LOGARITHMIC = 0;

    private static final int FIELD = 0;
    private static final int THUMB = 1;

    private record Reading(String text, double value) {}

    private final double min;
    private final double max;
    private final double step;

    // Kept between frames: only a new preset changes them.
    private List<String> stops = new ArrayList<>();
    private double[] stopValues = new double[0];
    private String stopsRange = "";

    private @Nullable Reading lastReading;

    Slider(Name name, double min, double max, double step, double defaultValue) {
        super(name, Decimals.plain(defaultValue));
        this.min = min;
        this.max = max;
        this.step = step;
    }

    public final double min() {
        return min;
    }

    public final double max() {
        return max;
    }

    @Override
    public final String allowed() {
        return (isWhole() ? "a whole number" : "a number") + " from " + Decimals.plain(min) + " to "
                + Decimals.plain(max);
    }

    @Override
    public final String accept(String text, Inputs inputs) {
        // In a count, a comma groups thousands.
        boolean grouped = isWhole() && text.indexOf(',') > 0 && text.lastIndexOf(',') == text.length() - 4;
        double value = number(grouped ? text.replace(",", "") : text);
        if (!(value >= min && value <= max) || (isWhole() && value != Math.floor(value))) {
            throw refusal();
        }
        return Decimals.plain(value);
    }

    @Override
    public final String typed(Inputs inputs, int cell, String text) {
        if (cell == FIELD) {
            return text;
        }
        return step == LOGARITHMIC ? stops(inputs).get((int) number(text)) : text;
    }

    @Override
    public final String dragged(Inputs inputs, int cell, double value) {
        return Decimals.plain(Math.max(min, Math.min(max, isWhole() ? Portable.round(value) : value)));
    }

    @Override
    public final Node control(Inputs inputs) {
        return control(inputs, max);
    }

    /** Its control, with a slider that goes no further than this. */
    public final Node control(Inputs inputs, double most) {
        String text = inputs.text(this);
        Node thumb = field("input", THUMB, label()).set("type", "range").set("aria-valuetext", text);
        if (step == LOGARITHMIC) {
            int last = stops(inputs).size() - 1;
            double value = number(text);
            int position = 0;
            while (position < last && stopValues[position] < value) {
                position++;
            }
            while (last > 0 && stopValues[last] > most) {
                last--;
            }
            thumb.set("min", 0).set("max", last).set("value", position);
        } else {
            thumb.set("min", Decimals.plain(end(inputs, 0))).set("max", Decimals.plain(Math.min(most, end(inputs, 1))));
            thumb.set("step", Decimals.plain(step)).set("value", text);
        }
        return box("slider").add(numberField(FIELD, label() + ", typed", text)).add(track(thumb));
    }

    /** In a block of its own, a range is laid out alone when its thumb moves. */
    public static Node track(Node range) {
        return Node.of("div", "track").add(range);
    }

    /** The label and the field, without the slider. */
    public final Node fieldOnly(Inputs inputs) {
        return box("field").add(numberField(FIELD, label(), inputs.text(this)));
    }

    abstract boolean isWhole();

    /** A frame asks for a value many times, so the last one that was read is kept. */
    final double value(Inputs inputs) {
        String text = inputs.text(this);
        Reading reading = lastReading;
        if (reading == null || !reading.text.equals(text)) {
            reading = new Reading(text, Decimals.parse(text));
            lastReading = reading;
        }
        return reading.value;
    }

    private double end(Inputs inputs, int which) {
        List<String> ends = Strings.split(inputs.preset().field("slider." + name()), ',');
        return ends.isEmpty() ? (which == 0 ? min : max) : Decimals.parse(ends.get(which));
    }

    private List<String> stops(Inputs inputs) {
        String range = inputs.preset().field("slider." + name());
        if (stops.isEmpty() || !range.equals(stopsRange)) {
            stops = logarithmicStops(end(inputs, 0), end(inputs, 1), isWhole());
            stopValues = Vectors.of(stops.size(), i -> number(stops.get(i)));
            stopsRange = range;
        }
        return stops;
    }

    /** Round values about evenly spaced in the logarithm, all different, so that every key press moves. */
    public static List<String> logarithmicStops(double low, double high, boolean whole) {
        int[] leading = {10, 12, 14, 16, 18, 20, 22, 25, 28, 30, 35, 40, 45, 50, 60, 70, 80, 90};
        List<String> stops = Strings.split(Decimals.plain(low), ',');
        for (int decade = Decimals.exponent(low, 2) - 1; decade < Decimals.exponent(high, 2); decade++) {
            for (int digits : leading) {
                double value = Decimals.parse(digits + "e" + decade);
                if (value > low && value < high && (!whole || value == Math.floor(value))) {
                    stops.add(Decimals.plain(value));
                }
            }
        }
        stops.add(Decimals.plain(high));
        return stops;
    }
}
