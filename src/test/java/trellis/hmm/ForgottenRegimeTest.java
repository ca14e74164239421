package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.AutoregressiveForecast;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.factorial.Factorial;
import trellis.hmm.factorial.Gibbs;
import trellis.hmm.factorial.StructuredVariational;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.hmm.inputoutput.InputOutput;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/**
 * Two regimes that never change, at 0 and 10. The first 50 readings put the second 2,500 nats behind, far past underflow,
 * and the last make it certain. So every model here must give the likelihood of the second regime alone.
 */
class ForgottenRegimeTest {
    private static final DMatrixRMaj X = HmmModels.column(Vectors.of(160, n -> n < 50 ? 0 : 10));
    private static final Sequences DATA = Sequences.single(X);
    private static final double LOG_LIKELIHOOD = Math.log(0.5) - 80 * Math.log(2 * Math.PI) - 2500;
    private static final Gaussian LEVELS = (Gaussian) HmmModels.line(0, 10).emission();
    private static final Hmm HMM = new Hmm(Starts.uniform(2), Matrices.identity(2), LEVELS);
    private static final Factorial FACTORIAL = new Factorial(
            Matrices.of(1, 2, 0.5, 0.5),
            new DMatrixRMaj[] {Matrices.identity(2)},
            new DMatrixRMaj[] {LEVELS.means()},
            Matrices.identity(1));

    static Stream<Named<Factors>> chains() {
        DMatrixRMaj[] gates = {HmmModels.column(0, -1e6), HmmModels.column(-1e6, 0)};
        DMatrixRMaj noInputs = new DMatrixRMaj(X.numRows, 0);
        return Stream.of(
                Named.of("plain", HMM.factors(X)),
                Named.of("semi-Markov", new SemiMarkov(HMM, Matrices.of(2, 2, 0.5, 0.5, 0.3, 0.7)).factors(DATA)),
                Named.of(
                        "autoregressive",
                        new Autoregressive(HMM.initial(), HMM.transition(), Regression.flat(LEVELS, 0)).factors(DATA)),
                Named.of(
                        "switching mean",
                        new SwitchingMean(HMM.transition(), new double[] {0, 10}, new double[0], 1)
                                .chain()
                                .factors(DATA)),
                Named.of(
                        "input-output",
                        new InputOutput(HMM.initial(), gates, Regression.flat(LEVELS, 0)).factors(DATA, noInputs)),
                Named.of("factorial", FACTORIAL.factors(DATA)));
    }

    @ParameterizedTest
    @MethodSource("chains")
    void theFilterTheSmootherAndViterbiFindTheRegimeAgain(Factors factors) {
        int parts = factors.states() / 2;
        Posterior posterior = new ForwardBackward(factors).run().merged(parts);
        assertEquals(LOG_LIKELIHOOD, posterior.logLikelihood(), 1e-9);
        assertEquals(0, posterior.filtered().get(49, 1));
        assertEquals(1, posterior.filtered().get(159, 1), 1e-12);
        assertArrayEquals(Vectors.of(160, n -> 1), Matrices.column(posterior.smoothed(), 1), 1e-12);
        assertEquals(
                160,
                Arrays.stream(new Viterbi(factors).run().merged(parts).path()).sum());
        assertEquals(1, new Lattice(factors).samplePath(new Rng(1))[0] / parts);
    }

    @Test
    void soDoTheApproximations() {
        StructuredVariational variational = new StructuredVariational(FACTORIAL, X);
        assertEquals(
                LOG_LIKELIHOOD,
                variational.improve(variational.start()).improved().lowerBound(),
                1e-8);
        Gibbs gibbs = new Gibbs(FACTORIAL, X, 0, new Rng(1));
        gibbs.sweep();
        assertEquals(1, gibbs.marginals()[0].get(49, 1), 1e-12);
    }

    /** No two rows after the gap are complete together, so the forecast takes them in by itself. */
    @Test
    void soDoesAForecastFromRowsAfterAGap() {
        Autoregressive model = new Autoregressive(HMM.initial(), HMM.transition(), Regression.flat(LEVELS, 2));
        DMatrixRMaj x = HmmModels.column(Vectors.of(200, n -> n < 50 ? 0 : n % 2 == 0 ? Double.NaN : 10));
        AutoregressiveForecast forecast = model.forecast(Sequences.single(x), 1);
        assertArrayEquals(new double[] {0, 1}, forecast.states().data, 1e-12);
        assertEquals(10, forecast.means().get(0), 1e-9);
    }
}
