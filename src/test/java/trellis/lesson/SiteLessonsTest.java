package trellis.lesson;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.catalogue.LessonFile;
import trellis.demo.Presets;
import trellis.demo.View;
import trellis.demo.formula.ShownArithmetic;
import trellis.plot.Legibility;

/** The lessons in demos/lessons. */
class SiteLessonsTest {
    /** The picture on a laptop and on a phone, each with and without a formula under it. */
    private static final int[][] SIZES = {{860, 590}, {860, 440}, {358, 400}, {358, 280}};

    /** A number, but not a subscript. */
    private static final Pattern NUMERAL = Pattern.compile("(?<![_\\d.])−?\\d+(\\.\\d+)?");

    private final Map<String, Lesson> lessons;

    SiteLessonsTest() throws IOException {
        lessons = LessonFile.readAll(Path.of("demos"), Presets.CATALOGUE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hmm", "kalman", "particle"})
    void everyStepIsLegibleAndItsArithmeticHolds(String id) {
        List<String> faults = new ArrayList<>();
        for (LessonStep step : steps(id)) {
            ShownStep shown = new ShownStep(step);
            assertTrue(shown.now() <= shown.steps(), step.setting("title") + " opens past the end");
            for (int[] size : SIZES) {
                View view = shown.view(size[0], size[1]);
                List<String> found = new ArrayList<>(Legibility.faults(view.scene()));
                view.formulas().forEach(formula -> found.add(ShownArithmetic.fault(formula)));
                found.removeIf(String::isEmpty);
                found.forEach(
                        fault -> faults.add(step.setting("title") + ", " + size[0] + "×" + size[1] + ": " + fault));
                assertFalse(view.description().isEmpty());
            }
        }
        assertEquals(List.of(), faults);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hmm", "kalman", "particle"})
    void everyNumberInACaptionIsWhatItsStepComputes(String id) {
        List<LessonStep> steps = steps(id);
        assertAll(IntStream.range(0, steps.size()).mapToObj(i -> () -> {
            String title = steps.get(i).setting("title");
            List<BigDecimal> stated = NUMERAL.matcher(steps.get(i).setting("caption"))
                    .results()
                    .map(match -> new BigDecimal(match.group().replace('−', '-')))
                    .toList();
            double[] computed =
                    CaptionNumbers.of(id, title, new ShownStep(steps.get(i)), () -> new ShownStep(steps.get(i + 1)));
            assertEquals(computed.length, stated.size(), title + " states " + stated);
            for (int k = 0; k < computed.length; k++) {
                BigDecimal number = stated.get(k);
                assertEquals(computed[k], number.doubleValue(), number.ulp().doubleValue() / 2, title);
            }
        }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hmm", "kalman", "particle"})
    void itOpensWithNoFormulaAsksAQuestionAndEndsInTheEditor(String id) {
        List<LessonStep> steps = steps(id);
        assertTrue(steps.get(0).setting("hide").contains("formula"));
        assertTrue(steps.stream().anyMatch(step -> step.setting("quiz").equals("1")));
        assertTrue(steps.get(steps.size() - 1).link().startsWith("workbench.html"));
        assertTrue(steps.get(steps.size() - 1).setting("controls").contains("model"));
    }

    @Test
    void whatTheCaptionsSayInWordsHolds() {
        ShownStep story = shown("hmm", "The single best story");
        IntStream.rangeClosed(1, 5).forEach(day -> assertEquals("Rain", story.word("Viterbi", day)));
        ShownStep forgetful = shown("hmm", "Make it yours").with("constants", "stay:0.5");
        assertEquals(forgetful.at("$α̂$ Rain", 3), forgetful.at("$γ$ Rain", 3), 1e-12);

        ShownStep product = shown("kalman", "Multiply them");
        assertTrue(product.at("$V_n$") < Math.min(product.at("$Σ$"), product.at("$P_{n−1}$")));
        ShownStep settled = shown("kalman", "The doubt settles");
        assertEquals(settled.at("$V_n$ east", 12), settled.at("$V_n$ east", 16), 1e-3);
        ShownStep corrected = shown("kalman", "One reading corrects both");
        assertTrue(corrected.at("filtered velocity", 2) > corrected.at("predicted velocity", 2));

        assertEquals(0.5, CaptionNumbers.weightOnSide(shown("particle", "Weigh them"), 1, -1), 0.1);
        assertTrue(CaptionNumbers.weightOnSide(shown("particle", "And again"), 3, 1) < 0.001);
        assertTrue(shown("particle", "Without copying").at("largest weight", 30) > 0.99);
    }

    @ParameterizedTest
    @CsvSource({
        "hmm.html#preset=lattice, panels, Start",
        "hmm.html#preset=lattice, tabs, backward",
        "hmm.html#preset=lattice, legend, data-hide=\"moves\"",
        "hmm.html#preset=lattice, readouts, data-readout",
        "workbench.html#preset=umbrella, panels, so far",
        "workbench.html#preset=umbrella, viterbi, >Viterbi</text>",
        "kalman.html#preset=tracking, panels, position variance",
        "kalman.html#preset=tracking, prior, the prior",
        "kalman.html#preset=one-step&step=4, tabs, formula=gain",
        "particle.html#preset=tracking, panels, >resample<",
        "particle.html#preset=tracking, strip, effective size 1/",
        "particle.html#preset=tracking, prior, Prior width",
        "particle.html#preset=one-step&step=2, upcoming, 'move, with noise'"
    })
    void aLinkCanLeaveOutAPartOfItsFigure(String link, String part, String sign) {
        ShownStep whole = new ShownStep(new LessonStep(link));
        assertTrue(whole.markup().contains(sign));
        assertFalse(whole.with("hide", part).markup().contains(sign));
    }

    private List<LessonStep> steps(String id) {
        return Objects.requireNonNull(lessons.get(id)).steps();
    }

    private ShownStep shown(String id, String title) {
        return new ShownStep(steps(id).stream()
                .filter(step -> step.setting("title").equals(title))
                .findFirst()
                .orElseThrow());
    }
}
