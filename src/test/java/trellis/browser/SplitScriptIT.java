package trellis.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import trellis.testing.Browser;
import trellis.testing.Site;

/** A figure that its page's script lacks. */
class SplitScriptIT {
    private static final String LINK = "extensions.html#preset=input-output";

    @Test
    void itIsDrawnByWebAssemblyAloneOrFromDiskOrWithWorkersBlocked() {
        try (Site site = Site.serve();
                Site blocked = Site.serve().header("Content-Security-Policy", "worker-src 'none'")) {
            DemoTab demo = DemoTab.open(Browser.CHROMIUM, site.url(LINK + "&embed=1"));
            demo.assertSound();
            String picture = demo.picture();
            assertFalse(picture.isEmpty());
            assertFalse(site.requests().stream().anyMatch(file -> file.contains("-whole")));
            assertEquals(
                    picture,
                    DemoTab.open(Browser.CHROMIUM, Site.fileUrl(LINK + "&embed=1"))
                            .picture());
            assertEquals(
                    picture,
                    DemoTab.open(Browser.CHROMIUM, blocked.url(LINK + "&embed=1"))
                            .picture());
            assertTrue(blocked.requests().stream().anyMatch(file -> file.contains("-whole")));
        }
    }
}
