package trellis.datapage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import trellis.datapage.fit.FitSession;
import trellis.datapage.input.ExampleData;
import trellis.datapage.markup.DataPageMarkup;
import trellis.datapage.picture.DiagnosticCharts;
import trellis.datapage.picture.ResultsView;
import trellis.datapage.picture.SeriesPicture;
import trellis.fitting.ModelKind;
import trellis.plot.Legibility;
import trellis.plot.Markup;

class DataSessionTest {
    private final SessionDriver driver = new SessionDriver();
    private final String nile = driver.exampleFile("nile.csv");

    @ParameterizedTest
    @CsvSource({"earthquakes, -341.87870", "us-gnp-growth, -181.26339", "lambda-phage, -66678.071"})
    void oneClickOnAnExampleReachesItsFigure(String id, double logLikelihood) {
        assertEquals(logLikelihood, driver.act("example", id).readout("logLikelihood"), 1e-3);
        assertTrue(driver.page()
                .select(".report")
                .text()
                .contains(ExampleData.of(id).credit.substring(0, 12)));
    }

    @Test
    void aLinkCanAskForAComparisonInPlaceOfAnExamplesOwnModel() {
        String compared = driver.act("link", "example=earthquakes&model=auto")
                .page()
                .select(".shortlist")
                .text();
        assertTrue(compared.contains("HMM") && compared.contains("Local level"), compared);
    }

    @Test
    void hoursOverManyDaysHaveTicksAtDates() {
        StringBuilder text = new StringBuilder("time,x\n");
        for (int n = 0; n < 120; n++) {
            text.append(LocalDateTime.of(2024, 1, 1, 5, 0).plusHours(n))
                    .append(',')
                    .append(Math.sin(n))
                    .append('\n');
        }
        List<String> labels = driver.open(text.toString())
                .act("model", "level")
                .act("fit", "")
                .page()
                .select("svg text")
                .eachText();
        assertTrue(labels.contains("2024-01-02"), labels.toString());
    }

    @Test
    void theNileExampleShowsItsVariances() {
        var cells = driver.act("example", "nile").page().select(".grids tbody td");
        assertEquals(15098.5, Double.parseDouble(cells.get(0).text()), 0.5);
        assertEquals("1469.2", cells.get(1).text());
    }

    @Test
    void aQuestionIsAskedAndItsAnswerUsed() {
        driver.open("day,sales\n01/02/2024,3\n02/02/2024,4\n03/02/2024,6\n");
        assertTrue(driver.alert().startsWith("Line 2, column 1"), driver.alert());
        driver.act(
                "answer",
                driver.page()
                        .expectFirst("[data-do=answer]:contains(day, month)")
                        .attr("value"));
        assertEquals(
                "2 2024-02-01 3", driver.page().expectFirst(".preview tbody tr").text());
    }

    @ParameterizedTest
    @CsvSource({"level, 4", "trend, 4", "velocity, 4", "season, 2", "season, 4", "season, 12", "season, 7.3", "free, 4"
    })
    void aLinearModelThatIsLoadedAgainKeepsItsPartsAndWords(String model, String period) {
        Random random = new Random(2);
        StringBuilder text = new StringBuilder("a,b\n");
        for (int n = 0; n < 40; n++) {
            text.append(n % 4 + random.nextGaussian())
                    .append(',')
                    .append(n + 2 * random.nextGaussian())
                    .append('\n');
        }
        driver.open(text.toString()).act("model", model).act("period", period).act("harmonics", "2");
        List<String> words = driver.act("dimension", "2")
                .act("restarts", "1")
                .act("fit", "")
                .page()
                .select(".words p:not(.note)")
                .eachText();
        String steps = driver.save("csv");
        driver.load(driver.save("json"));
        assertTrue(driver.page().select("h2").text().contains("A loaded model"));
        assertEquals(words, driver.page().select(".words p:not(.note)").eachText());
        assertEquals(steps, driver.save("csv"));
    }

    @Test
    void aStructuralModelThatWasEditedIsNoLongerCalledOne() {
        String trend = driver.open(nile).act("model", "trend").act("fit", "").save("json");
        driver.load(trend.replace("[0.0,1.0]]", "[0.1,0.9]]"));
        assertTrue(driver.page().select(".words").text().startsWith("A hidden state of 2 components"));
    }

    @Test
    void residualsTooLargeToSquareStillHaveASize() {
        driver.open("x\n" + "0\n1\n1\n".repeat(8)).load("""
                {"kind": "hmm", "initial": [1], "transition": [[1]], "emission": {"kind": "categorical", "probabilities": [[1, 1e-320]]}}""");
        assertEquals(
                Math.sqrt(2.0 / 3) / Math.sqrt(1e-320),
                shown(driver).residuals().size(),
                1e150);
    }

    @Test
    void onlyALargeFileReportsItsProgress() {
        assertEquals(List.of(), driver.open(nile).progress);
        List<Double> shares = driver.open("a,b\n" + "1.25,7\n2.5,3\n".repeat(200_000)).progress;
        assertEquals(0, shares.get(0));
        for (int i = 1; i < shares.size(); i++) {
            assertEquals(0.15, shares.get(i) - shares.get(i - 1), 0.15);
        }
        assertEquals(0.95, shares.get(shares.size() - 1), 0.05);
    }

    @Test
    void badInputLosesNothing() {
        double before = driver.open(nile).act("model", "level").act("fit", "").readout("logLikelihood");
        for (String[] bad : new String[][] {
            {"weigh", "2e8"}, {"horizon", "soon"}, {"link", "example=absent"}, {"link", "v=2"}, {"time", "9"}
        }) {
            driver.act(bad[0], bad[1]);
            assertEquals("error", driver.session.state(), bad[0]);
            assertEquals(before, driver.readout("logLikelihood"), bad[0]);
        }
        assertEquals("error", driver.open("").session.state());
        driver.act("model", "hmm").act("emission", "bernoulli").act("fit", "");
        assertEquals("“flow” holds 1120, and these emissions need zeros and ones.", driver.alert());
        assertEquals(before, driver.act("step", "RESULTS").readout("logLikelihood"));
    }

    @Test
    void aRefusedSettingStaysInItsFieldAndStopsTheFit() {
        driver.open(nile).act("model", "hmm").act("states", "99").act("fit", "");
        assertEquals("States K must be a whole number from 1 to 20.", driver.alert());
        assertEquals(
                "99",
                driver.page().expectFirst("[name=states][aria-invalid=true]").attr("value"));
        assertEquals(2, driver.act("states", "2").act("fit", "").readout("states"));
    }

    @Test
    void aFitShowsItsTraceAndCanBeCancelled() {
        driver.open(nile).act("model", "hmm").act("states", "3").session.act("fit", "", "");
        for (int round = 0; round < 30; round++) {
            assertTrue(driver.session.advance());
        }
        assertTrue(Double.parseDouble(
                        driver.page().expectFirst(".working progress").attr("value"))
                > 0);
        assertFalse(driver.page().select(".figure svg svg path").isEmpty());
        driver.session.act("cancel", "", "");
        assertFalse(driver.session.advance());
        assertEquals("2 Model", driver.page().select("[aria-current=step]").text());
    }

    @Test
    void columnsCanBeChosenUntilTheyMakeSense() {
        driver.open("t,who,x,mood\n1,a,1.5,up\n2,a,2.5,up\n1,b,3.5,down\n2,b,4.5,up\n")
                .act("time", "1")
                .act("sequence", "0");
        assertTrue(driver.alert().contains("have the same"), driver.alert());
        assertTrue(driver.page().expectFirst(".primary").hasAttr("disabled"));
        driver.act("sequence", "2").act("values", "4");
        assertEquals("mood", driver.page().select(".chips [aria-pressed=true]").text());
        driver.act("model", "chain").act("order", "0").act("fit", "");
        assertEquals(3 * Math.log(0.75) + Math.log(0.25), driver.readout("logLikelihood"), 1e-12);
    }

    @Test
    void theCsvHasEveryStepGapAndForecastAndKeepsFormulasAsText() {
        String text = nile.replace("flow", "=HYPERLINK(1)").replace("1900,840\n", "");
        List<String> lines = driver.open(text)
                .act("model", "level")
                .act("fit", "")
                .save("csv")
                .lines()
                .toList();
        assertEquals("mine-results.csv", driver.saved);
        assertTrue(lines.get(0).startsWith("\ufeffyear,row,'=HYPERLINK(1),'=HYPERLINK(1) estimate,"), lines.get(0));
        assertEquals(111, lines.size());
        String[] gap = lines.get(30).split(",", -1);
        assertEquals(List.of("1900", "gap", ""), List.of(gap).subList(0, 3));
        double neighbours = Double.parseDouble(lines.get(29).split(",")[3])
                + Double.parseDouble(lines.get(31).split(",")[3]);
        assertEquals(neighbours / 2, Double.parseDouble(gap[3]), 1e-8, "a level's bridge is straight");
        assertTrue(lines.get(110).startsWith("1980,forecast,,"));
    }

    @Test
    void aLinkIsMadeOnlyWhenAskedAndGivesTheSameFit() {
        driver.open(nile.replace(',', ';').replace("flow", "a&b=<c> #1"))
                .act("model", "hmm")
                .act("restarts", "3")
                .act("fit", "")
                .act("compare", "2");
        assertTrue(driver.page().select("[name=shared-link]").isEmpty());
        String link =
                driver.act("share", "").page().expectFirst("[name=shared-link]").attr("value");
        SessionDriver other = new SessionDriver().act("link", link.substring(link.indexOf('#') + 1));
        assertEquals(3, other.readout("states"));
        assertEquals(driver.save("csv"), other.save("csv"));
    }

    @Test
    void theManualsLinksOpenOnResults() throws IOException {
        List<String> links = Files.readAllLines(Path.of("docs/your-data.md")).stream()
                .filter(line -> line.startsWith("    data.html#"))
                .toList();
        assertEquals(2, links.size());
        for (String link : links) {
            assertTrue(
                    new SessionDriver()
                                    .act("link", link.substring(link.indexOf('#') + 1))
                                    .readout("logLikelihood")
                            < 0,
                    link);
        }
    }

    @Test
    void longDataAreRefusedALinkAndGoIntoASavedPage() {
        String text = driver.exampleFile("co2-weekly.csv");
        driver.open(text).act("model", "level").act("fit", "").act("share", "");
        assertTrue(driver.alert().contains("too long for a link"));
        driver.save("html");
        assertEquals(text, driver.pieces.get(1));
        SessionDriver other = new SessionDriver();
        other.session.act("link", driver.pieces.get(0), text);
        assertEquals(driver.readout("bic"), other.act("dismiss", "").readout("bic"));
    }

    @Test
    void everySequenceHasItsForecastInTheCsv() {
        String rows = IntStream.range(0, 60)
                .mapToObj(n -> "ab".charAt(n / 30) + "," + (n / 30 * 100 + n * 7 % 5))
                .collect(Collectors.joining("\n"));
        List<String[]> forecasts = driver.open("id,x\n" + rows)
                .act("model", "level")
                .act("horizon", "2")
                .act("fit", "")
                .save("csv")
                .lines()
                .filter(line -> line.contains("forecast"))
                .map(line -> line.split(","))
                .toList();
        assertEquals(
                List.of("a31", "a32", "b31", "b32"),
                forecasts.stream().map(row -> row[0] + row[1]).toList());
        assertEquals(2, Double.parseDouble(forecasts.get(0)[4]), 1);
        assertEquals(102, Double.parseDouble(forecasts.get(3)[4]), 1);
    }

    @Test
    void aVanishingChanceIsPrintedAsAboutZeroAndASmallVarianceIsNot() {
        driver.open("x\n1e-9\n2e-9\n5e-9\n").load("""
                {"kind": "hmm", "initial": [0.5, 0.5], "transition": [[1, 2e-188], [0.001, 0.999]],
                 "emission": {"kind": "gaussian", "means": [[1e-9], [4e-9]], "covariances": [[[1e-18]], [[4e-18]]]}}""");
        assertEquals(
                List.of("1", "≈ 0", "0.001", "0.999"),
                driver.page().select("table:contains(Transitions) tbody td").eachText().stream()
                        .map(cell -> cell.replaceAll("\\.?0{2,}$", ""))
                        .toList());
        assertEquals(1, driver.page().select(".grids td:contains(≈)").size());
    }

    @Test
    void theComparisonShowsItsBestSoFarAndEachCandidateIsOnePressAway() {
        driver.open(nile).fitUntil(3);
        assertTrue(driver.page().select(".figure h2").text().contains("So far"));
        assertFalse(
                driver.page().select(".stage, .shortlist [aria-pressed=true]").isEmpty());
        var buttons = driver.act("dismiss", "").page().select(".shortlist button");
        assertTrue(buttons.size() >= 4 && buttons.size() <= 8, buttons.text());
        assertEquals("true", buttons.first().attr("aria-pressed"));
        for (var button : buttons) {
            driver.act("compare", button.attr("value"));
            assertEquals(
                    button.attr("title"),
                    driver.page().select(".figure h2 small").text());
            assertEquals(
                    buttons.eachText(),
                    driver.page().select(".shortlist button").eachText());
        }
    }

    @Test
    void structureLeftInTheResidualsIsSaidBesideThePicture() {
        driver.open(nile).act("model", "hmm").act("states", "1").act("fit", "");
        assertTrue(driver.page().select(".figure .cautions").text().contains("most of all 1 step apart"));
        driver.act("model", "level").act("fit", "");
        assertEquals("", driver.page().select(".cautions").text());
    }

    @Test
    void anOutlierIsNamedDrawnAndKeptInTheCsv() {
        driver.open(nile.replace("1950,890", "1950,45678"))
                .act("model", "level")
                .act("fit", "");
        assertTrue(
                driver.page().select(".cautions").text().endsWith("45678 at year 1950."),
                driver.page().select(".cautions").text());
        assertTrue(driver.page().select(".key").text().contains("outlier"));
        assertFalse(driver.page().select(".key").text().contains("gaps"));
        assertTrue(driver.save("csv").contains("1950,outlier,45678,"));
    }

    private static ResultsView.Shown shown(SessionDriver driver) {
        FitSession fit = driver.session.fit();
        return driver.session.view().of(fit.results(), fit.form().horizon());
    }

    @Test
    void zoomStaysWithinTheSeries() {
        driver.act("example", "nile").page();
        for (String[] move : new String[][] {
            {"0.2,0.4", "23 44"}, {"-5,-4", "1 22"}, {"0,0.001", "1 8"}, {"99,100", "103 110"}, {"-99,99", "1 110"}
        }) {
            var stage = driver.act("frame", move[0]).page().expectFirst(".stage");
            assertEquals(move[1], stage.attr("data-first") + " " + stage.attr("data-last"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyKindsPicturesAreLegibleAndItsCsvIsRectangular(ModelKind kind) {
        StringBuilder text = new StringBuilder("id,month,cost in $ and $\n");
        Random random = new Random(1);
        for (int n = 0; n < 120; n++) {
            String value = n % 17 == 9 ? "" : Integer.toString(n / 10 % 2 * 20 + random.nextInt(6));
            text.append("%s,%d-%02d,%s\n".formatted(n < 60 ? "a" : "b", 2001 + n % 60 / 12, n % 12 + 1, value));
        }
        driver.open(text.toString())
                .act("model", kind.id())
                .act("restarts", "1")
                .act("states", "2")
                .act("dimension", "1")
                .act("fit", "");
        assertEquals("", driver.act("view-sequence", "1").alert());
        for (String frame : List.of("all", "0.3,0.5", "99,100")) {
            ResultsView.Shown shown = shown(driver.act("frame", frame));
            for (int width : new int[] {358, 920}) {
                assertEquals(List.of(), Legibility.faults(SeriesPicture.of(shown.window(), width, 350)));
                assertEquals(List.of(), Legibility.faults(DiagnosticCharts.residuals(shown, width)));
            }
            assertFalse(Markup.write(DataPageMarkup.of(driver.session)).contains("NaN"));
        }
        assertEquals(
                1,
                driver.save("csv")
                        .lines()
                        .map(line -> line.split(",", -1).length)
                        .distinct()
                        .count());
    }
}
