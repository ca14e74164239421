package trellis.demo.share;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.demo.Presets;

class EmbeddingTest {
    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void anEmbedOffersJustTheTickedControls(String link) {
        Subject subject = Subject.of(Presets.CATALOGUE.state(link));
        Embedding embedding = new Embedding(subject, "https://example.org/" + subject.demo() + ".html");
        List<String> ticked = subject.controls().stream()
                .map(control -> control.get("id"))
                .filter(embedding::shows)
                .toList();
        String address = Jsoup.parse(embedding.snippet()).expectFirst("iframe").attr("src");
        assertEquals(ticked, Presets.CATALOGUE.state(address).framing().controls());
    }

    @Test
    void aFrameAsksOnlyForWhatSafariAndCanvasKeep() {
        Embedding embedding =
                new Embedding(Subject.of(Presets.CATALOGUE.state("hmm.html")), "https://example.org/hmm.html");
        embedding.pictured = true;
        Element snippet = Jsoup.parse(embedding.snippet());
        assertTrue(snippet.expectFirst("iframe").hasAttr("allowfullscreen"));
        String style = snippet.expectFirst("img").attr("style");
        assertFalse(style.matches(".*(object-fit|;width|;height).*"), style);
    }
}
