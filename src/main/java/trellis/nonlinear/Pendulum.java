package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Angles;
import trellis.math.Checks;
import trellis.math.Matrices;

/**
 * A pendulum whose state is its angle from the bottom and that angle's rate, seen only through sin(angle), the sideways
 * position of its bob. The angle counts whole turns, so a belief stays in one piece when the bob goes over the top.
 */
public final class Pendulum {
    private Pendulum() {}

    /**
     * One time step, taking the new rate first (semi-implicit Euler), which neither feeds nor drains the swing.
     *
     * @param gravity the acceleration of gravity over the pendulum's length
     */
    public static Curve swing(double timeStep, double gravity) {
        Checks.range("timeStep", timeStep, 0, Double.MAX_VALUE);
        Checks.range("gravity", gravity, 0, Double.MAX_VALUE);
        return new Swing(timeStep, gravity);
    }

    public static Curve sidewaysPosition() {
        return new SidewaysPosition();
    }

    /** What {@link #swing} returns. */
    public record Swing(double timeStep, double gravity) implements Curve {
        @Override
        public int inputs() {
            return 2;
        }

        @Override
        public int outputs() {
            return 2;
        }

        @Override
        public void apply(int step, DMatrixRMaj points, DMatrixRMaj values) {
            for (int i = 0; i < points.numRows; i++) {
                double angle = points.data[2 * i];
                double rate = points.data[2 * i + 1] - timeStep * gravity * Angles.sin(angle);
                values.data[2 * i] = angle + timeStep * rate;
                values.data[2 * i + 1] = rate;
            }
        }

        @Override
        public DMatrixRMaj jacobian(int step, double[] point) {
            double pull = -timeStep * gravity * Angles.cos(point[0]);
            return Matrices.of(2, 2, 1 + timeStep * pull, timeStep, pull, 1);
        }
    }

    private static final class SidewaysPosition implements Curve {
        @Override
        public int inputs() {
            return 2;
        }

        @Override
        public int outputs() {
            return 1;
        }

        @Override
        public void apply(int step, DMatrixRMaj points, DMatrixRMaj values) {
            for (int i = 0; i < points.numRows; i++) {
                values.data[i] = Angles.sin(points.data[2 * i]);
            }
        }

        @Override
        public DMatrixRMaj jacobian(int step, double[] point) {
            return Matrices.of(1, 2, Angles.cos(point[0]), 0);
        }
    }
}
