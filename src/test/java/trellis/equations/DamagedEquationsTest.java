package trellis.equations;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.testing.Call;
import trellis.testing.Mutants;

/** Seeded changes to the words of a line give finite numbers, or a refusal that names its place. */
class DamagedEquationsTest {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\d]*|[\\d.]+|\\S");
    private static final List<String> NUMBERS =
            List.of("0", "1", "(-1)", "n", "1e-320", "1e-160", "1e160", "1e308", "(1/0)", "(0/0)");
    private static final List<String> FUNCTIONS =
            List.of("exp", "log", "sqrt", "tan", "floor", "abs", "-", "1/", "0*", "1e300*");
    private static final List<String> OTHERS = List.of(
            "",
            "+",
            "-",
            "*",
            "/",
            "^",
            "(",
            ")",
            ",",
            "~",
            "=",
            "normal",
            "angle",
            "laplace",
            "uniform",
            "poisson",
            "bernoulli",
            Mutants.MARKUP);

    static List<Call> calls() {
        return Call.examples().stream()
                .filter(call -> call.input().at("/model/kind").asText().equals("equations"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("calls")
    void eachGivesNumbersOrIsRefusedByName(Call sound) {
        int[] counts = new int[2];
        Mutants.check(sound.name(), 150, mutants -> {
            JsonNode model = sound.input().get("model").deepCopy();
            ArrayNode lines = (ArrayNode) model.get(mutants.pick(List.of("initial", "transition", "observation")));
            int at = mutants.pick(List.of(0, 1, 2, 3)) % lines.size();
            lines.set(at, mutants.note(damaged(lines.get(at).asText(), mutants)));
            JsonNode result = sound.with("model", model).run();
            counts[result.has("refused") ? 1 : 0]++;
            String text = result.toString();
            assertFalse(text.contains("NaN") || text.contains("Infinity"), text);
            assertTrue(result.path("field").asText("model").matches("(model|observations|grid|steps).*"), text);
        });
        assertTrue(
                Math.min(counts[0], counts[1]) > (counts[0] + counts[1]) / 10,
                counts[0] + " accepted, " + counts[1] + " refused");
    }

    private static String damaged(String line, Mutants mutants) {
        List<MatchResult> words = WORD.matcher(line).results().toList();
        List<MatchResult> values = words.stream()
                .skip(1)
                .filter(word -> Character.isLetterOrDigit(word.group().charAt(0)) && !line.startsWith("(", word.end()))
                .toList();
        int way = mutants.pick(List.of(0, 1, 2));
        MatchResult word = mutants.pick(way == 0 ? words : values);
        String changed = way == 0
                ? mutants.pick(OTHERS)
                : way == 1 ? mutants.pick(NUMBERS) : mutants.pick(FUNCTIONS) + "(" + word.group() + ")";
        return line.substring(0, word.start()) + changed + line.substring(word.end());
    }
}
