package trellis.datapage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import trellis.datapage.fit.AppliedModel;
import trellis.datapage.input.ExampleData;
import trellis.datapage.markup.DataPageMarkup;
import trellis.datapage.picture.DiagnosticCharts;
import trellis.datapage.picture.SeriesPicture;
import trellis.fitting.ModelKind;
import trellis.plot.Legibility;
import trellis.plot.Markup;

class DataSessionTest {
    private final SessionDriver bench = new SessionDriver();
    private final String nile = bench.file("nile.csv");

    @ParameterizedTest
    @CsvSource({"earthquakes, -341.87870", "us-gnp-growth, -181.26339", "lambda-phage, -66678.071"})
    void oneClickOnAnExampleReachesItsFigure(String id, double logLikelihood) {
        assertEquals(logLikelihood, bench.act("example", id).readout("logLikelihood"), 1e-3);
        assertTrue(bench.page()
                .select(".report")
                .text()
                .contains(ExampleData.of(id).credit.substring(0, 12)));
    }

    @Test
    void theNileExampleShowsItsVariances() {
        var cells = bench.act("example", "nile").page().select(".grids tbody td");
        assertEquals(15098.5, Double.parseDouble(cells.get(0).text()), 0.5);
        assertEquals("1469.2", cells.get(1).text());
    }

    @Test
    void aQuestionIsAskedAndItsAnswerUsed() {
        bench.open("day,sales\n01/02/2024,3\n02/02/2024,4\n03/02/2024,6\n");
        assertTrue(bench.alert().startsWith("Line 2, column 1"), bench.alert());
        bench.act(
                "answer",
                bench.page()
                        .expectFirst("[data-do=answer]:contains(day, month)")
                        .attr("value"));
        assertEquals(
                "2 2024-02-01 3", bench.page().expectFirst(".preview tbody tr").text());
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
        bench.open(text.toString()).act("model", model).act("period", period).act("harmonics", "2");
        List<String> words = bench.act("dimension", "2")
                .act("restarts", "1")
                .act("fit", "")
                .page()
                .select(".words p:not(.note)")
                .eachText();
        String steps = bench.save("csv");
        bench.desk.act("load", "", bench.save("json"));
        assertTrue(bench.page().select("h2").text().contains("A loaded model"));
        assertEquals(words, bench.page().select(".words p:not(.note)").eachText());
        assertEquals(steps, bench.save("csv"));
    }

    @Test
    void aStructuralModelThatWasEditedIsNoLongerCalledOne() {
        String trend = bench.open(nile).act("model", "trend").act("fit", "").save("json");
        bench.desk.act("load", "", trend.replace("[0.0,1.0]]", "[0.1,1.0]]"));
        assertTrue(bench.page().select(".words").text().startsWith("A hidden state of 2 components"));
    }

    @Test
    void residualsTooLargeToSquareStillHaveASize() {
        bench.open("x\n" + "0\n1\n1\n".repeat(8)).desk.act("load", "", """
                {"kind": "hmm", "initial": [1], "transition": [[1]], "emission": {"kind": "categorical", "probabilities": [[1, 1e-320]]}}""");
        assertEquals(Math.sqrt(2.0 / 3) / Math.sqrt(1e-320), bench.desk.findings.residuals.size(), 1e150);
    }

    @Test
    void anotherDeskResumesFromWhatAFitKept() {
        double before = bench.open(nile).act("model", "level").act("fit", "").readout("logLikelihood");
        bench.act("time", "1")
                .act("model", "level")
                .act("fit", "")
                .act("model", "hmm")
                .act("states", "7")
                .act("horizon", "3");
        bench.desk.act("fit", "", "");
        SessionDriver other = new SessionDriver();
        other.desk.act("resume", bench.kept.get(0), bench.kept.get(1));
        assertEquals(
                bench.act("cancel", "").page().select(".panel").html(),
                other.page().select(".panel").html());
        assertEquals(before, other.act("step", "RESULTS").readout("logLikelihood"));
    }

    @Test
    void onlyALargeFileReportsItsProgress() {
        assertEquals(List.of(), bench.open(nile).progress);
        List<Double> shares = bench.open("a,b\n" + "1.25,7\n2.5,3\n".repeat(200_000)).progress;
        assertEquals(0, shares.get(0));
        for (int i = 1; i < shares.size(); i++) {
            assertEquals(0.15, shares.get(i) - shares.get(i - 1), 0.15);
        }
        assertEquals(0.95, shares.get(shares.size() - 1), 0.05);
    }

    @Test
    void badInputLosesNothing() {
        double before = bench.open(nile).act("model", "level").act("fit", "").readout("logLikelihood");
        for (String[] bad : new String[][] {
            {"open", "empty.csv"},
            {"weigh", "2e8"},
            {"horizon", "soon"},
            {"link", "example=absent"},
            {"link", "v=2"},
            {"time", "9"}
        }) {
            bench.act(bad[0], bad[1]);
            assertEquals("error", bench.desk.state(), bad[0]);
            assertEquals(before, bench.readout("logLikelihood"), bad[0]);
        }
        bench.act("model", "hmm").act("emission", "bernoulli").act("fit", "");
        assertEquals("“flow” holds 1120, and these emissions need zeros and ones.", bench.alert());
        assertEquals(before, bench.act("step", "RESULTS").readout("logLikelihood"));
    }

    @Test
    void aRefusedSettingStaysInItsFieldAndStopsTheFit() {
        bench.open(nile)
                .act("step", "MODEL")
                .act("model", "hmm")
                .act("states", "99")
                .act("fit", "");
        assertEquals("States K must be a whole number from 1 to 20.", bench.alert());
        assertEquals(
                "99",
                bench.page().expectFirst("[name=states][aria-invalid=true]").attr("value"));
        assertEquals(2, bench.act("states", "2").act("fit", "").readout("states"));
    }

    @Test
    void aFitShowsItsTraceAndCanBeCancelled() {
        bench.open(nile).desk.act("fit", "", "");
        for (int round = 0; round < 30; round++) {
            assertTrue(bench.desk.advance());
        }
        assertTrue(
                Double.parseDouble(bench.page().expectFirst(".working progress").attr("value")) > 0);
        assertFalse(bench.page().select(".figure svg svg path").isEmpty());
        bench.desk.act("cancel", "", "");
        assertFalse(bench.desk.advance());
        assertEquals("2 Model", bench.page().select("[aria-current=step]").text());
    }

    @Test
    void columnsCanBeChosenUntilTheyMakeSense() {
        bench.open("t,who,x,mood\n1,a,1.5,up\n2,a,2.5,up\n1,b,3.5,down\n2,b,4.5,up\n")
                .act("time", "1")
                .act("sequence", "0");
        assertTrue(bench.alert().contains("have the same"), bench.alert());
        assertTrue(bench.page().expectFirst(".primary").hasAttr("disabled"));
        bench.act("sequence", "2").act("values", "4");
        assertEquals("mood", bench.page().select(".chips [aria-pressed=true]").text());
        bench.act("model", "chain").act("order", "0").act("fit", "");
        assertEquals(3 * Math.log(0.75) + Math.log(0.25), bench.readout("logLikelihood"), 1e-12);
    }

    @Test
    void theCsvHasEveryStepGapAndForecastAndKeepsFormulasAsText() {
        String text = nile.replace("flow", "=HYPERLINK(1)").replace("1900,840\n", "");
        List<String> lines = bench.open(text)
                .act("model", "level")
                .act("fit", "")
                .save("csv")
                .lines()
                .toList();
        assertEquals("mine-results.csv", bench.saved);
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
        bench.open(nile.replace(',', ';').replace("flow", "a&b=<c> #1"))
                .act("model", "hmm")
                .act("restarts", "3")
                .act("fit", "")
                .act("compare", "2");
        assertTrue(bench.page().select("[name=shared-link]").isEmpty());
        String link =
                bench.act("share", "").page().expectFirst("[name=shared-link]").attr("value");
        SessionDriver other = new SessionDriver().act("link", link.substring(link.indexOf('#') + 1));
        assertEquals(3, other.readout("states"));
        assertEquals(bench.save("csv"), other.save("csv"));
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
        String text = bench.file("co2-weekly.csv");
        bench.open(text).act("model", "level").act("fit", "").act("share", "");
        assertTrue(bench.alert().contains("too long for a link"));
        bench.save("html");
        assertEquals(text, bench.pieces.get(1));
        SessionDriver other = new SessionDriver();
        other.desk.act("link", bench.pieces.get(0), text);
        assertEquals(bench.readout("bic"), other.act("dismiss", "").readout("bic"));
    }

    @Test
    void aSavedModelIsAppliedToDataThatSuitIt() {
        double fitted = bench.act("example", "nile").readout("logLikelihood");
        String model = bench.save("json");
        bench.open("A,B\n1,2.5\n5,3.5\n2,7\n").desk.act("load", "", model);
        assertEquals("The model and the data differ in their value columns: 1 against 2.", bench.alert());
        bench.open(nile).desk.act("load", "", model);
        assertEquals(fitted, bench.readout("logLikelihood"));
    }

    @Test
    void zoomStaysWithinTheSeries() {
        bench.act("example", "nile");
        for (String[] move : new String[][] {
            {"0.2,0.4", "23 44"}, {"-5,-4", "1 22"}, {"0,0.001", "1 8"}, {"99,100", "103 110"}, {"-99,99", "1 110"}
        }) {
            var stage = bench.act("frame", move[0]).page().expectFirst(".stage");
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
        bench.open(text.toString())
                .act("model", kind.id())
                .act("restarts", "1")
                .act("states", "2")
                .act("dimension", "1")
                .act("fit", "");
        assertEquals("", bench.act("view-sequence", "1").alert());
        for (String frame : List.of("all", "0.3,0.5", "99,100")) {
            AppliedModel findings = bench.act("frame", frame).desk.findings;
            for (int width : new int[] {358, 920}) {
                assertEquals(List.of(), Legibility.faults(SeriesPicture.of(findings.track, width, 350)));
                assertEquals(List.of(), Legibility.faults(DiagnosticCharts.residuals(findings, width)));
            }
            assertFalse(Markup.write(DataPageMarkup.of(bench.desk)).contains("NaN"));
        }
        assertEquals(
                1,
                bench.save("csv")
                        .lines()
                        .map(line -> line.split(",", -1).length)
                        .distinct()
                        .count());
    }
}
