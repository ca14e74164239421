package trellis.fitting;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Poisson;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.lds.Lds;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

class SearchTest {
    private static final Observed REGIMES = Samples.columns(Samples.regimes(400, 3));

    @Test
    void bicAndHeldOutLikelihoodBothFindTwoStatesInOrderOfMean() {
        Search search =
                new Search(REGIMES, Plan.suggest(REGIMES, 0).with(ModelKind.HMM).with(Setting.RESTARTS, 3));
        double progress = 0;
        while (search.advance()) {
            assertTrue(search.progress() >= progress && search.progress() <= 1);
            progress = search.progress();
        }
        assertEquals(2, search.best().size());
        assertTrue(search.best().heldOut() > search.candidates().get(0).heldOut() + 0.5);
        assertArrayEquals(
                new double[] {0, 5},
                ((Hmm) search.best().model().core()).emission().expectedValues().data,
                0.2);
    }

    @Test
    void oneStatesHeldOutScoreIsTheLastFifthUnderTheGaussianOfTheRest() {
        double[] x = REGIMES.rows().data;
        double mean = Arrays.stream(x, 0, 320).average().orElseThrow();
        double variance = Arrays.stream(x, 0, 320)
                .map(v -> (v - mean) * (v - mean))
                .average()
                .orElseThrow();
        double expected = Arrays.stream(x, 320, 400)
                .map(v -> -(v - mean) * (v - mean) / variance / 2 - Math.log(2 * Math.PI * variance) / 2)
                .average()
                .orElseThrow();
        assertEquals(
                expected,
                new Search(REGIMES, Plan.suggest(REGIMES, 0).with(Setting.STATES, 1))
                        .run()
                        .heldOut(),
                1e-10);
    }

    @Test
    void aChainsOrderIsFoundAndItsForecastFollowsTheRule() {
        Random random = new Random(1);
        double[] x = new double[2000];
        for (int n = 2; n < x.length; n++) {
            x[n] = random.nextDouble() < 0.9 ? 1 - x[n - 2] : x[n - 2];
        }
        Observed data = Samples.columns(x);
        Search search = new Search(data, Plan.suggest(data, 0).with(ModelKind.CHAIN));
        assertEquals(2, search.run().size());
        DMatrixRMaj ahead =
                search.best().model().forecast(search.data().rows(), 3).symbols();
        assertEquals(0.9, ahead.get(0, 1 - (int) x[1998]), 0.03);
        assertEquals(0.82, ahead.get(2, (int) x[1998]), 0.04);
    }

    @Test
    void aSemiMarkovModelBeatsAnHmmOnVisitsOfTypicalLength() {
        Plan plan = Plan.suggest(REGIMES, 0).with(Setting.STATES, 2).with(Setting.RESTARTS, 2);
        Candidate semi = new Search(REGIMES, plan.with(ModelKind.SEMI_MARKOV)).run();
        assertArrayEquals(new double[] {20, 20}, ((SemiMarkov) semi.model().core()).meanDurations(), 2);
        assertTrue(semi.bic() < new Search(REGIMES, plan).run().bic());
    }

    @Test
    void constantVelocityRecoversItsVariancesInEachColumn() {
        Lds truth = new Lds(
                Matrices.of(2, 2, 1, 1, 0, 1),
                Matrices.of(2, 2, 0.1, 0.15, 0.15, 0.3),
                Matrices.of(1, 2, 1, 0),
                Matrices.diagonal(4),
                new double[2],
                Matrices.identity(2));
        Observed data = Samples.columns(
                truth.sample(4000, new Rng(1)).observations().data,
                Samples.changed(truth.sample(4000, new Rng(2)).observations().data, x -> 10 * x));
        Lds fitted = (Lds) new Search(data, Plan.suggest(data, 0).with(ModelKind.VELOCITY))
                .run()
                .model()
                .core();
        assertEquals(4, fitted.observationNoise().get(0, 0), 0.3);
        assertEquals(400, fitted.observationNoise().get(1, 1), 30);
        assertEquals(0.3, fitted.processNoise().get(1, 1), 0.04);
        assertEquals(30, fitted.processNoise().get(3, 3), 4);
    }

    @Test
    void theDefaultEmissionFollowsTheData() {
        double[] counts = new Hmm(new double[] {1}, Matrices.identity(1), new Poisson(Matrices.of(1, 1, 40)))
                .sample(200, new Rng(1))
                .observations()
                .data;
        assertEquals(Poisson.KIND, Plan.suggest(Samples.columns(counts), 0).emission());
        assertEquals(
                Bernoulli.KIND,
                Plan.suggest(Samples.columns(Samples.changed(counts, x -> x % 2)), 0)
                        .emission());
        assertEquals(
                Gaussian.KIND,
                Plan.suggest(Samples.columns(Samples.changed(counts, x -> x + 1e4)), 0)
                        .emission());
        assertEquals(Gaussian.KIND, Plan.suggest(REGIMES, 0).emission());
    }

    @Test
    void workPastALimitIsRefusedBeforeAnyRound() {
        Observed many = Samples.columns(Samples.regimes(1_300_000, 1));
        Search search = new Search(many, Plan.suggest(REGIMES, 0).with(Setting.STATES, 20));
        assertTrue(assertThrows(InvalidInput.class, search::run).getMessage().contains("can take 1,200,000 steps"));
        assertThrows(InvalidInput.class, () -> Samples.columns(new double[33][2]));
        assertThrows(InvalidInput.class, () -> new Search(many, search.plan().with(ModelKind.CHAIN)));
        assertThrows(InvalidInput.class, () -> search.plan().with(Setting.STATES, 21));
    }
}
