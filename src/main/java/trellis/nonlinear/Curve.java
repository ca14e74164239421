package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Matrices;

/** A differentiable map from the state to the mean of the next state or of the observation. Steps count from 0. */
public interface Curve {
    int inputs();

    int outputs();

    /** Maps each row of {@code points} to the same row of {@code values}, the mean of a variable at {@code step}. */
    void apply(int step, DMatrixRMaj points, DMatrixRMaj values);

    /** The derivative of each output (row) by each input (column). */
    DMatrixRMaj jacobian(int step, double[] point);

    /** Whether this output is an observed direction, so that values a whole turn apart are the same. */
    default boolean isAngle(int output) {
        return false;
    }

    /** Whether the curve is known to be a straight line, which is then its own best fit under any belief. */
    default boolean isStraight() {
        return false;
    }

    default double[] at(int step, double... point) {
        DMatrixRMaj value = new DMatrixRMaj(1, outputs());
        apply(step, Matrices.of(1, point.length, point), value);
        return value.data;
    }
}
