package trellis.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import trellis.api.Trellis;
import trellis.hmm.Hmm;
import trellis.math.InvalidInput;

class ConstantsTest {
    private static final Map<String, Object> COUNTS = Map.of("kind", "poisson", "rates", column(1, 5));

    @Test
    void everyFamilyTakesExpressions() {
        assertSameModel(COUNTS, Map.of("kind", "poisson", "rates", column("4*σ", "20 × sigma")));
        for (String kind : List.of("categorical", "bernoulli")) {
            assertSameModel(
                    Map.of("kind", kind, "probabilities", new Object[][] {{0.25, 0.75}, {0.5, 0.5}}),
                    Map.of("kind", kind, "probabilities", new Object[][] {{"σ", "1 − σ"}, {"1/2", 0.5}}));
        }
        assertSameModel(gaussian(0.0625), gaussian("σ²"));
        assertSameModel(mixture(0.25), mixture("sigma"));
    }

    @Test
    void aMistakeNamesItsCellAndCause() {
        assertRefused(
                "model.transition[0][1] uses the unknown name \"stai\": did you mean \"stay\"?",
                hmm(Map.of("stay", 0.9), "1 - stai", COUNTS));
        assertRefused(
                "model.transition[0][1] must be a finite number, but \"sqrt(-stay)\" gives NaN when stay = 0.9",
                hmm(Map.of("stay", 0.9), "sqrt(-stay)", COUNTS));
        assertRefused("model.transition[0] must sum to 1, but sums to 1.8", hmm(Map.of("stay", 0.9), "stay", COUNTS));
        assertRefused(
                "model.emission.covariances[1][0][0] is a variance",
                hmm(Map.of("stay", 0.9), "1 - stay", gaussian("-stay")));
    }

    @Test
    void constantsAreChecked() {
        assertRefused("model.constants cannot be called “exp”", hmm(Map.of("exp", 1), 0, COUNTS));
        assertRefused("model.constants cannot be called “2x”", hmm(Map.of("2x", 1), 0, COUNTS));
        assertRefused("repeats the name", hmm(Map.of("phi", 1, "φ", 2), 0, COUNTS));
        assertRefused(
                "model.constants.stay must be at most 1, but is 2",
                hmm(Map.of("stay", Map.of("value", 2, "max", 1)), 0, COUNTS));
        assertRefused(
                "model.constants.stay.max must be above its min, 1",
                hmm(Map.of("stay", Map.of("value", 1, "min", 1, "max", 0)), 0, COUNTS));
        Map<String, Object> many = new HashMap<>();
        for (int i = 0; i <= Constants.MOST; i++) {
            many.put("c" + i, i);
        }
        assertRefused("model.constants must be at most 64", hmm(many, 0, COUNTS));
    }

    @Test
    void whatOnlyRoundingKeepsFromZeroIsZero() {
        Scope scope = Constants.NONE.scope();
        for (String zero : List.of("1 - 0.9 - 0.1", "(1 - 0.9999 - 0.0001)/3", "1 - 0.7 - 0.3", "-0")) {
            assertEquals(0.0, field(zero).evaluatedBy(scope).number(), zero);
        }
        assertEquals(-1e-300, field("1e-300 - 2e-300").evaluatedBy(scope).number());
    }

    @Test
    void aModelIsBuiltAgainWithOtherValues() {
        Field file = field(hmm(Map.of("stay", Map.of("value", "9/10", "min", 0)), "1 - stay", COUNTS));
        Constants constants = Constants.read(file);
        Scope scope = constants.scope().plus(List.of("n"));
        scope.set(0, 0.75);
        Hmm rebuilt = HmmFormat.read(file.evaluatedBy(scope));
        assertArrayEquals(new double[] {0.75, 0.25, 0.5, 0.5}, rebuilt.transition().data);
        assertTrue(scope.isUsed(0));
        assertFalse(scope.isUsed(1));

        Field saved = field(constants.with(0, 0.75).writeInto(file));
        assertArrayEquals(rebuilt.transition().data, HmmFormat.HMM.read(saved).transition().data);
        assertEquals(
                List.of(new Constant("stay", 0.75, 0, Double.POSITIVE_INFINITY)),
                Constants.read(saved).all());
        assertThrows(InvalidInput.class, () -> scope.plus(List.of("stay")));
    }

    @Test
    void aFitByEmGivesAFileOfNumbers() {
        Map<String, Object> start = hmm(Map.of("stay", 0.9), "1 - stay", COUNTS);
        Object[] sequences = {column(0, 1, 7, 6, 5, 1)};
        Object fitted = Trellis.run("hmm.fit", Map.of("model", start, "sequences", sequences, "iterations", 2))
                .get("model");
        assertEquals(2, HmmFormat.HMM.read(field(fitted)).states());
        assertEquals(Constants.NONE, Constants.read(field(fitted)));
    }

    private static void assertSameModel(Map<String, Object> numbers, Map<String, Object> expressions) {
        Map<String, Object> constants = Map.of("stay", 0.5, "sigma", 0.25);
        assertArrayEquals(sample(hmm(constants, 0.5, numbers)), sample(hmm(constants, "1 - stay", expressions)));
    }

    private static double[] sample(Map<String, Object> file) {
        return HmmFormat.HMM.read(field(file)).sample(50, field(1).rng()).observations().data;
    }

    private static void assertRefused(String expected, Map<String, Object> file) {
        String message = String.valueOf(assertThrows(InvalidInput.class, () -> HmmFormat.HMM.read(field(file)))
                .getMessage());
        assertTrue(message.contains(expected), message);
    }

    private static Map<String, Object> hmm(Map<String, ?> constants, Object leave, Map<String, Object> emission) {
        Object[][] transition = {{"stay", leave}, {"1/2", 0.5}};
        return Map.of(
                "kind", "hmm",
                "constants", constants,
                "initial", List.of("1/2", 0.5),
                "transition", transition,
                "emission", emission);
    }

    private static Map<String, Object> gaussian(Object variance) {
        return Map.of("kind", "gaussian", "means", column(0, 1), "covariances", List.of(column(1), column(variance)));
    }

    private static Map<String, Object> mixture(Object number) {
        List<Object[][]> covariances = List.of(column(1), column(number));
        return Map.of(
                "kind",
                "gaussianMixture",
                "weights",
                new Object[][] {{number, 0.75}, {0.5, 0.5}},
                "means",
                List.of(column(number, 1), column(2, 3)),
                "covariances",
                List.of(covariances, covariances));
    }

    private static Object[][] column(Object... cells) {
        Object[][] rows = new Object[cells.length][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = new Object[] {cells[i]};
        }
        return rows;
    }

    private static Field field(Object value) {
        return new Field(JavaTree.of(value), "model");
    }
}
