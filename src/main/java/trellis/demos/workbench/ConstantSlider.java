package trellis.demos.workbench;

import java.util.List;
import trellis.demo.Strings;
import trellis.demo.parameter.Slider;
import trellis.expression.Identifiers;
import trellis.format.Constant;
import trellis.math.Decimals;
import trellis.plot.text.RichText;

/** The round values at which a constant's slider stops. They come from the model file, so a drag never moves them. */
record ConstantSlider(Constant constant, List<String> stops) {
    private static final int MOST_STOPS = 100;

    /** A range over this many times its lower end is even in the logarithm. */
    private static final int WIDE = 100;

    /** Where the file gives no end: 0 to 1 for what may be a probability, else from 0 to about twice the value. */
    static ConstantSlider of(Constant constant, boolean amongProbabilities) {
        double value = constant.value();
        double size = Math.abs(value);
        boolean probability = amongProbabilities && value >= 0 && value <= 1;
        double reach = probability || value == 0 || (size >= 0.1 && size < 1) ? 1 : roundUp(2 * size);
        double low =
                Double.isFinite(constant.min()) ? inward(constant.min(), 1) : value > 0 || probability ? 0 : -reach;
        double high = Double.isFinite(constant.max()) ? inward(constant.max(), -1) : reach;
        if (low > 0 && high >= WIDE * low) {
            return new ConstantSlider(constant, Slider.logarithmicStops(low, high, false));
        }
        return new ConstantSlider(constant, evenStops(low, high));
    }

    /** The name as a symbol, such as σ with the subscript v, or as the word that it is. */
    String label() {
        String name = Identifiers.inGreek(constant.name());
        if (name.length() > 2 && name.lastIndexOf('_') == 1) {
            return RichText.ownMaths(name.charAt(0) + "_{" + name.substring(2) + "}");
        }
        return name.length() <= 2 && name.indexOf('_') < 0 ? RichText.ownMaths(name) : name;
    }

    /** The first stop that is not below a value, or else the last. */
    int position(double value) {
        int low = 0;
        for (int high = stops.size() - 1; low < high; ) {
            int middle = (low + high) / 2;
            if (Decimals.parse(stops.get(middle)) < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static List<String> evenStops(double low, double high) {
        double step = roundUp(high / MOST_STOPS - low / MOST_STOPS);
        List<String> stops = Strings.split(Decimals.plain(low), ',');
        for (int i = 1; i <= MOST_STOPS; i++) {
            double stop = (Math.floor(low / step) + i) * step;
            if (stop > low + step / 4 && stop < high - step / 4) {
                stops.add(Decimals.plain(stop));
            }
        }
        stops.add(Decimals.plain(high));
        return stops;
    }

    /** An end such as 2/3 must not round to just outside its range. */
    private static double inward(double end, int direction) {
        return Decimals.parse(Decimals.plain(end)) == end ? end : end + direction * 1e-11 * Math.abs(end);
    }

    /** To 1, 2 or 5 times a power of ten. */
    private static double roundUp(double positive) {
        double bounded = Math.max(1e-300, Math.min(1e300, positive));
        double unit = Decimals.parse("1e" + Decimals.exponent(bounded, 12));
        double leading = bounded / unit - 1e-9;
        return unit * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
    }
}
