package trellis.datapage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.cli.Main;
import trellis.testing.Call;

/** The command gives what the page gives. */
class FitCommandTest {
    private static final String NILE = "demos/data/nile.csv";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    private Path folder;

    @Test
    void itsDefaultsAreThePages() throws IOException {
        Path steps = folder.resolve("steps.csv");
        JsonNode results = fit(NILE, "--steps", steps.toString());
        SessionDriver page =
                new SessionDriver().open(Files.readString(Path.of(NILE))).act("fit", "");
        assertEquals(page.readout("logLikelihood"), results.get("logLikelihood").asDouble());
        assertEquals(page.save("csv"), Files.readString(steps));
        assertEquals(Call.JSON.readTree(page.save("json")), results.get("model"));
        assertEquals(
                page.page().select(".comparison tbody tr").size(),
                results.get("candidates").size());
    }

    @Test
    void theEarthquakesHaveTheirPublishedFitAndAPath() throws IOException {
        JsonNode results =
                fit("demos/data/earthquakes.csv", "--states", "2", "--emission", "poisson", "--horizon", "3");
        assertEquals("hmm", results.get("kind").asText());
        assertEquals(-341.8787, results.get("logLikelihood").asDouble(), 1e-4);
        assertEquals(107, results.get("path").size());
        assertEquals(
                List.of(0, 1),
                List.of(results.at("/path/0").asInt(), results.at("/path/43").asInt()));
        assertEquals(3, results.get("forecast").size());
        assertEquals(16.2, results.at("/forecast/0/0").asDouble(), 0.1);
    }

    @Test
    void aSavedModelOrAnEarlierOutputIsApplied() throws IOException {
        JsonNode fitted = fit(NILE, "--model", "level");
        assertFalse(fitted.has("path"));
        for (JsonNode saved : List.of(fitted, fitted.get("model"))) {
            Path model = Files.writeString(folder.resolve("model.json"), saved.toString());
            JsonNode applied = fit(NILE, "--model", model.toString());
            for (String member : List.of("kind", "logLikelihood", "model", "forecast")) {
                assertEquals(fitted.get(member), applied.get(member), member);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--states, 99, whole number from 1 to 20",
        "--model, arima, There is no model “arima”. There are auto",
        "--model, absent.json, absent.json",
        "--values, depth, No column is called",
        "--steps, absent/steps.csv, a folder that exists"
    })
    void badOptionsAreRefusedInOneLine(String option, String value, String message) {
        assertEquals(1, run(NILE, option, value));
        assertEquals("", out.toString());
        assertEquals(1, err.toString().lines().count());
        assertTrue(err.toString().contains(message), err.toString());
    }

    @Test
    void aSettingThatTheModelLacksIsPointedOut() throws IOException {
        fit(NILE, "--model", "level", "--states", "3", "--seed", "2", "--horizon", "1");
        assertEquals(
                List.of("--states has no effect on this model."),
                err.toString().lines().filter(line -> line.startsWith("--")).toList());
    }

    @Test
    void theStepsNeverOverwriteTheData() throws IOException {
        Path data = Files.copy(Path.of(NILE), folder.resolve("data.csv"));
        assertEquals(1, run(data.toString(), "--steps", data.toString()));
        assertEquals(Files.readString(Path.of(NILE)), Files.readString(data));
    }

    private JsonNode fit(String... arguments) throws IOException {
        out.getBuffer().setLength(0);
        assertEquals(0, run(arguments), err::toString);
        return Call.JSON.readTree(out.toString());
    }

    private int run(String... arguments) {
        String[] line = Stream.concat(Stream.of("fit"), Stream.of(arguments)).toArray(String[]::new);
        return Main.run(new PrintWriter(out), new PrintWriter(err), line);
    }
}
