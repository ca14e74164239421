package trellis.demos.hmm.lattice;

import org.ejml.data.DMatrixRMaj;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** The links between the lattice's cells: moves in use, ξ, back-pointers and paths. */
final class LatticeMoves {
    private final LatticePicture picture;
    private final Scene scene;
    private final LatticeFigure figure;
    private final LatticeStep stage;
    private final LatticeStep.Phase phase;
    private final DMatrixRMaj transition;

    LatticeMoves(LatticePicture picture, Scene scene, LatticeFigure figure, LatticeStep stage) {
        this.picture = picture;
        this.scene = scene;
        this.figure = figure;
        this.stage = stage;
        phase = stage.phase();
        transition = figure.model.hmm().transition();
    }

    private boolean isOn(int[] path, int n, int j, int k) {
        return path[n - 1] == j && path[n] == k;
    }

    /** Links are spread along the cells' sides, so that arrowheads do not pile up. */
    private double spread(int j, int k) {
        return 0.9 * picture.halfHeight * (k - j) / picture.states;
    }

    /** The moves into step n that are possible but not in use, as one faint mark under the rest. */
    void drawPossible(int n) {
        Outline links = new Outline();
        for (int j = 0; j < picture.states; j++) {
            for (int k = 0; k < picture.states; k++) {
                if (transition.unsafe_get(j, k) > 0 && !stage.uses(n, j, k) && !showsPair(n, j, k)) {
                    links.moveTo(picture.x(n - 1) + picture.halfWidth + 1, picture.y(j) + spread(j, k))
                            .lineTo(picture.x(n) - picture.halfWidth - 1, picture.y(k) - spread(j, k));
                }
            }
        }
        if (!links.isEmpty()) {
            scene.pen(LatticePicture.MOVES)
                    .width(0.8)
                    .opacity(picture.isCrowded() ? 0.1 : 0.25)
                    .stroke(links);
        }
    }

    private boolean showsPair(int n, int j, int k) {
        return phase == LatticeStep.Phase.PAIRS
                && (n < stage.n()
                        || (n == stage.n() && j * picture.states + k < stage.j() * picture.states + stage.k()));
    }

    void draw(int n, int j, int k) {
        double from = picture.x(n - 1) + picture.halfWidth + 1;
        double to = picture.x(n) - picture.halfWidth - 1;
        double y1 = picture.y(j) + spread(j, k);
        double y2 = picture.y(k) - spread(j, k);
        double probability = transition.unsafe_get(j, k);
        if (stage.uses(n, j, k)) {
            Pen pen = scene.pen(LatticePicture.MOVES)
                    .ink(Ink.state(j))
                    .term("move." + j + "." + k)
                    .width(1 + 2 * probability);
            pen = probability > 0 ? pen : pen.dotted().opacity(picture.isCrowded() ? 0 : 1);
            if (phase == LatticeStep.Phase.BACKWARD) {
                pen.arrow(to, y2, from, y1);
            } else {
                pen.arrow(from, y1, to, y2);
            }
        } else if (showsPair(n, j, k)) {
            double xi = picture.tables.pairs(n).unsafe_get(j, k);
            scene.pen(LatticePicture.VALUES)
                    .ink(Ink.SMOOTHER)
                    .width(0.4 + 14 * xi)
                    .opacity(xi > 0 ? 0.4 : 0)
                    .segment(from, y1, to, y2);
        }
        paths(n, j, k, from, y1, to, y2);
    }

    /** A back-pointer or, at the end, the two paths, along the link from (from, y1) to (to, y2). */
    private void paths(int n, int j, int k, double from, double y1, double to, double y2) {
        boolean current = n == stage.n() && k == stage.k();
        boolean pointed = stage.hasFilled(LatticeStep.Phase.BEST, n, k) && figure.viterbi.backPointer(n, k) == j;
        boolean traced = isOn(figure.best, n, j, k)
                && (phase == LatticeStep.Phase.COMPARE
                        || (phase == LatticeStep.Phase.TRACE && n > stage.n() + (picture.asking ? 1 : 0)));
        if (phase == LatticeStep.Phase.COMPARE) {
            if (traced) {
                scene.pen(LatticePicture.BEST).width(3).arrow(from, y1, to, y2);
            }
            if (isOn(figure.argmax, n, j, k)) {
                double apart = traced ? 10 : 0;
                scene.pen(LatticePicture.ARGMAX).width(2.2).dashed().arrow(from, y1 + apart, to, y2 + apart);
            }
        } else if (pointed && !(current && picture.asking && phase == LatticeStep.Phase.BEST)) {
            Pen pen = scene.pen(LatticePicture.BEST).width(traced ? 3.5 : 1.4).opacity(traced || current ? 1 : 0.6);
            pen.term(n == stage.n() + 1 && k == figure.best[n] ? "pointer" : "")
                    .arrow(to, y2 + (stage.uses(n, j, k) ? 9 : 0), from, y1 + (stage.uses(n, j, k) ? 9 : 0));
        }
    }

    /** Labels stand near the end where the arrows fan out. */
    void label(int n, int j, int k) {
        double probability = transition.unsafe_get(j, k);
        if (phase == LatticeStep.Phase.COMPARE && isOn(figure.argmax, n, j, k) && probability == 0 && !picture.asking) {
            double x = (picture.x(n - 1) + picture.x(n)) / 2;
            double y = (picture.y(j) + picture.y(k)) / 2;
            Pen pen = scene.pen(LatticePicture.ARGMAX).ink(Ink.ERROR).term("move." + j + "." + k);
            pen.shape(Shape.CROSS).dot(x, y, 9);
            String why = picture.x(1) - picture.x(0) > 250 ? "impossible: " : "";
            pen.bold()
                    .size(15)
                    .halo()
                    .textIfRoom(x + 6, y - 32, why + figure.model.states().entry("A", j, k) + " = 0");
        }
        if (stage.uses(n, j, k)) {
            double along = phase == LatticeStep.Phase.BACKWARD ? 0.66 : 0.34;
            double spread = spread(j, k);
            double x = picture.x(n - 1)
                    + picture.halfWidth
                    + along * (picture.x(1) - picture.x(0) - 2 * picture.halfWidth);
            double y = picture.y(j) + spread + along * (picture.y(k) - picture.y(j) - 2 * spread);
            Pen pen = scene.pen(LatticePicture.MOVES)
                    .ink(Ink.state(j))
                    .term("move." + j + "." + k)
                    .bold()
                    .halo();
            if (picture.isCrowded()) {
                // In a column, beside the cells from which the arrows fan.
                boolean back = phase == LatticeStep.Phase.BACKWARD;
                (back ? pen.end() : pen.start())
                        .size(12)
                        .textIfRoom(
                                back ? picture.x(n) - picture.halfWidth - 4 : picture.x(n - 1) + picture.halfWidth + 4,
                                picture.y(back ? k : j),
                                probability > 0 ? Numerals.significant(probability, 4) : "");
                return;
            }
            if (j != k) {
                pen.ink(Ink.PAPER).term("").dot(x, y, 9);
            }
            pen.textIfRoom(x, y - (j == k ? 12 : 0), Numerals.significant(probability, 4));
        }
    }
}
