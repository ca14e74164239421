package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Angles;
import trellis.math.Matrices;

/**
 * The growth model of Gordon, Salmond and Smith (1993). With n from 1, z_n has mean z/2 + 25z/(1 + z²) + 8 cos 1.2(n−1)
 * at z = z_{n−1}, and x_n has mean z_n²/20, which cannot tell z from −z.
 */
public final class Growth {
    public static final double PROCESS_VARIANCE = 10;
    public static final double OBSERVATION_VARIANCE = 1;
    public static final double INITIAL_VARIANCE = 5;

    /** The two means, as they are typed in a model of the kind {@code equations}. */
    public static final String TRANSITION = "z/2 + 25*z/(1 + z^2) + 8*cos(1.2*(n - 1))";

    public static final String OBSERVATION = "z^2/20";

    private Growth() {}

    public static NonlinearModel model() {
        return model(PROCESS_VARIANCE, OBSERVATION_VARIANCE);
    }

    public static NonlinearModel model(double processVariance, double observationVariance) {
        return new NonlinearModel(
                new Transition(),
                Matrices.diagonal(processVariance),
                new Observation(),
                Matrices.diagonal(observationVariance),
                new double[] {0},
                Matrices.diagonal(INITIAL_VARIANCE));
    }

    private abstract static class Scalar implements Curve {
        @Override
        public int inputs() {
            return 1;
        }

        @Override
        public int outputs() {
            return 1;
        }
    }

    private static final class Transition extends Scalar {
        @Override
        public void apply(int step, DMatrixRMaj points, DMatrixRMaj values) {
            double drive = 8 * Angles.cos(1.2 * step);
            double[] from = points.data;
            double[] to = values.data;
            for (int i = 0, count = points.numRows; i < count; i++) {
                double z = from[i];
                to[i] = 0.5 * z + 25 * z / (1 + z * z) + drive;
            }
        }

        @Override
        public DMatrixRMaj jacobian(int step, double[] point) {
            double square = point[0] * point[0];
            return Matrices.diagonal(0.5 + 25 * (1 - square) / (1 + square) / (1 + square));
        }
    }

    private static final class Observation extends Scalar {
        @Override
        public void apply(int step, DMatrixRMaj points, DMatrixRMaj values) {
            double[] from = points.data;
            double[] to = values.data;
            for (int i = 0, count = points.numRows; i < count; i++) {
                to[i] = 0.05 * from[i] * from[i];
            }
        }

        @Override
        public DMatrixRMaj jacobian(int step, double[] point) {
            return Matrices.diagonal(0.1 * point[0]);
        }
    }
}
