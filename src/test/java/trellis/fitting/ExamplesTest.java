package trellis.fitting;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.hmm.Hmm;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Poisson;
import trellis.lds.Lds;
import trellis.math.Fit;
import trellis.table.Series;

/** The figures of demos/data/SOURCES.md, from the default starts, restarts and tolerances. */
class ExamplesTest {
    @Test
    void earthquakesAreCountsWithThePublishedLikelihoodsAndRates() {
        Series series = Samples.example("earthquakes");
        Search search = new Search(Observed.of(series), Samples.defaults(series).with(ModelKind.HMM));
        search.run();
        double[][] rates = {{15.421, 26.018}, {13.134, 19.713, 29.710}};
        double[] logLikelihoods = {-341.87870, -328.52748};
        for (int i = 0; i < 2; i++) {
            Candidate candidate = search.candidates().get(i + 1);
            assertEquals(logLikelihoods[i], candidate.logLikelihood(), 1e-5);
            assertArrayEquals(rates[i], ((Poisson) ((Hmm) candidate.model().core()).emission()).rates().data, 1e-3);
        }
        assertEquals(2 * 341.87870 + 5 * Math.log(107), search.best().bic(), 1e-4);
    }

    @Test
    void theNilesLocalLevelHasThePublishedVariances() {
        Series series = Samples.example("nile");
        Plan plan = Samples.defaults(series);
        assertEquals(Gaussian.KIND, plan.emission(), "whole numbers, but too dispersed for counts");
        Lds model = (Lds) new Search(Observed.of(series), plan.with(ModelKind.LEVEL))
                .run()
                .model()
                .core();
        assertEquals(15098.5, model.observationNoise().get(0), 0.5);
        assertEquals(1469.18, model.processNoise().get(0), 0.1);
    }

    @Test
    void gnpGrowthGivesHamiltonsFit() {
        Series series = Samples.example("us-gnp-growth");
        Plan plan = Samples.defaults(series)
                .with(ModelKind.SWITCHING_MEAN)
                .with(Setting.LAGS, 4)
                .with(Setting.STATES, 2);
        Candidate best = new Search(Observed.of(series), plan).run();
        SwitchingMean model = (SwitchingMean) best.model().core();
        assertEquals(-181.26339, best.logLikelihood(), 1e-5);
        assertArrayEquals(new double[] {-0.3588, 1.1635}, model.means(), 2e-4);
        assertArrayEquals(new double[] {0.7547, 0.2453, 0.0959, 0.9041}, model.transition().data, 2e-4);
        assertArrayEquals(new double[] {0.0135, -0.0575, -0.2470, -0.2129}, model.coefficients(), 2e-4);
        assertEquals(0.5914, model.variance(), 2e-4);
    }

    @Test
    void lambdaPhageDividesWhereItShould() {
        Series series = Samples.example("lambda-phage");
        Observed data = Observed.of(series);
        Candidate best = new Search(data, Samples.defaults(series).with(Setting.STATES, 2)).run();
        assertEquals(-66678.071, best.logLikelihood(), 1e-3);
        int[] path = best.model().analyse(data).path();
        assertArrayEquals(
                new int[] {176, 22499, 31224, 33186, 38365, 46493},
                IntStream.range(1, path.length)
                        .filter(n -> path[n] != path[n - 1])
                        .toArray());
    }

    @Test
    void carbonDioxideGetsASeasonThatConvergesAndPredictsAHiddenYear() {
        Series series = Samples.example("co2-weekly");
        Observed data = Observed.of(series);
        Plan plan = Samples.defaults(series);
        Candidate best = new Search(data, plan.with(ModelKind.SEASON)).run();
        assertEquals(Fit.Status.CONVERGED, best.status());
        assertTrue(best.trace().length < 60, best.trace().length + " rounds");
        assertTrue(
                Arrays.stream(best.model().analyse(data).fitted().means().data).allMatch(x -> x > 312 && x < 375));

        int from = data.steps() - 52;
        Estimates ahead = best.model().forecast(data.stretch(0, from), 52).values();
        long inside = IntStream.range(0, 52)
                .filter(h -> Math.abs(data.rows().get(from + h) - ahead.means().get(h))
                        < Math.min(1.5, ahead.highs().get(h) - ahead.means().get(h)))
                .count();
        assertTrue(inside >= 47, inside + " of 52 weeks");
    }
}
