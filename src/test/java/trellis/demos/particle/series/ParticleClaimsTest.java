package trellis.demos.particle.series;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.catalogue.Catalogue;
import trellis.catalogue.Still;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.formula.ShownArithmetic;
import trellis.demos.particle.ParticleDemo;
import trellis.demos.particle.ParticleMarks;
import trellis.demos.particle.ParticleStep;
import trellis.math.InvalidInput;
import trellis.plot.Markup;

/** Each preset's claim at its own seed, and what hand edits and large filters must do. */
class ParticleClaimsTest {
    private static final Catalogue CATALOGUE = Catalogue.read(Path.of("demos"));

    @Test
    void resamplingSpendsTheParticlesWhereTheWeightIs() {
        Still still = still("one-step");
        double[] weights = column(still, 0, "$w_{2}$");
        double[] parents = column(still, 0, "parent");
        assertEquals(12, weights.length);
        long[] copies = IntStream.rangeClosed(1, 12)
                .mapToLong(l ->
                        Arrays.stream(parents).filter(parent -> parent == l).count())
                .toArray();
        for (int l = 0; l < 12; l++) {
            assertTrue(Math.abs(copies[l] - 12 * weights[l]) < 1);
        }
        assertTrue(Arrays.stream(copies).max().orElseThrow() >= 3);
        assertTrue(Arrays.stream(copies).filter(count -> count == 0).count() >= 4);
    }

    @Test
    void theNewWeightsAreNormalisedLikelihoodsAndAnyCanBeAsked() {
        Still still = still("one-step");
        double reading = column(still, 1, "$x_n$")[2];
        double[] scores = Arrays.stream(column(still, 0, "$z_{3}$"))
                .map(z -> Math.exp(-Math.pow(reading - z * z / 20, 2) / 2))
                .toArray();
        double total = Arrays.stream(scores).sum();
        for (int l = 0; l < scores.length; l++) {
            View view = still("one-step&follow=" + (l + 1)).view(920, 400);
            assertEquals(scores[l] / total, view.formulas().get(0).result().value(), 1e-12);
        }
    }

    @Test
    void anUnlikelyReadingLeavesFewUsefulParticles() {
        Still still = still("tracking");
        double[] evidence = column(still, 0, "ln $c_n$");
        double[] sizes = column(still, 0, "effective size");
        int worst = IntStream.range(0, sizes.length)
                .boxed()
                .min(Comparator.comparing(n -> evidence[n]))
                .orElseThrow();
        assertTrue(sizes[worst] < 10);
        assertTrue(mean(sizes) > 100);
    }

    @Test
    void fiveParticlesDegenerateAndAtLeastDoubleTheError() {
        Still still = still("degeneracy");
        assertTrue(still.readout("largestWeight").value() > 0.95);
        assertTrue(mean(column(still, 0, "largest weight")) > 0.7);
        double plenty = still("degeneracy&particles=200").readout("error").value();
        assertEquals(plenty, still.readout("rivalError").value());
        assertTrue(still.readout("error").value() >= 2 * plenty);
    }

    @Test
    void theBeliefHasAPeakAtEachRootOfTheReading() {
        BimodalBeliefFigure figure = (BimodalBeliefFigure) still("nonlinear").result();
        int last = figure.steps() - 1;
        ParticleStep now = figure.run.at(last);
        double root = Math.sqrt(20 * figure.system.readings.data[last]);
        for (double centre : new double[] {-root, root}) {
            assertTrue(weightNear(now, centre, root / 3) > 0.3);
        }
        assertTrue(weightNear(now, 0, root / 3) < 0.02);
    }

    @Test
    void aHundredTimesTheParticlesCutsTheGapTenfold() {
        Still still = still("vs-kalman");
        double[] sizes = column(still, 1, "$L$");
        double[] gaps = column(still, 1, "RMS gap");
        assertEquals(100, sizes[5] / sizes[1]);
        assertEquals(10, gaps[1] / gaps[5], 1);
        assertEquals(-0.5, still.readout("slope").value(), 0.05);
    }

    @Test
    void earlyAncestorsCollapse() {
        Still still = still("ancestry");
        assertEquals(1, still.readout("founders").value());
        assertTrue(still.readout("sharedSteps").value() >= 10);
        assertEquals(30, still("ancestry&threshold=0").readout("founders").value());
    }

    @Test
    void withoutResamplingTheEffectiveSizeNearsOne() {
        Still still = still("no-resampling");
        assertTrue(column(still, 0, "effective size")[0] > 200);
        assertTrue(still.readout("effectiveSize").value() < 1.2);
        assertTrue(still.readout("error").value()
                > 1.5 * still.readout("rivalError").value());
        assertTrue(still("no-resampling&threshold=0.2").readout("effectiveSize").value() > 50);
    }

    @Test
    void theSchemesAgreeOnAverageAndDifferInVariance() {
        Still still = still("schemes");
        double[] weights = column(still, 0, "$w$");
        double previous = Double.POSITIVE_INFINITY;
        for (String scheme : new String[] {"multinomial", "residual", "stratified", "systematic"}) {
            for (int l = 0; l < weights.length; l++) {
                assertEquals(6 * weights[l], mean(column(still, 1, scheme + " copies of " + (l + 1))), 0.15);
            }
            assertTrue(still.readout(scheme).value() < previous, scheme);
            previous = still.readout(scheme).value();
        }
        double binomial = Arrays.stream(weights).map(w -> 6 * w * (1 - w)).sum();
        double rounding =
                Arrays.stream(weights).map(w -> 6 * w % 1).map(f -> f * (1 - f)).sum();
        assertEquals(binomial, still.readout("multinomial").value(), 0.1 * binomial);
        assertEquals(rounding, still.readout("systematic").value(), 0.1 * rounding);
    }

    @Test
    void theOptimalProposalWastesFewerParticlesUnlessTheSensorIsBlunt() {
        assertTrue(advantage(still("optimal-proposal")) > 3);
        assertTrue(advantage(still("optimal-proposal&sensor-variance=25")) < 1.1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"linear", "growth"})
    void aHundredThousandParticlesMatchTheExactFilterAndAreKeptOnlyAsBins(String model) {
        String link = "nonlinear&particles=100000&length=6&readings=3:missing&prior-mean=2&model=" + model;
        Still still = still(link);
        assertArrayEquals(column(still, 0, "exact mean"), column(still, 0, "mean"), 0.15);
        assertEquals(1, ((BimodalBeliefFigure) still.result()).run.at(5).positions.length);
        assertTrue(Markup.write(still.svg(920, 400)).length() < 60_000);
        assertTrue(new ParticleDemo().isHeavy(inputs("tracking&particles=100000")));
        assertFalse(new ParticleDemo().isHeavy(inputs("tracking")));
    }

    @Test
    void aMissingReadingLeavesTheWeightsEqualAndThePriorLeavesTheDataAlone() {
        Still edited = still("tracking&readings=5:missing&prior-mean=3");
        assertEquals(200, column(edited, 0, "effective size")[4], 1e-9);
        assertArrayEquals(column(still("tracking"), 0, "true $z_n$"), column(edited, 0, "true $z_n$"));
        assertTrue(column(edited, 0, "mean")[0] > column(still("tracking"), 0, "mean")[0]);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "readings=2:100;3:-100",
                "readings=1:missing;3:missing",
                "readings=3:100&threshold=0",
                "readings=2:-100&sensor-variance=0.01&threshold=0",
                "prior-mean=25&prior-variance=0.1&particles=1",
                "model=linear&proposal=optimal&readings=2:missing;3:100"
            })
    void wildEditsKeepThePicturesAndTheArithmeticSound(String edits) {
        for (String preset : new String[] {"one-step", "tracking", "nonlinear", "ancestry&particles=9"}) {
            for (int step = 1; step <= 5; step++) {
                View view =
                        still(preset + "&length=5&" + edits + "&step=" + step).view(920, 400);
                assertFalse(Markup.write(view.scene().interactiveSvg()).contains("NaN"), preset);
                view.formulas().forEach(formula -> assertEquals("", ShownArithmetic.fault(formula), preset));
            }
        }
    }

    @Test
    void whatCannotBeDoneIsRefusedInWords() {
        assertTrue(refusal("tracking&model=growth&proposal=optimal").contains("“proposal=optimal” needs model=linear"));
        assertTrue(refusal("optimal-proposal&model=growth").contains("Choose the linear model"));
        assertTrue(refusal("ancestry&particles=100000").contains("at most 200"));
    }

    @Test
    void poolingKeepsHeavyDotsAndTheTotalArea() {
        double[] weights = {0.03, 0.03, 0.8, 0.03, 0.03, 0.04, 0.04};
        assertArrayEquals(new double[] {0, 0.1, 0.8, 0, 0, 0.1, 0}, ParticleMarks.pooled(weights, 0.1));
    }

    private static String refusal(String link) {
        return String.valueOf(
                assertThrows(InvalidInput.class, () -> still(link).result()).getMessage());
    }

    private static double advantage(Still still) {
        return mean(column(still, 0, "effective size")) / mean(column(still, 0, "Bootstrap: effective size"));
    }

    private static double weightNear(ParticleStep step, double centre, double reach) {
        return IntStream.range(0, step.count)
                .filter(l -> Math.abs(step.positions[l] - centre) < reach)
                .mapToDouble(l -> step.weights[l])
                .sum();
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    private static Inputs inputs(String link) {
        return CATALOGUE.state("particle.html#preset=" + link).inputs();
    }

    private static Still still(String link) {
        return new Still(CATALOGUE.state("particle.html#preset=" + link));
    }

    private static double[] column(Still still, int index, String name) {
        DataTable table = still.result().tables().get(index);
        DataTable.Column column = table.allColumns().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, table.rows()).mapToDouble(column.numbers()).toArray();
    }
}
