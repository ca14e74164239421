package trellis.equations;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.distribution.IntegerDistribution;
import org.hipparchus.distribution.RealDistribution;
import org.hipparchus.distribution.continuous.LaplaceDistribution;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.distribution.continuous.UniformRealDistribution;
import org.hipparchus.distribution.discrete.BinomialDistribution;
import org.hipparchus.distribution.discrete.PoissonDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.math.Matrices;
import trellis.math.Rng;

/** Every law's density and sampler, against Hipparchus. */
class LawTest {
    private static final int DRAWS = 40_000;

    record Case(String law, DoubleUnaryOperator logDensity, DoubleUnaryOperator cumulative) {
        static Case of(String law, RealDistribution standard, double centre, double scale) {
            return new Case(
                    law,
                    x -> standard.logDensity((x - centre) / scale) - Math.log(scale),
                    x -> standard.cumulativeProbability((x - centre) / scale));
        }

        static Case of(String law, IntegerDistribution counts) {
            return new Case(law, x -> counts.logProbability((int) x), x -> counts.cumulativeProbability((int) x));
        }

        @Override
        public String toString() {
            return law;
        }
    }

    static List<Case> cases() {
        return List.of(
                Case.of("normal(2, 0.3)", new NormalDistribution(), 2, 0.3),
                Case.of("angle(-0.5, 0.2)", new NormalDistribution(), -0.5, 0.2),
                Case.of("student(0.7, 1, 2)", new TDistribution(0.7), 1, 2),
                Case.of("student(3, -4, 0.1)", new TDistribution(3), -4, 0.1),
                Case.of("student(45, 0, 1)", new TDistribution(45), 0, 1),
                Case.of("student(1e15, 3, 2)", new NormalDistribution(), 3, 2),
                Case.of("laplace(-1, 4)", new LaplaceDistribution(0, 1), -1, 4),
                Case.of("uniform(2, 7)", new UniformRealDistribution(), 2, 5),
                Case.of("poisson(0.2)", new PoissonDistribution(0.2)),
                Case.of("poisson(37)", new PoissonDistribution(37)),
                Case.of("poisson(5000)", new PoissonDistribution(5000)),
                Case.of("bernoulli(0.3)", new BinomialDistribution(1, 0.3)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void drawsFollowTheDistributionAndScoreItsDensity(Case law) {
        EquationModel model = Typed.model("z = 0", "z = z", "x ~ " + law.law());
        double[] draws = model.sample(DRAWS, new Rng(5)).observations().data;
        for (int i = 0; i < 50; i++) {
            assertEquals(law.logDensity().applyAsDouble(draws[i]), scores(model, draws[i], 0)[0], 1e-10);
        }
        Arrays.sort(draws);
        for (int i = 0; i < DRAWS - 1; i++) {
            if (draws[i] < draws[i + 1] && (i % 50 == 0 || draws[i] % 1 == 0)) {
                // Kolmogorov's bound, at one chance in a thousand.
                assertEquals(law.cumulative().applyAsDouble(draws[i]), (i + 1.0) / DRAWS, 1.95 / Math.sqrt(DRAWS));
            }
        }
    }

    @Test
    void everyArgumentMayDifferFromParticleToParticle() {
        double[] z = new double[700];
        Arrays.setAll(z, i -> 0.5 + Math.floor(i / 3.0) * 0.1);
        double[] normal = scores(Typed.model("z = 0", "z = z", "x ~ normal(1/z, z)"), 2, z);
        double[] student = scores(Typed.model("z = 0", "z = z", "x ~ student(2*z, -z, z^2)"), 2, z);
        for (int i = 0; i < z.length; i++) {
            assertEquals(new NormalDistribution(1 / z[i], z[i]).logDensity(2), normal[i], 1e-12);
            double scale = z[i] * z[i];
            assertEquals(
                    new TDistribution(2 * z[i]).logDensity((2 + z[i]) / scale) - Math.log(scale), student[i], 1e-11);
        }
    }

    @Test
    void anAngleIsReadTheShortWayRound() {
        EquationModel model = Typed.model("z = 3.1", "z = z", "x ~ angle(z, 0.1)");
        assertEquals(
                new NormalDistribution(3.1, 0.1).logDensity(2 * Math.PI - 3.1), scores(model, -3.1, 3.1)[0], 1e-12);
        double[] draws = model.sample(200, new Rng(1)).observations().data;
        assertTrue(Arrays.stream(draws).allMatch(x -> Math.abs(x) <= Math.PI && Math.abs(x) > 2.5));
        assertTrue(Arrays.stream(draws).anyMatch(x -> x < 0));
    }

    @Test
    void whatALawCannotGiveHasDensityZero() {
        double never = Double.NEGATIVE_INFINITY;
        assertEquals(never, scores(Typed.model("z = 0", "z = z", "x ~ uniform(z, 1)"), 2, 0)[0]);
        assertEquals(never, scores(Typed.model("z = 0", "z = z", "x ~ bernoulli(z)"), 0, 1)[0]);
        assertEquals(never, scores(Typed.model("z = 0", "z = z", "x ~ normal(log(z), 1)"), 0, 0)[0]);
        EquationModel counts = Typed.model("z = 0", "z = z", "x ~ poisson(z)");
        assertEquals(never, scores(counts, 300, 0)[0]);
        assertEquals(0, scores(counts, 0, 0)[0], 0);
    }

    private static double[] scores(EquationModel model, double x, double... states) {
        double[] scores = new double[states.length];
        DMatrixRMaj particles = Matrices.of(states.length, 1, states);
        model.score(0, new double[] {x}, particles, scores);
        return scores;
    }
}
