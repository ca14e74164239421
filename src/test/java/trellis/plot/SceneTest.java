package trellis.plot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import trellis.plot.text.RichText;

class SceneTest {
    private final Scene scene = new Scene(600, 300, List.of("secret"));

    private static List<String> ticks(Axis axis, double pixels) {
        return new Scale(axis, 0, pixels)
                .ticks(50).stream().map(tick -> RichText.plain(tick.name())).toList();
    }

    @Test
    void ticksAreRound() {
        assertEquals(List.of("−0.5", "0", "0.5", "1.0"), ticks(Axis.linear("", -0.7, 1), 200));
        assertEquals(List.of("1", "10", "20", "30"), ticks(Axis.steps(30), 200));
        assertEquals(List.of("1900", "1950"), ticks(Axis.steps(100).startingAt(1871), 150));
        assertEquals(List.of("10", "10^2", "10^3", "10^4", "10^5"), ticks(Axis.log("", 10, 1e5), 300));
    }

    @Test
    void aPlaneHasEqualScales() {
        Plot plane = scene.plane(scene.box(), Axis.linear("x", 0, 1), Axis.linear("y", -5, 5));
        assertEquals(plane.x().perUnit(), -plane.y().perUnit(), 1e-9);
    }

    @Test
    void aMillionPointsAreBoundedByPixelsAndKeepTheirPeak() {
        double[] xs = IntStream.range(0, 1_000_000).asDoubleStream().toArray();
        double[] ys = new Random(1).doubles(xs.length).toArray();
        ys[654_321] = 9;
        Plot plot = scene.plot(scene.box(), Axis.covering("x", xs), Axis.linear("y", 0, 10));
        plot.pen(Ink.FILTER).line(xs, ys);
        assertTrue(
                Markup.write(scene.svg()).contains(" " + Outline.pixels(plot.y().pixel(9)) + "L"));
        plot.pen(Ink.FILTER).band(xs, ys, ys).dots(xs, ys, 1);
        assertTrue(Markup.write(scene.svg()).length() < 300_000);
    }

    @Test
    void aHiddenLayerIsListedButNotDrawn() {
        Layer layer = new Layer("secret", "Secret", Ink.TRUTH, Layer.Swatch.LINE);
        scene.pen(layer).segment(0, 0, 9, 9).text(50, 50, "answer");
        assertEquals(List.of(layer), scene.layers());
        assertFalse(Markup.write(scene.svg()).contains("ink-truth"));
    }

    @Test
    void usersTextStaysText() {
        String hostile = "</text><script>$x_1$ & \"3:(";
        scene.pen(Ink.TEXT).text(300, 50, RichText.literal(hostile));
        String svg = Markup.write(NodeCodec.decode(NodeCodec.encode(scene.svg())));
        assertEquals(
                hostile,
                Jsoup.parse(svg, Parser.xmlParser()).expectFirst("text").text());
    }

    @Test
    void labelsFindRoomAndTheLegibilityCheckSeesWhenTextHasNone() {
        for (int i = 0; i < 12; i++) {
            scene.pen(Ink.TEXT).label(300, 150, "label");
        }
        assertEquals(List.of(), Legibility.faults(scene));
        scene.pen(Ink.TEXT).text(300, 136, "over").text(598, 20, "edge");
        assertEquals(List.of("“over” overlaps “label”", "“edge” is clipped"), Legibility.faults(scene));
    }

    @Test
    void aLabelKeepsOffALineThatIsDrawnAfterIt() {
        scene.pen(Ink.TEXT).label(300, 150, "label").segment(300, 150, 300, 0).segment(300, 150, 600, 150);
        Node label = scene.svg().children().get(1).children().get(0);
        assertTrue(Double.parseDouble(label.get("y")) > 160, Markup.write(label));
    }

    @Test
    void everyInkCanBeReadAsTextInBothThemes() {
        for (Ink ink : Ink.values()) {
            if (ink != Ink.PAPER && ink != Ink.RULE) {
                assertTrue(luminance(Ink.PAPER.light()) / luminance(ink.light()) >= 4.5, ink.id());
                assertTrue(luminance(ink.dark()) / luminance(Ink.PAPER.dark()) >= 4.5, ink.id());
            }
        }
    }

    /** WCAG's relative luminance, plus the 0.05 of its contrast ratio. */
    private static double luminance(String hex) {
        float[] channels = Color.decode(hex).getRGBColorComponents(null);
        double[] weights = {0.2126, 0.7152, 0.0722};
        double sum = 0.05;
        for (int i = 0; i < 3; i++) {
            sum += weights[i]
                    * (channels[i] <= 0.04045 ? channels[i] / 12.92 : Math.pow((channels[i] + 0.055) / 1.055, 2.4));
        }
        return sum;
    }

    @Test
    void changingAMarkLeavesOthersOfItsStyleAsTheyWere() {
        Scene scene = new Scene(100, 100);
        scene.pen(Ink.FILTER).width(2).segment(0, 0, 9, 9).segment(1, 1, 8, 8).segment(2, 2, 7, 7);
        Node marks = scene.svg().child(0);
        marks.child(0).set("stroke-width", "5").set("opacity", "0.5");
        marks.child(1).unset("color");
        String rest = "fill=\"none\" stroke=\"currentColor\" stroke-width=";
        assertEquals(
                List.of(
                        "<path d=\"M0 0L9 9\" class=\"ink-filter\" color=\"#1c62c9\" " + rest
                                + "\"5\" opacity=\"0.5\"></path>",
                        "<path d=\"M1 1L8 8\" class=\"ink-filter\" " + rest + "\"2\"></path>",
                        "<path d=\"M2 2L7 7\" class=\"ink-filter\" color=\"#1c62c9\" " + rest + "\"2\"></path>"),
                marks.children().stream().map(Markup::write).toList());
    }
}
