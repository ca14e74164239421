package trellis.demos.workbench.linear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.demos.workbench.WorkbenchLinks.open;
import static trellis.demos.workbench.linear.LinearPresetsTest.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.demo.Presets;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.ShownArithmetic;
import trellis.math.InvalidInput;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.plot.Legibility;
import trellis.plot.Markup;
import trellis.plot.Scene;
import trellis.testing.Call;

/** The views of models that no preset has. */
class LinearViewsTest {
    private static final int[][] SIZES = {{630, 370}, {920, 400}, {358, 420}, {298, 150}};

    @Test
    void everyViewOfEveryShapeIsLegibleAndItsArithmeticHolds() {
        Map<String, String> faults = new TreeMap<>();
        Map<String, Object> exact =
                with(dense(2, 1, 1), "processNoise", diagonal(2, 0), "observationNoise", diagonal(1, 0));
        Map<String, Object> vague = with(dense(2, 2, 1), "initialCovariance", diagonal(2, 1e12));
        Map<String, Object> driven = with(
                dense(2, 1, 1),
                "names",
                Map.of("states", List.of("$a_1$ <b>", "a very long name for one state"), "inputs", List.of("u")),
                "control",
                new Object[][] {{1}, {"1/n"}},
                "observation",
                new Object[][] {{1, "u*n"}},
                "transitionOffset",
                List.of(1e6, 0),
                "observationOffset",
                List.of(-3));
        inspect(dense(1, 1, 1), "", faults);
        inspect(dense(1, 1, 1), "3", faults);
        inspect(dense(3, 2, 1e-6), "", faults);
        inspect(dense(8, 3, 1), "", faults);
        inspect(dense(4, 12, 1e4), "", faults);
        inspect(exact, "", faults);
        inspect(vague, "1 2\n? 3\n? ?\n4 ?\n5 5", faults);
        inspect(driven, "", faults);
        assertEquals(
                "",
                String.join(
                        "\n",
                        faults.entrySet().stream()
                                .limit(25)
                                .map(Object::toString)
                                .toList()));
    }

    @Test
    void aTypedTableGivesTheReferencesLikelihood() {
        JsonNode reference = Call.read(Path.of("src/test/resources/cases/lds-control-uneven-steps.json"));
        JsonNode input = reference.get("input");
        StringBuilder table = new StringBuilder("thrust,altimeter,dt");
        for (int n = 0; n < input.get("inputs").size(); n++) {
            JsonNode row = input.get("inputs").get(n);
            table.append("\n" + row.get(1) + ","
                    + input.get("observations").get(n).get(0).asText("?") + "," + row.get(0));
        }
        assertEquals(
                reference.at("/expected/logLikelihood").asDouble(),
                open("model", input.get("model").toString(), "data", table.toString())
                        .readout("logLikelihood")
                        .value(),
                1e-9);
    }

    @Test
    void aTableOfInputsAloneLeavesTheSampleToTheSeed() {
        String link = "workbench.html#preset=falling-body";
        assertTrue(Presets.CATALOGUE.state(link).controls().contains("seed"));
        assertFalse(Presets.CATALOGUE
                .state(link + "&data=gravity,altimeter%0A9.8,100")
                .controls()
                .contains("seed"));
    }

    @Test
    void saysWhichCombinationCannotBeObserved() {
        Map<String, Object> sum =
                with(dense(2, 1, 1), "transition", diagonal(2, 1), "observation", new double[][] {{2, 1}});
        assertEquals(
                "Not observable: changing z1 by 1 and z2 by −2 would change no reading.",
                run("model", json(sum)).observability());
        assertEquals(
                "",
                run("model", json(with(sum, "observation", new Object[][] {{2, "n"}})))
                        .observability());
        assertEquals(
                "Not observable: no reading, now or later, depends on z2.",
                run(
                                "model",
                                json(with(dense(2, 2, 1), "transition", diagonal(2, 1), "observation", diagonal(2, 1))),
                                "data",
                                "1 ?\n2 ?")
                        .observability());
    }

    @Test
    void aMistakeNamesItsCellOrTheDataAndTheStep() {
        Map<String, Object> model = with(dense(1, 1, 1), "observationNoise", new Object[][] {{"3 - n"}});
        assertEquals(
                "observationNoise[0][0] is a variance and cannot be negative: -1, at step 4",
                assertThrows(InvalidInput.class, () -> run("model", json(model)))
                        .getMessage());
        Map<String, Object> fixed = with(model, "observationNoise", diagonal(1, 0), "processNoise", diagonal(1, 0));
        InvalidInput impossible = assertThrows(InvalidInput.class, () -> run("model", json(fixed), "data", "1 7"));
        assertTrue(String.valueOf(impossible.getMessage()).startsWith("data at step 2 is impossible"));
    }

    @Test
    void aQuestionsAnswerIsNotAmongTheMatrices() {
        Result figure = open("preset", "falling-body").result();
        for (boolean asking : new boolean[] {false, true}) {
            Scene scene = new Scene(630, 370);
            figure.show(new View(scene, 2, asking));
            assertEquals(!asking, Markup.write(scene.svg()).contains("0.1087"));
        }
    }

    private static void inspect(Map<String, Object> model, String data, Map<String, String> faults) {
        List<String[]> views = new ArrayList<>();
        LinearParameters.PLOT.options().forEach(plot -> views.add(new String[] {"states", "plot", plot}));
        LinearParameters.LINE.options().forEach(line -> views.add(new String[] {"matrices", "line", line}));
        views.add(new String[] {"plane", "across", "2"});
        views.add(new String[] {"innovations", "sensor", "2"});
        for (String[] view : views) {
            Result figure = open(
                            "model",
                            json(model),
                            "data",
                            data,
                            "length",
                            "12",
                            "follow",
                            "6",
                            "view",
                            view[0],
                            view[1],
                            view[2])
                    .result();
            for (int step : new int[] {1, Math.min(3, figure.steps()), figure.steps()}) {
                for (int[] size : SIZES) {
                    View shown = new View(new Scene(size[0], size[1]), step, false);
                    figure.show(shown);
                    assertFalse(shown.formulas().isEmpty());
                    List<String> found = new ArrayList<>(Legibility.faults(shown.scene()));
                    shown.formulas().forEach(formula -> found.add(ShownArithmetic.fault(formula)));
                    found.add(Markup.write(shown.scene().svg()).contains("NaN") ? "NaN is shown" : "");
                    found.removeIf(String::isEmpty);
                    String where = model.get("title") + " " + String.join(" ", view) + " at width " + size[0];
                    found.forEach(fault -> faults.putIfAbsent(where, fault + " at step " + step));
                }
            }
        }
    }

    /** A stable system with no zeros in A or C, and noises of this deviation. */
    static Map<String, Object> dense(int m, int d, double scale) {
        Rng rng = new Rng(m + d);
        return Map.of(
                "kind", "lds",
                "title", m + " by " + d + " at " + scale,
                "transition",
                        IntStream.range(0, m)
                                .mapToObj(i -> Vectors.of(m, j -> (rng.uniform() - 0.3) / Math.sqrt(m)))
                                .toList(),
                "processNoise", diagonal(m, scale * scale),
                "observation",
                        IntStream.range(0, d)
                                .mapToObj(i -> Vectors.of(m, j -> rng.gaussian()))
                                .toList(),
                "observationNoise", diagonal(d, scale * scale),
                "initialMean", new double[m],
                "initialCovariance", diagonal(m, scale * scale));
    }

    private static List<double[]> diagonal(int size, double value) {
        return IntStream.range(0, size)
                .mapToObj(i -> Vectors.of(size, j -> i == j ? value : 0))
                .toList();
    }

    private static Map<String, Object> with(Map<String, Object> model, Object... changes) {
        Map<String, Object> changed = new HashMap<>(model);
        for (int i = 0; i < changes.length; i += 2) {
            changed.put((String) changes[i], changes[i + 1]);
            changed.merge("title", ", " + changes[i], (title, field) -> "" + title + field);
        }
        return changed;
    }

    private static String json(Map<String, Object> model) {
        return Call.JSON.valueToTree(model).toString();
    }
}
