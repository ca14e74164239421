package trellis.demos.extensions.strokes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import trellis.browser.DemoTab;
import trellis.testing.Browser;
import trellis.testing.Site;

/** A digit drawn with a real pointer. */
class DrawingIT {
    /** A 3, in pixels from the middle of the pad. */
    private static final int[][] THREE = {
        {-55, -80},
        {-20, -102},
        {25, -100},
        {50, -72},
        {40, -35},
        {-8, -8},
        {40, 5},
        {62, 45},
        {45, 88},
        {0, 104},
        {-58, 85}
    };

    @Test
    void aDrawnDigitIsReadAndRejectedFromItsOtherEnd() {
        DemoTab demo = DemoTab.open(Browser.CHROMIUM, Site.fileUrl("extensions.html#preset=pen-strokes"));
        draw(demo, THREE, false);
        assertEquals(3, demo.readout("reading"));
        demo.find("[aria-label='Clear the drawing']").click();
        draw(demo, THREE, true);
        assertEquals(-1, demo.readout("reading"));
        demo.assertSound();
    }

    @Test
    void aSecondStrokeAddsToTheDigit() {
        DemoTab demo = DemoTab.open(Browser.CHROMIUM, Site.fileUrl("extensions.html#preset=pen-strokes"));
        draw(demo, new int[][] {{-10, -100}, {-65, 25}, {65, 25}}, false);
        draw(demo, new int[][] {{25, -50}, {22, 30}, {20, 105}}, false);
        assertEquals(4, demo.readout("reading"));
        demo.assertSound();
    }

    private static void draw(DemoTab demo, int[][] stroke, boolean backwards) {
        WebElement pad = demo.find(".surface");
        Actions pen = demo.actions();
        int[] last = stroke[backwards ? stroke.length - 1 : 0];
        pen.moveToElement(pad, last[0], last[1]).clickAndHold();
        for (int i = 1; i < stroke.length; i++) {
            int[] next = stroke[backwards ? stroke.length - 1 - i : i];
            pen.moveByOffset(next[0] - last[0], next[1] - last[1]);
            last = next;
        }
        pen.release().perform();
        demo.settle();
    }
}
