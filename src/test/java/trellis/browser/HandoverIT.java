package trellis.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import trellis.demo.Inputs;
import trellis.demo.Presets;
import trellis.testing.Browser;
import trellis.testing.Site;

/** A light figure that its page's first script lacks. */
class HandoverIT {
    private static final String LINK = "hmm.html#preset=baum-welch";
    private static final String SLIDER = ".control [type=range]";

    static Stream<String> links() {
        return Presets.links().stream().filter(link -> {
            Inputs inputs = Presets.CATALOGUE.state(link).inputs();
            return inputs.definition().demo().wantsWholeScript(inputs);
        });
    }

    @ParameterizedTest
    @MethodSource("links")
    void itIsDrawnOnThePageWithNoWorker(String link) {
        try (Site site = Site.serve()) {
            DemoTab demo = DemoTab.open(Browser.CHROMIUM, site.url(link + "&seed=5"));
            demo.assertSound();
            assertFalse(demo.picture().isEmpty());
            assertEquals("5", demo.settings().get("seed"));
            assertEquals(1, demo.findAll(".root").size());
            assertTrue(site.requests().stream().anyMatch(file -> file.contains("-whole")));
            assertFalse(site.requests().stream().anyMatch(file -> file.contains("worker")));
        }
    }

    @ParameterizedTest
    @EnumSource(Browser.class)
    void theWayBackTheFocusAndTheOpenNumbersSurviveIt(Browser browser) {
        try (Site site = Site.serve()) {
            DemoTab demo = DemoTab.open(browser, site.url("hmm.html#preset=viterbi"), 1280, 720);
            String first = demo.picture();
            String edited = demo.focus(SLIDER).press(Keys.ARROW_RIGHT).picture();
            assertNotEquals(first, edited);
            demo.click("[data-action=numbers]");
            demo.focus(".presets a[href*=baum-welch]").press(Keys.ENTER);
            demo.tab().await("self.trellisParts?.whole");
            assertEquals("baum-welch", demo.settle().settings().get("preset"));
            assertEquals(1, demo.findAll(".presets [aria-current=true]:focus").size());
            assertEquals("true", demo.find("[data-action=numbers]").getDomAttribute("aria-pressed"));

            String learning = demo.click("[data-action=numbers]").picture();
            assertEquals(edited, demo.click("[data-action=undo]").picture());
            assertEquals(first, demo.click("[data-action=undo]").picture());
            assertEquals(
                    learning,
                    demo.click("[data-action=redo]").click("[data-action=redo]").picture());
            demo.assertSound();
        }
    }

    @Test
    void aLinksMistakeIsStillReported() {
        try (Site site = Site.serve()) {
            DemoTab demo = DemoTab.open(Browser.CHROMIUM, site.url(LINK + "&overlap=wide"));
            assertTrue(demo.text("[role=alert]").contains("overlap=wide"));
        }
    }

    @Test
    void heavyWorkStillGoesToAWorkerFromASiteAndFromDisk() {
        String heavy = LINK + "&length=5000&embed=1";
        try (Site site = Site.serve()) {
            DemoTab served = DemoTab.open(Browser.CHROMIUM, site.url(heavy));
            served.assertSound();
            String picture = served.picture();
            assertTrue(site.requests().stream().anyMatch(file -> file.endsWith(".wasm")));
            assertEquals(
                    picture, DemoTab.open(Browser.CHROMIUM, Site.fileUrl(heavy)).picture());
        }
    }

    @Test
    void aWorkerDrawsItIfTheOtherScriptCannotBeLoaded(@TempDir Path copy) throws IOException {
        Files.createDirectory(copy.resolve("assets"));
        Files.copy(Site.WWW.resolve("hmm.html"), copy.resolve("hmm.html"));
        try (Stream<Path> assets = Files.list(Site.WWW.resolve("assets"))) {
            List<Path> kept =
                    assets.filter(file -> !file.toString().contains("-whole")).toList();
            for (Path file : kept) {
                Files.copy(file, copy.resolve("assets").resolve(file.getFileName()));
            }
        }
        try (Site site = Site.serve();
                Site lacking = Site.serve(copy)) {
            String picture =
                    DemoTab.open(Browser.CHROMIUM, site.url(LINK + "&embed=1")).picture();
            DemoTab demo = DemoTab.open(Browser.CHROMIUM, lacking.url(LINK + "&embed=1"));
            assertEquals(picture, demo.picture());
            assertEquals("", demo.text("[role=alert]"));
        }
    }
}
