package trellis.demos.extensions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.catalogue.Catalogue;
import trellis.catalogue.Still;
import trellis.demo.DataTable;

/** What each caption says, at its preset's own seed. */
class ExtensionsClaimsTest {
    private static final Catalogue CATALOGUE = Catalogue.read(Path.of("demos"));

    private static Still still(String link) {
        return new Still(CATALOGUE.state("extensions.html#preset=" + link));
    }

    private static double read(Still still, String readout) {
        return still.readout(readout).value();
    }

    private static double[] column(Still still, int table, String name) {
        DataTable numbers = still.result().tables().get(table);
        DataTable.Column column = numbers.allColumns().stream()
                .filter(found -> found.name().equals(name))
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, numbers.rows()).mapToDouble(column.numbers()).toArray();
    }

    private static void assertNeverFalls(double[] trace) {
        for (int i = 1; i < trace.length; i++) {
            assertTrue(trace[i] >= trace[i - 1] - 1e-8, "iteration " + i);
        }
        assertTrue(trace[trace.length - 1] > trace[0]);
    }

    @Test
    void discriminativeTrainingTradesFitForFewerMistakes() {
        Still still = still("discriminative");
        assertNeverFalls(column(still, 0, "Σ ln $p(m_r | X_r)$"));
        double[] fit = column(still, 0, "Σ ln $p(X_r | θ)$");
        double[] seen = column(still, 0, "misread in training");
        double[] unseen = column(still, 0, "misread when new");
        int last = fit.length - 1;
        assertTrue(fit[last] < fit[0]);
        assertTrue(seen[last] < seen[0] / 3);
        assertTrue(unseen[last] < 0.7 * unseen[0]);
    }

    @Test
    void knowingDurationsCutsTheErrorsUnlessTheyAreGeometric() {
        assertTrue(read(still("durations"), "explicitErrors") < read(still("durations"), "plainErrors") / 2);
        for (String link : List.of("durations", "durations&learn=1")) {
            Still still = still(link);
            assertTrue(read(still, "logLikelihood") > read(still, "plainLikelihood") + 3, link);
        }
        Still geometric = still("durations&spread=1");
        assertEquals(read(geometric, "plainLikelihood"), read(geometric, "logLikelihood"), 0.3);
    }

    @Test
    void hamiltonsModelFindsEveryRecessionAndHisMeansAreTheBest() {
        Still still = still("autoregressive");
        assertEquals(-181.263, read(still, "logLikelihood"), 5e-4);
        assertEquals(7, read(still, "found"));
        for (String moved : List.of("low=-0.4", "low=-0.3", "high=1.12", "high=1.2")) {
            assertTrue(read(still("autoregressive&" + moved), "logLikelihood") < read(still, "logLikelihood"), moved);
        }
    }

    @Test
    void callingMostQuartersARecessionCountsAsFalseAlarms() {
        for (String link : List.of("autoregressive", "autoregressive&low=0.4&high=3")) {
            Still still = still(link);
            double[] slow = column(still, 0, "$γ_1$");
            // From each NBER peak to its trough, in quarters from 1951 Q2.
            int[][] dated = {{8, 12}, {25, 28}, {36, 39}, {74, 78}, {90, 95}, {115, 117}, {121, 126}};
            long outside = IntStream.range(0, slow.length)
                    .filter(n -> slow[n] > 0.5 && Arrays.stream(dated).noneMatch(span -> n >= span[0] && n <= span[1]))
                    .count();
            assertEquals((double) outside, read(still, "falseAlarms"));
        }
        assertTrue(read(still("autoregressive&low=0.4&high=3"), "falseAlarms") > 70);
    }

    @Test
    void theSliderReachesTheLongRunOfGibbsSampling() {
        assertTrue(read(still("factorial&sweeps=100"), "gibbsGap") > 0.1);
        assertTrue(read(still("factorial&sweeps=" + (int) ExtensionsParameters.SWEEPS.max()), "gibbsGap") < 0.02);
    }

    @Test
    void noPseudoCountBeatsMaximumLikelihoodOnTheTrainingData() {
        for (int seed = 1; seed <= 12; seed++) {
            String link = "priors&seed=" + seed + "&pseudo-count=";
            double best = read(still(link + 0), "logLikelihood");
            for (double count : new double[] {0.05, 0.15, 0.5}) {
                assertTrue(read(still(link + count), "logLikelihood") <= best, link + count);
            }
        }
    }

    @Test
    void generalisedEmLearnsWhatTheInputDoes() {
        Still still = still("input-output");
        assertNeverFalls(column(still, 1, "ln $p(X | U)$"));
        assertTrue(read(still, "logLikelihood") > read(still, "trueLikelihood"));
        assertTrue(read(still, "logLikelihood") > read(still, "plainLikelihood") + 40);
        // At 2 °C the true log odds of switching on are 0.4 × 6 − 2.
        assertEquals(
                1 / (1 + Math.exp(-0.4)),
                still.view(920, 400).formulas().get(0).result().value(),
                0.1);
    }

    @Test
    void theVariationalMethodCommitsWhereTheExactPosteriorIsTorn() {
        Still still = still("factorial");
        double[] exact = column(still, 0, "heater, exact");
        double[] variational = column(still, 0, "heater, variational");
        int[] torn = IntStream.range(0, exact.length)
                .filter(n -> Math.abs(exact[n] - 0.5) < 0.3)
                .toArray();
        assertTrue(torn.length > 10);
        assertTrue(Arrays.stream(torn)
                        .filter(n -> Math.abs(variational[n] - 0.5) > 0.45)
                        .count()
                > 0.8 * torn.length);
        assertTrue(read(still, "bound") < read(still, "logLikelihood"));
        assertTrue(read(still, "gibbsGap") < read(still, "variationalGap"));
    }

    @Test
    void withNoPriorAMoveIsRuledOutAndNewDataPayForIt() {
        Still still = still("priors");
        assertTrue(IntStream.of(1, 2, 3)
                .anyMatch(k ->
                        Arrays.stream(column(still, 1, "no prior, to " + k)).anyMatch(a -> a < 1e-6)));
        assertTrue(read(still, "plainScore") < read(still, "priorScore") - 0.5);
        assertTrue(read(still("priors&pseudo-count=4"), "priorScore") < read(still, "priorScore"));
    }

    @Test
    void theBoundNeverFallsAndOnlyThreeStatesSurvive() {
        Still still = still("variational-bayes");
        assertNeverFalls(column(still, 1, "lower bound"));
        assertEquals(3, read(still, "used"));
        assertEquals(8, read(still, "plainUsed"));
    }

    @Test
    void spareStatesEmptyEvenWhereTheClimbStallsAbruptly() {
        for (int seed : new int[] {3, 5, 6, 7}) {
            assertEquals(3, read(still("variational-bayes&seed=" + seed), "used"), "seed " + seed);
        }
    }
}
