package trellis.demo.share;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.demo.Presets;

class TexMathsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            so $α̂$ and $c_n$. | so $\\hat{\\alpha}$ and $c_n$.
            $1/(1−A_{kk})$ | $1/(1-A_{kk})$
            at most Δ states | at most $\\Delta$ states
            by √$N$ or −20 | by $\\surd N$ or $-20$
            $πx$ costs $$5 ∑ | $\\pi x$ costs \\$5 $\\sum$
            """)
    void mathsBecomesTex(String markup, String expected) {
        assertEquals(expected, TexMaths.of(markup, text -> text.replace("$", "\\$")));
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void everyCaptionKeepsToWhatPdfLatexCanSet(String link) {
        String caption = TexMaths.of(Presets.CATALOGUE.state(link).caption(), text -> text);
        assertTrue(caption.matches("[ -~À-ÿ–‘’“”§]*"), caption);
    }
}
