package trellis.particle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.equations.Equations;
import trellis.lds.GaussianSeries;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.lds.Output;
import trellis.lds.Posterior;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.NonlinearModel;

/** Against the Kalman smoother, on a cart whose position may move with no noise. */
class ParticleSmootherTest {
    private static final int STEPS = 8;

    @ParameterizedTest
    @CsvSource({
        "bootstrap, 0.5, 1",
        "bootstrap, 0.5, 0.3",
        "optimal, 0.5, 1",
        "typed, 0.5, 1",
        "bootstrap, 0, 1",
        "typed, 0, 0.5"
    })
    void pathsHaveTheExactMeansAndVariances(String form, double slip, double threshold) {
        DMatrixRMaj data = data(slip);
        Posterior exact = Kalman.infer(cart(slip), data, Output.values());
        ParticleSettings settings = new ParticleSettings(20_000, Resampling.SYSTEMATIC, threshold);
        GaussianSeries found =
                smooth(model(form, slip), data, settings, 1500, 1).smoothed();
        for (int i = 0; i < 2 * STEPS; i++) {
            double variance = exact.smoothed().variance(i / 2, i % 2);
            assertEquals(exact.smoothed().means().data[i], found.means().data[i], 0.12 * Math.sqrt(variance));
            assertEquals(variance, found.variance(i / 2, i % 2), 0.16 * variance);
        }
    }

    @Test
    void fewParticlesAreAllComparedAndRightOnAverage() {
        DMatrixRMaj data = data(0.5);
        GaussianSeries exact = Kalman.infer(cart(0.5), data, Output.values()).smoothed();
        double sum = 0;
        for (int seed = 0; seed < 60; seed++) {
            sum += smooth(model("typed", 0.5), data, new ParticleSettings(250), 30, seed)
                    .smoothed()
                    .mean(1)[1];
        }
        assertEquals(exact.mean(1)[1], sum / 60, 0.1 * Math.sqrt(exact.variance(1, 1)));
    }

    @Test
    void goingBackByDensityKeepsMoreEarlyParticlesThanAncestryDoes() {
        DMatrixRMaj data = cart(0.5).sample(80, new Rng(2)).observations();
        ParticleSettings settings = new ParticleSettings(400);
        assertTrue(smooth(model("typed", 0.5), data, settings, 100, 1).distinctParticles(0) > 40);
        assertTrue(smooth(model("typed", 0), data, settings, 100, 1).distinctParticles(0) < 10);
    }

    @Test
    void aPathObeysTheLinesWithNoNoise() {
        ParticleSmoother smoother = smooth(model("typed", 0), data(0), new ParticleSettings(500), 20, 1);
        for (int i = 0; i < 20; i++) {
            DMatrixRMaj path = smoother.path(i);
            for (int n = 1; n < STEPS; n++) {
                assertEquals(path.get(n - 1, 0) + path.get(n - 1, 1), path.get(n, 0));
            }
        }
    }

    @Test
    void theFiltersCovariancesAreKalmans() {
        DMatrixRMaj data = data(0.5);
        GaussianSeries exact = Kalman.filter(cart(0.5), data).filtered();
        ParticleFilter filter = new ParticleFilter(model("typed", 0.5), data, new ParticleSettings(50_000), new Rng(1));
        for (int n = 0; n < STEPS; n++) {
            filter.predict();
            filter.update();
            for (int i = 0; i < 4; i++) {
                assertEquals(exact.covariance(n).data[i], filter.covariance().data[i], 0.05 * exact.variance(n, 0));
            }
            filter.resample();
        }
    }

    private static Lds cart(double slip) {
        return new Lds(
                Matrices.of(2, 2, 1, 1, 0, 0.8),
                Matrices.diagonal(slip * slip, 0.25),
                Matrices.of(1, 2, 1, 0),
                Matrices.diagonal(1),
                new double[2],
                Matrices.identity(2));
    }

    private static DMatrixRMaj data(double slip) {
        DMatrixRMaj data = cart(slip).sample(STEPS, new Rng(2)).observations();
        data.data[3] = Double.NaN;
        return data;
    }

    private static Proposal model(String form, double slip) {
        return switch (form) {
            case "bootstrap" -> new Bootstrap(NonlinearModel.of(cart(slip)));
            case "optimal" -> new OptimalProposal(NonlinearModel.of(cart(slip)));
            default ->
                new Equations(
                                Map.of("slip", slip),
                                List.of(),
                                List.of("p ~ normal(0, 1)", "v ~ normal(0, 1)"),
                                List.of(slip == 0 ? "p = p + v" : "p ~ normal(p + v, slip)", "v ~ normal(0.8*v, 0.5)"),
                                List.of("x ~ normal(p, 1)"))
                        .model();
        };
    }

    private static ParticleSmoother smooth(
            Proposal model, DMatrixRMaj data, ParticleSettings settings, int paths, int seed) {
        ParticleFilter filter = new ParticleFilter(model, data, settings, new Rng(seed));
        ParticleSmoother smoother =
                new ParticleSmoother(model, data.numRows, settings.particles(), paths, new Rng(seed));
        while (!filter.finished()) {
            filter.predict();
            filter.update();
            smoother.record(filter);
            filter.resample();
        }
        return smoother.run();
    }
}
