package trellis.api;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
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

    /** Refusing everything would also give no NaN, so a model that differs only slightly must be accepted. */
    @ParameterizedTest
    @MethodSource("callsWithModels")
    void aSoundModelIsAcceptedEvenWithRoundingInIt(Call sound) {
        for (Call call :
                List.of(sound, sound.with("model", rounded(sound.input().get("model"))))) {
            JsonNode result = call.run();
            assertFalse(result.has("refused") || result.isEmpty(), result::toString);
        }
    }

    /** Accepting everything might too, so damage that no model allows must be refused, at the field that has it. */
    @ParameterizedTest
    @MethodSource("callsWithModels")
    void aFieldOfTheWrongShapeIsRefusedByItsName(Call sound) {
        JsonNode model = sound.input().get("model");
        for (String field : Trees.keys(model)) {
            ObjectNode damaged = model.deepCopy();
            damaged.putArray(field).add(true);
            JsonNode result = sound.with("model", damaged).run();
            assertTrue(result.path("field").asText().startsWith("model." + field), field + ": " + result);
        }
    }

    @Test
    void theDamageLeavesSomeModelsSoundAndOthersNot() {
        int[] counts = new int[2];
        for (Call sound : callsWithModels()) {
            Mutants.check(sound.name(), 2, mutants -> {
                JsonNode model = mutants.model(sound.input().get("model"));
                if (!model.equals(sound.input().get("model"))) {
                    counts[sound.with("model", model).run().has("refused") ? 1 : 0]++;
                }
            });
        }
        assertTrue(
                Math.min(counts[0], counts[1]) > (counts[0] + counts[1]) / 20,
                counts[0] + " accepted, " + counts[1] + " refused");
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
                boolean explained = output.equals("standardErrors")
                        && !result.get("warnings").isEmpty();
                assertFalse(
                        holds(result, output, "NaN") && !holds(usual, output, "NaN") && !explained,
                        sound + " gives NaN in " + output);
                // The logarithm of a probability may be that of zero.
                boolean logarithm = output.matches("log.*|.*Log.*|.*[bB]ounds?");
                assertFalse(
                        holds(result, output, "Infinity") || (!logarithm && holds(result, output, "-Infinity")),
                        sound + " gives an infinity in " + output);
            }
        });
    }

    /** A copy in which every number that is not whole is a part in 10¹² smaller. */
    private static JsonNode rounded(JsonNode node) {
        JsonNode copy = node.deepCopy();
        if (copy instanceof ObjectNode members) {
            Trees.keys(node).forEach(key -> members.set(key, rounded(node.get(key))));
        } else if (copy instanceof ArrayNode items) {
            IntStream.range(0, node.size()).forEach(i -> items.set(i, rounded(node.get(i))));
        } else if (node.isNumber() && node.asDouble() % 1 != 0) {
            return DoubleNode.valueOf(node.asDouble() * (1 - 1e-12));
        }
        return copy;
    }

    private static boolean holds(JsonNode result, String output, String number) {
        return result.path(output).toString().contains('"' + number + '"');
    }
}
