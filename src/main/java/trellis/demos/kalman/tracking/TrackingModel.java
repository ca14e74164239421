package trellis.demos.kalman.tracking;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demo.kit.Ellipse;
import trellis.demos.kalman.KalmanParameters;
import trellis.lds.Lds;
import trellis.math.Angles;
import trellis.math.Matrices;

/** Where the object really goes, and the filter's model of it. The state is (east, north, their two velocities). */
public final class TrackingModel {
    static final List<String> STATE_NAMES = List.of("east", "north", "east velocity", "north velocity");

    /** The size of the field in which the pointer is followed. */
    static final double FIELD_WIDTH = 30;

    static final double FIELD_HEIGHT = 20;

    /** The steps between the scripted track's corners. */
    static final int LEG = 8;

    static final double SPEED = 1.5;
    private static final int LOOP_STEPS = 60;

    private TrackingModel() {}

    static boolean followsPointer(Inputs inputs) {
        return inputs.preset().figure().equals("pointer");
    }

    static boolean turnsCorners(Inputs inputs) {
        return !followsPointer(inputs) && KalmanParameters.MOTION.get(inputs).equals("corners");
    }

    /** N×2 true positions. */
    static DMatrixRMaj positions(Inputs inputs) {
        if (followsPointer(inputs)) {
            DMatrixRMaj drawn = KalmanParameters.TRACK.get(inputs);
            DMatrixRMaj points = drawn.numRows > 0 ? drawn : figureOfEight();
            for (int i = 0; i < points.getNumElements(); i++) {
                points.data[i] *= i % 2 == 0 ? FIELD_WIDTH : FIELD_HEIGHT;
            }
            return points;
        }
        int steps = KalmanParameters.LENGTH.get(inputs);
        return turnsCorners(inputs) ? corners(steps) : sampled(inputs, steps);
    }

    /** The model that the filter assumes, starting from this belief about the position. */
    static Lds assumed(Inputs inputs, Ellipse prior) {
        DMatrixRMaj spread = Matrices.diagonal(prior.varianceX(), prior.varianceY(), 1, 1);
        spread.set(0, 1, prior.covariance());
        spread.set(1, 0, prior.covariance());
        return model(
                KalmanParameters.PROCESS.get(inputs) * KalmanParameters.ASSUMED_PROCESS.get(inputs),
                KalmanParameters.NOISE.get(inputs) * KalmanParameters.ASSUMED_NOISE.get(inputs),
                new double[] {prior.x(), prior.y(), followsPointer(inputs) ? 0 : SPEED, 0},
                spread);
    }

    /** A little off the true start, so that the first update has something to correct. */
    public static DMatrixRMaj priorCentre(Inputs inputs) {
        return followsPointer(inputs) ? Matrices.of(1, 2, FIELD_WIDTH / 2, FIELD_HEIGHT / 2) : Matrices.of(1, 2, -1, 1);
    }

    public static DMatrixRMaj priorShape(Inputs inputs) {
        double width = KalmanParameters.PRIOR_WIDTH.get(inputs);
        return Matrices.of(1, 3, width, 0, width);
    }

    private static Lds model(double q, double deviation, double[] mean, DMatrixRMaj covariance) {
        DMatrixRMaj transition = Matrices.identity(4);
        DMatrixRMaj processNoise = Matrices.diagonal(q / 3, q / 3, q, q);
        DMatrixRMaj sensor = new DMatrixRMaj(2, 4);
        for (int axis = 0; axis < 2; axis++) {
            transition.set(axis, axis + 2, 1);
            processNoise.set(axis, axis + 2, q / 2);
            processNoise.set(axis + 2, axis, q / 2);
            sensor.set(axis, axis, 1);
        }
        double variance = deviation * deviation;
        return new Lds(transition, processNoise, sensor, Matrices.diagonal(variance, variance), mean, covariance);
    }

    /** What a perfect sensor would read. */
    private static DMatrixRMaj sampled(Inputs inputs, int steps) {
        return model(KalmanParameters.PROCESS.get(inputs), 0, new double[] {0, 0, SPEED, 0}, new DMatrixRMaj(4, 4))
                .sample(steps, inputs.random("motion"))
                .observations();
    }

    /** East, north, east, south, and round again. */
    private static DMatrixRMaj corners(int steps) {
        DMatrixRMaj points = new DMatrixRMaj(steps, 2);
        for (int n = 1; n < steps; n++) {
            int leg = (n - 1) / LEG % 4;
            points.set(n, 0, points.get(n - 1, 0) + (leg % 2 == 0 ? SPEED : 0));
            points.set(n, 1, points.get(n - 1, 1) + (leg % 2 == 0 ? 0 : (2 - leg) * SPEED));
        }
        return points;
    }

    /** Most of a figure of eight in the unit square. */
    private static DMatrixRMaj figureOfEight() {
        DMatrixRMaj points = new DMatrixRMaj(LOOP_STEPS, 2);
        for (int n = 0; n < LOOP_STEPS; n++) {
            double angle = 5.5 * n / LOOP_STEPS + 0.2;
            points.set(n, 0, 0.5 + 0.38 * Angles.sin(angle));
            points.set(n, 1, 0.5 + 0.3 * Angles.sin(2 * angle));
        }
        return points;
    }
}
