package trellis.demos.nonlinear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import trellis.browser.DemoTab;
import trellis.testing.Browser;
import trellis.testing.Site;

/** The nonlinear page's own gestures, with real pointer and key events. */
class NonlinearPageIT {
    @Test
    void keysButtonsAndTapsDriveTheRobot() {
        DemoTab demo = open("corridor&moves=r");
        demo.press(Keys.ARROW_RIGHT).press(Keys.ARROW_LEFT).press(Keys.ARROW_DOWN);
        demo.click("[data-key=ArrowRight]");
        demo.actions().click(demo.findAll(".handle").get(0)).perform();
        assertEquals("rrlwrl", demo.settle().settings().get("moves"));
        demo.assertSound();
    }

    @Test
    void aReadingDraggedAwayPullsKalmanAndNotTheCollapsedFilter() {
        DemoTab demo = open("outliers&step=4");
        demo.actions()
                .dragAndDropBy(demo.find(".handle[aria-label='Reading 4']"), 0, -140)
                .perform();
        assertTrue(demo.settle().readout("kalmanError") > 3 * demo.readout("collapsedError"));
        demo.assertSound();
    }

    private static DemoTab open(String link) {
        return DemoTab.open(Browser.CHROMIUM, Site.fileUrl("nonlinear.html#preset=" + link));
    }
}
