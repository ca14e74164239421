package trellis.demos.hmm.lattice;

import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demos.hmm.HmmParameters;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Numerals;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;

/** The lattice (Fig. 13.7) at one stage: only what has been worked out so far, and what this cell is made from. */
final class LatticePicture {
    static final Layer VALUES = new Layer("values", "Values", Ink.TEXT, Layer.Swatch.STATES);
    static final Layer MOVES = new Layer("moves", "Moves $A_{jk}$", Ink.MUTED, Layer.Swatch.ARROW);
    static final Layer BEST = new Layer("viterbi", "Viterbi", Ink.TEXT, Layer.Swatch.LINE);
    static final Layer ARGMAX = new Layer("argmax", "Argmax of $γ$", Ink.SMOOTHER, Layer.Swatch.DASHED);
    private static final double NARROWEST_COLUMN = 112;

    private final Scene scene;
    private final LatticeFigure walk;
    final RecursionFormulas tables;
    private final LatticeStep stage;
    private final LatticeStep.Phase phase;
    final boolean asking;
    final int states;
    final Box main;
    final Box cells;
    private final boolean roomy;
    /** The steps in view: a narrow picture follows the current one. */
    private final int first;

    private final int end;
    final double halfWidth;
    final double halfHeight;

    LatticePicture(View view, LatticeFigure walk, LatticeStep stage) {
        scene = view.scene();
        this.walk = walk;
        this.stage = stage;
        tables = walk.recursions;
        phase = stage.phase();
        asking = view.isAsking();
        states = walk.model.states();
        roomy = !scene.isLow();
        main = scene.box().inset(0, roomy ? 54 : 0, scene.box().width() >= 800 && roomy ? 190 : 0, 0);
        boolean chained = main.height() >= 170 + 34 * states && scene.shows(FactorChain.MESSAGES);
        cells = main.inset(scene.isNarrow() ? 14 : 48, 28, 0, (roomy ? 22 : 0) + (chained ? FactorChain.HEIGHT : 0));
        int columns = Math.min(walk.best.length, Math.max(2, (int) (cells.width() / NARROWEST_COLUMN)));
        first = Math.max(0, Math.min(stage.emitting() - (columns + 1) / 2, walk.best.length - columns));
        end = first + columns;
        halfWidth = Math.min(46, 0.31 * cells.width() / columns);
        halfHeight = Math.min(28, 0.37 * cells.height() / states);
        if (chained) {
            new FactorChain(scene, stage, main.bottom() - FactorChain.HEIGHT / 2)
                    .draw(first, end, walk.best.length, x(0), x(1) - x(0));
        }
    }

    void draw() {
        LatticeMoves moves = new LatticeMoves(this, scene, walk, stage);
        LatticeCells boxes = new LatticeCells(this, scene, walk, stage);
        scene.list(VALUES, MOVES, BEST, ARGMAX);
        if (roomy) {
            ModelTables.phases(scene, walk.stages, phase);
        }
        if (main.right() < scene.box().right()) {
            ModelTables.tables(scene, new Box(main.right() + 22, 2, scene.box().right(), main.bottom()), walk, stage);
        }
        for (int n = first; n < end; n++) {
            symbol(n);
            for (int move = 0; move < states * states && n > first; move++) {
                moves.draw(n, move / states, move % states);
            }
        }
        for (int k = 0; k < states; k++) {
            scene.pen(Ink.state(k)).start().text(main.left() + 1, y(k), (scene.isNarrow() ? "" : "state ") + (k + 1));
            for (int n = first; n < end; n++) {
                boxes.draw(n, k);
            }
        }
        for (int n = first; n < end; n++) {
            for (int move = 0; move < states * states && n > first; move++) {
                moves.label(n, move / states, move % states);
            }
        }
        if (roomy) {
            footer(cells.bottom() + 9);
        }
    }

    double x(int n) {
        return cells.left() + cells.width() * (n - first + 0.5) / (end - first);
    }

    double y(int k) {
        return cells.top() + cells.height() * (k + 0.5) / states;
    }

    /** Pressing a symbol changes it to the next. */
    private void symbol(int n) {
        String changed = "";
        for (int m = 0; m < walk.best.length; m++) {
            changed += (walk.symbol(m) + (m == n ? 1 : 0)) % 3;
        }
        double y = main.top() + 12;
        Box box = new Box(x(n) - 28, y - 12, x(n) + 28, y + 12);
        scene.pen(Ink.OBSERVATION)
                .tint(n == stage.emitting() && stage.k() < states ? 0.18 : 0.06)
                .fill(Outline.rounded(box))
                .size(15)
                .text(x(n), y, "$x_" + (n + 1) + "$ = " + walk.symbol(n));
        Handle.over(scene, box, "Change symbol " + (n + 1) + ", now " + walk.symbol(n))
                .press(Change.of(HmmParameters.SYMBOLS, changed));
    }

    private void footer(double y) {
        Pen pen = scene.pen(VALUES);
        boolean scaled = tables.form == RecursionFormulas.Form.SCALED;
        if (phase == LatticeStep.Phase.COMPARE && !asking) {
            verdict(scene.pen(BEST), 0.25, y, "Viterbi", walk.best);
            verdict(scene.pen(ARGMAX), 0.75, y, "argmax", walk.argmax);
        } else if (phase == LatticeStep.Phase.PAIRS) {
            String value = Numerals.significant(tables.pairValue(stage.n(), stage.j(), stage.k()), 4);
            // Scaled, it makes way for the c_n that it needs.
            double x = scaled ? x(stage.n() - 1) : (x(stage.n() - 1) + x(stage.n())) / 2;
            pen.ink(Ink.SMOOTHER).term("pair").bold().textIfRoom(x, y, tables.written("ξ", "$ξ$ = ") + value);
        }
        if (phase.compareTo(LatticeStep.Phase.PAIRS) > 0) {
            return;
        }
        for (int n = first; n < end && scaled; n++) {
            if (stage.hasFilled(LatticeStep.Phase.FORWARD, n, 0)) {
                pen.term("scale." + n)
                        .size(13)
                        .textIfRoom(
                                x(n), y, "$c_" + (n + 1) + "$ = " + Numerals.significant(tables.lattice.scale(n), 4));
            }
        }
        if (phase != LatticeStep.Phase.FORWARD) {
            String total = tables.written("p", "$p(X)$ = ")
                    + Numerals.significant(tables.evidence().value(), 4);
            boolean above = scaled && !scene.isNarrow();
            pen.term("evidence")
                    .textIfRoom(
                            x(above || stage.n() < end - 2 || phase != LatticeStep.Phase.PAIRS ? end - 1 : first),
                            above ? main.top() - 14 : y,
                            total);
        }
    }

    private void verdict(Pen pen, double across, double y, String name, int[] path) {
        String words = name + (scene.isNarrow() ? ": " : ": $p(X, Z)$ = ") + Numerals.significant(walk.joint(path), 4);
        pen.term("path." + name).bold().textIfRoom(cells.left() + across * cells.width(), y, words);
    }
}
