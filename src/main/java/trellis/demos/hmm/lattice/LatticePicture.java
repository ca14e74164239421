package trellis.demos.hmm.lattice;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.FigureParts;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.math.Portable;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** The lattice (Fig. 13.7) at one stage: only what has been worked out so far, and what this cell is made from. */
final class LatticePicture {
    static final Layer VALUES = new Layer("values", "Values", Ink.TEXT, Layer.Swatch.STATES);
    static final Layer MOVES = new Layer("moves", "Moves $A_{jk}$", Ink.MUTED, Layer.Swatch.ARROW);
    static final Layer BEST = new Layer("viterbi", "Viterbi", Ink.TEXT, Layer.Swatch.LINE);
    static final Layer ARGMAX = new Layer("argmax", "Argmax of $γ$", Ink.SMOOTHER, Layer.Swatch.DASHED);
    private static final double NARROWEST_COLUMN = 112;

    /** Comparing the paths needs only γ in each cell, so more steps fit. */
    private static final double NARROWEST_COMPARED = 78;

    private final View view;
    private final Scene scene;
    private final LatticeFigure figure;
    final RecursionFormulas tables;
    private final LatticeStep stage;
    private final LatticeStep.Phase phase;
    final boolean asking;
    final int states;
    final Box main;
    final Box cells;
    private final boolean tabbed;
    private final boolean scrolls;
    private final boolean footed;
    /** The steps in view: a narrow picture follows the current one. */
    private final int first;

    private final int end;
    final double halfWidth;
    final double halfHeight;

    LatticePicture(View view, LatticeFigure figure, LatticeStep stage) {
        this.view = view;
        scene = view.scene();
        this.figure = figure;
        this.stage = stage;
        tables = figure.recursions;
        phase = stage.phase();
        asking = view.isAsking();
        states = figure.model.stateCount();
        boolean roomy = !scene.isLow() && scene.box().height() >= 82 + 14 * states;
        boolean tabled = scene.box().width() >= 800
                && roomy
                && scene.keeps(FigureParts.PANELS)
                && ModelTables.fit(figure.model, scene.box().height() - 2);
        tabbed = roomy && scene.keeps(FigureParts.TABS);
        main = scene.box().inset(0, tabbed ? 54 : 0, tabled ? 190 : 0, 0);
        CategoryNames names = figure.model.states();
        double gutter = names.areNumbers()
                ? (scene.isNarrow() ? 14 : 48)
                : Math.min(0.17 * main.width(), Math.max(scene.isNarrow() ? 0 : 48, names.widest(states, 14) - 4));
        // Short paths are compared in one step, which has nowhere to scroll to.
        int columns = phase == LatticeStep.Phase.COMPARE && !figure.stages.isLong()
                ? figure.best.length
                : Math.min(figure.best.length, Math.max(2, (int) ((main.width() - gutter) / narrowestColumn())));
        scrolls = roomy && figure.best.length > columns;
        Box above = main.inset(0, 0, 0, scrolls ? LatticeScrollBar.HEIGHT : 0);
        boolean chained = figure.best.length < 100
                && main.width() >= 56 * columns
                && above.height() >= 170 + 34 * states
                && scene.shows(FactorChain.MESSAGES);
        footed = roomy && (above.height() - 50) / states >= 16;
        cells = above.inset(gutter, 28, 0, (footed ? 22 : 0) + (chained ? FactorChain.HEIGHT : 0));
        int latest = phase == LatticeStep.Phase.TRACE ? stage.n() + 1 : stage.emitting();
        first = Math.max(0, Math.min(latest - (columns + 1) / 2, figure.best.length - columns));
        end = first + columns;
        halfWidth = Math.min(46, Math.max(13, (isCrowded() ? 0.27 : 0.31) * cells.width() / columns));
        halfHeight = Math.min(28, (cells.height() / states < 24 ? 0.45 : 0.37) * cells.height() / states);
        if (chained) {
            new FactorChain(scene, stage, figure.paths.symbol, above.bottom() - FactorChain.HEIGHT / 2)
                    .draw(first, end, figure.best.length, x(0), x(1) - x(0));
        }
    }

    void draw() {
        LatticeMoves moves = new LatticeMoves(this, scene, figure, stage);
        LatticeCells boxes = new LatticeCells(this, scene, figure, stage);
        scene.list(VALUES, MOVES, BEST, ARGMAX);
        if (tabbed) {
            PhaseTabs.draw(
                    scene,
                    figure,
                    phase,
                    phase == LatticeStep.Phase.COMPARE ? comparison() : phase.meaning(figure.paths.products));
        }
        view.claim("tables", main.right() < scene.box().right());
        if (main.right() < scene.box().right()) {
            new ModelTables(view, figure, stage)
                    .draw(new Box(main.right() + 22, 2, scene.box().right(), main.bottom()));
        }
        for (int n = first; n < end; n++) {
            symbol(n);
            if (n > first) {
                moves.drawPossible(n);
            }
        }
        for (int n = first + 1; n < end; n++) {
            for (int move = 0; move < states * states; move++) {
                moves.draw(n, move / states, move % states);
            }
        }
        for (int k = 0; k < states; k++) {
            CategoryNames names = figure.model.states();
            double size = halfHeight < 8 ? 12 : 14;
            String name = names.areNumbers() && !scene.isNarrow()
                    ? figure.model.state(k)
                    : names.within(k, x(first) - halfWidth - 6, size);
            scene.pen(Ink.state(k)).size(size).start().textIfRoom(main.left() + 1, y(k), name);
            for (int n = first; n < end; n++) {
                boxes.draw(n, k);
            }
        }
        for (int n = first + 1; n < end; n++) {
            for (int move = 0; move < states * states; move++) {
                moves.label(n, move / states, move % states);
            }
        }
        if (footed) {
            footer(cells.bottom() + 9);
        }
        if (scrolls) {
            Box bar = main.inset(0, main.height() - LatticeScrollBar.HEIGHT, 0, 0);
            LatticeScrollBar.draw(scene, bar, figure, phase, first, end);
        }
    }

    /** Whether there are too many arrows for each to carry its number. */
    boolean isCrowded() {
        return states > 6;
    }

    /** Wide enough for powers of ten, and for a column of numbers between the cells. */
    private double narrowestColumn() {
        if (phase == LatticeStep.Phase.COMPARE) {
            return NARROWEST_COMPARED;
        }
        return NARROWEST_COLUMN + (isCrowded() || figure.logJoint(figure.best) < -20 ? 28 : 0);
    }

    /** Says where the two paths differ, since not every step may be in view. */
    private String comparison() {
        List<String> steps = new ArrayList<>();
        for (int n = 0; n < figure.best.length; n++) {
            if (figure.best[n] != figure.argmax[n]) {
                steps.add(Integer.toString(n + 1));
            }
        }
        if (steps.isEmpty()) {
            return "The best path takes the best state at every step.";
        }
        String where = steps.size() > 4
                ? steps.size() + " steps"
                : (steps.size() == 1 ? "step " : "steps ") + String.join(", ", steps);
        return "The best path and the best states differ at " + where + ".";
    }

    double x(int n) {
        return cells.left() + cells.width() * (n - first + 0.5) / (end - first);
    }

    double y(int k) {
        return cells.top() + cells.height() * (k + 0.5) / states;
    }

    /** Pressing a symbol changes it to the next. */
    private void symbol(int n) {
        double room = (x(1) - x(0)) - 8;
        String name = figure.data.written(figure.model, n, Math.max(26, room - 10));
        String named = "$x_{" + (n + 1) + "}$ = " + name;
        String label = RichText.width(named, 15) + 6 <= room ? named : name;
        double y = main.top() + 12;
        double half = Math.max(Math.min(28, halfWidth + 4), RichText.width(label, 15) / 2 + 5);
        Box box = new Box(x(n) - half, y - 12, x(n) + half, y + 12);
        scene.pen(Ink.OBSERVATION)
                .tint(n == stage.emitting() && stage.k() < states ? 0.18 : 0.06)
                .fill(Outline.rounded(box))
                .size(15)
                .textIfRoom(x(n), y, label);
        if (figure.retype != null && scene.hasHandles()) {
            int[] changed = figure.data.symbols();
            changed[n] = (changed[n] + 1) % figure.model.hmm().emission().symbolProbabilities().numCols;
            Handle.over(scene, box, "Change symbol " + (n + 1) + ", now " + name)
                    .press(figure.retype.apply(changed));
        }
    }

    private void footer(double y) {
        Pen pen = scene.pen(VALUES);
        boolean scaled = tables.form == RecursionFormulas.Form.SCALED;
        if (phase == LatticeStep.Phase.COMPARE && !asking) {
            verdict(scene.pen(BEST), 0.25, y, "Viterbi", figure.best);
            verdict(scene.pen(ARGMAX), 0.75, y, "argmax", figure.argmax);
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
                                x(n), y, "$c_{" + (n + 1) + "}$ = " + Numerals.significant(tables.lattice.scale(n), 4));
            }
        }
        if (phase != LatticeStep.Phase.FORWARD) {
            String total = figure.sumsLogScales()
                    ? "ln $p(X)$ = " + Numerals.fixed(tables.lattice.logLikelihood(), 3)
                    : tables.written("p", "$p(X)$ = ")
                            + Numerals.significant(tables.evidence().value(), 4);
            boolean above = scaled && tabbed && !scene.isNarrow();
            pen.term("evidence")
                    .textIfRoom(
                            x(above || stage.n() < end - 2 || phase != LatticeStep.Phase.PAIRS ? end - 1 : first),
                            above ? main.top() - 14 : y,
                            total);
        }
    }

    private void verdict(Pen pen, double across, double y, String name, int[] path) {
        double log = figure.logJoint(path);
        String words = figure.comparesLogs()
                ? name + (scene.isNarrow() ? ": ln $p$ = " : ": ln $p(X, Z)$ = ") + Numerals.fixed(log, 2)
                : name + (scene.isNarrow() ? ": " : ": $p(X, Z)$ = ") + Numerals.significant(Portable.exp(log), 4);
        pen.term("path." + name).bold().textIfRoom(cells.left() + across * cells.width(), y, words);
    }
}
