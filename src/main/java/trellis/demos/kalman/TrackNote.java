package trellis.demos.kalman;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.kit.Ellipse;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.RichText;
import trellis.plot.Scale;

/** The words that point at what a preset is about: the end of a gap, the filter's worst corner, or a copied reading. */
final class TrackNote {
    /** An error this many steps after a corner is still the corner's doing. */
    private static final int AFTER_CORNER = 5;

    /** A step by which the gain has settled, and around which the scripted track leaves room for words. */
    private static final int SETTLED = Course.LEG * 3 / 2 + 1;

    private static final double LEADER = 22;
    private static final double SIZE = 15;

    private TrackNote() {}

    static void draw(Plot plot, Pursuit pursuit, int count) {
        int lastMissing = count - 1;
        while (lastMissing >= 0 && !pursuit.isMissing(lastMissing)) {
            lastMissing--;
        }
        if (lastMissing > 1 && pursuit.isMissing(lastMissing - 1)) {
            point(plot, pursuit, lastMissing, "no readings: straight on");
            return;
        }
        String note = pursuit.inputs.preset().field("corner");
        int worst = worstCornerStep(pursuit);
        if (!note.isEmpty() && worst >= 0 && worst < count) {
            point(plot, pursuit, worst, note);
        } else if (count > SETTLED && pursuit.gain(SETTLED) > 0.9 && !Course.followsPointer(pursuit.inputs)) {
            point(plot, pursuit, SETTLED, "it copies each reading");
        }
    }

    /** Where the filter has run furthest past a corner, or −1 if it never does. */
    private static int worstCornerStep(Pursuit pursuit) {
        int worst = -1;
        double furthest = 0;
        for (int n = Course.LEG; Course.turnsCorners(pursuit.inputs) && n < pursuit.steps(); n++) {
            double past = n % Course.LEG <= AFTER_CORNER
                    ? overshoot(pursuit, pursuit.posterior.filtered().means(), n)
                    : 0;
            worst = past > furthest ? n : worst;
            furthest = Math.max(past, furthest);
        }
        return worst;
    }

    /** The error along the heading that the object had before its last corner. */
    static double overshoot(Pursuit pursuit, DMatrixRMaj positions, int n) {
        int corner = n - n % Course.LEG;
        double past = 0;
        for (int axis = 0; axis < 2; axis++) {
            double heading = (pursuit.truth.get(corner, axis) - pursuit.truth.get(corner - 1, axis)) / Course.SPEED;
            past += heading * (positions.get(n, axis) - pursuit.truth.get(n, axis));
        }
        return past;
    }

    /** Writes on the side of the filter's ellipse that faces away from the truth. */
    private static void point(Plot plot, Pursuit pursuit, int n, String words) {
        Ellipse belief = Ellipse.of(pursuit.posterior.filtered(), n);
        double error =
                Math.sqrt(pursuit.squaredError(pursuit.posterior.filtered().means(), n));
        double east = (belief.x() - pursuit.truth.get(n, 0)) / error;
        double north = (belief.y() - pursuit.truth.get(n, 1)) / error;
        double edge = Math.sqrt(belief.varianceX());
        double reach = edge + LEADER / plot.x().perUnit();
        double x = belief.x() + reach * east;
        double y = belief.y() + reach * north;
        double width = RichText.width(words, SIZE) / plot.x().perUnit();
        double height = 1.4 * SIZE / plot.x().perUnit();
        x = within(x + east * width / 2, plot.x(), width / 2);
        y = within(y + north * height / 2, plot.y(), height / 2);
        // The leader starts from the nearest point of the words' box.
        double fromX = Math.max(x - width / 2, Math.min(x + width / 2, belief.x()));
        double fromY = Math.max(y - height / 2, Math.min(y + height / 2, belief.y()));
        Pen pen = plot.pen(Ink.FILTER);
        pen.width(1).arrow(fromX, fromY, belief.x(), belief.y(), 4, 0);
        pen.size(SIZE).halo().textIfRoom(x, y, words);
    }

    private static double within(double value, Scale scale, double margin) {
        return Math.max(scale.min() + margin, Math.min(scale.max() - margin, value));
    }
}
