package trellis.expression;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.math.InvalidInput;

class ExpressionParserTest {
    private static final List<String> NAMES = List.of("x", "phi", "σ_v");

    private static double value(String text, double x) {
        double[] values = {x, 0.5, 4};
        return ParsedExpression.parse(text).evaluate(name -> values[Identifiers.indexOf(NAMES, name)]);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 - 2 - 3        | -4
            8 / 4 / 2        | 1
            1 + 2*3^2        | 19
            -2^2             | -4
            2^3^2            | 512
            2^-1 * 4         | 2
            (-x)^3           | -27
            x**2 − 2×x · .5  | 6
            -x² + 2⁻¹        | -8.5
            [1 + x]^{2} ÷ 8  | 2
            1e-1 * 1E+2 + 5. | 15
            ln(1) + cos(π)   | -1
            φ + ϕ + sigma_v  | 5
            max(1, x, 2) - min(5, 4, x) + floor(-0.5) | -1
            """)
    void readsWhatPeopleTypeAndPaste(String text, double expected) {
        assertEquals(expected, value(text, 3));
    }

    @Test
    void eachFunctionAgreesWithTheJdk() {
        Map<String, DoubleUnaryOperator> functions = Map.of(
                "exp(x)", Math::exp,
                "log(x)", Math::log,
                "sqrt(x)", Math::sqrt,
                "abs(x)", Math::abs,
                "sin(x)", Math::sin,
                "cos(x)", Math::cos,
                "tan(x)", Math::tan,
                "tanh(x)", Math::tanh,
                "atan2(x, -2)", x -> Math.atan2(x, -2),
                "x^1.5", x -> Math.pow(x, 1.5));
        functions.forEach((text, reference) -> {
            for (double x : new double[] {-400, -3.7, -1e-9, 1e-9, 0.3, 1.5, 40, 400}) {
                double expected = reference.applyAsDouble(x);
                assertEquals(
                        expected,
                        value(text, x),
                        Double.isNaN(expected) ? 0 : 1e-13 * Math.abs(expected),
                        text + " at " + x);
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 +          | needs a number or a name at its end
            2x           | needs a sign such as * at character 2, where it has “x”
            (1 + x]      | needs “)” at character 7
            0,5          | needs a point for its decimals
            1.2.3        | needs a finite number
            1e999        | needs a finite number
            sine(x)      | has no function “sine”
            exp x        | needs “(”
            atan2(x)     | must give atan2 two arguments, but gives it 1
            <b>          | at character 1, where it has “<”
            """)
    void aMistakeIsNamedWithItsPlace(String text, String says) {
        String message = assertThrows(InvalidInput.class, () -> ParsedExpression.parse(text))
                .getMessage();
        assertTrue(message.contains(says), message);
    }

    @Test
    void lengthAndNestingAreLimited() {
        int most = ExpressionParser.MOST_NESTING;
        assertEquals(1, value("(".repeat(most) + "1" + ")".repeat(most), 0));
        assertEquals(250, value("1+".repeat(249) + "1", 0));
        for (String text : List.of(
                "(".repeat(most + 1) + "1" + ")".repeat(most + 1),
                "-".repeat(400) + "1",
                "2^".repeat(200) + "1",
                "1+".repeat(250) + "1",
                "x".repeat(41))) {
            assertThrows(InvalidInput.class, () -> ParsedExpression.parse(text));
        }
    }

    @Test
    void aLineDefinesANameByALawOrAnExpression() {
        Statement random = Statement.parse("h ∼ Normal(phi*h, s / 2)");
        assertEquals(
                List.of("h", "normal", 2),
                List.of(random.name(), random.law(), random.arguments().size()));
        assertEquals(List.of("phi", "h"), random.arguments().get(0).names());
        assertEquals("", Statement.parse("p = p + v").law());
        for (String line : List.of("h", "h ~ 3", "h ~ normal(0, 1) + 1", "pi = 3", "exp = 1", "= 1")) {
            assertThrows(InvalidInput.class, () -> Statement.parse(line), line);
        }
    }
}
