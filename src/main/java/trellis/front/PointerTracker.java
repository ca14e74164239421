package trellis.front;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.lds.KalmanFilter;
import trellis.lds.LinearGaussian;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.plot.Box;

/**
 * A target that wanders or follows the pointer, a noisy sensor that cannot see into a tunnel, and a Kalman filter that
 * has only the readings. Lengths are in pixels, and time is in ticks.
 */
public final class PointerTracker {
    public static final int TICKS_PER_SECOND = 60;

    static final int TICKS_PER_READING = 4;
    static final int REMEMBERED_TICKS = 340;

    /** By then the target has drawn a loop and has come through the tunnel, which makes a telling still. */
    private static final int OPENING_TICK = 418;

    private static final int TICKS_PER_LAP = 620;

    /** How long the target waits where the pointer left it, and then how long it takes to rejoin its course. */
    private static final int WAITING_TICKS = 70;

    /** The share of its velocity that the filter expects the target to keep for a tick. */
    private static final double PERSISTENCE = 0.995;

    /** The standard deviation of a tick's change in velocity, as a share of the sensor's. */
    private static final double AGILITY = 0.009;

    record Point(double x, double y) {
        Point toward(Point other, double share) {
            return new Point(x + share * (other.x - x), y + share * (other.y - y));
        }
    }

    /** One tick. The filter's belief is round, so one standard deviation describes it. */
    record Moment(int tick, Point truth, @Nullable Point reading, Point mean, double deviation) {}

    final Box box;
    final Box tunnel;

    /** The oldest comes first. */
    final List<Moment> history = new ArrayList<>();

    private final double noise;
    private final LinearGaussian dynamics;
    private final LinearGaussian sensor;
    private final KalmanFilter filter;
    private final Rng rng = new Rng(5);
    private int tick;
    private Point truth;
    private @Nullable Point pointer;
    private int releasedAt = -2 * WAITING_TICKS;

    public PointerTracker(double width, double height) {
        box = new Box(0, 0, width, height);
        tunnel = new Box(0.52 * width, 0, 0.68 * width, height);
        noise = 0.03 * Math.sqrt(width * height);
        double variance = noise * noise;
        double push = AGILITY * AGILITY * variance;
        // The state is the position and then the velocity.
        dynamics = new LinearGaussian(
                Matrices.of(4, 4, 1, 0, 1, 0, 0, 1, 0, 1, 0, 0, PERSISTENCE, 0, 0, 0, 0, PERSISTENCE),
                new double[4],
                Matrices.diagonal(0, 0, push, push));
        sensor = new LinearGaussian(
                Matrices.of(2, 4, 1, 0, 0, 0, 0, 1, 0, 0), new double[2], Matrices.diagonal(variance, variance));
        truth = course();
        filter = new KalmanFilter(new double[] {truth.x, truth.y, 0, 0}, Matrices.diagonal(variance, variance, 9, 9));
        while (tick < OPENING_TICK) {
            advance();
        }
    }

    /** The target goes to the pointer, and stays with it until {@link #release}. */
    public void point(double x, double y) {
        pointer = new Point(Math.max(0, Math.min(box.right(), x)), Math.max(0, Math.min(box.bottom(), y)));
        releasedAt = Integer.MAX_VALUE;
    }

    public void release() {
        releasedAt = Math.min(releasedAt, tick);
    }

    /** Moves on by one tick. */
    public void advance() {
        tick++;
        move();
        filter.predict(dynamics);
        Point reading = null;
        if (tick % TICKS_PER_READING == 0 && (truth.x < tunnel.left() || truth.x > tunnel.right())) {
            reading = new Point(truth.x + noise * rng.gaussian(), truth.y + noise * rng.gaussian());
            filter.update(sensor, new double[] {reading.x, reading.y}, 0);
        }
        double[] mean = filter.mean();
        double deviation = Math.sqrt(filter.covariance().get(0, 0));
        history.add(new Moment(tick, truth, reading, new Point(mean[0], mean[1]), deviation));
        if (history.size() > REMEMBERED_TICKS) {
            history.remove(0);
        }
    }

    boolean followsPointer() {
        return tick - releasedAt < WAITING_TICKS;
    }

    Moment now() {
        return history.get(history.size() - 1);
    }

    private void move() {
        if (pointer != null && followsPointer()) {
            truth = truth.toward(pointer, 0.5);
        } else {
            double rejoined = Math.min(1, (tick - releasedAt) / (double) WAITING_TICKS - 1);
            truth = truth.toward(course(), rejoined * rejoined * rejoined);
        }
    }

    /** A figure of eight that slowly changes its shape. */
    private Point course() {
        double angle = 2 * Math.PI * tick / TICKS_PER_LAP - 3.9;
        return new Point(
                box.width() * (0.5 + 0.4 * Angles.sin(angle)),
                box.height() * (0.52 - 0.22 * Angles.sin(2 * angle + 0.5) + 0.06 * Angles.sin(0.7 * angle)));
    }
}
