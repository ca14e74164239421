package trellis.math.optimise;

import java.util.function.ToDoubleFunction;
import trellis.math.InvalidInput;

/** A log likelihood whose parameters each have a range. An end that is open is infinite. */
public record Objective(ToDoubleFunction<double[]> logLikelihood, double[] min, double[] max) {
    /** −∞ outside the ranges, and wherever the function refuses the point. */
    double at(double[] point) {
        for (int i = 0; i < point.length; i++) {
            if (!(point[i] >= min[i] && point[i] <= max[i] && Double.isFinite(point[i]))) {
                return Double.NEGATIVE_INFINITY;
            }
        }
        try {
            double value = logLikelihood.applyAsDouble(point);
            return Double.isFinite(value) ? value : Double.NEGATIVE_INFINITY;
        } catch (InvalidInput refused) {
            return Double.NEGATIVE_INFINITY;
        }
    }

    /** The value with one parameter replaced. */
    double at(double[] point, int i, double replacement) {
        return at(with(point, i, replacement));
    }

    static double[] with(double[] point, int i, double replacement) {
        double[] moved = point.clone();
        moved[i] = replacement;
        return moved;
    }

    /**
     * A step in one parameter that is short enough for the function to be a parabola, and long enough for its bend to
     * show above rounding: about 0.003 standard errors. It is 0 if the point is at an edge, and NaN if nothing bends.
     */
    double differenceStep(double[] point, double value, int i) {
        double wanted = wantedBend(value);
        double step = point[i] == 0 ? 1e-4 : 1e-4 * Math.abs(point[i]);
        double refused = Double.POSITIVE_INFINITY;
        for (int tries = 0; tries < 24 && point[i] > min[i] && point[i] < max[i]; tries++) {
            double bend = Math.abs(2 * value - at(point, i, point[i] + step) - at(point, i, point[i] - step));
            if (bend == Double.POSITIVE_INFINITY) {
                refused = step;
                step /= 8;
            } else if (bend > wanted / 4 && bend < wanted * 4) {
                return step;
            } else {
                double next = step * Math.min(100, Math.sqrt(wanted / bend));
                if (next >= refused) {
                    return bend > wanted / 1e4 ? step : isFlat(point, value, i, step) ? Double.NaN : 0;
                }
                step = next;
            }
        }
        return refused < Double.POSITIVE_INFINITY || point[i] == min[i] || point[i] == max[i] ? 0 : Double.NaN;
    }

    /** The second difference that {@link #differenceStep} aims at. */
    static double wantedBend(double value) {
        return 1e-5 * Math.max(1, Math.abs(value) / 1e3);
    }

    private boolean isFlat(double[] point, double value, int i, double step) {
        return step > 1e-3 * Math.abs(point[i]) && at(point, i, point[i] + step) == value;
    }
}
