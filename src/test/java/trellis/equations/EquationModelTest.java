package trellis.equations;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.expression.ParsedExpression;
import trellis.lds.Lds;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.Growth;
import trellis.particle.Bootstrap;
import trellis.particle.ParticleEstimates;
import trellis.particle.ParticleFilter;
import trellis.particle.ParticleSettings;
import trellis.particle.Proposal;

class EquationModelTest {
    static final EquationModel GROWTH = Typed.model(
            "z ~ normal(0, sqrt(5))",
            "z ~ normal(z/2 + 25*z/(1 + z^2) + 8*cos(1.2*(n - 1)), sqrt(10))",
            "x ~ normal(z^2/20, 1)");

    private static final DMatrixRMaj DATA = Growth.model().sample(8, new Rng(2)).observations();

    @Test
    void theGrowthModelDrawsWhatTheBuiltInOneDoes() {
        assertArrayEquals(DATA.data, GROWTH.sample(8, new Rng(2)).observations().data, 1e-9);
        ParticleEstimates builtIn = filter(new Bootstrap(Growth.model()));
        assertArrayEquals(builtIn.filteredMeans().data, filter(GROWTH).filteredMeans().data, 1e-7);
        assertEquals(builtIn.logLikelihood(), filter(GROWTH).logLikelihood(), 1e-7);
    }

    @Test
    void aStateOnTheRightIsItsPreviousValueAndAHelperItsOwn() {
        Lds.Sample sample = Typed.model(
                        "b = 1; a = b - n", "a = b; sum = a + b; b = sum", "twice = 2*b; x ~ normal(twice + n/10, 0)")
                .sample(5, new Rng(1));
        assertArrayEquals(new double[] {1, 0, 1, 1, 2, 1, 3, 2, 5, 3}, sample.states().data);
        assertArrayEquals(new double[] {2.1, 2.2, 4.3, 6.4, 10.5}, sample.observations().data, 1e-14);
    }

    @Test
    void theLinesNameTheStatesAndColumnsInEitherSpelling() {
        Equations equations = Typed.equations(
                List.of(), "theta = 0; v = 0", "v = θ; θ = v", "h = 1; b ~ poisson(h); v ~ normal(v, 1)");
        assertEquals(List.of("theta", "v"), equations.states());
        assertEquals(List.of("b", "v"), equations.columns());
    }

    @Test
    void aMissingInputIsNamedWhereALineNeedsIt() {
        EquationModel model = Typed.equations(List.of("u"), "z = 0", "z = z + u", "x ~ normal(z, 1)")
                .given(Matrices.of(3, 1, Double.NaN, 1, Double.NaN));
        assertEquals(
                "inputs[2][0]",
                assertThrows(InvalidInput.class, () -> model.sample(3, new Rng(1)))
                        .field());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a + b",
                "a - b",
                "a*b",
                "a/b",
                "a^b",
                "a^2",
                "-a",
                "a + 3",
                "3 + a",
                "a - 3",
                "3 - a",
                "0*a",
                "a*3",
                "a/2",
                "a/49",
                "49/a",
                "2^a",
                "min(a, n)",
                "atan2(0*a, b)"
            })
    void aBlockGivesTheBitsOfOneValueAtATime(String formula) {
        DMatrixRMaj before = new DMatrixRMaj(300, 2);
        Rng rng = new Rng(1);
        Arrays.setAll(before.data, i -> i % 2 == 0 ? rng.gaussian() : rng.nextInt(2) * 5 - 2);
        DMatrixRMaj after = new DMatrixRMaj(300, 2);
        Typed.model("a = 0; b = 0", "a = " + formula + "; b = b", "x ~ normal(a, 1)")
                .move(0, before, after, rng);
        ParsedExpression expression = ParsedExpression.parse(formula);
        for (int i = 0; i < 300; i++) {
            Map<String, Double> values = Map.of("a", before.get(i, 0), "b", before.get(i, 1), "n", 1.0);
            assertEquals(expression.evaluate(values::get), after.get(i, 0));
        }
    }

    @Test
    void threadsMayShareAModel() {
        double alone = filter(GROWTH).logLikelihood();
        IntStream.range(0, 32)
                .parallel()
                .forEach(i -> assertEquals(alone, filter(GROWTH).logLikelihood()));
    }

    private static ParticleEstimates filter(Proposal model) {
        return new ParticleFilter(model, DATA, new ParticleSettings(1000), new Rng(3)).run();
    }
}
