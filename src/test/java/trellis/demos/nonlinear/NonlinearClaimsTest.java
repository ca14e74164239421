package trellis.demos.nonlinear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.catalogue.Catalogue;
import trellis.catalogue.Still;
import trellis.demo.DataTable;
import trellis.plot.Markup;

/** What each preset's caption says, at its own seed. */
class NonlinearClaimsTest {
    private static final Catalogue CATALOGUE = Catalogue.read(Path.of("demos"));

    @Test
    void sigmaPointsAllButHitTheLognormalMeanThatTheTangentMisses() {
        Still curve = open("through-a-curve");
        double exact = Math.exp(0.3 + 0.64 / 2);
        assertEquals(exact, value(curve, "exactMean"), 1e-12);
        assertEquals(Math.expm1(0.64) * exact * exact, column(curve, "variance")[1], 1e-10);
        assertEquals(Math.exp(0.3), value(curve, "extendedMean"), 1e-12);
        assertEquals(exact, value(curve, "unscentedMean"), 0.005);
    }

    @Test
    void aStraightCurveLeavesNothingToApproximate() {
        Still line = open("through-a-curve&bend=0");
        for (int row = 1; row < 4; row++) {
            assertEquals(0.3, column(line, "mean")[row], 1e-12);
            assertEquals(0.64, column(line, "variance")[row], 1e-12);
        }
    }

    @Test
    void onlyTheParticlesKeepBothPeaksOfTheGrowthModel() {
        Still growth = open("growth");
        double mean = last(growth, "exact mean 1");
        double variance = last(growth, "exact covariance 1");
        // All the weight is near ±√(20x), so a mean well between the two needs weight on both.
        double root = Math.sqrt(20 * last(growth, "reading 1"));
        assertEquals(root, Math.sqrt(variance + mean * mean), 0.5);
        assertTrue(root > 8 && Math.abs(mean) < root / 2);
        assertEquals(mean, last(growth, "particles mean 1"), 1.5);
        assertEquals(variance, last(growth, "particles covariance 1"), 0.15 * variance);
        assertTrue(last(growth, "extended covariance 1") < 1, "the extended filter picks one");
        assertTrue(Math.abs(last(growth, "unscented mean 1")) < root / 2, "the unscented filter straddles");
        assertTrue(value(growth, "unscentedError") > 2 * value(growth, "particlesError"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"growth", "pendulum"})
    void withoutTheBendBothGaussianFiltersAreKalman(String preset) {
        assertEquals(0, value(open(preset + "&bend=0"), "kalmanGap"), 1e-12);
    }

    @Test
    void withoutTheBendTheGridIsKalmanToo() {
        Still linear = open("growth&bend=0");
        assertEquals(0, gap(linear, "exact mean 1", "extended mean 1"), 1e-6);
        assertEquals(last(linear, "extended ln $p$"), value(linear, "logLikelihood"), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"process=1&noise=0.3", "process=1&noise=5", "process=6&noise=0.3", "process=6&noise=5"})
    void theGridHoldsAtTheCornersOfTheSliders(String corner) {
        assertTrue(Double.isFinite(last(open("growth&" + corner), "exact mean 1")));
    }

    @Test
    void pendulumFiltersAgreeUntilReadingsAreSparse() {
        Still often = open("pendulum");
        double close = gap(often, "extended mean 1", "particles mean 1");
        assertTrue(close < value(often, "particlesError") / 3, "gap " + close);
        assertTrue(gap(often, "unscented mean 1", "particles mean 1") < value(often, "particlesError") / 3);
        double apart = gap(open("pendulum&interval=20"), "extended mean 1", "particles mean 1");
        assertTrue(apart > 3 * close, apart + " against " + close);
    }

    @Test
    void theBearingJumpsAndOnlyPlainSubtractionIsThrown() {
        Still radar = open("range-bearing");
        double[] bearings = column(radar, "reading 2");
        assertTrue(IntStream.range(1, bearings.length).anyMatch(n -> bearings[n - 1] - bearings[n] > 5.5));
        for (String method : new String[] {"extended", "unscented", "particles"}) {
            assertTrue(value(radar, method + "Error") < 0.6, method);
        }
        assertTrue(value(radar, "unwrappedError") > 3);
    }

    @Test
    void threeGaussiansGiveTheExactWeights() {
        Still bank = open("mixture-prior&process=0.01");
        // With the level all but still, the readings' mean is sufficient, and is N(start, 0.4² + 4²/N).
        double[] readings = column(bank, "reading 1");
        double mean = Arrays.stream(readings).average().orElseThrow();
        double[] odds = IntStream.range(0, 3)
                .mapToDouble(k -> Math.exp(-Math.pow(mean - 3 * (1 - k), 2) / (2 * (0.16 + 16.0 / readings.length))))
                .toArray();
        for (int k = 0; k < 3; k++) {
            assertEquals(odds[k] / Arrays.stream(odds).sum(), value(bank, "weight" + (k + 1)), 0.005);
        }
    }

    @Test
    void theFilterThatBeganInTheRightPlaceGainsTheWeight() {
        Still bank = open("mixture-prior");
        long right = 2 - Math.round(column(bank, "true state 1")[0] / 3);
        assertTrue(value(bank, "weight" + right) > 0.75);
    }

    @Test
    void collapseFollowsTheExactTrackWhileKalmanChasesOutliers() {
        Still outliers = open("outliers");
        assertEquals(4096, value(outliers, "components"));
        assertEquals(32, value(open("outliers&step=5"), "components"));
        assertTrue(gap(outliers, "collapsed mean 1", "exact mean 1") < 0.05);
        assertTrue(value(outliers, "kalmanError") > 3 * value(outliers, "collapsedError"));
    }

    @Test
    void aLongerRunOutlivesTheExactFilter() {
        Still outliers = open("outliers&length=40");
        assertTrue(Double.isNaN(last(outliers, "exact mean 1")));
        assertTrue(value(outliers, "collapsedError") < value(outliers, "kalmanError"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"anneal=1", "anneal=0"})
    void theBoundClimbsStaysUnderTheExactSumAndIsTooSure(String start) {
        Still switching = open("switching&" + start);
        double[] bounds = column(switching, "lower bound");
        assertEquals(25, bounds.length, "EM stops early if a round falls");
        for (int round = 1; round < bounds.length; round++) {
            assertTrue(bounds[round] > bounds[round - 1]);
        }
        assertTrue(value(switching, "lowerBound") < value(switching, "logLikelihood"));
        assertTrue(value(switching, "variationalSureness") > value(switching, "exactSureness") + 0.1);
    }

    @Test
    void thePeaksThinOutToTheOneWhereTheRobotIs() {
        assertEquals(5, value(open("corridor&step=1"), "peaks"));
        assertEquals(2, value(open("corridor&step=5"), "peaks"));
        Still end = open("corridor");
        assertEquals(1, value(end, "peaks"));
        assertTrue(value(end, "nearTruth") > 0.9);
    }

    @Test
    void anArrowKeyDrivesOnFromTheStepShownAndKeepsThePast() {
        String left =
                Markup.write(open("corridor&step=4").view(920, 400).tools().get(0));
        assertTrue(left.contains("ArrowLeft") && left.contains("moves=rrrl&"), left);
        double[] scripted = column(open("corridor"), "true position");
        double[] driven = column(open("corridor&moves=rrrlw"), "true position");
        assertEquals(scripted[3], driven[3]);
        assertEquals(driven[3] - 1, driven[4], 0.3);
        assertEquals(driven[4], driven[5]);
        assertFalse(open("corridor&moves=").view(920, 400).description().isEmpty());
    }

    @Test
    void beliefInTheUnheardChainFadesAtItsOwnRate() {
        for (double stay : new double[] {0.88, 0.97}) {
            // A last reading that only chain 2 could give says nothing of chain 1.
            Still chains = open("switching-hmm&readings=80:-3&chain-stay=" + stay);
            double[] high = column(chains, "chain 1 high");
            int end = high.length - 1;

            assertEquals(2 * stay - 1, (high[end] - 0.5) / (high[end - 1] - 0.5), 1e-6);
            assertTrue(Math.abs(value(chains, "secondHigh") - 0.5) > 0.45);
        }
    }

    private static Still open(String link) {
        return new Still(CATALOGUE.state("nonlinear.html#preset=" + link));
    }

    private static double value(Still still, String readout) {
        return still.readout(readout).value();
    }

    private static double[] column(Still still, String name) {
        for (DataTable table : still.result().tables()) {
            for (DataTable.Column column : table.allColumns()) {
                if (column.name().equals(name)) {
                    return IntStream.range(0, table.rows())
                            .mapToDouble(column.numbers())
                            .toArray();
                }
            }
        }
        throw new AssertionError("No column " + name);
    }

    private static double last(Still still, String name) {
        double[] values = column(still, name);
        return values[values.length - 1];
    }

    /** The RMS difference between two columns. */
    private static double gap(Still still, String first, String second) {
        double[] a = column(still, first);
        double[] b = column(still, second);
        return Math.sqrt(IntStream.range(0, a.length)
                .mapToDouble(n -> Math.pow(a[n] - b[n], 2))
                .average()
                .orElseThrow());
    }
}
