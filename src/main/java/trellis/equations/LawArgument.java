package trellis.equations;

import java.util.Locale;
import trellis.math.Decimals;

/** What an argument of a {@link Law} means, and the values that it may take. */
enum LawArgument {
    MEAN(-Double.MAX_VALUE, Double.MAX_VALUE),
    CENTRE(-Double.MAX_VALUE, Double.MAX_VALUE),
    LOW(-Double.MAX_VALUE, Double.MAX_VALUE),
    HIGH(-Double.MAX_VALUE, Double.MAX_VALUE),
    DEVIATION(0, Double.MAX_VALUE),
    SCALE(0, Double.MAX_VALUE),
    DEGREES(Double.MIN_NORMAL, Double.MAX_VALUE),
    /** Counts beyond this are not all whole numbers in a double. */
    RATE(0, 1e15),
    PROBABILITY(0, 1),
    /** The expression after {@code =}. */
    VALUE(-Double.MAX_VALUE, Double.MAX_VALUE);

    private final double min;
    private final double max;

    LawArgument(double min, double max) {
        this.min = min;
        this.max = max;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isLocation() {
        return this == MEAN || this == CENTRE;
    }

    /** The place of the first value from {@code from} on that is not allowed, or {@code count}. */
    int firstFault(double[] values, int from, int count) {
        double least = min;
        double most = max;
        int i = from;
        // Where any finite value will do, one sum clears four of them.
        while (least == -Double.MAX_VALUE
                && i + 3 < count
                && Math.abs(values[i] + values[i + 1] + values[i + 2] + values[i + 3]) <= most) {
            i += 4;
        }
        while (i < count && values[i] >= least && values[i] <= most) {
            i++;
        }
        return i;
    }

    /** What is wrong with a value that is not allowed, such as "a negative deviation, -0.3,". */
    String fault(double value) {
        String noun = this == DEGREES ? "number of degrees" : this == LOW || this == HIGH ? word() + " end" : word();
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "a " + noun + " that is not a number" : "an infinite " + noun;
        }
        String shown = Decimals.significant(value, 4);
        return switch (this) {
            case PROBABILITY -> "a probability outside 0 to 1, " + Decimals.plain(value) + ",";
            case DEGREES -> "a " + noun + " that is not positive, " + shown + ",";
            default -> (value < 0 ? "a negative " + noun : "a " + noun + " above 10¹⁵") + ", " + shown + ",";
        };
    }
}
