package trellis.publish.notes.drawing;

import static trellis.publish.notes.worked.Umbrella.DAYS;
import static trellis.publish.notes.worked.Umbrella.MODEL;
import static trellis.publish.notes.worked.Umbrella.RAIN;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Viterbi;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.publish.notes.worked.Umbrella;

/** The lattice of the guard's five days, marked up in a different way for each algorithm. */
final class UmbrellaLattice {
    private static final double RADIUS = 9;

    private final Scene scene = Days.scene(186);
    private final Lattice lattice = Umbrella.lattice();

    private UmbrellaLattice() {
        for (int k : Days.states()) {
            scene.pen(Ink.state(k)).size(Days.TEXT).start().text(0, y(k), Days.name(k));
        }
    }

    static void addTo(Drawings drawings) {
        drawings.add("lattice", () -> new UmbrellaLattice().onePath());
        drawings.add("expected-counts", () -> new UmbrellaLattice().expectedCounts());
        drawings.add("two-sides", () -> new UmbrellaLattice().twoSides());
        drawings.add("survivors", () -> new UmbrellaLattice().survivors());
    }

    private String onePath() {
        int[] path = MODEL.viterbi(Umbrella.diary()).path();
        edges((day, j, k) ->
                j == path[day - 1] && k == path[day] ? scene.pen(Ink.TEXT).width(3) : faint());
        nodes((day, k) -> path[day] == k);
        Pen move = scene.pen(Ink.PREDICTION).size(Days.TEXT).halo();
        move.text(Days.x(0) - 24, y(path[0]) - 11, number(MODEL.initial()[path[0]]));
        for (int day = 0; day < DAYS; day++) {
            note(Ink.OBSERVATION, day, path[day], number(lattice.emissions().get(day, path[day])));
            if (day > 0) {
                int from = path[day - 1];
                double middle = (y(from) + y(path[day])) / 2;
                String chance = number(MODEL.transition().get(from, path[day]));
                move.text(Days.x(day - 0.5), middle - (from == path[day] ? 11 : 20), chance);
            }
        }
        return Sketch.svg(scene, "Five columns of two states. One path is heavy, with a factor at each edge and node.");
    }

    private String expectedCounts() {
        DMatrixRMaj gamma = lattice.posterior().smoothed();
        edges((day, j, k) ->
                scene.pen(Ink.TEXT).opacity(0.6).width(13 * lattice.pair(day).get(j, k)));
        nodes((day, k) -> true);
        for (int day = 0; day < DAYS; day++) {
            for (int k : Days.states()) {
                note(Ink.SMOOTHER, day, k, Numerals.fixed(gamma.get(day, k), 2));
            }
        }
        return Sketch.svg(scene, "Each edge is as thick as its move is probable. The thickest run from rain to rain.");
    }

    private String twoSides() {
        int cut = 2;
        edges((day, j, k) -> (day == cut && k != RAIN) || (day == cut + 1 && j != RAIN)
                ? faint()
                : scene.pen(day <= cut ? Ink.FILTER : Ink.SMOOTHER).width(2.2));
        nodes((day, k) -> day == cut && k == RAIN);
        Pen pen = scene.pen(Ink.FILTER).size(Days.TEXT + 1);
        pen.text(
                Days.x(cut - 1.2),
                y(RAIN) - 22,
                "ways in: $α$ = " + number(lattice.alpha().get(cut, RAIN)));
        pen.ink(Ink.SMOOTHER)
                .text(
                        Days.x(cut + 1.15),
                        y(RAIN) - 22,
                        "ways on: $β$ = " + number(lattice.beta().get(cut, RAIN)));
        return Sketch.svg(scene, "All the paths through rain on day 3: those that lead in, and those that lead on.");
    }

    private String survivors() {
        Factors factors = MODEL.factors(Umbrella.diary());
        Viterbi viterbi = new Viterbi(factors);
        int[] path = viterbi.run().path();
        DMatrixRMaj best = Factors.exps(Viterbi.scores(factors));
        edges((day, j, k) -> viterbi.backPointer(day, k) != j
                ? faint().dashed()
                : scene.pen(Ink.TEXT).width(path[day] == k ? 4 : 1.5));
        nodes((day, k) -> path[day] == k);
        for (int day = 0; day < DAYS; day++) {
            for (int k : Days.states()) {
                note(Ink.TEXT, day, k, number(best.get(day, k)));
            }
        }
        return Sketch.svg(
                scene, "One edge into each node is kept. Followed back from the end, they give the best path.");
    }

    private interface EdgeStyle {
        Pen of(int day, int from, int to);
    }

    private interface NodeChoice {
        boolean has(int day, int state);
    }

    private void edges(EdgeStyle style) {
        for (int day = 1; day < DAYS; day++) {
            for (int j : Days.states()) {
                for (int k : Days.states()) {
                    style.of(day, j, k).segment(Days.x(day - 1), y(j), Days.x(day), y(k));
                }
            }
        }
    }

    private void nodes(NodeChoice filled) {
        for (int day = 0; day < DAYS; day++) {
            for (int k : Days.states()) {
                Pen pen = scene.pen(Ink.state(k)).width(2);
                (filled.has(day, k) ? pen : pen.hollow()).dot(Days.x(day), y(k), RADIUS);
            }
        }
    }

    /** Writes on the outer side of a node. */
    private void note(Ink ink, int day, int state, String text) {
        scene.pen(ink).size(Days.TEXT - 1).text(Days.x(day), y(state) + (state == RAIN ? -21 : 22), text);
    }

    private Pen faint() {
        return scene.pen(Ink.TEXT).width(1).opacity(0.3);
    }

    private static double y(int state) {
        return 90 + 62 * state;
    }

    private static String number(double value) {
        return Numerals.significant(value, 4);
    }
}
