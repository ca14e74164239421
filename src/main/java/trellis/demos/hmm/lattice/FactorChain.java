package trellis.demos.hmm.lattice;

import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Scene;

/** The same run as messages on the chain of factors (Fig. 13.15): each column of the lattice is one message. */
record FactorChain(Scene scene, LatticeStep stage, String scoreSymbol, double y) {
    static final Layer MESSAGES = new Layer("messages", "Messages on the factor chain", Ink.FILTER, Layer.Swatch.ARROW);
    static final double HEIGHT = 62;

    /** Steps {@code first} to {@code end} are in view, and step n stands at origin + n × pitch. */
    void draw(int first, int end, int steps, double origin, double pitch) {
        Pen pen = scene.pen(Ink.MUTED).width(1.2);
        LatticeStep.Phase phase = stage.phase();
        boolean maxSum = phase.compareTo(LatticeStep.Phase.PAIRS) > 0;
        for (int n = first; n < end; n++) {
            double x = origin + n * pitch;
            double factor = x - pitch / 2;
            boolean here = n == stage.n();
            pen.segment(factor, y, n == steps - 1 ? x : x + pitch / 2, y);
            pen.ink(here && phase == LatticeStep.Phase.PAIRS ? Ink.SMOOTHER : Ink.MUTED)
                    .rect(factor - 5, y - 5, factor + 5, y + 5)
                    .textIfRoom(factor, y + 17, n == 0 ? "$h$" : "$f_{" + (n + 1) + "}$");
            pen.ink(Ink.TEXT)
                    .width(here && phase == LatticeStep.Phase.STATES ? 2.5 : 1.2)
                    .hollow()
                    .dot(x, y, 13)
                    .text(x, y - 1, "$z_{" + (n + 1) + "}$");
            if (stage.hasFilled(maxSum ? LatticeStep.Phase.BEST : LatticeStep.Phase.FORWARD, n, 0)) {
                boolean used = phase == LatticeStep.Phase.PAIRS
                        ? n == stage.n() - 1
                        : here && phase != LatticeStep.Phase.BACKWARD;
                message(maxSum ? Ink.TEXT : Ink.FILTER, maxSum ? scoreSymbol : "α", n, factor + 8, x - 15, -1, used);
            }
            if (!maxSum && n < steps - 1 && stage.hasFilled(LatticeStep.Phase.BACKWARD, n, 0)) {
                message(Ink.SMOOTHER, "β", n, x + pitch / 2 - 10, x + 15, 1, here);
            }
        }
    }

    private void message(Ink ink, String symbol, int n, double from, double to, int side, boolean used) {
        Pen pen = scene.pen(used ? ink : Ink.MUTED).width(used ? 2.2 : 1);
        pen.arrow(from, y + 8 * side, to, y + 8 * side)
                .size(13)
                .textIfRoom((from + to) / 2, y + 21 * side, "$" + symbol + "(z_{" + (n + 1) + "})$");
    }
}
