package trellis.demo;

import java.util.ArrayList;
import java.util.List;
import trellis.math.Angles;
import trellis.plot.Box;
import trellis.plot.Outline;

/** The convex part of the picture in which a press goes to one handle, once it has given way to its neighbours. */
final class HitArea {
    private static final int CIRCLE_CORNERS = 12;

    private record Corner(double x, double y) {}

    private final double centreX;
    private final double centreY;
    private List<Corner> corners = new ArrayList<>();

    /** A box, or the circle within it. */
    HitArea(Box box, boolean round) {
        centreX = box.centreX();
        centreY = box.centreY();
        int count = round ? CIRCLE_CORNERS : 4;
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            corners.add(
                    round
                            ? new Corner(
                                    centreX + box.width() / 2 * Angles.cos(angle),
                                    centreY + box.height() / 2 * Angles.sin(angle))
                            : new Corner(
                                    i == 0 || i == 3 ? box.left() : box.right(), i < 2 ? box.top() : box.bottom()));
        }
    }

    /** Cuts off all that lies more than this share of the way from its centre towards a point. */
    void cutTowards(double x, double y, double share) {
        double dx = x - centreX;
        double dy = y - centreY;
        double limit = share * (dx * dx + dy * dy);
        List<Corner> kept = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Corner from = corners.get(i);
            Corner to = corners.get((i + 1) % corners.size());
            double fromBeyond = (from.x - centreX) * dx + (from.y - centreY) * dy - limit;
            double toBeyond = (to.x - centreX) * dx + (to.y - centreY) * dy - limit;
            if (fromBeyond <= 0) {
                kept.add(from);
            }
            if ((fromBeyond <= 0) != (toBeyond <= 0)) {
                double along = fromBeyond / (fromBeyond - toBeyond);
                kept.add(new Corner(from.x + along * (to.x - from.x), from.y + along * (to.y - from.y)));
            }
        }
        corners = kept;
    }

    void clear() {
        corners = new ArrayList<>();
    }

    Outline outline() {
        Outline outline = new Outline();
        for (int i = 0; i < corners.size(); i++) {
            Corner corner = corners.get(i);
            outline = i == 0 ? outline.moveTo(corner.x, corner.y) : outline.lineTo(corner.x, corner.y);
        }
        return corners.isEmpty() ? outline : outline.close();
    }
}
