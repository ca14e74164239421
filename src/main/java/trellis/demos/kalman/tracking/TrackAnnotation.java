package trellis.demos.kalman.tracking;

import trellis.demo.kit.Ellipse;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scale;
import trellis.plot.text.RichText;

/** The words that point at what a preset is about: the end of a gap, the filter's worst corner, or a copied reading. */
final class TrackAnnotation {

    /** A step by which the gain has settled, and around which the scripted track leaves room for words. */
    private static final int SETTLED = TrackingModel.LEG * 3 / 2 + 1;

    private static final double LEADER = 22;
    private static final double SIZE = 15;

    private TrackAnnotation() {}

    static void draw(Plot plot, TrackingRun run, TrackClaims claims, int count) {
        int lastMissing = claims.lastMissing(count);
        if (lastMissing > 1 && run.isMissing(lastMissing - 1)) {
            point(plot, run, lastMissing, "no readings: straight on");
            return;
        }
        String note = run.inputs.preset().field("corner");
        int worst = claims.worstOvershoot();
        if (!note.isEmpty() && worst >= 0 && worst < count) {
            point(plot, run, worst, note);
        } else if (count > SETTLED
                && !run.isMissing(SETTLED)
                && claims.copiesReadings()
                && !TrackingModel.followsPointer(run.inputs)) {
            point(plot, run, SETTLED, "it copies each reading");
        }
    }

    /** Writes on the side of the filter's ellipse that faces away from the truth. */
    private static void point(Plot plot, TrackingRun run, int n, String words) {
        Ellipse belief = Ellipse.of(run.posterior.filtered(), n);
        double error = Math.sqrt(run.squaredError(run.posterior.filtered().means(), n));
        double east = (belief.x() - run.truth.get(n, 0)) / error;
        double north = (belief.y() - run.truth.get(n, 1)) / error;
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
