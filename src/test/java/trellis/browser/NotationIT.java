package trellis.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import trellis.testing.Browser;
import trellis.testing.Site;

/** The reader's choice of notation, which the browser remembers. */
class NotationIT {
    private static String notationAt(DemoTab demo, String link) {
        demo.tab().go(Site.fileUrl(link));
        return demo.settle().settings().get("notation");
    }

    @Test
    void theChoiceFollowsTheReaderUnlessALinkOrAnEmbedHasItsOwn() {
        DemoTab demo = DemoTab.open(Browser.CHROMIUM, Site.fileUrl("hmm.html#preset=lattice"));
        try {
            assertEquals(
                    "control", demo.click("[data-notation=control]").settings().get("notation"));
            assertEquals("control", notationAt(demo, "kalman.html#preset=one-step"));
            assertTrue(demo.text(".side").contains("Process noise Q"));
            assertEquals("rabiner", notationAt(demo, "hmm.html#preset=lattice&notation=rabiner"));
            assertNull(notationAt(demo, "kalman.html#preset=one-step&embed=1"));
            assertEquals("control", notationAt(demo, "particle.html"));
            demo.assertSound();
        } finally {
            demo.tab().run("localStorage.clear()");
        }
    }
}
