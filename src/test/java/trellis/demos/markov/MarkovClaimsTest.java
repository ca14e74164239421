package trellis.demos.markov;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.catalogue.Catalogue;
import trellis.catalogue.Still;
import trellis.demo.DataTable;
import trellis.demo.State;
import trellis.demo.View;
import trellis.demo.formula.ShownArithmetic;
import trellis.demo.link.Link;
import trellis.demos.markov.separation.IndependenceQuery;
import trellis.math.InvalidInput;
import trellis.plot.Legibility;
import trellis.plot.Markup;
import trellis.plot.text.RichText;

/** What each preset's caption says. */
class MarkovClaimsTest {
    private static final Catalogue CATALOGUE = Catalogue.read(Path.of("demos"));

    @Test
    void theHmmCutsThePhraseIntoItsSoundsAndRecognisesRepeats() {
        double[] path = column(open("spectrogram"), 0, "Viterbi");
        double[] visits = IntStream.range(0, path.length)
                .filter(n -> n == 0 || path[n] != path[n - 1])
                .mapToDouble(n -> path[n])
                .toArray();
        // Silence, s, ee, s, ah, sh, ah, s, oo, silence.
        assertArrayEquals(new double[] {6, 1, 2, 1, 3, 4, 3, 1, 5, 6}, visits);
        for (int seed = 1; seed <= 4; seed++) {
            assertTrue(readout("spectrogram&seed=" + seed, "matched") > 0.9);
        }
    }

    @Test
    void moreMemoryRecitesButPredictsNewTextWorse() throws IOException {
        Still page = open("text");
        double[] learned = column(page, 0, "learned");
        double[] heldOut = column(page, 0, "held out");
        assertTrue(heldOut[1] > heldOut[0]);
        for (int m = 1; m <= 6; m++) {
            assertTrue(learned[m] > learned[m - 1]);
            assertTrue(m == 1 || heldOut[m] < heldOut[m - 1]);
        }
        String sample = Files.readString(Path.of("demos/data/alice.txt")).replace('\n', ' ');
        double symbols = sample.chars().distinct().count();
        assertEquals(
                symbols * symbols * (symbols - 1), page.readout("parameters").value());
        assertTrue(recited(page, 1, sample) < 0.05);
        assertTrue(recited(page, 6, sample) > 0.7);
    }

    @Test
    void typedTextStaysText() {
        for (String text : List.of("$x_1$ <b>&amp; $$ ^{".repeat(3), "aaaaaaaaaaaa", "😀é你好 \n\t😀😀é你好WWW😀é")) {
            for (String smoothing : List.of("0", "0.01", "1&back-off=0")) {
                Still page = open("text&smoothing=" + smoothing + "&" + Link.pair("text", text));
                var view = page.view(920, 400);
                String written = words(page, 2);
                assertTrue(written.codePoints().allMatch(c -> text.indexOf(c) >= 0));
                assertTrue(RichText.plain(view.description()).contains(written), view.description());
                assertFalse(Markup.write(view.scene().svg()).contains("<b>"));
                assertEquals(List.of(), Legibility.faults(view.scene()));
                assertEquals("", ShownArithmetic.fault(view.formulas().get(0)));
            }
        }
        assertThrows(InvalidInput.class, () -> open("text&text=short").result());
        assertThrows(InvalidInput.class, () -> state("text").inputs().with(MarkovParameters.TEXT, "a".repeat(4001)));
    }

    @Test
    void twoWeightsCarryTheRhythm() {
        assertTrue(turns(column(open("autoregression"), 2, "mean")) >= 4);
        assertEquals(0, turns(column(open("autoregression&order=1"), 2, "mean")));
        double two = readout("autoregression", "deviation");
        assertTrue(two < 0.6 * readout("autoregression&order=1", "deviation"));
        assertTrue(readout("autoregression&order=6", "deviation") > 0.9 * two);
        double[] variances = column(open("autoregression"), 2, "variance");
        assertTrue(variances[34] > 20 * variances[0]);
        assertArrayEquals(
                new double[] {1.92 * Math.cos(Math.PI / 7), -0.9216},
                column(open("autoregression&length=400"), 1, "$a_m$"),
                0.06);
    }

    @Test
    void onlyTheMixingChainForgetsItsStart() {
        for (int start = 1; start <= 3; start++) {
            // On a ring, each state's share is in proportion to its mean visit: 5, 4 and 10 steps.
            assertArrayEquals(
                    new double[] {5 / 19.0, 4 / 19.0, 10 / 19.0},
                    column(open("stationary"), 1, "stationary from " + start),
                    1e-12);
            assertTrue(readout("stationary&start=" + start, "distance") < 1e-3);
            assertEquals(2 / 3.0, readout("stationary&chain=periodic&start=" + start, "distance"), 1e-12);
        }
        assertEquals(3, readout("stationary&chain=periodic", "period"));
        Still reducible = open("stationary&chain=reducible");
        assertEquals(2, reducible.readout("closedClasses").value());
        assertArrayEquals(new double[] {1, 0, 0}, column(reducible, 1, "stationary from 1"), 1e-12);
        assertArrayEquals(new double[] {0.4, 0, 0.6}, column(reducible, 1, "stationary from 2"), 1e-12);
        assertEquals(2, readout("stationary&transition=0,1,0;0.5,0,0.5;0,1,0", "period"));
    }

    @Test
    void theFirstTossNeverStopsCounting() {
        Still page = open("unbounded-memory");
        String tosses = MarkovParameters.TOSSES.defaultText();
        double[] hidden = column(page, 0, "hidden state");
        double[] turned = column(page, 0, "hidden state, turned");
        double[] chain = column(page, 0, "order $M$");
        double[] turnedChain = column(page, 0, "order $M$, turned");
        for (int n = 1, heads = 0; n <= tosses.length(); n++) {
            heads += tosses.charAt(n - 1) == 'H' ? 1 : 0;
            double odds = Math.pow(4, 2 * heads - n);
            assertEquals((0.8 * odds + 0.2) / (odds + 1), hidden[n - 1], 1e-12);
            assertTrue(hidden[n - 1] - turned[n - 1] > 0.1);
            assertEquals(n > 3, chain[n - 1] == turnedChain[n - 1]);
        }
    }

    @Test
    void onlyAHiddenNodeBlocksTheHiddenChain() {
        assertEquals(0, readout("d-separation", "separated"));
        assertEquals(1, readout("d-separation&graph=chain", "separated"));
        IndependenceQuery question = new IndependenceQuery(state("d-separation").inputs());
        for (int n = 1; n <= 5; n++) {
            assertEquals(
                    1,
                    readout(
                            "d-separation&"
                                    + Objects.requireNonNull(question.pressing("z" + n, 0))
                                            .pairs(),
                            "separated"));
        }
        assertEquals(1, readout("d-separation&graph=factorial&nodes=y3;z3;", "separated"));
        assertEquals(0, readout("d-separation&graph=factorial&nodes=y3;z3;x3", "separated"));
    }

    @Test
    void theEightEquationsHoldOnTheStateSpaceGraphButNotOnAll() {
        for (int equation = 24; equation <= 31; equation++) {
            String link = "d-separation&example=13." + equation;
            assertEquals(1, readout(link, "separated"), link);
            boolean survivesLags = equation == 26 || equation == 31;
            assertEquals(survivesLags ? 1 : 0, readout(link + "&graph=autoregressive", "separated"), link);
        }
        assertNotEquals(1, readout("d-separation&example=13.24&graph=factorial", "separated"));
    }

    @Test
    void aDependenceIsAlwaysExplainedByAnOpenPath() {
        for (String graph : MarkovParameters.GRAPH.options()) {
            for (String example : MarkovParameters.EXAMPLE.options()) {
                for (String step : List.of("1", "2", "last")) {
                    String link = "d-separation&graph=" + graph + "&example=" + example + "&step=" + step;
                    View view = open(link).view(920, 400);
                    String words = view.description();
                    boolean explained = words.contains("is open")
                            || words.contains("lets the path through")
                            || words.contains("neighbours");
                    assertEquals(words.contains("may depend"), explained, link + words);
                }
            }
        }
    }

    @Test
    void badListsOfNodesGetAMessage() {
        for (String nodes : List.of("x1", "x1;x1;", ";x2;", "x1;x9;", "x1;x2;y1", "x1,;x2;", "x1;x2;;")) {
            assertThrows(
                    InvalidInput.class,
                    () -> open("d-separation&nodes=" + nodes).result(),
                    nodes);
        }
    }

    /** The share of a line's runs of eight characters that stand in the sample. */
    private static double recited(Still page, int order, String sample) {
        String line = words(page, order);
        return IntStream.rangeClosed(8, line.length())
                .map(end -> sample.contains(line.substring(end - 8, end)) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static long turns(double[] x) {
        return IntStream.range(2, x.length)
                .filter(n -> (x[n] - x[n - 1]) * (x[n - 1] - x[n - 2]) < 0)
                .count();
    }

    private static State state(String link) {
        return CATALOGUE.state("markov.html#preset=" + link);
    }

    private static Still open(String link) {
        return new Still(state(link));
    }

    private static double readout(String link, String id) {
        return open(link).readout(id).value();
    }

    private static String words(Still page, int order) {
        return Objects.requireNonNull(
                        find(page.result().tables().get(0), "writes").words())
                .apply(order);
    }

    private static double[] column(Still page, int index, String name) {
        DataTable table = page.result().tables().get(index);
        double[] values = new double[table.rows()];
        Arrays.setAll(values, find(table, name).numbers());
        return values;
    }

    private static DataTable.Column find(DataTable table, String name) {
        return table.allColumns().stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
