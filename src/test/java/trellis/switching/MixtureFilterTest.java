package trellis.switching;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.StatUtils;
import org.junit.jupiter.api.Test;
import trellis.lds.GaussianSeries;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.Examples;
import trellis.switching.MixtureFilter.Method;

class MixtureFilterTest {
    static final RegimeChain STICKY = new RegimeChain(new double[] {0.6, 0.4}, Matrices.of(2, 2, 0.8, 0.2, 0.3, 0.7));
    static final Lds OTHER = new Lds(
            Matrices.of(2, 2, 0.5, 0, 0.4, 0.9),
            Matrices.diagonal(1, 0.3),
            Matrices.of(3, 2, 0.8, 0.2, 0, -1, 1, 0),
            Matrices.diagonal(3, 1, 2),
            new double[] {0, -1},
            Matrices.diagonal(2, 1),
            new double[] {0, 0.2},
            new double[] {2, 1, 0});
    private static final SwitchingLds OUTLIERS = new SwitchingLds(
            RegimeChain.independent(0.9, 0.1), List.of(Examples.scalar(1, 0.1, 0.25), Examples.scalar(1, 0.1, 100)));

    static DMatrixRMaj firstRows(int steps) {
        return Matrices.of(steps, 3, Arrays.copyOf(Examples.gappyReadings().data, 3 * steps));
    }

    @Test
    void exactFilteringAndSmoothingMatchTheDenseJointUnderEveryKindOfChain() {
        for (RegimeChain chain : List.of(STICKY, RegimeChain.fixed(0.3, 0.7), RegimeChain.independent(0.3, 0.7))) {
            SwitchingLds model = new SwitchingLds(chain, List.of(Examples.coupled(), OTHER));
            MixtureFilter filter = new MixtureFilter(model, Method.EXACT);
            for (int n = 0; n < 7; n++) {
                DMatrixRMaj data = firstRows(n + 1);
                SwitchingDenseJoint dense = new SwitchingDenseJoint(model, data);
                filter.predict();
                filter.update(Matrices.row(data, n));
                assertEquals(chain.transition().get(0, 1) == 0 ? 2 : 2 << n, filter.componentCount());
                assertEquals(dense.logLikelihood, filter.logLikelihood(), 1e-10);
                assertArrayEquals(Matrices.row(dense.regimes, n), filter.regimeProbabilities(), 1e-10);
                assertArrayEquals(Arrays.copyOfRange(dense.mean.getColumn(0), 2 * n, 2 * n + 2), filter.mean(), 1e-10);
                assertArrayEquals(dense.covarianceAt(n, 2), filter.covariance().data, 1e-10);
                SwitchingPosterior smoothed = new Enumeration(model, data).run();
                assertArrayEquals(dense.regimes.data, smoothed.regimes().data, 1e-10);
                assertArrayEquals(dense.mean.getColumn(0), smoothed.states().means().data, 1e-10);
                assertArrayEquals(
                        dense.covarianceAt(n / 2, 2), smoothed.states().covariance(n / 2).data, 1e-10);
            }
        }
    }

    @Test
    void collapseMatchesTheScalarRecursion() {
        DMatrixRMaj data = OUTLIERS.sample(50, new Rng(1)).observations();
        MixtureFilter filter = new MixtureFilter(new SwitchingLds(STICKY, OUTLIERS.regimes()), Method.COLLAPSE);
        GaussianSeries found = filter.run(data);
        double mean = 0;
        double variance = 1;
        double calm = 0.6;
        double logLikelihood = 0;
        for (int n = 0; n < 50; n++) {
            double[] weights = {calm, 1 - calm};
            double first = 0;
            double second = 0;
            for (int k = 0; k < 2; k++) {
                double spread = variance + (k == 0 ? 0.25 : 100);
                weights[k] *= new NormalDistribution(mean, Math.sqrt(spread)).density(data.get(n));
                double centre = mean + variance / spread * (data.get(n) - mean);
                first += weights[k] * centre;
                second += weights[k] * (centre * centre + variance * (1 - variance / spread));
            }
            double total = weights[0] + weights[1];
            mean = first / total;
            variance = second / total - mean * mean;
            logLikelihood += Math.log(total);
            assertEquals(mean, found.mean(n)[0], 1e-10);
            assertEquals(variance, found.variance(n, 0), 1e-10);
            variance += 0.1;
            calm = (0.8 * weights[0] + 0.3 * weights[1]) / total;
        }
        assertEquals(logLikelihood, filter.logLikelihood(), 1e-9);
    }

    @Test
    void collapseTracksThroughAnOutlierThatDragsKalmanAway() {
        DMatrixRMaj data = Matrices.of(8, 1, 0.1, -0.2, 0.3, 15, 0.2, 0, -0.1, 0.3);
        double[] exact = new MixtureFilter(OUTLIERS, Method.EXACT).run(data).means().data;
        assertArrayEquals(
                exact, new MixtureFilter(OUTLIERS, Method.COLLAPSE).run(data).means().data, 0.03);
        assertEquals(0, exact[3], 0.3);
        assertTrue(Kalman.filter(OUTLIERS.regimes().get(0), data).filtered().mean(3)[0] > 5);
    }

    @Test
    void samplesUseEachRegimesNoiseAsOftenAsTheChainSays() {
        SwitchingLds.Sample run = OUTLIERS.sample(20_000, new Rng(2));
        double[] squares = new double[2];
        double[] moves = new double[19_999];
        for (int n = 0; n < 20_000; n++) {
            squares[run.regimes()[n]] +=
                    Math.pow(run.observations().get(n) - run.states().get(n), 2) / 20_000;
        }
        Arrays.setAll(moves, n -> run.states().get(n + 1) - run.states().get(n));
        assertEquals(0.9 * 0.25, squares[0], 0.01);
        assertEquals(0.1 * 100, squares[1], 1.2);
        assertEquals(0.1, StatUtils.variance(moves), 0.004);
    }

    @Test
    void tooManyComponentsAndSensorsWithoutNoiseAreRefused() {
        assertEquals(
                "observations[14]",
                assertThrows(InvalidInput.class, () -> new Enumeration(OUTLIERS, new DMatrixRMaj(100, 1)))
                        .field());
        List<Lds> regimes = List.of(Examples.scalar(1, 1, 1), Examples.scalar(1, 1, 0));
        assertEquals(
                "regimes[1].observationNoise",
                assertThrows(InvalidInput.class, () -> new SwitchingLds(STICKY, regimes))
                        .field());
    }
}
