package trellis.front;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.front.PointerTracker.Moment;
import trellis.front.PointerTracker.Point;

class PointerTrackerTest {
    private final PointerTracker tracker = new PointerTracker(800, 370);

    @ParameterizedTest
    @CsvSource({"800, 370", "358, 272"})
    void leftAloneTheGuessBeatsTheReadingsAndItsCircleHoldsTheTarget(int width, int height) {
        PointerTracker alone = new PointerTracker(width, height);
        double readingError = 0;
        double filterError = 0;
        int inside = 0;
        for (int tick = 0; tick < 6000; tick++) {
            alone.advance();
            Moment now = alone.now();
            inside += distance(now.mean(), now.truth()) < 2.45 * now.deviation() ? 1 : 0;
            if (now.reading() != null) {
                readingError += distance(now.reading(), now.truth());
                filterError += distance(now.mean(), now.truth());
            }
        }
        assertTrue(filterError < 0.75 * readingError, filterError + " against " + readingError);
        assertTrue(inside > 0.9 * 6000, inside + " inside");
    }

    @Test
    void itFollowsThePointerAndThenWandersOffWithoutAJump() {
        tracker.point(100, 60);
        run(200);
        assertEquals(0, distance(tracker.now().truth(), new Point(100, 60)), 1e-6);
        assertEquals(0, distance(tracker.now().mean(), new Point(100, 60)), 25);
        assertTrue(TrackerPicture.of(tracker).words().contains("you"));
        tracker.release();
        for (int tick = 0; tick < 200; tick++) {
            Point before = tracker.now().truth();
            tracker.advance();
            assertTrue(distance(before, tracker.now().truth()) < 40);
        }
        assertFalse(tracker.followsPointer());
        assertTrue(distance(tracker.now().truth(), new Point(100, 60)) > 30);
    }

    @Test
    void doubtGrowsInTheTunnelAndShrinksAfterIt() {
        tracker.point(tracker.tunnel.centreX(), 100);
        run(20);
        for (int tick = 0; tick < 600; tick++) {
            double before = tracker.now().deviation();
            tracker.advance();
            assertNull(tracker.now().reading());
            assertTrue(tracker.now().deviation() > before);
        }
        tracker.point(100, 100);
        run(60);
        assertTrue(tracker.now().deviation() < 15);
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            tracker.advance();
        }
    }

    private static double distance(Point a, Point b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }
}
