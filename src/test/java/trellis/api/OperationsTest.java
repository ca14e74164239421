package trellis.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.testing.Call;
import trellis.testing.Manual;
import trellis.testing.Trees;

/** What holds for every operation. */
class OperationsTest {
    @ParameterizedTest
    @MethodSource("trellis.testing.Call#references")
    void meetsTheReference(Call call) {
        Trees.assertWithin(call.name(), call.json().get("expected"), call.json().get("tolerance"), call.run());
    }

    @ParameterizedTest
    @MethodSource("trellis.testing.Call#refusals")
    void refusesBadInputByName(Call call) {
        JsonNode outcome = call.run();
        String message = outcome.path("refused").asText();
        assertTrue(message.contains(call.json().get("says").asText()), outcome::toString);
        assertEquals(call.json().get("field"), outcome.get("field"), message);
    }

    @Test
    void everyOperationHasAnExampleAManualEntryAndTypes() throws IOException {
        List<String> exemplified = Call.examples().stream().map(Call::op).toList();
        String manual = Manual.text();
        String types = Files.readString(Path.of("src", "main", "npm", "trellis-api.d.ts"));
        for (Operation operation : Operations.all()) {
            assertTrue(types.contains('"' + operation.name() + '"'), operation.name() + " is not in trellis-api.d.ts");
            assertTrue(exemplified.contains(operation.name()), operation.name() + " has no example");
            assertTrue(manual.contains("`" + operation.name() + "`"), operation.name() + " is not in the manual");
        }
    }

    @ParameterizedTest
    @MethodSource("trellis.testing.Call#examples")
    void aResultAskedForAloneIsTheSame(Call call) {
        JsonNode everything = call.with("outputs", offered(call)).run();
        assertFalse(everything.has("refused"), everything::toString);
        for (String output : Trees.keys(everything)) {
            JsonNode alone = call.with("outputs", List.of(output)).run();
            assertEquals(List.of(output), Trees.keys(alone));
            Trees.assertIdentical(output, everything.get(output), alone.get(output));
        }
    }

    @ParameterizedTest
    @MethodSource("trellis.testing.Call#examples")
    void theFlatFormHoldsTheSameNumbers(Call example) {
        Call call = example.with("outputs", offered(example));
        JsonNode nested = call.with("flat", false).run();
        JsonNode observations = call.input().path("observations");
        if (observations.path(0).isArray()) {
            int columns = observations.get(0).size();
            call = call.with(
                    "observations",
                    Map.of("rows", observations.size(), "columns", columns, "data", leaves(observations)));
        }
        JsonNode flat = call.with("flat", true).run();
        assertEquals(Trees.keys(nested), Trees.keys(flat));
        for (String output : Trees.keys(nested)) {
            JsonNode value = flat.get(output);
            if (value.has("data")) {
                assertEquals(nested.get(output).size(), value.get("rows").asInt(), output);
                assertEquals(
                        value.get("data").size(),
                        value.get("rows").asInt() * value.get("columns").asInt());
                Trees.assertIdentical(output, leaves(nested.get(output)), value.get("data"));
            } else {
                Trees.assertIdentical(output, nested.get(output), value);
            }
        }
    }

    @Test
    void aFittedModelIsReadBackUnchanged() {
        for (Call call : Call.references()) {
            if (call.input().has("iterations")) {
                JsonNode fitted = call.with("iterations", 1).run().get("model");
                JsonNode again =
                        call.with("model", fitted).with("iterations", 0).run();
                Trees.assertIdentical(call.name(), fitted, again.path("model"));
            }
        }
    }

    private static List<String> offered(Call call) {
        Operation operation = Operations.all().stream()
                .filter(candidate -> candidate.name().equals(call.op()))
                .findFirst()
                .orElseThrow();
        return Operation.joined(operation.outputs(), operation.extras());
    }

    private static ArrayNode leaves(JsonNode tree) {
        ArrayNode leaves = Call.JSON.createArrayNode();
        if (!tree.isArray()) {
            return leaves.add(tree);
        }
        tree.forEach(branch -> leaves.addAll(leaves(branch)));
        return leaves;
    }
}
