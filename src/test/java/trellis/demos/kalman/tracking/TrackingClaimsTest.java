package trellis.demos.kalman.tracking;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import trellis.catalogue.Still;
import trellis.demo.Presets;
import trellis.lds.GaussianSeries;
import trellis.plot.Markup;

/** What each preset's caption says, on the seed it opens with. */
class TrackingClaimsTest {
    @Test
    void uncertaintySettlesAtALevelSetByTheTwoNoises() {
        double settled = lastVariance("tracking");
        assertEquals(steadyVariance(0.05, 0.64), settled, 1e-3);
        assertEquals(settled, lastVariance("tracking&prior-width=50&seed=2&readings=7:30,30"), 1e-3);
        assertEquals(steadyVariance(0.5, 0.64), lastVariance("tracking&process=0.5"), 1e-3);
        assertEquals(steadyVariance(0.05, 0.25), lastVariance("tracking&noise=0.5"), 1e-3);
        assertTrue(readout("tracking", "filterError") < 0.8 * readout("tracking", "readingError"));
    }

    @Test
    void hindsightTightensAllButTheLastEstimateAndTakesTheCorners() {
        TrackingRun run = run("smoother");
        GaussianSeries filtered = run.posterior.filtered();
        GaussianSeries smoothed = run.posterior.smoothed();
        int last = run.steps() - 1;
        for (int n = 0; n < last; n++) {
            assertTrue(smoothed.variance(n, 0) < filtered.variance(n, 0), "step " + n);
        }
        assertEquals(filtered.variance(last, 0), smoothed.variance(last, 0), 1e-12);
        for (int corner = TrackingModel.LEG; corner < last; corner += TrackingModel.LEG) {
            assertTrue(new TrackClaims(run).overshoot(filtered.means(), corner + 2) > 1.4);
            assertTrue(Math.abs(new TrackClaims(run).overshoot(smoothed.means(), corner + 2)) < 0.7);
        }
        assertTrue(readout("smoother", "smootherError") < 0.6 * readout("smoother", "filterError"));
        assertTrue(picture("smoother").contains("the filter overshoots"));
    }

    @Test
    void aPoorSensorIsMostlyIgnoredSoCornersAreNoticedLate() {
        TrackingRun poor = run("noisy-measurements");
        TrackingRun good = run("smoother");
        assertArrayEquals(good.truth.data, poor.truth.data);
        assertTrue(readout("noisy-measurements", "gain") < 1 / 3.0);
        int late = 2 * TrackingModel.LEG + 5;
        assertTrue(new TrackClaims(poor).overshoot(poor.posterior.filtered().means(), late)
                > 1 + new TrackClaims(good).overshoot(good.posterior.filtered().means(), late));
        assertTrue(picture("noisy-measurements").contains("noticed late"));
    }

    @Test
    void aJumpyObjectMakesTheFilterCopyEachReading() {
        TrackingRun run = run("jumpy-object");
        for (int n = 2; n < run.steps(); n++) {
            assertTrue(run.gain(n) > 0.9);
            assertEquals(
                    run.readings.get(n, 0), run.posterior.filtered().means().get(n, 0), 0.4);
        }
    }

    @Test
    void withoutReadingsItGoesStraightOnAndOneReadingRestoresConfidence() {
        TrackingRun run = run("missing");
        GaussianSeries filtered = run.posterior.filtered();
        double[] before = filtered.mean(5);
        for (int n = 6; n < 12; n++) {
            assertTrue(run.isMissing(n));
            assertEquals(before[1] + (n - 5) * before[3], filtered.mean(n)[1], 1e-9);
            assertTrue(filtered.variance(n, 0) > filtered.variance(n - 1, 0));
        }
        assertTrue(filtered.variance(11, 0) > 20 * filtered.variance(5, 0) && filtered.variance(12, 0) < 0.64);
        assertTrue(picture("missing").contains("straight on"));
    }

    @Test
    void onlyAWellTunedFilterHoldsTheTruthAsOftenAsItShould() {
        assertTrue(readout("mistuned", "shareInside") < 0.1);
        assertTrue(readout("mistuned", "shareInBand") < 0.5);
        double inside = 0;
        double inBand = 0;
        for (int seed = 1; seed <= 20; seed++) {
            Still tuned = still("mistuned&assumed-noise=1&length=400&seed=" + seed);
            inside += tuned.readout("shareInside").value() / 20;
            inBand += tuned.readout("shareInBand").value() / 20;
        }
        assertEquals(0.3935, inside, 0.02);
        assertEquals(0.6827, inBand, 0.02);
        assertTrue(readout("mistuned&assumed-noise=3", "shareInside") > 0.7);
    }

    @Test
    void theFilterFollowsWhatIsDrawnBetterThanTheReadingsDo() {
        assertTrue(readout("follow-pointer", "filterError") < 0.8 * readout("follow-pointer", "readingError"));
        TrackingRun drawn = run("follow-pointer&track=0000vv00vvvv");
        assertArrayEquals(new double[] {0, 0, 30, 0, 30, 20}, drawn.truth.data);
    }

    /** The Riccati recursion along one axis, in plain covariance form. */
    private static double steadyVariance(double q, double sensor) {
        double position = 1;
        double cross = 0;
        double velocity = 1;
        for (int n = 0; n < 500; n++) {
            position += 2 * cross + velocity + q / 3;
            cross += velocity + q / 2;
            velocity += q - cross * cross / (position + sensor);
            cross *= sensor / (position + sensor);
            position *= sensor / (position + sensor);
        }
        return position;
    }

    private static double lastVariance(String preset) {
        TrackingRun run = run(preset);
        return run.posterior.filtered().variance(run.steps() - 1, 0);
    }

    private static String picture(String preset) {
        return Markup.write(still(preset).svg(920, 400));
    }

    private static double readout(String preset, String id) {
        return still(preset).readout(id).value();
    }

    private static TrackingRun run(String preset) {
        return new TrackingRun(
                Presets.CATALOGUE.state("kalman.html#preset=" + preset).inputs());
    }

    private static Still still(String preset) {
        return new Still(Presets.CATALOGUE.state("kalman.html#preset=" + preset));
    }
}
