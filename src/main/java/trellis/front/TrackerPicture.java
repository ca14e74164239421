package trellis.front;

import java.util.ArrayList;
import java.util.List;
import trellis.front.PointerTracker.Moment;
import trellis.front.PointerTracker.Point;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Node;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.Shape;

/** Draws a {@link PointerTracker}: the present in full colour, and the last few seconds fading behind it. */
public final class TrackerPicture {
    /** The belief jumps at each reading, so its mark goes only this share of the way in a tick. */
    private static final double EASING = 0.3;

    /** A circle of this many standard deviations holds 95% of the belief. */
    private static final double REACH = 2.45;

    private final PointerTracker tracker;
    private final Scene scene;

    private TrackerPicture(PointerTracker tracker) {
        this.tracker = tracker;
        scene = new Scene(tracker.box.width(), tracker.box.height());
    }

    public static Node of(PointerTracker tracker) {
        TrackerPicture picture = new TrackerPicture(tracker);
        List<Moment> moments = eased(tracker.history);
        picture.tunnel();
        picture.past(moments);
        picture.present(moments.get(moments.size() - 1));
        return picture.scene.svg();
    }

    private static List<Moment> eased(List<Moment> history) {
        List<Moment> eased = new ArrayList<>();
        Point mean = history.get(0).mean();
        double deviation = history.get(0).deviation();
        for (Moment moment : history) {
            mean = mean.toward(moment.mean(), EASING);
            deviation += EASING * (moment.deviation() - deviation);
            eased.add(new Moment(moment.tick(), moment.truth(), moment.reading(), mean, deviation));
        }
        return eased;
    }

    private void tunnel() {
        Box tunnel = tracker.tunnel;
        Pen pen = scene.pen(Ink.MUTED);
        pen.tint(0.1).rect(tunnel.left(), tunnel.top(), tunnel.right(), tunnel.bottom());
        pen.size(15).text(tunnel.centreX(), 18, "tunnel");
        pen.size(scene.isNarrow() ? 12 : 14).text(tunnel.centreX(), 35, "no readings");
    }

    private void past(List<Moment> moments) {
        List<Point> means = new ArrayList<>();
        for (Moment moment : moments) {
            double fresh = freshness(moment);
            Point reading = moment.reading();
            if (moment.tick() % PointerTracker.TICKS_PER_READING == 0) {
                scene.pen(Ink.FILTER)
                        .tint(0.035 * fresh)
                        .fill(new Outline()
                                .circle(moment.mean().x(), moment.mean().y(), REACH * moment.deviation()));
                scene.pen(Ink.TRUTH)
                        .opacity(0.7 * fresh)
                        .dot(moment.truth().x(), moment.truth().y(), 1.3);
                means.add(moment.mean());
            }
            if (reading != null) {
                scene.pen(Ink.OBSERVATION)
                        .shape(Shape.CROSS)
                        .opacity(fresh)
                        .dot(reading.x(), reading.y(), 2.5 + 2.5 * fresh * fresh);
            }
        }
        means.add(moments.get(moments.size() - 1).mean());
        trail(means);
    }

    /** A curve through the middles of the steps, which thins to nothing at its old end. */
    private void trail(List<Point> means) {
        Point start = means.get(0);
        for (int i = 1; i < means.size(); i++) {
            Point corner = means.get(i);
            Point end = i + 1 < means.size() ? corner.toward(means.get(i + 1), 0.5) : corner;
            scene.pen(Ink.FILTER)
                    .width(3.6 * i / means.size())
                    .stroke(new Outline()
                            .moveTo(start.x(), start.y())
                            .quadTo(corner.x(), corner.y(), end.x(), end.y()));
            start = end;
        }
    }

    /** One name stands above both marks and the other below, so the two never meet. */
    private void present(Moment now) {
        Point mean = now.mean();
        Point truth = now.truth();
        double radius = REACH * now.deviation();
        Pen filter = scene.pen(Ink.FILTER);
        filter.tint(0.12).width(1.5).fill(new Outline().circle(mean.x(), mean.y(), radius));
        double clear = Math.min(radius, 44);
        name(Ink.FILTER, mean, Math.max(mean.y() + clear, truth.y() + 8) + 18, "best guess");
        name(Ink.TRUTH, truth, truth.y() - 44, tracker.followsPointer() ? "you" : "target");
        filter.fill(new Outline().circle(mean.x(), mean.y(), 5));
        scene.pen(Ink.TRUTH).hollow().width(2.4).dot(truth.x(), truth.y(), 6);
    }

    /** Words at this height, kept inside the picture, with a thin line to what they name. */
    private void name(Ink ink, Point mark, double height, String name) {
        Box room = scene.box().inset(42, 10, 42, 12);
        double x = Math.max(room.left(), Math.min(room.right(), mark.x()));
        double y = Math.max(room.top(), Math.min(room.bottom(), height));
        scene.pen(ink).width(0.8).segment(mark.x(), mark.y(), x, y + (y < mark.y() ? 10 : -9));
        scene.pen(ink).size(16).bold().halo().text(x, y, name);
    }

    /** From 1 now to 0 at the oldest moment remembered. */
    private double freshness(Moment moment) {
        return 1 - (tracker.now().tick() - moment.tick()) / (double) PointerTracker.REMEMBERED_TICKS;
    }
}
