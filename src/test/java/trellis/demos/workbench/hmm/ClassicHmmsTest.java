package trellis.demos.workbench.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.demos.hmm.HmmPages.column;
import static trellis.demos.workbench.WorkbenchLinks.open;
import static trellis.demos.workbench.WorkbenchLinks.show;
import static trellis.demos.workbench.WorkbenchLinks.words;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.catalogue.Still;
import trellis.demo.formula.Formula;
import trellis.plot.text.RichText;

/** The textbook examples give their published figures. */
class ClassicHmmsTest {
    @Test
    void iceCream() {
        Still page = open("preset", "ice-cream");
        assertEquals(0.028562, page.readout("likelihood").value(), 1e-15);
        assertEquals(List.of("Hot", "Cold", "Hot"), words(page, "Steps", "Viterbi"));
        assertArrayEquals(new double[] {0.32, 0.0384, 0.0128}, column(page, "Steps", "$δ$ Hot"), 1e-15);
        assertEquals(
                Math.log(0.0128), column(open("preset", "ice-cream", "scores", "log"), "Steps", "$ω$ Hot")[2], 1e-14);
    }

    @Test
    void umbrella() {
        Still page = open("preset", "umbrella");
        double[] filter = column(page, "Steps", "$α̂$ Rain");
        assertArrayEquals(new double[] {0.8182, 0.8834}, new double[] {filter[0], filter[1]}, 5e-5);
        assertTrue(column(page, "Steps", "$γ$ Rain")[1] < filter[1]);
        assertEquals(List.of("Rain", "Rain", "Dry", "Rain", "Rain"), words(page, "Steps", "Viterbi"));
    }

    @Test
    void casino() {
        Still page = open("preset", "casino");
        assertArrayEquals(new double[] {0.05, 0.9}, column(page, "Model", "to Loaded"), 1e-15);
        assertArrayEquals(new double[] {1 / 6.0, 0.5}, column(page, "Model", "emits 6"), 1e-15);
        List<String> rolls = words(page, "Steps", "symbol");
        double[] loaded = column(page, "Steps", "$α̂$ Loaded");
        assertEquals(300, rolls.size());
        for (int n = 1; n < 300; n++) {
            assertTrue(!rolls.get(n).equals("6") || loaded[n] > loaded[n - 1], "roll " + n);
        }
        String truth = String.join("", words(page, "Steps", "true state"));
        String viterbi = String.join("", words(page, "Steps", "Viterbi"));
        assertTrue(viterbi.split("FairLoaded", -1).length < truth.split("FairLoaded", -1).length);
    }

    @Test
    void healthyOrFever() {
        Still page = open("model", HmmViewsTest.FEVER, "data", "normal cold dizzy");
        assertEquals(List.of("Healthy", "Healthy", "Fever"), words(page, "Steps", "Viterbi"));
        assertArrayEquals(new double[] {0.04, 0.027, 0.01512}, column(page, "Steps", "$δ$ Fever"), 1e-15);
    }

    @Test
    void theTaggersFileIsItsTextCounted() {
        Still counting = open("preset", "tagger");
        Still lattice = open("preset", "tagger", "view", "lattice");
        assertEquals(List.of("D", "A", "N", "V", "D", "A", "N"), words(counting, "New sentence", "Viterbi"));
        assertEquals(words(counting, "New sentence", "Viterbi"), words(lattice, "Steps", "Viterbi"));
        var counted = counting.result().tables().get(1);
        for (var entry : counted.allColumns()) {
            assertArrayEquals(
                    IntStream.range(0, counted.rows())
                            .mapToDouble(entry.numbers())
                            .toArray(),
                    entry.name().startsWith("state")
                            ? new double[] {1, 2, 3, 4, 5}
                            : column(lattice, "Model", entry.name()),
                    1e-15);
        }
    }

    /** The counts of 3 1 3 and of 2, summed over all their paths. */
    @Test
    void aRoundOfBaumWelchCountsEveryPath() {
        double[] start = {0.8, 0.2};
        double[][] move = {{0.6, 0.4}, {0.5, 0.5}};
        double[][] emit = {{0.2, 0.4, 0.4}, {0.5, 0.4, 0.1}};
        double[] hotEmits = {0, 0.8, 0};
        double hotToCold = 0;
        for (int path = 0; path < 8; path++) {
            int a = path & 1;
            int b = path >> 1 & 1;
            int c = path >> 2;
            double share = start[a] * emit[a][2] * move[a][b] * emit[b][0] * move[b][c] * emit[c][2] / 0.028562;
            hotEmits[0] += share * (1 - b);
            hotEmits[2] += share * (2 - a - c);
            hotToCold += share * ((1 - a) * b + (1 - b) * c);
        }
        Still page = open("preset", "ice-cream", "view", "baum-welch", "data", "3 1 3\n\n2", "emitted", "3");
        assertEquals(hotToCold, column(page, "Expected counts", "to Cold")[0], 1e-14);
        assertEquals(hotEmits[0], column(page, "Expected counts", "emits 1")[0], 1e-14);
        Formula formula = show(page.result(), 1).formulas().get(0);
        assertEquals("next p(3 | Hot)", RichText.plain(formula.subject()));
        assertEquals(
                hotEmits[2] / (hotEmits[0] + hotEmits[1] + hotEmits[2]),
                formula.result().value(),
                1e-14);
    }
}
