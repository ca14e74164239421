package trellis.switching;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Gaussian;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.GridFilter;
import trellis.nonlinear.NonlinearModel;
import trellis.particle.Corridor;
import trellis.particle.ParticleEstimates;
import trellis.particle.ParticleFilter;
import trellis.particle.ParticleSettings;
import trellis.particle.Resampling;

/** No filter forgets what the first readings make too unlikely for a double, when later ones need it. */
class UnlikelyRegimesTest {
    private static final DMatrixRMaj ZERO = new DMatrixRMaj(1, 1);
    private static final DMatrixRMaj ONE = Matrices.identity(1);
    private static final double PEAK = -Math.log(2 * Math.PI) / 2;

    @ParameterizedTest
    @ValueSource(doubles = {38, 50, 1000, 1e6})
    void everySwitchingMethodReturnsToTheRightRegime(double far) {
        RegimeChain chain = RegimeChain.fixed(0.5, 0.5);
        List<Lds> levels = List.of(level(0), level(far));
        DMatrixRMaj x = Matrices.of(4, 1, 0, Double.NaN, far, far);
        double expected = Math.log(0.5) + 3 * PEAK - far * far / 2;
        double tolerance = 1e-12 * far * far;
        for (MixtureFilter.Method method : MixtureFilter.Method.values()) {
            MixtureFilter filter = new MixtureFilter(new SwitchingLds(chain, levels), method);
            filter.run(x);
            assertEquals(expected, filter.logLikelihood(), tolerance);
            assertEquals(1, filter.regimeProbabilities()[1], 1e-12);
        }
        VariationalSwitching variational = new VariationalSwitching(new SwitchingStateSpace(chain, levels), x);
        for (SwitchingPosterior posterior : List.of(
                new Enumeration(new SwitchingLds(chain, levels), x).run(),
                variational.evenStart(),
                variational.annealedStart())) {
            assertEquals(expected, posterior.logLikelihood(), tolerance);
            assertEquals(1, posterior.regimes().get(0, 1), 1e-12);
        }
        SwitchingHmm.Posterior discrete = new SwitchingHmm(chain, List.of(emitter(0), emitter(far))).smooth(x);
        assertEquals(expected, discrete.logLikelihood(), tolerance);
        assertEquals(1, discrete.regimes().get(0, 1), 1e-12);
    }

    /** With no state, collapsing loses nothing, so it must equal the exact filter on any sparse chain. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void collapseEqualsExactOnLeftToRightChains(int seed) {
        Rng rng = new Rng(seed);
        RegimeChain chain =
                new RegimeChain(new double[] {0.9, 0.1, 0}, Matrices.of(3, 3, 0.5, 0.5, 0, 0, 1, 1e-300, 0, 0, 1));
        SwitchingLds model = new SwitchingLds(chain, List.of(level(0), level(60), level(-60)));
        DMatrixRMaj x = new DMatrixRMaj(12, 1);
        for (int n = 0; n < 12; n++) {
            x.set(n, 60 * (rng.nextInt(3) - 1) + rng.gaussian());
        }
        MixtureFilter exact = new MixtureFilter(model, MixtureFilter.Method.EXACT);
        MixtureFilter collapse = new MixtureFilter(model, MixtureFilter.Method.COLLAPSE);
        exact.run(x);
        collapse.run(x);
        assertEquals(exact.logLikelihood(), collapse.logLikelihood(), 1e-8);
    }

    @ParameterizedTest
    @ValueSource(doubles = {45, 60})
    void theGridKeepsItsFarTail(double far) {
        Lds model = new Lds(ONE, Matrices.diagonal(0.25), ONE, ONE, new double[1], ONE);
        DMatrixRMaj x = Matrices.of(3, 1, 0, 2 * far, 2 * far);
        GridFilter grid = new GridFilter(NonlinearModel.of(model), -10, 2 * far, 600);
        grid.run(x);
        assertEquals(Kalman.filter(model, x).logLikelihood(), grid.logLikelihood(), 1e-6);
    }

    /** Three readings make the door's half of the corridor 10⁻⁹⁰⁰ as likely as the rest, and four then favour it. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void particlesThatAreNotResampledRecover(int seed) {
        Corridor corridor = new Corridor(2, new double[] {1.5}, 1, 0, 1e-300, new double[6]);
        ParticleSettings never = new ParticleSettings(400, Resampling.SYSTEMATIC, ParticleSettings.NEVER);
        ParticleEstimates found =
                new ParticleFilter(corridor, Matrices.of(7, 1, 0, 0, 0, 1, 1, 1, 1), never, new Rng(seed)).run();
        assertEquals(0.5, found.filteredMeans().get(2), 0.1);
        assertEquals(1.5, found.filteredMeans().get(6), 0.1);
        assertEquals(Math.log(0.5) + 3 * Math.log(1e-300), found.logLikelihood(), 0.2);
    }

    private static Lds level(double mean) {
        return new Lds(ZERO, ZERO, ZERO, ONE, new double[1], ZERO, new double[1], new double[] {mean});
    }

    private static Hmm emitter(double mean) {
        return new Hmm(new double[] {1}, ONE, new Gaussian(Matrices.of(1, 1, mean), new DMatrixRMaj[] {ONE}));
    }
}
