package trellis.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.math.Matrices;
import trellis.testing.Call;

class ModelFileTest {
    /** A model is written in plain numbers. */
    static List<Call> callsThatNeedNoConstants() {
        return callsWithModels().stream()
                .filter(call -> !call.op().equals("constants.fit"))
                .toList();
    }

    static List<Call> callsWithModels() {
        return Call.examples().stream()
                .filter(call -> call.input().has("model"))
                .toList();
    }

    @Test
    void theExamplesHoldEveryKind() {
        assertEquals(
                ModelFile.formats().stream().map(ModelFormat::kind).collect(Collectors.toSet()),
                callsWithModels().stream()
                        .map(call -> call.input().at("/model/kind").asText())
                        .collect(Collectors.toSet()));
    }

    @ParameterizedTest
    @MethodSource("callsThatNeedNoConstants")
    void aWrittenFileGivesTheSameResults(Call call) {
        assertEquals(
                call.run(),
                call.with("model", plain(read(call.input().get("model")).write()))
                        .run());
    }

    @ParameterizedTest
    @MethodSource("callsWithModels")
    void labelsChangeNoNumberAndStayWithAFittedModel(Call call) {
        JsonNode labelled = labelled(call.input().get("model"));
        assertEquals(
                read(labelled).labels(), read(plain(read(labelled).write())).labels());
        ObjectNode expected = (ObjectNode) call.run();
        assertFalse(expected.has("refused"));
        if (expected.has("model")) {
            expected.set("model", labelled(expected.get("model")));
        }
        assertEquals(expected, call.with("model", labelled).run());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "title": 7                              | model.title            | must be text
            "title": "a\\nb"                        | model.title            | one line
            "title": "LONG"                         | model.title            | at most 200
            "names": {"state": ["a", "b"]}          | model.names.state      | did you mean "states"
            "names": {"states": ["a"]}              | model.names.states     | must have length 2
            "names": {"states": ["a", "a "]}        | model.names.states[1]  | repeats the name "a"
            "names": {"states": ["a", " "]}         | model.names.states[1]  | blank
            "names": {"states": ["a", 2]}           | model.names.states[1]  | must be text
            "names": {"columns": ["LONG"]}          | model.names.columns[0] | at most 100
            "names": {"symbols": ["a", "b"]}        | model.names.symbols    | must have length 3
            "names": {"inputs": ["a"]}              | model.names.inputs     | has no inputs
            """)
    void badLabelsAreRefusedByName(String labels, String field, String says) throws IOException {
        JsonNode result =
                new Call("", Call.JSON.readTree("""
                        {"op": "hmm.stationary", "input": {"model": {"kind": "hmm", %s,
                         "initial": [1, 0], "transition": [[0.5, 0.5], [0.5, 0.5]],
                         "emission": {"kind": "categorical", "probabilities": [[1, 0, 0], [0, 0, 1]]}}}}
                        """.formatted(labels.replace("LONG", "x".repeat(201))))).run();
        assertEquals(field, result.path("field").asText());
        assertTrue(result.get("refused").asText().contains(says), result.toString());
    }

    private static ModelFile<?> read(JsonNode model) {
        return ModelFile.read(new Field(JavaTree.of(Call.JSON.convertValue(model, Map.class)), "model"));
    }

    /** A copy with a title and every name, as have the models inside it. */
    private static JsonNode labelled(JsonNode model) {
        ObjectNode copy = model.deepCopy();
        ModelLabels.Sizes sizes = sizes(read(model));
        ObjectNode names = copy.put("title", "<b>Tom & Ἑλένη</b>").putObject("names");
        Map.of(
                        "states",
                        sizes.states(),
                        "symbols",
                        sizes.symbols(),
                        "columns",
                        sizes.columns(),
                        "inputs",
                        sizes.inputs())
                .forEach((sort, count) -> IntStream.range(0, count)
                        .forEach(i -> names.withArray(sort).add(sort + " " + i)));
        if (model.at("/names/inputs").isArray()) {
            // Expressions use these names.
            names.set("inputs", model.at("/names/inputs"));
        }
        for (String parts : List.of("models", "regimes", "systems")) {
            for (int i = 0; i < model.path(parts).size(); i++) {
                copy.withArray(parts).set(i, labelled(model.get(parts).get(i)));
            }
        }
        return copy;
    }

    private static <M> ModelLabels.Sizes sizes(ModelFile<M> file) {
        return file.format().sizes(file.model());
    }

    private static JsonNode plain(Object value) {
        if (value instanceof Map<?, ?> members) {
            ObjectNode object = Call.JSON.createObjectNode();
            members.forEach((key, member) -> object.set((String) key, plain(member)));
            return object;
        } else if (value instanceof List<?> items) {
            return Call.JSON.valueToTree(
                    items.stream().map(ModelFileTest::plain).toList());
        }
        return Call.JSON.valueToTree(value instanceof DMatrixRMaj matrix ? Matrices.rows(matrix) : value);
    }
}
