package trellis.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import trellis.demo.toy.WalkDemo;
import trellis.plot.Node;

class CaptionTest {
    private static final String CAPTION =
            "It wanders[rises:, and rises]. [drift=0: No drift. | Some drift.] [unchanged: As given.] [try length: Lengthen it.] [try quiz: Try the quiz.]";
    private final DemoDefinition demo = new DemoDefinition(
            new WalkDemo(),
            Node.of("demo")
                    .add(Node.of("preset")
                            .set("id", "one")
                            .set("controls", "length")
                            .set("caption", CAPTION)));

    private String live(String link, String claims, String controls) {
        return new Caption(State.of(demo, link).inputs(), List.of(claims), controls::contains).text();
    }

    @Test
    void aPartShowsOnlyWhileItsConditionsHold() {
        assertEquals(
                "It wanders, and rises. No drift. As given. Lengthen it. Try the quiz.",
                live("", "rises", "length quiz"));
        assertEquals("It wanders. Some drift. Try the quiz.", live("#drift=0.5", "", "quiz"));
    }

    @Test
    void textBesideAFigureNamesOnlyTheSmallestFiguresControlsAndTrustsClaimsOnlyAtThePreset() {
        assertEquals(
                "It wanders, and rises. No drift. As given. Lengthen it.",
                State.of(demo, "").caption());
        assertEquals(
                "It wanders. No drift.", State.of(demo, "#seed=5&controls=none").caption());
    }
}
