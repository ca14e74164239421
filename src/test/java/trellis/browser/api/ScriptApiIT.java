package trellis.browser.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import trellis.testing.Browser;
import trellis.testing.Call;
import trellis.testing.InChromiumAndFirefox;
import trellis.testing.Manual;
import trellis.testing.Site;
import trellis.testing.Tab;
import trellis.testing.Trees;

/** {@code trellis-api.js} in real browsers. */
class ScriptApiIT {
    private static final String PAGE = "<!doctype html><title>API</title><script src=\"trellis-api.js\"></script>";

    /** The outcomes of some calls in both engines, as JSON that loses no bit. */
    private static final String RUN_ALL = """
            const exact = (key, value) => value instanceof window.Float64Array ? Array.from(value)
              : Object.is(value, -0) ? "-0" : typeof value === "number" && !isFinite(value) ? String(value) : value;
            const outcomes = (engine) => JSON.parse(arguments[0]).map(({op, input}) => {
              try {
                return engine.run(op, input);
              } catch (error) {
                return {refused: error instanceof window.Error ? error.message : "Not an Error: " + error, field: error.field};
              }
            });
            return JSON.stringify({js: outcomes(Trellis), wasm: outcomes(await Trellis.wasm())}, exact);
            """;

    private static final String WALK = """
            const model = {kind: "lds", transition: [[1]], processNoise: [[1]], observation: [[1], [2]],
              observationNoise: [[1, 0], [0, 1]], initialMean: new Float64Array(1), initialCovariance: [Int32Array.of(1)]};
            const engines = [Trellis, await Trellis.wasm()];
            """;

    @TestFactory
    Stream<DynamicTest> everyCallGivesTheJvmsBitsInBothEnginesOfEveryBrowser() throws IOException {
        List<Call> calls = new ArrayList<>(Call.references());
        calls.addAll(Call.refusals());
        Call.examples().forEach(call -> calls.addAll(List.of(call, call.with("flat", true))));
        List<JsonNode> onTheJvm = calls.stream().map(Call::run).toList();
        String json =
                Call.JSON.writeValueAsString(calls.stream().map(Call::json).toList());
        List<DynamicTest> tests = new ArrayList<>();
        for (Browser browser : Browser.values()) {
            JsonNode outcomes = Call.JSON.readTree((String) inPage(browser, RUN_ALL, json));
            for (String engine : List.of("js", "wasm")) {
                for (int i = 0; i < calls.size(); i++) {
                    String name = browser + " " + engine + " " + calls.get(i);
                    tests.add(comparison(
                            name,
                            calls.get(i),
                            onTheJvm.get(i),
                            outcomes.get(engine).get(i)));
                }
            }
        }
        return tests.stream();
    }

    private static DynamicTest comparison(String name, Call call, JsonNode onTheJvm, JsonNode outcome) {
        return DynamicTest.dynamicTest(name, () -> {
            assertEquals(onTheJvm.get("refused"), outcome.get("refused"), name);
            Trees.assertIdentical(name, onTheJvm, outcome);
            if (call.json().has("expected")) {
                Trees.assertWithin(
                        name, call.json().get("expected"), call.json().get("tolerance"), onTheJvm);
            }
        });
    }

    @InChromiumAndFirefox
    void longFlatArraysCrossWholeAndStayUntouched(Browser browser) {
        assertEquals(List.of(true, true), inPage(browser, WALK + """
                const same = (a, b) => a.length === b.length && a.every((value, i) => Object.is(value, b[i]));
                return engines.map((engine) => {
                  const rows = engine.run("lds.sample", {model, steps: 20001, seed: 1}).observations;
                  rows[9000][1] = NaN;
                  const data = Float64Array.from([7, ...rows.flat()]).subarray(1);
                  const observations = {rows: rows.length, columns: 2, data};
                  const flat = engine.run("lds.smooth", {model, observations, flat: true}).smoothedMeans;
                  const nested = Trellis.run("lds.smooth", {model, observations: rows}).smoothedMeans;
                  engine.run("lds.sample", {model, steps: 20001, seed: 2, flat: true});
                  return flat.data instanceof window.Float64Array && same(flat.data, nested.flat()) && same(data, rows.flat());
                });
                """));
    }

    /** Lists cross in blocks, which rows of three do not fill evenly. A fault in a late block must still be named. */
    @Test
    void longListsOfRowsAreReadWhole() {
        List<Object> outcome = List.of(true, "scores[5000][1] must be a number or null, but is text");
        assertEquals(List.of(outcome, outcome), inPage(Browser.CHROMIUM, WALK + """
                return engines.map((engine) => {
                  const scores = Array.from({length: 6000}, (_, n) => [-(n % 5), -(n % 7), -(n % 3)]);
                  const chain = {initial: [0.2, 0.3, 0.5], transition: [[0.8, 0.1, 0.1], [0.2, 0.7, 0.1], [0.3, 0.3, 0.4]]};
                  const score = (scores) => engine.run("scores.smooth", {...chain, scores}).logLikelihood;
                  const same = score(scores) === score({rows: 6000, columns: 3, data: Float64Array.from(scores.flat())});
                  scores[5000][1] = "1";
                  try { score(scores); } catch (error) { return [same, error.message]; }
                });
                """));
    }

    /** Covariances settle between the gaps, so rows leave WebAssembly singly and in runs, forward and backward. */
    @Test
    void flatResultsAreTheSameFromBothEnginesWhereverTheGapsFall() {
        assertEquals(List.of(), inPage(Browser.CHROMIUM, WALK + """
                const gaps = [[], [0], [2499], [700, 701, 2048], Array.from({length: 68}, (_, n) => n * (n + 5) / 2)];
                const plane = {kind: "lds", transition: [[0.5, 0.1], [0, 0.3]], processNoise: [[1, 0], [0, 2]],
                  observation: [[1, 1]], observationNoise: [[1]], initialMean: [0, 1], initialCovariance: [[9, 0], [0, 9]]};
                return [1, 40, 2500].flatMap((steps) => gaps.flatMap((missing) => {
                  const observations = Array.from({length: steps}, (_, n) => [missing.includes(n) ? null : n % 7]);
                  const [js, wasm] = engines.map((engine) => engine.run("lds.smooth", {model: plane, observations, flat: true}));
                  return Object.keys(js).filter((name) => JSON.stringify(js[name]) !== JSON.stringify(wasm[name]))
                    .map((name) => `${name}, ${steps} steps, gaps at ${missing}`);
                }));
                """));
    }

    @Test
    void valuesThatJsonLacksAreRefused() {
        List<String> messages = List.of(
                "The input is required",
                "op must be text, but is a number",
                "observations[0][1] must be a number or null, but is absent",
                "observations[0][0] must be a number or null, but is of a type that JSON lacks",
                "observations[0][1] must be finite or missing",
                "observations is too large: it needs an array of 200000000 numbers, and the limit is 120000000");
        assertEquals(List.of(messages, messages), inPage(Browser.CHROMIUM, WALK + """
                const huge = [[1, 2]];
                huge.length = 2e8;
                const calls = [["lds.smooth"], [7, {}], ...[[[1, undefined]], [[new Date(), 1]], [[1, Infinity]], huge]
                  .map((observations) => ["lds.smooth", {model, observations, flat: undefined}])];
                return engines.map((engine) => calls.map((call) => {
                  try { engine.run(...call); } catch (error) { return error.message; }
                }));
                """));
    }

    @InChromiumAndFirefox
    void theManualsExampleRunsFromDisk(Browser browser, @TempDir Path folder) throws IOException {
        Files.copy(Site.WWW.resolve("trellis-api.js"), folder.resolve("trellis-api.js"));
        Tab tab = browser.open(
                Files.writeString(folder.resolve("page.html"), PAGE).toUri().toString());
        String example = Manual.block("library.md", "js").replaceFirst("import .*", "");
        String logging = "const lines = [], console = {log: (line) => lines.push(line + '\\n')};";
        assertEquals(Manual.block("library.md", "text"), tab.run(logging + example + "return lines.join('');"));
        tab.assertClean();
    }

    @Test
    void itSetsOneGlobalOrNoneAsAModule() throws IOException {
        String script = Files.readString(Site.WWW.resolve("trellis-api.js"));
        assertEquals(
                List.of("", "run,wasm", "Trellis"),
                Browser.CHROMIUM.open("about:blank").run("""
                const before = Object.getOwnPropertyNames(window);
                const added = () => Object.getOwnPropertyNames(window).filter((name) => !before.includes(name)).join();
                const module = {exports: {}};
                new Function("module", arguments[0])(module);
                await module.exports.wasm();
                const asModule = added();
                (0, eval)(arguments[0]);
                return [asModule, Object.keys(module.exports).join(), added()];
                """, script));
    }

    @Test
    void underAStrictPolicyJavaScriptRunsAndWasmSaysWhyNot() {
        try (Site site = Site.serve().header("Content-Security-Policy", "default-src 'self'")) {
            site.file("use.js", "text/javascript", """
                    var result = Trellis.run("particle.filter",
                      {model: {kind: "growth"}, observations: [[1]], particles: 9, seed: 1});
                    Trellis.wasm().catch((error) => window.reason = error.message);
                    """.getBytes(StandardCharsets.UTF_8));
            Tab tab = Browser.CHROMIUM.open(site.page("api.html", PAGE + "<script src=\"use.js\"></script>"));
            tab.await("window.reason && result.logLikelihood < 0");
            assertTrue(tab.run("return reason;").toString().contains("content security policy"));
        }
    }

    private static Object inPage(Browser browser, String script, Object... arguments) {
        try (Site site = Site.serve()) {
            Tab tab = browser.open(site.page("api.html", PAGE));
            Object result = tab.run(script, arguments);
            tab.assertClean();
            return result;
        }
    }
}
