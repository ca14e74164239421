package trellis.math.optimise;

import trellis.math.Portable;

/**
 * One parameter as {@link Bfgs} needs it: unbounded, 0 at the present value, and in units of about a standard error.
 * It stretches exponentially away from there, so that a far peak is few steps away.
 */
final class Coordinate {
    final int index;
    private final double min;
    private final double max;
    private final double origin;
    private final double unit;

    /** The value lies strictly inside the range. */
    Coordinate(int index, double value, double standardError, double min, double max) {
        this.index = index;
        this.min = min;
        this.max = max;
        origin = value;
        double slope = 1 / (value - min) + 1 / (max - value);
        unit = slope == 0 ? standardError : Math.min(1, standardError * slope);
    }

    /** The parameter at this coordinate: by its log odds between two ends, or its log distance from one. */
    double value(double t) {
        double shift = unit * (Portable.expm1(t) - Portable.expm1(-t)) / 2;
        double below = origin - min;
        double above = max - origin;
        if (Double.isFinite(below) && Double.isFinite(above)) {
            double grown = Portable.expm1(shift);
            return origin + below * (above * grown / (above + below * (1 + grown)));
        } else if (Double.isFinite(below)) {
            return origin + below * Portable.expm1(shift);
        }
        return Double.isFinite(above) ? origin - above * Portable.expm1(-shift) : origin + shift;
    }
}
