package trellis.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.testing.Axe;
import trellis.testing.Site;

/** Every preset from a sub-path of a server, on a phone in the dark. */
class PhonePresetsIT {
    private static final Site SITE = Site.serve();

    @AfterAll
    static void stop() {
        SITE.close();
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void itFitsIsAccessibleAndSurvivesAReload(String link) {
        DemoTab demo = DemoTab.follow(SITE.url(link + "&theme=dark"), 390, 844);
        assertEquals(List.of(), PresetChecks.layoutFaults(demo), link);
        demo.run("root.querySelector('details').open = true;");
        Axe.assertAccessible(demo.tab());
        PresetChecks.moveEveryControlAndReload(demo);
    }
}
