package trellis.demo;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.Box;
import trellis.plot.Outline;

/** The convex part of the picture in which a press goes to one handle, once it has given way to its neighbours. */
final class HitArea {
    // Corners as x and y in turn, in half-widths from the centre. An octagon stands in for a circle.
    private static final double[] ROUND = {1, 0, 0.71, 0.71, 0, 1, -0.71, 0.71, -1, 0, -0.71, -0.71, 0, -1, 0.71, -0.71
    };
    private static final double[] SQUARE = {-1, -1, 1, -1, 1, 1, -1, 1};

    private record Corner(double x, double y) {}

    private final double centreX;
    private final double centreY;
    private List<Corner> corners = new ArrayList<>();

    /** A box, or the circle within it. */
    HitArea(Box box, boolean round) {
        centreX = box.centreX();
        centreY = box.centreY();
        double[] unit = round ? ROUND : SQUARE;
        for (int i = 0; i < unit.length; i += 2) {
            corners.add(new Corner(centreX + unit[i] * box.width() / 2, centreY + unit[i + 1] * box.height() / 2));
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
