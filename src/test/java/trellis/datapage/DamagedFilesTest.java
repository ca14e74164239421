package trellis.datapage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trellis.fitting.ModelKind;
import trellis.testing.Call;
import trellis.testing.Mutants;

/** Every damaged table or model ends in results that can be saved, or in a sentence. */
class DamagedFilesTest {
    private static final int[] NOISE = new Random(1).ints(99, 0, 5).toArray();
    private static final String COUNTS = table("year,count", n -> 1900 + n + "," + level(n));

    private static final List<String> EMISSIONS = List.of("gaussian", "mixture", "poisson", "bernoulli", "categorical");

    private record Sample(String separator, String text) {}

    private static final List<Sample> SAMPLES = List.of(
            new Sample(",", COUNTS),
            new Sample(",", table("x", n -> level(n) + "." + NOISE[n + 9])),
            new Sample(",", table("Year,Month,rain", n -> 2001 + n / 12 + "," + (n % 12 + 1) + "," + level(n) / 7)),
            new Sample(";", table("Datum;Preis;Menge", n -> n + 1 + ".03.2024;" + level(n) + ",5;" + NOISE[n + 40])),
            new Sample("\t", table("date\tlevel", n -> LocalDate.of(2024, 1, 1).plusWeeks(n) + "\t" + level(n))),
            new Sample(",", table("id,time,x", n -> "ab".charAt(n % 2) + ",9:" + (10 + n / 2) + "," + level(n))),
            new Sample(
                    ",",
                    table(
                            "subject,sky",
                            n -> n / 10 + "," + List.of("sun", "fog", "rain").get(level(n) % 3))),
            new Sample(",", table(">gene", n -> "ACGTTA".substring(NOISE[n]))));

    @Test
    void tables() {
        List<Boolean> fitted = new ArrayList<>();
        Mutants.check("tables", 150, mutants -> {
            Sample sample = mutants.pick(SAMPLES);
            SessionDriver driver =
                    new SessionDriver().open(mutants.note(mutants.table(sample.text(), sample.separator())));
            for (int asked = 0; driver.session.pending() != null; asked++) {
                assertTrue(asked < 6, "the questions never end");
                driver.act(
                        "answer",
                        mutants.note(mutants.pick(
                                check(driver).select("[data-do=answer]").eachAttr("value"))));
            }
            check(driver);
            if (driver.session.allows(PageStep.MODEL)) {
                if (mutants.pick(List.of(true, true, false))) {
                    driver.act(
                            "model",
                            mutants.note(
                                    mutants.pick(List.of(ModelKind.values())).id()));
                    driver.act("emission", mutants.note(mutants.pick(EMISSIONS)));
                }
                check(small(driver).act("step", "MODEL"));
                checkResults(driver.act("fit", ""));
            }
            fitted.add(driver.session.allows(PageStep.RESULTS));
        });
        assertTrue(Collections.frequency(fitted, true) > fitted.size() / 5, "too few get as far as a fit");
    }

    @ParameterizedTest
    @EnumSource
    void models(ModelKind kind) throws IOException {
        List<JsonNode> sound = new ArrayList<>();
        for (String emission : kind.emits() ? EMISSIONS : List.of("gaussian")) {
            SessionDriver driver = small(new SessionDriver()
                    .open(data(emission))
                    .act("model", kind.id())
                    .act("emission", emission));
            sound.add(Call.JSON.readTree(driver.act("fit", "").save("json")));
        }
        Mutants.check(kind.id(), 15, mutants -> {
            SessionDriver driver = new SessionDriver();
            JsonNode model = mutants.pick(sound);
            driver.open(data(model.path("emission").path("kind").asText()));
            driver.load(mutants.note(mutants.model(model)).toString());
            checkResults(driver);
        });
    }

    private static String data(String emission) {
        return switch (emission) {
            case "bernoulli" -> table("x", n -> "" + level(n) / 4 % 2);
            case "mixture" -> table("x", n -> "" + (level(n) + Math.sin(n * n)));
            default -> COUNTS;
        };
    }

    private static SessionDriver small(SessionDriver driver) {
        return driver.act("restarts", "2")
                .act("states", "2")
                .act("dimension", "1")
                .act("order", "1")
                .act("period", "4");
    }

    private static void checkResults(SessionDriver driver) {
        check(driver);
        if (!driver.session.allows(PageStep.RESULTS)) {
            assertFalse(driver.alert().isEmpty(), "neither results nor a message");
            return;
        }
        double logLikelihood = driver.readout("logLikelihood");
        assertTrue(Double.isFinite(logLikelihood));
        checkMarkup(Jsoup.parse(driver.save("svg")));
        CsvReader.builder().ofCsvRecord(driver.save("csv").substring(1)).forEach(row -> {
            for (String cell : row.getFields()) {
                assertFalse(
                        cell.matches("(?s)\\s*[-=+@].*") && !cell.matches("[-+][\\d.eE+-]+"),
                        "the CSV has the formula " + cell);
                assertFalse(cell.contains("Infinity"), "the CSV has an infinity");
            }
        });
        assertEquals(logLikelihood, driver.reloaded().readout("logLikelihood"), 1e-9 * Math.abs(logLikelihood));
        driver.load(driver.save("json"));
        assertEquals("", driver.alert(), "a saved model is refused");
        assertTrue(Double.isFinite(driver.readout("logLikelihood")));
    }

    private static Document check(SessionDriver driver) {
        Document page = driver.page();
        checkMarkup(page.clone());
        assertTrue(driver.alert().matches("(?s)|[A-Z“\"].* .*[.?]"), "not a sentence: " + driver.alert());
        return page;
    }

    private static void checkMarkup(Document page) {
        assertTrue(page.select("img").isEmpty(), "text became markup");
        // The figure for held-out steps that a model calls impossible is rightly minus infinity, and a refusal may name
        // an overflow.
        page.select("[data-readout=heldOut]").remove();
        page.select("[role=alert]:contains(must be a finite number, but is):not(:contains(NaN))")
                .remove();
        String html = page.html();
        int at = Math.max(html.indexOf("NaN"), html.indexOf("Infinity"));
        assertTrue(
                at < 0,
                () -> html.substring(Math.max(0, at - 120), Math.min(html.length(), at + 40))
                        .replace('\n', ' '));
    }

    private static int level(int n) {
        return n / 6 % 2 * 9 + NOISE[n];
    }

    private static String table(String header, IntFunction<String> row) {
        return header + "\n" + IntStream.range(0, 30).mapToObj(row).collect(Collectors.joining("\n"));
    }
}
