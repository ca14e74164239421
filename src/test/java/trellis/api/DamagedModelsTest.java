package trellis.api;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.testing.Call;
import trellis.testing.Mutants;
import trellis.testing.Trees;

class DamagedModelsTest {
    static List<Call> callsWithModels() {
        return Call.examples().stream()
                .filter(call -> call.input().has("model"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("callsWithModels")
    void eachGivesNumbersOrIsRefusedByName(Call sound) {
        JsonNode usual = sound.run();
        Mutants.check(sound.name(), 10, mutants -> {
            JsonNode result = sound.with(
                            "model", mutants.note(mutants.model(sound.input().get("model"))))
                    .run();
            if (result.has("refused")) {
                String message = result.get("refused").asText();
                assertTrue(message.contains(" ") && !message.contains("NaN"), message);
                return;
            }
            for (String output : Trees.keys(result)) {
                assertFalse(
                        holds(result, output, "NaN") && !holds(usual, output, "NaN"),
                        sound + " gives NaN in " + output);
                // The logarithm of a probability may be that of zero.
                boolean logarithm = output.matches("log.*|.*Log.*|.*[bB]ounds?");
                assertFalse(
                        holds(result, output, "Infinity") || (!logarithm && holds(result, output, "-Infinity")),
                        sound + " gives an infinity in " + output);
            }
        });
    }

    private static boolean holds(JsonNode result, String output, String number) {
        return result.path(output).toString().contains('"' + number + '"');
    }
}
