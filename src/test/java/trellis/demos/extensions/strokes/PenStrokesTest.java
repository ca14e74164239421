package trellis.demos.extensions.strokes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.catalogue.Still;
import trellis.demo.Inputs;
import trellis.demo.Presets;
import trellis.demo.State;
import trellis.demo.parameter.Track;
import trellis.demos.extensions.ExtensionsParameters;
import trellis.hmm.classify.DigitRecogniser;
import trellis.hmm.classify.Strokes;
import trellis.math.InvalidInput;
import trellis.math.Rng;

/** Real handwriting, put through the page's own link and figure. */
class PenStrokesTest {
    private static final Track STROKE = ExtensionsParameters.STROKE;
    private static final String SEVEN = "6gpjp0pjeg50";

    private record Written(int digit, String writer, String link) {}

    @Test
    void digitsByWritersLeftOutOfTrainingAreRead() throws IOException {
        List<Written> all = leftOut();
        int[] right = new int[Strokes.DIGITS];
        int[] count = new int[Strokes.DIGITS];
        for (Written written : all) {
            count[written.digit]++;
            right[written.digit] += reading("stroke=" + written.link) == written.digit ? 1 : 0;
        }
        int total = IntStream.of(right).sum();

        assertTrue(total >= 0.92 * all.size(), total + " of " + all.size());
        for (int digit = 0; digit < Strokes.DIGITS; digit++) {
            assertTrue(right[digit] >= 0.7 * count[digit], "digit " + digit);
        }
    }

    @Test
    void noWriterOfTheTestsOrTheExamplesIsInTheTraining() throws IOException {
        List<String> training = writers("pen-directions.csv", 2);
        assertEquals(24, training.size());
        assertTrue(leftOut().stream().noneMatch(written -> training.contains(written.writer)));
        assertTrue(writers("pen-examples.csv", 1).stream().noneMatch(training::contains));
    }

    @Test
    void everyRealTwoIsRejectedBackwards() throws IOException {
        List<Written> twos =
                leftOut().stream().filter(written -> written.digit == 2).toList();
        assertTrue(twos.size() > 40);
        for (Written two : twos) {
            assertEquals(DigitRecogniser.REJECTED, reading("backwards=1&stroke=" + two.link), two.link);
        }
    }

    @Test
    void eachExampleDigitIsRead() {
        for (int digit = 0; digit < Strokes.DIGITS; digit++) {
            assertEquals(digit, reading("digit=" + digit));
        }
    }

    @Test
    void scribblesAreRejected() {
        Rng rng = new Rng(1);
        int rejected = 0;
        for (int i = 0; i < 50; i++) {
            String link = "";
            for (int point = 0; point < 20; point++) {
                link = STROKE.extended(link, rng.uniform(), rng.uniform());
            }
            rejected += reading("stroke=" + link) == DigitRecogniser.REJECTED ? 1 : 0;
        }
        assertTrue(rejected >= 45, rejected + " of 50");
    }

    /** Few of the data set's writers make a 1 this way, but many other people do. */
    @ParameterizedTest
    @ValueSource(strings = {"g0q0g050", "i0q0e050", "f0q0h050"})
    void aPlainDownstrokeIsAOne(String stroke) {
        assertEquals(1, reading("stroke=" + stroke));
    }

    @Test
    void aStrayTapChangesNothing() {
        assertEquals(7, reading("stroke=" + SEVEN));
        assertEquals(7, reading("stroke=0000." + SEVEN + ".vvvvvvvv"));
    }

    @Test
    void choosingAnExampleReplacesTheDrawingButALinkKeepsBoth() {
        Inputs drawn = state("stroke=" + SEVEN + "&digit=4").inputs();
        assertEquals(SEVEN, drawn.text(STROKE));
        assertEquals("", drawn.with(ExtensionsParameters.DIGIT, "5").text(STROKE));
    }

    @Test
    void drawingTrainsNothingMore() {
        reading("digit=1");
        Inputs drawn = state("stroke=" + SEVEN).inputs();
        assertEquals(1, drawn.definition().demo().run(drawn).progress());
    }

    @ParameterizedTest
    @ValueSource(strings = {".0000", "0000.", "0000..0000", "00.00", "0000. 0000", "0000.zzzz"})
    void aMalformedDrawingIsRefused(String text) {
        assertThrows(InvalidInput.class, () -> state("digit=2").inputs().with(STROKE, text));
    }

    /** The tablet is 500 units square. */
    private static List<Written> leftOut() throws IOException {
        List<Written> all = new ArrayList<>();
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/pen-digits-left-out.csv"));
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split(",", -1);
            String link = "";
            for (String stroke : fields[2].split("[|]", -1)) {
                double[] xy = Arrays.stream(stroke.split(" "))
                        .mapToDouble(unit -> Double.parseDouble(unit) / 500)
                        .toArray();
                link = STROKE.pressed(link, xy[0], xy[1]);
                for (int i = 2; i < xy.length; i += 2) {
                    link = STROKE.extended(link, xy[i], xy[i + 1]);
                }
            }
            all.add(new Written(Integer.parseInt(fields[0]), fields[1], link));
        }
        return all;
    }

    private static List<String> writers(String file, int column) throws IOException {
        return Files.readAllLines(Path.of("demos/data", file)).stream()
                .skip(1)
                .map(line -> line.split(",", -1)[column])
                .distinct()
                .toList();
    }

    private static State state(String settings) {
        return Presets.CATALOGUE.state("extensions.html#preset=pen-strokes&" + settings);
    }

    private static int reading(String settings) {
        return (int) new Still(state(settings)).readout("reading").value();
    }
}
