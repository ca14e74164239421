package trellis.demos.kalman;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import trellis.browser.DemoTab;
import trellis.testing.Browser;
import trellis.testing.Site;

/** The Kalman page's own gestures, with real pointer and key events. */
class KalmanPageIT {
    @Test
    void thePriorAndAReadingCanBeMoved() {
        DemoTab demo = open("tracking");
        for (String name : new String[] {"Centre of the prior", "Width and lean of the prior", "Reading at step 12"}) {
            double before = demo.readout("logLikelihood");
            drag(demo, name, 20, -20);
            assertNotEquals(before, demo.readout("logLikelihood"), name);
        }
        demo.focus(handle("Reading at step 12")).press(Keys.DELETE);
        assertEquals(0, demo.readout("gain"));
        assertEquals("12:missing", demo.settings().get("readings"));
        demo.assertSound();
    }

    @Test
    void theCurvesOfOneStepFollowThePointer() {
        DemoTab demo = open("one-step");
        for (String curve : new String[] {"Prior", "Prediction", "Likelihood"}) {
            for (String part : new String[] {": width", ": centre"}) {
                double before = demo.readout("newMean");
                drag(demo, curve + part, 40, 0);
                assertNotEquals(before, demo.readout("newMean"), curve + part);
            }
        }
        demo.assertSound();
    }

    @Test
    void theFilterFollowsThePointer() {
        DemoTab demo = open("follow-pointer");
        demo.tab().run("addEventListener('trellis-change', event => window.link = event.detail.link);");
        demo.actions().clickAndHold(demo.find(".surface")).perform();
        demo.tab().await("/track=[\\w-]{4}/.test(window.link)");
        demo.actions().moveByOffset(80, -60).perform();
        demo.tab().await("/track=([\\w-]{4})\\1*(?!\\1)[\\w-]{4}/.test(window.link)");
        demo.actions().release().perform();
        String track = demo.settle().settings().getOrDefault("track", "");
        assertTrue(track.length() >= 8 && !track.endsWith(track.substring(0, 4)), track);
        demo.assertSound();
    }

    private static void drag(DemoTab demo, String name, int right, int down) {
        Rectangle before = demo.find(handle(name)).getRect();
        demo.actions().dragAndDropBy(demo.find(handle(name)), right, down).perform();
        assertEquals(before.x + right, demo.settle().find(handle(name)).getRect().x, 2, name);
    }

    private static String handle(String name) {
        return ".handle[aria-label='" + name + "']";
    }

    private static DemoTab open(String preset) {
        return DemoTab.open(Browser.CHROMIUM, Site.fileUrl("kalman.html#preset=" + preset));
    }
}
