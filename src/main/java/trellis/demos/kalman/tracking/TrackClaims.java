package trellis.demos.kalman.tracking;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.View;

/** Whether what the captions and annotations say of a track is true of this one. Steps count from 0. */
final class TrackClaims {
    /** An error this many steps after a corner is still the corner's doing. */
    private static final int AFTER_CORNER = 5;

    /** How far past a corner the filter must run for it to show. */
    private static final double VISIBLE_OVERSHOOT = 1;

    /** With a higher gain the filter turns at once, and an error after a corner is only the sensor's noise. */
    private static final double SLOW_GAIN = 0.6;

    private final TrackingRun run;
    private final int last;

    TrackClaims(TrackingRun run) {
        this.run = run;
        last = run.steps() - 1;
    }

    void judge(View view) {
        int unread = lastMissing(run.steps());
        int read = last;
        while (read > 0 && run.isMissing(read)) {
            read--;
        }
        DMatrixRMaj smoothed = run.posterior.smoothed().means();
        DMatrixRMaj filtered = run.posterior.filtered().means();
        view.claim(
                "settles",
                last >= 2 && !run.isMissing(last) && Math.abs(variance(last) / variance(last - 2) - 1) < 0.03);
        view.claim("late", overshootsEveryCorner());
        view.claim("hindsight", run.rmsError(smoothed, run.steps()) < 0.95 * run.rmsError(filtered, run.steps()));
        view.claim("tighter", !run.isMissing(last));
        view.claim("lowGain", run.gain(read) < 0.5);
        view.claim("copies", copiesReadings());
        view.claim("unread", unread >= 0);
        view.claim("restored", unread >= 0 && unread < last && variance(unread + 1) < variance(unread) / 2);
    }

    /** The last of the first {@code count} steps that has no reading, or −1. */
    int lastMissing(int count) {
        int n = count - 1;
        while (n >= 0 && !run.isMissing(n)) {
            n--;
        }
        return n;
    }

    /** Whether the gain is above 0.9 at every reading, once the prior is forgotten. */
    boolean copiesReadings() {
        int readings = 0;
        int copied = 0;
        for (int n = 2; n <= last; n++) {
            readings += run.isMissing(n) ? 0 : 1;
            copied += run.gain(n) > 0.9 ? 1 : 0;
        }
        return readings > 0 && copied == readings;
    }

    /** Where a slow filter has run furthest past a corner, or −1 if it never visibly does. */
    int worstOvershoot() {
        return worstOvershoot(TrackingModel.LEG, last);
    }

    /** The error along the heading that the object had before its last corner. */
    double overshoot(DMatrixRMaj positions, int n) {
        int corner = n - n % TrackingModel.LEG;
        double past = 0;
        for (int axis = 0; axis < 2; axis++) {
            double heading = (run.truth.get(corner, axis) - run.truth.get(corner - 1, axis)) / TrackingModel.SPEED;
            past += heading * (positions.get(n, axis) - run.truth.get(n, axis));
        }
        return past;
    }

    private boolean overshootsEveryCorner() {
        boolean every = TrackingModel.LEG < last;
        for (int corner = TrackingModel.LEG; corner < last; corner += TrackingModel.LEG) {
            every &= worstOvershoot(corner, Math.min(last, corner + AFTER_CORNER)) >= 0;
        }
        return every;
    }

    private int worstOvershoot(int from, int to) {
        int worst = -1;
        double furthest = VISIBLE_OVERSHOOT;
        for (int n = from; TrackingModel.turnsCorners(run.inputs) && n <= to; n++) {
            int since = n % TrackingModel.LEG;
            double past = overshoot(run.posterior.filtered().means(), n);
            if (since > 0 && since <= AFTER_CORNER && run.gain(n) < SLOW_GAIN && past > furthest) {
                worst = n;
                furthest = past;
            }
        }
        return worst;
    }

    private double variance(int n) {
        return run.posterior.filtered().variance(n, run.axis);
    }
}
