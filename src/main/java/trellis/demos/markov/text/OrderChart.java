package trellis.demos.markov.text;

import java.util.List;
import trellis.demo.DataTable;
import trellis.markov.OrderScore;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** How well each order, from 0, predicts the text it learned and the text held back from it. */
record OrderChart(List<OrderScore> scores) {
    static final Layer TRAINING = new Layer("training", "First 80%, learned", Ink.MUTED, Layer.Swatch.DASHED);
    static final Layer HELD_OUT = new Layer("held-out", "Last 20%, held out", Ink.FILTER, Layer.Swatch.LINE);

    void draw(Scene scene, Box box, int chosen) {
        double[] orders = new double[scores.size()];
        double[] training = new double[orders.length];
        double[] heldOut = new double[orders.length];
        for (int m = 0; m < orders.length; m++) {
            orders[m] = m;
            training[m] = scores.get(m).training();
            heldOut[m] =
                    Double.isFinite(scores.get(m).heldOut()) ? scores.get(m).heldOut() : Double.NaN;
        }
        double lowest = Math.floor(Axis.covering("", training, heldOut).min());
        Plot plot = scene.plot(
                box, Axis.whole("order $M$", 0, orders.length - 1), Axis.linear("ln $p$ a character", lowest, 0));
        plot.pen(Ink.TEXT).tint(0.06).rect(chosen - 0.5, lowest, chosen + 0.5, 0);
        plot.pen(TRAINING).dashed().line(orders, training);
        plot.pen(TRAINING).hollow().dots(orders, training, 3.5).label(5, training[5], "learned");
        Pen pen = plot.pen(HELD_OUT).width(2.2).line(orders, heldOut).dots(orders, heldOut, 3.5);
        pen.label(best(), heldOut[best()], "best").label(5, heldOut[5], "held out");
        for (int m = 0; m < orders.length; m++) {
            pen.size(12).textIfRoom(m, 0.96 * lowest, Double.isNaN(heldOut[m]) ? "−∞" : "");
        }
    }

    String verdict() {
        return Double.isFinite(scores.get(best()).heldOut())
                ? "Order " + best() + " scores best."
                : "Every order finds that text impossible.";
    }

    /** Whether an order of 3 or less predicts the held-out text best, and better than the highest. */
    boolean favoursLowOrder() {
        return best() <= 3
                && scores.get(best()).heldOut() > scores.get(scores.size() - 1).heldOut();
    }

    DataTable table() {
        return new DataTable("Orders", "row", scores.size())
                .column("$M$", m -> m)
                .column("parameters", m -> scores.get(m).parameters())
                .column("learned", m -> scores.get(m).training())
                .column("held out", m -> scores.get(m).heldOut());
    }

    private int best() {
        int best = 0;
        for (OrderScore score : scores) {
            best = score.heldOut() > scores.get(best).heldOut() ? score.order() : best;
        }
        return best;
    }
}
