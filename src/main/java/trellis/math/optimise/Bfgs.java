package trellis.math.optimise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import trellis.math.InvalidInput;
import trellis.math.Learner;
import trellis.math.Matrices;

/**
 * Quasi-Newton (BFGS) ascent of a log likelihood with a few parameters, each of order 1. It serves where EM has no
 * closed M step, or is slow, as it is towards a variance of zero. No round lowers the likelihood.
 */
public final class Bfgs implements Learner<double[]> {
    private static final double NUDGE = 1e-5;
    private static final double ROUNDING = 1e-15;

    /** A longer step could land on the plateau where a variance or probability is all but zero, and stay there. */
    private static final double LONGEST_STEP = 1;

    private static final int HALVINGS = 16;

    private final ToDoubleFunction<double[]> objective;
    private double value = Double.NaN;
    private double[] gradient = new double[0];
    private double[] step = new double[0];

    /** The estimate of the inverse of minus the Hessian. */
    private DMatrixRMaj inverse = new DMatrixRMaj(0, 0);

    /** Each round must be given the point that the last one returned. */
    public Bfgs(ToDoubleFunction<double[]> objective) {
        this.objective = objective;
    }

    @Override
    public Round<double[]> improve(double[] point) {
        double before = step.length == 0 ? evaluate(point) : value;
        value = before;
        double[] slope = new double[point.length];
        for (int i = 0; i < slope.length; i++) {
            double[] nudged = point.clone();
            nudged[i] += NUDGE;
            slope[i] = (evaluate(nudged) - before) / NUDGE;
        }
        if (!Double.isFinite(dot(slope, slope))) {
            throw new Degenerate("The fit ran out of precision. Rescale the data, or choose a simpler model.");
        }
        if (step.length == 0 || !learnCurvature(slope)) {
            inverse = Matrices.identity(point.length);
        }
        gradient = slope;
        double[] direction = times(slope);
        for (int i = 0; i < slope.length; i++) {
            // A parameter that no longer matters would drift without end, and use up the length of every step.
            direction[i] = Math.abs(slope[i]) * NUDGE > ROUNDING * Math.abs(before) ? direction[i] : 0;
        }
        double[] next = search(point, direction);
        return new Round<>(before, next, new ArrayList<>());
    }

    /** False if there was no step to learn from. A step over which the slope did not fall teaches nothing. */
    private boolean learnCurvature(double[] slope) {
        double[] fall = new double[slope.length];
        for (int i = 0; i < fall.length; i++) {
            fall[i] = gradient[i] - slope[i];
        }
        double curvature = dot(step, fall);
        double[] image = times(fall);
        double weight = 1 + dot(fall, image) / curvature;
        for (int i = 0; i < fall.length && curvature > 0; i++) {
            for (int j = 0; j < fall.length; j++) {
                inverse.add(i, j, (weight * step[i] * step[j] - image[i] * step[j] - step[i] * image[j]) / curvature);
            }
        }
        return dot(step, step) > 0;
    }

    private double[] search(double[] point, double[] direction) {
        double longest = LONGEST_STEP;
        for (double part : direction) {
            longest = Math.max(longest, Math.abs(part));
        }
        step = new double[point.length];
        double length = LONGEST_STEP / longest;
        for (int tries = 0; tries < HALVINGS; tries++, length /= 2) {
            double[] next = point.clone();
            for (int i = 0; i < next.length; i++) {
                step[i] = length * direction[i];
                next[i] += step[i];
            }
            double reached = evaluate(next);
            if (reached > value + Math.max(0, 0.1 * dot(gradient, step))) {
                value = reached;
                return next;
            }
        }
        Arrays.fill(step, 0);
        return point;
    }

    private double evaluate(double[] point) {
        try {
            return objective.applyAsDouble(point);
        } catch (InvalidInput outOfRange) {
            return Double.NEGATIVE_INFINITY;
        }
    }

    private double[] times(double[] vector) {
        double[] product = new double[vector.length];
        for (int i = 0; i < product.length; i++) {
            product[i] = dot(Matrices.row(inverse, i), vector);
        }
        return product;
    }

    public static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
