package trellis.demos.workbench.hmm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.demos.workbench.WorkbenchLinks.open;
import static trellis.demos.workbench.WorkbenchLinks.show;
import static trellis.demos.workbench.WorkbenchLinks.words;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.catalogue.Still;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.ShownArithmetic;
import trellis.demos.workbench.data.SymbolSequences;
import trellis.demos.workbench.document.ModelDocument;
import trellis.math.Rng;
import trellis.plot.Legibility;
import trellis.plot.Markup;
import trellis.plot.Scene;

/** Every view draws any model legibly, and its formulas add up. */
class HmmViewsTest {
    static final String FEVER = """
            {"kind": "hmm", "names": {"states": ["Healthy", "Fever"], "symbols": ["normal", "cold", "dizzy"]},
             "initial": [0.6, 0.4], "transition": [[0.7, 0.3], [0.4, 0.6]],
             "emission": {"kind": "categorical", "probabilities": [[0.5, 0.4, 0.1], [0.1, 0.3, 0.6]]}}""";

    @Test
    void ofAnySizeAndWithAnyNames() {
        for (int[] size : new int[][] {{1, 1}, {3, 7}, {5, 2}, {12, 50}}) {
            assertDrawn(
                    categorical(size[0], size[1], "<b>$x_1$ a very long name that only its end tells apart "),
                    "40",
                    true);
            assertDrawn(categorical(size[0], size[1], "W"), "1", true);
        }
    }

    @Test
    void ofEveryOtherFamily() {
        for (String emission : List.of(
                "\"poisson\", \"rates\": [[2], [9]]",
                "\"bernoulli\", \"probabilities\": [[0.1, 0.5, 0.9], [0.8, 0.4, 0]]",
                "\"gaussian\", \"means\": [[0, 100], [2, 90]], \"covariances\": [[[1, 2], [2, 30]], [[1, 0], [0, 9]]]",
                "\"gaussianMixture\", \"weights\": [[0.5, 0.5], [0.2, 0.8]], \"means\": [[[0], [3]], [[5], [9]]],"
                        + " \"covariances\": [[[[1]], [[1]]], [[[1]], [[2]]]]")) {
            assertDrawn(withEmission(emission), "60", false);
        }
    }

    @Test
    void aLongLatticeIsScaledAndKeepsItsFormulasShort() {
        Result lattice = open("model", FEVER, "length", "5000").result();
        for (int step : new int[] {10_000, 10_001, 10_002, 55_000, lattice.steps()}) {
            View view = show(lattice, step);
            assertTrue(view.trueClaims().contains("underflow"));
            assertTrue(view.formulas().get(0).working().terms().size() < 10);
            assertEquals("", ShownArithmetic.fault(view.formulas().get(0)));
            assertTrue(Markup.write(view.scene().svg()).contains(" of 5000"));
        }
    }

    @Test
    void impossibleDataNameTheirStep() {
        String never = FEVER.replace("0.4, 0.1]", "0.5, 0]").replace("0.3, 0.6]]}", "0.9, 0]]}");
        String counts = withEmission("\"poisson\", \"rates\": [[2], [9]]");
        for (String view : List.of("lattice", "posterior", "baum-welch")) {
            assertRefused("at step 2 has probability zero", "model", never, "view", view, "data", "cold dizzy");
            assertRefused("at step 3 must be a count", "model", counts, "view", view, "data", "1\n2\n2.5");
        }
    }

    @Test
    void theScrollBarSpansThePresentPass() {
        Result lattice = open("model", FEVER, "length", "100").result();
        assertTrue(Markup.write(show(lattice, 50).scene().interactiveSvg()).contains(",1,200\""));
        assertTrue(Markup.write(show(lattice, 250).scene().interactiveSvg()).contains(",202,401\""));
    }

    @Test
    void taggedTextIsReadAsPeopleWriteIt() {
        TaggedText text = TaggedText.parse("Time/N\tflies/V. 1/2/NUM  time/N ./.\r\n\r\nFlies/N,\u00a0fly/V\n");
        assertEquals(List.of("time", "flies", "1/2", ".", "fly", SymbolSequences.UNSEEN), text.words());
        assertEquals(List.of("N", "V", "NUM", "."), text.tags());
        assertEquals(
                List.of(2, 3, 2),
                text.sentences().stream().map(words -> words.length).toList());
        assertEquals(List.of(1, 5), List.of(text.find("FLIES!"), text.find("arrow")));
        assertRefused("“flies” on line 2", "preset", "tagger", "tagged", "a/D\ntime/N flies");
    }

    @Test
    void anUnseenWordNeedsAPseudoCount() {
        Still page = open("preset", "tagger", "tagged", "a/D b/N\na/D c/N", "data", "a z", "pseudo", "1");
        assertEquals(List.of("D", "N"), words(page, "New sentence", "Viterbi"));
        assertEquals(1 / 6.0, show(page.result(), 6).formulas().get(0).result().value());
        Still bare = open("preset", "tagger", "pseudo", "0");
        assertEquals(Double.NEGATIVE_INFINITY, bare.readout("logLikelihood").value());
        assertTrue(show(bare.result(), bare.result().steps()).description().contains("raise the pseudo-count"));
    }

    private static void assertDrawn(String model, String length, boolean symbols) {
        for (String name :
                List.of("lattice", "posterior", "baum-welch", "counting").subList(0, symbols ? 4 : 3)) {
            Result figure = open("model", model, "view", name, "length", length, "rounds", "3")
                    .result();
            for (int i = 0; i <= 12; i++) {
                int step = 1 + (figure.steps() - 1) * i / 12;
                View view = new View(i % 2 == 0 ? new Scene(630, 370) : new Scene(358, 440), step, false);
                figure.show(view);
                String where = name + " at step " + step + " of " + model.substring(0, 120);
                String picture = Markup.write(view.scene().svg());
                assertFalse(picture.contains("<b>") || picture.contains("NaN"), where);
                assertEquals(List.of(), Legibility.faults(view.scene()), where);
                assertFalse(view.formulas().isEmpty(), where);
                view.formulas().forEach(formula -> assertEquals("", ShownArithmetic.fault(formula), where));
            }
            assertFalse(figure.tables().isEmpty());
        }
    }

    private static void assertRefused(String cause, String... settings) {
        String message = String.valueOf(
                assertThrows(RuntimeException.class, () -> open(settings).result())
                        .getMessage());
        assertTrue(message.contains(cause), message);
    }

    private static String withEmission(String emission) {
        return "{\"kind\": \"hmm\", \"initial\": [0.5, 0.5], \"transition\": [[0.9, 0.1], [0.2, 0.8]],"
                + " \"emission\": {\"kind\": " + emission + "}}";
    }

    private static String categorical(int states, int symbols, String prefix) {
        Rng rng = new Rng(states);
        return ModelDocument.parse(FEVER)
                .with(
                        "names.states",
                        IntStream.range(0, states).mapToObj(k -> prefix + k).toList())
                .with(
                        "names.symbols",
                        IntStream.range(0, symbols).mapToObj(i -> prefix + i).toList())
                .with("initial", rows(1, states, rng).get(0))
                .with("transition", rows(states, states, rng))
                .with("emission.probabilities", rows(states, symbols, rng))
                .json();
    }

    /** Distributions with some zeros. */
    private static List<List<String>> rows(int count, int width, Rng rng) {
        List<List<String>> rows = new ArrayList<>();
        for (int j = 0; j < count; j++) {
            int[] weights = IntStream.range(0, width)
                    .map(i -> i == 0 ? 1 : rng.nextInt(4))
                    .toArray();
            rows.add(IntStream.of(weights)
                    .mapToObj(weight -> weight + "/" + IntStream.of(weights).sum())
                    .toList());
        }
        return rows;
    }
}
