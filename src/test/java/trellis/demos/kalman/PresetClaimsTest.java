package trellis.demos.kalman;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.catalogue.Still;
import trellis.demo.Presets;
import trellis.lds.GaussianSeries;
import trellis.math.Matrices;
import trellis.plot.Markup;

/** What each preset's caption says, on the seed it opens with. */
class PresetClaimsTest {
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
        Pursuit pursuit = pursuit("smoother");
        GaussianSeries filtered = pursuit.posterior.filtered();
        GaussianSeries smoothed = pursuit.posterior.smoothed();
        int last = pursuit.steps() - 1;
        for (int n = 0; n < last; n++) {
            assertTrue(smoothed.variance(n, 0) < filtered.variance(n, 0), "step " + n);
        }
        assertEquals(filtered.variance(last, 0), smoothed.variance(last, 0), 1e-12);
        for (int corner = Course.LEG; corner < last; corner += Course.LEG) {
            assertTrue(TrackNote.overshoot(pursuit, filtered.means(), corner + 2) > 1.4);
            assertTrue(Math.abs(TrackNote.overshoot(pursuit, smoothed.means(), corner + 2)) < 0.7);
        }
        assertTrue(readout("smoother", "smootherError") < 0.6 * readout("smoother", "filterError"));
        assertTrue(picture("smoother").contains("the filter overshoots"));
    }

    @Test
    void aPoorSensorIsMostlyIgnoredSoCornersAreNoticedLate() {
        Pursuit poor = pursuit("noisy-measurements");
        Pursuit good = pursuit("smoother");
        assertArrayEquals(good.truth.data, poor.truth.data);
        assertTrue(readout("noisy-measurements", "gain") < 1 / 3.0);
        int late = 2 * Course.LEG + 5;
        assertTrue(TrackNote.overshoot(poor, poor.posterior.filtered().means(), late)
                > 1 + TrackNote.overshoot(good, good.posterior.filtered().means(), late));
        assertTrue(picture("noisy-measurements").contains("noticed late"));
    }

    @Test
    void aJumpyObjectMakesTheFilterCopyEachReading() {
        Pursuit pursuit = pursuit("jumpy-object");
        for (int n = 2; n < pursuit.steps(); n++) {
            assertTrue(pursuit.gain(n) > 0.9);
            assertEquals(
                    pursuit.readings.get(n, 0),
                    pursuit.posterior.filtered().means().get(n, 0),
                    0.4);
        }
    }

    @Test
    void withoutReadingsItGoesStraightOnAndOneReadingRestoresConfidence() {
        Pursuit pursuit = pursuit("missing");
        GaussianSeries filtered = pursuit.posterior.filtered();
        double[] before = filtered.mean(5);
        for (int n = 6; n < 12; n++) {
            assertTrue(pursuit.isMissing(n));
            assertEquals(before[1] + (n - 5) * before[3], filtered.mean(n)[1], 1e-9);
            assertTrue(filtered.variance(n, 0) > filtered.variance(n - 1, 0));
        }
        assertTrue(filtered.variance(11, 0) > 20 * filtered.variance(5, 0) && filtered.variance(12, 0) < 0.64);
        assertTrue(picture("missing").contains("straight on"));
    }

    @Test
    void emReachesThePublishedVariancesOfTheNile() {
        Still nile = still("nile");
        assertEquals(15099, nile.readout("sensorNoise").value(), 2);
        assertEquals(1469, nile.readout("processNoise").value(), 1);
        assertEquals(-641.58558, nile.readout("logLikelihood").value(), 1e-5);
        EmFigure fit = (EmFigure) nile.result();
        double[] level = fit.signal(fit.steps() - 1).means();
        assertTrue(level[1895 - 1871] - level[1903 - 1871] > 200);
    }

    @Test
    void oneStepIsTheWorkedFigure() {
        Still step = still("one-step&readings=1:2.3");
        assertEquals(0.94, step.readout("predictedVariance").value(), 1e-12);
        assertEquals(0.7231, step.readout("gain").value(), 5e-5);
        assertEquals(0.2603, step.readout("newVariance").value(), 5e-5);
        assertEquals((0.36 * 1 + 0.94 * 2.3) / 1.3, step.readout("newMean").value(), 1e-12);
        assertEquals(
                120,
                IntStream.rangeClosed(1, 120)
                        .mapToDouble(seed -> readout("one-step&seed=" + seed, "newMean"))
                        .distinct()
                        .count());
    }

    @Test
    void emRecoversTheEigenvaluesButNotTheMatrix() {
        Still learning = still("learning");
        EmFigure fit = (EmFigure) learning.result();
        for (int i = 1; i < fit.trace.length; i++) {
            assertTrue(fit.trace[i] > fit.trace[i - 1]);
        }
        assertEquals(16, learning.readout("period").value(), 0.5);
        assertEquals(0.96, learning.readout("decay").value(), 0.01);
        assertEquals(0.64, learning.readout("sensorNoise").value(), 0.1);

        DMatrixRMaj learned = fit.models.get(fit.steps() - 1).transition();
        assertTrue(Math.abs(learned.get(1, 0) - 0.96 * Math.sin(2 * Math.PI / 16)) > 0.5);
    }

    @Test
    void eigenvaluesOfKnownMatrices() {
        assertEquals(new Eigenvalue(3, 4), Eigenvalue.of(Matrices.of(2, 2, 3, -4, 4, 3)));
        assertEquals(new Eigenvalue(-5, 0), Eigenvalue.of(Matrices.of(2, 2, 1, 7, 0, -5)));
        assertEquals(4, new Eigenvalue(0, 1).period(), 1e-12);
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
        Pursuit drawn = pursuit("follow-pointer&track=0000vv00vvvv");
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
        Pursuit pursuit = pursuit(preset);
        return pursuit.posterior.filtered().variance(pursuit.steps() - 1, 0);
    }

    private static String picture(String preset) {
        return Markup.write(still(preset).svg(920, 400));
    }

    private static double readout(String preset, String id) {
        return still(preset).readout(id).value();
    }

    private static Pursuit pursuit(String preset) {
        return new Pursuit(
                Presets.CATALOGUE.state("kalman.html#preset=" + preset).inputs());
    }

    private static Still still(String preset) {
        return new Still(Presets.CATALOGUE.state("kalman.html#preset=" + preset));
    }
}
