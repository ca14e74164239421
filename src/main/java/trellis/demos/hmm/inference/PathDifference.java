package trellis.demos.hmm.inference;

import trellis.demo.View;
import trellis.demos.hmm.common.HmmNotation;
import trellis.hmm.Hmm;
import trellis.hmm.inference.Factors;
import trellis.math.Portable;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/**
 * A stretch where another path leaves Viterbi's, and what taking it would add to ln p(X, Z) (13.10).
 *
 * @param from its first step, from 0
 * @param to the step after its last
 * @param evidence the change in the log emissions
 * @param moves the change in the log transitions, with the moves in and out
 */
record PathDifference(int from, int to, double evidence, double moves) {
    /** A visit of at most this many steps is brief. */
    private static final int BRIEF = 5;

    /** The stretch nearest to a step; an empty one if the paths agree throughout. */
    static PathDifference nearest(Hmm model, Factors factors, int[] best, int[] alternative, int step) {
        int found = -1;
        for (int n = 0; n < best.length; n++) {
            found = best[n] != alternative[n] && (found < 0 || Math.abs(n - step) < Math.abs(found - step)) ? n : found;
        }
        if (found < 0) {
            return new PathDifference(0, 0, 0, 0);
        }
        int from = found;
        int to = found;
        while (from > 0 && best[from - 1] != alternative[from - 1]) {
            from--;
        }
        while (to < best.length && best[to] != alternative[to]) {
            to++;
        }
        double evidence = 0;
        double moves = 0;
        double[] logs = new double[model.states()];
        for (int n = from; n < Math.min(to + 1, best.length); n++) {
            factors.evidence().logLikelihoods(n, n + 1, logs);
            evidence += logs[alternative[n]] - logs[best[n]];
            moves += logArrival(model, alternative, n) - logArrival(model, best, n);
        }
        return new PathDifference(from, to, evidence, moves);
    }

    private static double logArrival(Hmm model, int[] path, int n) {
        return Portable.log(
                n == 0 ? model.initial()[path[0]] : model.transition().unsafe_get(path[n - 1], path[n]));
    }

    boolean exists() {
        return to > from;
    }

    boolean isPossible() {
        return Double.isFinite(moves);
    }

    /** Whether the true path makes a brief visit here that Viterbi's passes over. */
    boolean dropsBriefVisit(int[] best, int[] truth) {
        return isVisit(truth) && !isVisit(best) && to - from <= BRIEF;
    }

    /** What Viterbi did to the true path here. */
    String kind(int[] best, int[] truth) {
        if (isVisit(truth) == isVisit(best)) {
            return "decoded wrongly";
        }
        return dropsBriefVisit(best, truth)
                ? "brief visit dropped"
                : isVisit(truth) ? "visit dropped" : "visit invented";
    }

    /** Whether a path switches at both ends of the stretch. */
    private boolean isVisit(int[] path) {
        return from > 0 && to < path.length && path[from] != path[from - 1] && path[to] != path[to - 1];
    }

    void offer(View view) {
        if (exists() && !view.skipsFormula("detour")) {
            view.formula(
                    "detour",
                    "net gain",
                    HmmNotation.log("fit", Ink.OBSERVATION, evidence)
                            .plus(HmmNotation.log("cost", Ink.PREDICTION, moves)),
                    HmmNotation.log("net", Ink.TEXT, evidence + moves));
        }
    }

    /** The evidence, the cost of switching and their sum, as bars about a zero line. */
    void draw(Scene scene, Box box, String alternative, boolean revealed) {
        Pen text = scene.pen(Ink.TEXT);
        if (!exists() || !revealed) {
            text.ink(Ink.MUTED)
                    .text(
                            box.centreX(),
                            box.centreY(),
                            revealed ? "The two paths agree throughout." : "Where will the two paths differ?");
            return;
        }
        text.text(
                box.centreX(),
                box.top() + 9,
                "Taking " + alternative + " at " + (to - from == 1 ? "step " + to : (from + 1) + "–" + to));
        text.ink(Ink.MUTED).size(13).text(box.centreX(), box.top() + 28, "would change ln $p(X, Z)$ by");
        double[] values = {evidence, moves, evidence + moves};
        String[] names = {"evidence", "switching", "net"};
        String[] terms = {"fit", "cost", "net"};
        Ink[] inks = {Ink.OBSERVATION, Ink.PREDICTION, Ink.TEXT};
        double largest = 1;
        for (double value : values) {
            largest = Double.isFinite(value) ? Math.max(largest, Math.abs(value)) : largest;
        }
        Box area =
                new Box(box.left() + 84, box.top() + 44, box.right() - 10, Math.min(box.bottom() - 6, box.top() + 164));
        Box[] rows = area.rows(10, 1, 1, 1);
        double zero = area.centreX();
        for (int i = 0; i < rows.length; i++) {
            double share = Math.max(-1, values[i] / largest);
            Pen pen = scene.pen(inks[i]);
            pen.end().text(area.left() - 8, rows[i].centreY(), names[i]);
            pen = pen.term(terms[i]);
            pen.tint(0.75).rect(zero, rows[i].top(), zero + share * area.width() / 2, rows[i].bottom());
            (share < 0 ? pen.start() : pen.end())
                    .bold()
                    .text(
                            zero + (share < 0 ? 7 : -7),
                            rows[i].centreY(),
                            (share > 0 ? "+" : "") + Numerals.fixed(values[i], 2));
        }
        text.width(1).segment(zero, area.top() - 4, zero, area.bottom() + 4);
    }
}
