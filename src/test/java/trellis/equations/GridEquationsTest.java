package trellis.equations;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.lds.GaussianSeries;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.nonlinear.GridFilter;
import trellis.particle.ParticleEstimates;
import trellis.particle.ParticleFilter;
import trellis.particle.ParticleSettings;

class GridEquationsTest {
    /** The grid uses a law's density where the particles use its sampler. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            z ~ laplace(0, 0.5)  | z ~ laplace(z, 0.3)                | x ~ normal(z, 0.5)                          | -9  | 9
            z ~ uniform(-1, 1)   | z ~ uniform(z/2 - 1, z/2 + 1)      | x ~ laplace(z, 0.5); y ~ bernoulli(0.5 + z/5) | -2  | 2
            z ~ student(2, 0, 1) | z ~ student(1, z/2, 0.3)           | x ~ normal(z, 1)                            | -25 | 25
            z ~ uniform(1, 2)    | z ~ normal(1 + z/2, z/20)          | x ~ normal(log(z), 0.1)                     | 0   | 4
            z ~ uniform(0, 1)    | z = 2.5*z*(1 - z)                  | x ~ normal(z, 0.2)                          | 0   | 1
            z = 1                | z ~ normal(sin(z) + n/9, 0.5)      | x ~ angle(z, 0.7)                           | -4  | 6
            z ~ poisson(3)       | z ~ poisson(1 + z/2)               | x ~ student(4, z, 1)                        | 0   | 30
            z ~ bernoulli(0.5)   | z ~ bernoulli(0.1 + 0.7*z)         | x ~ poisson(1 + 3*z)                        | 0   | 1
            z ~ normal(0, 1)     | z ~ normal(z/2, max(0, n - 3) / 9) | x ~ uniform(z - 2, z + 2)                   | -6  | 6
            """)
    void agreesWithManyParticles(String initial, String transition, String observation, double from, double to) {
        EquationModel model = Typed.model(initial, transition, observation);
        DMatrixRMaj data = model.sample(6, new Rng(3)).observations();
        data.data[data.data.length - 1] = data.numCols > 1 ? Double.NaN : data.data[data.data.length - 1];
        GridFilter grid = new GridFilter(model.onGrid(), from, to, 501);
        GaussianSeries found = grid.run(data);
        ParticleEstimates particles = new ParticleFilter(model, data, new ParticleSettings(100_000), new Rng(1)).run();
        assertEquals(particles.logLikelihood(), grid.logLikelihood(), 0.04);
        for (int n = 0; n < 6; n++) {
            assertEquals(
                    particles.filteredMeans().get(n), found.mean(n)[0], 1e-9 + 0.04 * Math.sqrt(found.variance(n, 0)));
        }
        assertEquals(1, Vectors.sum(grid.densities()) * (to - from) / 500, 1e-9);
    }

    @Test
    void aMoveWithNoNoiseBlursNothing() {
        GridFilter grid = new GridFilter(
                Typed.model("z ~ normal(0, 1)", "z = z/2 + 1", "x ~ normal(z, 1)")
                        .onGrid(),
                -8,
                8,
                101);
        // The readings are z₁, z₁/2 + 1 and z₁/4 + 3/2, so the precision of z₁ ends as 1 + 1 + 1/4 + 1/16.
        grid.run(Matrices.of(3, 1, 1, 2, 1));
        double precision = 2.3125;
        assertEquals((1 + 0.5 - 0.125) / precision / 4 + 1.5, grid.mean()[0], 1e-12);
        assertEquals(1 / precision / 16, grid.covariance().get(0), 1e-12);
    }

    @Test
    void aBernoulliStateIsTheUmbrellaWorld() {
        EquationModel model = Typed.model(
                "rain ~ bernoulli(1/2)", "rain ~ bernoulli(0.3 + 0.4*rain)", "u ~ bernoulli(0.2 + 0.7*rain)");
        GaussianSeries found = new GridFilter(model.onGrid(), -2, 3, 40).run(Matrices.of(2, 1, 1, 1));
        assertArrayEquals(new double[] {0.8182, 0.8834}, found.means().data, 5e-5);
    }

    @Test
    void aKinkCostsLittleAccuracy() {
        GridFilter grid = new GridFilter(
                Typed.model("z ~ laplace(0.013, 0.4)", "z ~ laplace(z, 0.3)", "x ~ normal(z, 1)")
                        .onGrid(),
                -9,
                9,
                601);
        grid.run(Matrices.of(3, 1, Double.NaN, Double.NaN, Double.NaN));
        assertEquals(0.013, grid.mean()[0], 1e-5);
        assertEquals(2 * (0.16 + 0.09 + 0.09), grid.covariance().get(0), 1e-5);
    }

    @Test
    void heavyTailsAreRefusedWhereWhatTheGridLosesMatters() {
        EquationModel model = Typed.model("z ~ student(1, 0, 1)", "z = z", "x ~ normal(z, 1)");
        for (double reading : new double[] {Double.NaN, 9}) {
            GridFilter grid = new GridFilter(model.onGrid(), -10, 10, 201);
            assertEquals(
                    "grid",
                    assertThrows(InvalidInput.class, () -> grid.run(Matrices.of(1, 1, reading)))
                            .field());
        }
    }
}
