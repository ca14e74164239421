package trellis.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.demo.session.SimulatedPage.all;
import static trellis.demo.session.SimulatedPage.ofClass;

import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.catalogue.Still;
import trellis.demo.link.Framing;
import trellis.demo.link.Link;
import trellis.demo.session.SimulatedPage;
import trellis.demo.share.Embedding;
import trellis.demo.share.Figure;
import trellis.demo.share.Host;
import trellis.demo.share.Subject;
import trellis.math.InvalidInput;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A link's own title and caption. */
class LinkWordsTest {
    private static final String CAPTION = "[doubt: kept] <b>&amp; from $5 to $10, 100% of $x_n$";
    private static final String SHOWN = "[doubt: kept] <b>&amp; from $5 to $10, 100% of xn";

    private static String link(String title, String caption) {
        return "hmm.html#preset=viterbi&" + Link.pair("title", title) + "&" + Link.pair("caption", caption);
    }

    private static String snippet(Host host, String title, String caption) {
        Embedding embedding = new Embedding(
                Subject.of(Presets.CATALOGUE.state(link(title, caption))), "https://example.org/hmm.html");
        embedding.host = host;
        return embedding.snippet();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "costs $5|costs $5",
                "from $5 to $10|from $5 to $10",
                "$5-$10|$5-$10",
                "5$ or 6$ for $x_n$|5$ or 6$ for x_n",
                "$$ and $A_{kk}$|$ and A_kk",
                "$|$"
            })
    void onlyAPairOfSignsAroundMathsIsMarkup(String typed, String plain) {
        assertEquals(plain, RichText.plain(TypedText.markup(typed)));
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void aPresetsCaptionMeansTheSameWhenTyped(String link) {
        String caption = Presets.CATALOGUE.state(link).caption();
        assertEquals(caption, TypedText.markup(caption));
    }

    @Test
    void theyReplaceThePresetsOnAPageAndInTheSmallestEmbed() {
        SimulatedPage page = new SimulatedPage(Presets.CATALOGUE, link("Why <i>?", CAPTION));
        for (boolean embedded : List.of(false, true)) {
            page.display.ownsPage = !embedded;
            page.display.height = embedded ? 320 : 640;
            Node caption = all(page.markup(), ofClass("caption")).get(0);
            assertEquals("caption", caption.get("class"));
            assertTrue(caption.words().startsWith("Why <i>?\u2002" + SHOWN + " Notes"), caption.words());
        }
        Framing again =
                Presets.CATALOGUE.state("hmm.html#" + page.session.fragment()).framing();
        assertEquals(List.of("Why <i>?", CAPTION), List.of(again.title(), again.caption()));
    }

    @Test
    void wordsPastTheLimitAreRefused() {
        Presets.CATALOGUE.state(link("t".repeat(200), "c".repeat(2000)));
        assertThrows(InvalidInput.class, () -> Presets.CATALOGUE.state(link("t".repeat(201), "")));
        InvalidInput refused =
                assertThrows(InvalidInput.class, () -> Presets.CATALOGUE.state(link("", "c".repeat(2001))));
        assertTrue(String.valueOf(refused.getMessage()).endsWith("is longer than 2000 characters."));
    }

    @Test
    void aFigureHasThemInLinesThatFit() {
        Node svg = Figure.svg(new Still(
                        Presets.CATALOGUE.state(link("A title", CAPTION + " 隠".repeat(2) + "れ".repeat(150))))
                .figure());
        assertTrue(svg.words().contains("A title") && svg.words().contains(SHOWN), svg.words());
        List<Node> lines =
                all(svg, node -> node.tag().equals("text") && node.words().contains("れ"));
        assertEquals(
                150,
                lines.stream()
                        .flatMapToInt(line -> line.words().chars())
                        .filter(c -> c == 'れ')
                        .count());
        lines.forEach(line -> assertTrue(RichText.width(RichText.literal(line.words()), 17) < Figure.WIDTH));
    }

    @Test
    void snippetsKeepThemAsText() {
        String text = Jsoup.parse(snippet(Host.IFRAME, "\"<T>", CAPTION))
                .expectFirst("p")
                .wholeText();
        assertEquals("\"<T>\u2002" + SHOWN + " Open this demo", text);
        assertTrue(snippet(Host.MYST, "", ":::\n# *a* $\\input{b$")
                .contains("\n\\::: # \\*a\\* $\\backslash input\\{b$ "));
        assertTrue(snippet(Host.MARKDOWN, "", "1. one").contains("\n1\\. one"));
        String latex = snippet(Host.LATEX, "Why $γ$?", "50% \\bye");
        assertTrue(latex.contains("{Why $\\gamma$? 50\\% \\textbackslash{}bye "), latex);
        assertFalse(latex.contains("Viterbi"));
    }
}
