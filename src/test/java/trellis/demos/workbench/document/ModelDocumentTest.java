package trellis.demos.workbench.document;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.math.InvalidInput;
import trellis.testing.Call;

class ModelDocumentTest {
    @Test
    void anEditGivesAnotherDocumentAndKeepsCellsAsTyped() {
        ModelDocument first = ModelDocument.parse("\ufeff{\"a\": [[0.50, 1E3], [\"1/3\", null]], \"b\": null}");
        ModelDocument second = first.with("a[1][1]", ModelDocument.cell(".5"))
                .with("a[0][9]", ModelDocument.cell("-2"))
                .with("c.d", new double[] {0.25});
        assertEquals("{\"a\":[[0.50,1E3],[\"1/3\",\"\"]]}", first.json());
        assertEquals("{\"a\":[[0.50,1E3,-2],[\"1/3\",\".5\"]],\"c\":{\"d\":[0.25]}}", second.json());
        assertEquals(second.json(), ModelDocument.parse(second.indentedJson()).json());
    }

    @Test
    void whateverIsTypedIsWrittenAsJsonThatJacksonReadsBack() throws IOException {
        Random random = new Random(1);
        String[] pieces = {"0", "1", "-", "+", ".", "e", "E", "\"", "\\", "\n", "\0", "𝔼", " "};
        for (int trial = 0; trial < 3000; trial++) {
            String typed = random.ints(random.nextInt(6), 0, random.nextBoolean() ? 7 : pieces.length)
                    .mapToObj(i -> pieces[i])
                    .collect(Collectors.joining());
            String json = ModelDocument.parse("{}")
                    .with("a", ModelDocument.cell(typed))
                    .json();
            assertEquals(typed, ModelDocument.parse(json).text("a"));
            JsonNode read = Call.JSON.readTree(json).get("a");
            assertEquals(typed.matches("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?"), read.isNumber(), typed);
            assertTrue(read.isNumber() || read.asText().equals(typed), typed);
        }
    }

    @Test
    void aFlatMatrixBecomesRows() {
        String flat = "{\"a\": {\"rows\": 2, \"columns\": 1, \"data\": [1, 2]}}";
        assertEquals("{\"a\":[[1],[2]]}", ModelDocument.parse(flat).json());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"a\": 1,}|is not valid JSON at line 1, column 10",
                "{\"a\": [1|is not valid JSON at line 1, column 9",
                "{\"a\": 1, \"a\": 2}|gives “a” twice",
                "[1]|must be a JSON object"
            })
    void badTextIsRefusedWithItsCause(String text, String cause) {
        String problem = assertThrows(InvalidInput.class, () -> ModelDocument.parse(text))
                .problem();
        assertTrue(problem.startsWith(cause), problem);
    }
}
