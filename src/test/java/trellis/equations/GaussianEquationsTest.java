package trellis.equations;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trellis.expression.MathFunction;
import trellis.lds.GaussianSeries;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.Curve;
import trellis.nonlinear.GaussianFilter;
import trellis.nonlinear.GaussianModel;
import trellis.nonlinear.Growth;
import trellis.nonlinear.Linearisation;
import trellis.nonlinear.NonlinearModel;
import trellis.nonlinear.RangeBearing;

/** The extended and unscented filters on typed models, against models whose slopes were worked out by hand. */
class GaussianEquationsTest {
    @ParameterizedTest
    @EnumSource
    void everySlopeMatchesACentralDifference(MathFunction function) {
        String a = "(0.2 + p*q)";
        String b = "(1.5*q - p/3)";
        String call = function.spelling().length() == 1
                ? (function.arity() == 2 ? a : "") + function.spelling() + b
                : function.spelling() + "(" + a + (function.arity() == 2 ? ", " + b : "") + ")";
        Curve curve = Typed.model("p = 0; q = 0", "h = " + call + "; q = h^2 + (-p)^3; p = h", "x ~ normal(p, 1)")
                .gaussian()
                .transitionAt(1)
                .curve();
        Random random = new Random(3);
        for (int trial = 0; trial < 20; trial++) {
            double[] point = {0.1 + 0.8 * random.nextDouble(), 0.3 + random.nextDouble()};
            DMatrixRMaj slopes = curve.jacobian(1, point);
            for (int input = 0; input < 2; input++) {
                double[] above = point.clone();
                double[] below = point.clone();
                above[input] += 1e-6;
                below[input] -= 1e-6;
                for (int output = 0; output < 2; output++) {
                    double slope = (curve.at(1, above)[output] - curve.at(1, below)[output]) / 2e-6;
                    assertEquals(slope, slopes.get(output, input), 1e-7 * (1 + Math.abs(slope)));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void theGrowthModelIsTheBuiltInOne(Linearisation method) {
        DMatrixRMaj data = Growth.model().sample(12, new Rng(2)).observations();
        assertAlike(Growth.model(), EquationModelTest.GROWTH.gaussian(), method, data);
    }

    @ParameterizedTest
    @EnumSource
    void linearLinesKeepTheirOffsetsAcrossAGapInAnUnstableSystem(Linearisation method) {
        DMatrixRMaj data = new DMatrixRMaj(72, 1);
        data.fill(Double.NaN);
        data.set(0, 1.3);
        data.set(71, 5.3);
        GaussianModel model = Typed.model(
                        "z ~ normal(0, 1)", "w ~ normal(0, 1); z = 2*z + w - 1/n", "x ~ normal(z/2 + 100, 1)")
                .gaussian();
        GaussianSeries beliefs = new GaussianFilter(model, method).run(data);
        assertEquals(2 * (5.3 - 100), beliefs.mean(71)[0], 1e-9);
        assertEquals(4, beliefs.covariance(71).get(0), 1e-9);
    }

    @ParameterizedTest
    @EnumSource
    void aTrackMayCrossTheHalfTurnWithEntriesMissing(Linearisation method) {
        NonlinearModel builtIn = new NonlinearModel(
                RangeBearing.constantVelocity(0.5),
                Matrices.diagonal(0, 0, 0.01, 0.01),
                new RangeBearing(0, 0),
                Matrices.diagonal(0.25, 0.0025),
                new double[] {-10, 3, 0, -0.6},
                Matrices.diagonal(1, 1, 0.04, 0.04));
        EquationModel typed = Typed.model(
                "x ~ normal(-10, 1); y ~ normal(3, 1); u ~ normal(0, 0.2); v ~ normal(-0.6, 0.2)",
                "v ~ normal(v, 0.1); u ~ normal(u, 0.1); x = x + u/2; y = y + v/2",
                "r = sqrt(x² + y²); range ~ normal(r, 0.5); bearing ~ angle(atan2(y, x), 0.05)");
        DMatrixRMaj data = typed.sample(30, new Rng(4)).observations();
        assertEquals(-1, Math.signum(data.get(0, 1) * data.get(29, 1)));
        for (int i : new int[] {3, 8, 20, 21, 41}) {
            data.data[i] = Double.NaN;
        }
        assertAlike(builtIn, typed.gaussian(), method, data);
    }

    @ParameterizedTest
    @EnumSource
    void sharedDrawsGiveCorrelatedNoise(Linearisation method) {
        Lds cart = new Lds(
                Matrices.of(2, 2, 1, 1, 0, 1),
                Matrices.of(2, 2, 0.04, 0.08, 0.08, 0.16),
                Matrices.of(1, 2, 1, 0),
                Matrices.diagonal(1),
                new double[] {1, 0.5},
                Matrices.of(2, 2, 4, 2, 2, 2));
        EquationModel typed = Typed.model(
                "p ~ normal(1, 2); v ~ normal(p/2, 1)",
                "a ~ normal(0, 0.4); p = p + v + a/2; v = v + a",
                "x ~ normal(p, 1)");
        DMatrixRMaj data = typed.sample(20, new Rng(1)).observations();
        GaussianSeries found = new GaussianFilter(typed.gaussian(), method).run(data);
        GaussianSeries exact = Kalman.filter(cart, data).filtered();
        assertArrayEquals(exact.means().data, found.means().data, 1e-10);
        assertArrayEquals(exact.covariances().data, found.covariances().data, 1e-10);
    }

    @ParameterizedTest
    @EnumSource
    void rowNOfTheInputsBelongsToStepN(Linearisation method) {
        double[] data = {0.4, Double.NaN, 2.5, 1.1};
        DMatrixRMaj inputs = Matrices.of(4, 2, Double.NaN, 0.5, 1, Double.NaN, -2, 0.7, 0.3, 2);
        EquationModel typed = Typed.equations(
                        List.of("u", "s"), "z ~ normal(n, 1)", "z ~ normal(z + u, 1/n)", "x ~ normal(n*z, s)")
                .given(inputs);
        GaussianSeries found = new GaussianFilter(typed.gaussian(), method).run(Matrices.of(4, 1, data));
        double mean = 1;
        double variance = 1;
        for (int n = 1; n <= 4; n++) {
            mean += n > 1 ? inputs.get(n - 1, 0) : 0;
            variance += n > 1 ? 1.0 / n / n : 0;
            if (!Double.isNaN(data[n - 1])) {
                double gain = variance * n / (n * n * variance + Math.pow(inputs.get(n - 1, 1), 2));
                mean += gain * (data[n - 1] - n * mean);
                variance *= 1 - gain * n;
            }
            assertEquals(mean, found.mean(n - 1)[0], 1e-12);
            assertEquals(variance, found.variance(n - 1, 0), 1e-12);
        }
    }

    private static void assertAlike(
            GaussianModel builtIn, GaussianModel typed, Linearisation method, DMatrixRMaj data) {
        GaussianFilter expected = new GaussianFilter(builtIn, method);
        GaussianFilter found = new GaussianFilter(typed, method);
        assertArrayEquals(expected.run(data).means().data, found.run(data).means().data, 1e-8);
        assertArrayEquals(expected.covariance().data, found.covariance().data, 1e-8);
        assertEquals(expected.logLikelihood(), found.logLikelihood(), 1e-7);
    }
}
