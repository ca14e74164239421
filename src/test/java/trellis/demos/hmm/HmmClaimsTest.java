package trellis.demos.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.demos.hmm.HmmPages.column;
import static trellis.demos.hmm.HmmPages.open;
import static trellis.demos.hmm.HmmPages.readout;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.catalogue.Still;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demos.hmm.common.HmmData;
import trellis.hmm.BaumWelch;
import trellis.hmm.Hmm;
import trellis.hmm.inference.Filter;
import trellis.math.InvalidInput;
import trellis.plot.Markup;

/** What each preset's caption says, on its own seed. */
class HmmClaimsTest {
    @Test
    void aVisitLastsAsLongAsTheGeometricLawSays() {
        assertEquals(10, readout("sampling", "meanVisit"), 1e-12);
        // Three standard errors of the mean of about 10,000 and 50,000 visits.
        assertEquals(10, readout("sampling&length=100000", "meanVisit"), 0.29);
        assertEquals(2, readout("sampling&length=100000&stay=0.5", "meanVisit"), 0.02);
    }

    @Test
    void withIdenticalRowsOrderSaysNothing() {
        String one = "1:-2,1;2:-2,1.5;3:2,1";
        String other = "1:-2,1;2:2,1;3:-2,1.5";
        String link = "sampling&length=3&stay=1/3&edits=";
        assertEquals(readout(link + one, "logLikelihood"), readout(link + other, "logLikelihood"), 1e-9);
        link = "sampling&length=3&edits=";
        assertTrue(readout(link + one, "logLikelihood") > readout(link + other, "logLikelihood") + 2);
    }

    @Test
    void doubtGathersAtSwitchesAndAtAmbiguousPoints() {
        assertTrue(picture("forward-backward").contains("doubt at a switch"));
        assertTrue(picture("forward-backward").contains("two states fit"));
        Still page = open("forward-backward&length=5000");
        double[] truth = column(page, "Steps", "true state");
        double[][] gamma = IntStream.rangeClosed(1, 3)
                .mapToObj(k -> column(page, "Steps", "$γ$ " + k))
                .toArray(double[][]::new);
        double[] doubt = new double[2];
        double[] steps = new double[2];
        for (int n = 1; n < truth.length - 1; n++) {
            int beside = truth[n - 1] != truth[n] || truth[n + 1] != truth[n] ? 1 : 0;
            doubt[beside] += 1 - Math.max(gamma[0][n], Math.max(gamma[1][n], gamma[2][n]));
            steps[beside]++;
        }
        assertTrue(doubt[1] / steps[1] > 4 * doubt[0] / steps[0]);
    }

    @Test
    void viterbiDropsABriefVisitUntilItsEvidencePaysForTwoSwitches() {
        Still page = open("viterbi");
        assertEquals(1, page.readout("viterbiErrors").value());
        assertArrayEquals(new double[] {3, 1, 3}, Arrays.copyOfRange(column(page, "Steps", "true state"), 22, 25));
        assertArrayEquals(new double[] {3, 3, 3}, Arrays.copyOfRange(column(page, "Steps", "Viterbi"), 22, 25));
        double net = page.readout("truthScore").value()
                - page.readout("viterbiScore").value();
        double cost = 2 * Math.log(0.9 / 0.05);
        assertTrue(net < 0 && net + cost > 0, "the evidence favours the visit, but by less than it costs");
        assertEquals(net, page.view(920, 400).formulas().get(1).result().value(), 1e-9);
        assertTrue(picture("viterbi").contains("brief visit dropped"));
        assertEquals(0, readout("viterbi&edits=24:-3,2", "viterbiErrors"));
    }

    @Test
    void theBestStatesAreNotTheBestPath() {
        Still page = open("path-vs-states");
        assertTrue(page.readout("argmaxScore").value()
                < page.readout("viterbiScore").value() - 4);
        assertTrue(page.readout("argmaxErrors").value()
                < page.readout("viterbiErrors").value());
        assertEquals(Double.NEGATIVE_INFINITY, readout("path-vs-states&topology=ring", "argmaxScore"));
        assertTrue(picture("path-vs-states&topology=ring&step=1").contains("an impossible move"));
    }

    /** The trace omits a round that falls, so the rounds are repeated here with nothing to stop one. */
    @Test
    void noIterationMakesTheFitWorse() {
        for (String link : new String[] {"baum-welch", "baum-welch&restart=2", "left-to-right"}) {
            Inputs inputs = HmmPages.state(link).inputs();
            HmmData data = GaussianExample.of(inputs).data();
            BaumWelch learner = new BaumWelch(data.sequences());
            Hmm model = StartingModels.chosen(inputs, data);
            double[] shown = column(open(link), "EM", "ln $p(X)$");
            assertTrue(shown.length > 5, link);
            for (double logLikelihood : shown) {
                assertEquals(logLikelihood, Filter.logLikelihood(model.factors(data.sequences())), 1e-9, link);
                model = learner.improve(model).improved();
                assertTrue(Filter.logLikelihood(model.factors(data.sequences())) >= logLikelihood - 1e-9, link);
            }
        }
    }

    @Test
    void learnedStatesTakeTheTrueOnesColours() {
        for (int restart = 1; restart <= 4; restart++) {
            Still page = open("baum-welch&restart=" + restart);
            for (String mean : new String[] {"mean 1", "mean 2"}) {
                assertArrayEquals(column(page, "True model", mean), column(page, "Learned model", mean), 0.5);
            }
        }
    }

    @Test
    void trainingOpensNoWayBackAndNoLongerJump() {
        for (int jump = 1; jump <= 2; jump++) {
            Still page = open("left-to-right&jump=" + jump);
            for (int k = 0; k < 5; k++) {
                double[] into = column(page, "Learned model", "$A_{j" + (k + 1) + "}$");
                for (int j = 0; j < 5; j++) {
                    assertEquals(k < j || k > j + jump, into[j] == 0, j + " to " + k);
                }
            }
        }
        assertTrue(readout("left-to-right", "logLikelihood") > readout("left-to-right", "trueLikelihood"));
        assertTrue(readout("left-to-right&topology=ergodic", "backward") > 0);
    }

    @Test
    void earthquakesReachThePublishedFits() {
        assertEquals(-328.5275, readout("earthquakes", "logLikelihood"), 5e-5);
        assertEquals(-341.8787, readout("earthquakes&states=2", "logLikelihood"), 5e-5);
        assertArrayEquals(
                new double[] {13.134, 19.713, 29.710}, column(open("earthquakes"), "Learned model", "rate"), 2e-3);
    }

    @Test
    void rawAlphaReachesZeroWhileTheScaledPassKeepsTheLikelihood() {
        GaussianExample example = GaussianExample.of(HmmPages.state("underflow").inputs());
        double[] sums = column(open("underflow"), "Steps", "raw sum of $α$");
        int lost = (int) readout("underflow", "lostAt");
        assertTrue(sums[lost - 2] > 0);
        assertEquals(0, sums[lost - 1]);
        assertEquals(
                example.model().hmm().logLikelihood(example.data().observations()),
                readout("underflow", "logLikelihood"),
                1e-9);
    }

    /** Among the smallest doubles, the exponential of a logarithm rounds differently from the recursion. */
    @Test
    void rawAlphaIsThePlainRecursionToTheLastBit() {
        for (String link :
                new String[] {"underflow", "underflow&overlap=0.16&length=5000", "underflow&topology=left-to-right"}) {
            GaussianExample example = GaussianExample.of(HmmPages.state(link).inputs());
            Hmm model = example.model().hmm();
            var emissions = model.lattice(example.data().observations()).emissions();
            double[] shown = column(open(link), "Steps", "raw sum of $α$");
            double[] arriving = model.initial();
            for (int n = 0; n < shown.length; n++) {
                double[] next = new double[3];
                double sum = 0;
                for (int j = 0; j < 3; j++) {
                    double alpha = arriving[j] * emissions.get(n, j);
                    sum += alpha;
                    for (int k = 0; k < 3; k++) {
                        next[k] += alpha * model.transition().get(j, k);
                    }
                }
                assertEquals(sum, shown[n], link + " at " + n);
                arriving = next;
            }
        }
    }

    @Test
    void someStartsSettleLower() {
        Still page = open("local-optima");
        assertEquals(4, page.readout("reached").value());
        assertTrue(page.readout("worst").value() < page.readout("logLikelihood").value() - 50);
        assertFalse(picture("local-optima").contains("out of iterations"));
    }

    @Test
    void predictionsTendToTheStationaryDistributionWhateverWasSeen() {
        // Solving w = wA by hand for the preset's A gives (35, 22, 12)/69.
        double[] stationary = {35 / 69.0, 22 / 69.0, 12 / 69.0};
        for (String last : new String[] {"", "&edits=30:3,2"}) {
            Still page = open("prediction&horizon=200" + last);
            for (int k = 0; k < 3; k++) {
                assertEquals(stationary[k], column(page, "Prediction", "$w_" + (k + 1) + "$")[199], 1e-9);
            }
        }
        assertTrue(readout("prediction&step=1", "distance") > 0.5);
        assertTrue(readout("prediction&step=last", "distance") < 0.01);
    }

    @Test
    void missingAndWildObservationsStillGiveAPicture() {
        for (String preset : new String[] {"1", "2", "3", "4", "5", "6", "10", "11", "12"}) {
            for (String edit : new String[] {"2:missing", "2:100,-100&overlap=0.1"}) {
                View view = open(preset + "&step=2&edits=" + edit).view(920, 400);
                assertFalse(Markup.write(view.scene().interactiveSvg()).contains("NaN"), preset + edit);
                view.formulas()
                        .forEach(formula ->
                                assertFalse(Double.isNaN(formula.result().value()), preset + edit));
                view.readouts().forEach(shown -> assertFalse(Double.isNaN(shown.value()), preset + edit));
            }
        }
        assertThrows(
                InvalidInput.class,
                () -> open("baum-welch&length=3&edits=1:missing").result());
    }

    private static String picture(String link) {
        return Markup.write(open(link).svg(920, 400));
    }
}
