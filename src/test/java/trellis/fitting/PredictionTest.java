package trellis.fitting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.special.Erf;
import org.hipparchus.special.Gamma;
import org.junit.jupiter.api.Test;
import trellis.fitting.discrete.AutoregressiveModel;
import trellis.fitting.discrete.HiddenModel;
import trellis.fitting.linear.LinearModel;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Poisson;
import trellis.hmm.emission.Regression;
import trellis.lds.Lds;
import trellis.math.DistributionFunctions;
import trellis.math.Matrices;
import trellis.math.Rng;

/** Intervals, filled gaps and residuals under known models. */
class PredictionTest {
    private static final DMatrixRMaj MOVES = Matrices.of(2, 2, 0.9, 0.1, 0.3, 0.7);
    private static final double[] START = {0.5, 0.5};

    @Test
    void tailsAgreeWithHipparchus() {
        for (double x = 0.01; x < 3000; x *= 1.7) {
            assertEquals(Erf.erfc(x / Math.sqrt(2)) / 2, DistributionFunctions.normal(-x), 1e-13);
            assertEquals(Gamma.regularizedGammaQ(3.5, x / 2), DistributionFunctions.chiSquare(x, 7), 1e-13);
            assertEquals(
                    Gamma.regularizedGammaQ(Math.floor(0.95 * x) + 1, x),
                    DistributionFunctions.poisson(Math.floor(0.95 * x), x),
                    1e-10);
        }
    }

    @Test
    void aForecastsIntervalHasTheQuantilesOfALongSample() {
        DMatrixRMaj[] variances = {Matrices.diagonal(1), Matrices.diagonal(9)};
        for (Emission emission :
                List.of(new Gaussian(Matrices.of(2, 1, 0, 10), variances), new Poisson(Matrices.of(2, 1, 4, 30)))) {
            Hmm hmm = new Hmm(START, MOVES, emission);
            double[] sample = hmm.sample(400_000, new Rng(1)).observations().data;
            Arrays.sort(sample);
            Estimates far =
                    new HiddenModel(hmm).forecast(Matrices.of(1, 1, 3), 60).values();
            assertEquals(sample[10_000], far.lows().get(59), 0.05);
            assertEquals(sample[390_000], far.highs().get(59), 0.05);
        }
    }

    @Test
    void aGapBesideACorrelatedReadingGetsItsConditionalGaussian() {
        Gaussian pair = new Gaussian(Matrices.of(1, 2, 1, 2), new DMatrixRMaj[] {Matrices.of(2, 2, 4, 3, 3, 9)});
        Estimates fitted = new HiddenModel(new Hmm(new double[] {1}, Matrices.identity(1), pair))
                .analyse(Samples.columns(new double[] {3}, new double[] {Double.NaN}))
                .fitted();
        assertEquals(2 + 0.75 * 2, fitted.means().get(1), 1e-12);
        assertEquals(3.5 + 1.959964 * Math.sqrt(9 - 2.25), fitted.highs().get(1), 1e-6);
    }

    @Test
    void residualsAreWhiteUnderTheTrueModelAndNotUnderAWrongOne() {
        Hmm hmm = new Hmm(START, MOVES, new Poisson(Matrices.of(2, 1, 4, 12)));
        Lds lds = new Lds(
                Matrices.diagonal(0.9),
                Matrices.identity(1),
                Matrices.identity(1),
                Matrices.diagonal(2),
                new double[1],
                Matrices.identity(1));
        Autoregressive lagged = new Autoregressive(
                START,
                MOVES,
                new Regression(
                        new DMatrixRMaj[] {Matrices.diagonal(0.8), Matrices.diagonal(-0.3)},
                        new Gaussian(
                                Matrices.of(2, 1, 0, 2),
                                new DMatrixRMaj[] {Matrices.diagonal(1), Matrices.diagonal(3)})));
        Rng rng = new Rng(2);
        checkWhite(new HiddenModel(hmm), hmm.sample(20_000, rng).observations());
        checkWhite(LinearModel.of(lds), lds.sample(20_000, rng).observations());
        checkWhite(
                new AutoregressiveModel(lagged),
                lagged.sample(20_000, new DMatrixRMaj(1, 1), rng).observations());
        Model memoryless = new HiddenModel(new Hmm(START, Starts.sticky(2, 0.5), hmm.emission()));
        assertTrue(residuals(memoryless, hmm.sample(500, rng).observations()).chance() < 1e-6);
    }

    private static void checkWhite(Model model, DMatrixRMaj sample) {
        ResidualCheck residuals = residuals(model, sample);
        assertEquals(1, residuals.size(), 0.03);
        assertTrue(residuals.chance() > 0.01, residuals.verdict());
    }

    private static ResidualCheck residuals(Model model, DMatrixRMaj sample) {
        Observed data = Samples.columns(sample.data);
        return ResidualCheck.of(data, model.analyse(data), 0);
    }
}
