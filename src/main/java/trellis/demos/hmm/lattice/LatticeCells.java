package trellis.demos.hmm.lattice;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demos.hmm.common.HmmNotation;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** The lattice's cells, each with the values worked out for it so far. */
final class LatticeCells {
    /** A value as it is written in a cell, with its name in this step's formula or "". */
    private record Entry(String symbol, String number, String term) {}

    private final LatticePicture picture;
    private final Scene scene;
    private final LatticeFigure figure;
    private final LatticeStep stage;
    private final LatticeStep.Phase phase;

    LatticeCells(LatticePicture picture, Scene scene, LatticeFigure figure, LatticeStep stage) {
        this.picture = picture;
        this.scene = scene;
        this.figure = figure;
        this.stage = stage;
        phase = stage.phase();
    }

    void draw(int n, int k) {
        boolean here = n == stage.n();
        boolean current = here && k == stage.k() && !(picture.asking && phase == LatticeStep.Phase.TRACE);
        boolean viterbi = phase == LatticeStep.Phase.BEST || phase == LatticeStep.Phase.TRACE;
        String before = n == stage.n() - 1 ? "before" : "";
        List<Entry> entries = new ArrayList<>();
        if (viterbi) {
            addEntry(
                    entries,
                    LatticeStep.Phase.BEST,
                    figure.paths.symbol,
                    figure.paths.scores,
                    n,
                    k,
                    here ? "omega" : before);
        } else {
            if (phase != LatticeStep.Phase.COMPARE) {
                addEntry(entries, LatticeStep.Phase.FORWARD, "α", picture.tables.alpha, n, k, here ? "alpha" : before);
                addEntry(
                        entries,
                        LatticeStep.Phase.BACKWARD,
                        "β",
                        picture.tables.beta(),
                        n,
                        k,
                        here ? "beta" : n == stage.n() + 1 ? "after" : "");
            }
            if (phase != LatticeStep.Phase.PAIRS) {
                addEntry(entries, LatticeStep.Phase.STATES, "γ", picture.tables.gamma, n, k, here ? "gamma" : "");
            }
        }
        boolean onPath = figure.best[n] == k
                && (phase == LatticeStep.Phase.COMPARE || (phase == LatticeStep.Phase.TRACE && n > stage.n()));
        boolean source = phase == LatticeStep.Phase.TOTAL
                ? here
                : stage.uses(n + 1, k, stage.k()) && phase != LatticeStep.Phase.BACKWARD;
        source |= phase == LatticeStep.Phase.BACKWARD && n == stage.n() + 1;
        Box box = new Box(
                picture.x(n) - picture.halfWidth,
                picture.y(k) - picture.halfHeight,
                picture.x(n) + picture.halfWidth,
                picture.y(k) + picture.halfHeight);
        Pen pen = scene.pen(Ink.state(k));
        pen.tint(current ? 0.2 : entries.isEmpty() ? 0 : 0.08)
                .width(current ? 3 : source ? 1.8 : 0.8)
                .opacity(current || source ? 1 : 0.6)
                .fill(Outline.rounded(box));
        if (onPath) {
            scene.pen(LatticePicture.BEST).width(2.5).stroke(Outline.rounded(box));
        }
        if (phase == LatticeStep.Phase.COMPARE && figure.argmax[n] == k) {
            scene.pen(LatticePicture.ARGMAX).width(2).dashed().stroke(Outline.rounded(box.inset(-4, -4, -4, -4)));
        }
        write(entries, box, k, current);
        factors(n, k, box, current);
        int step = figure.stages.stepOf(phase, n, k);
        if (step > 0) {
            Handle.over(scene, box, "").press(Change.step(step)).pointerOnly();
        }
    }

    private void write(List<Entry> entries, Box box, int k, boolean current) {
        // The newest values come last, and are the ones kept when the cell is low.
        int count = Math.min(entries.size(), Math.max(1, (int) (2 * picture.halfHeight / 14.5)));
        for (int i = 0; i < count; i++) {
            Entry entry = entries.get(entries.size() - count + i);
            double y = picture.y(k) + (i - (count - 1) / 2.0) * Math.min(19, (2 * picture.halfHeight - 2) / count);
            Pen value = scene.pen(LatticePicture.VALUES)
                    .size(count > 1 || RichText.width(entry.number(), 15) > box.width() - 4 ? 13 : 15)
                    .term(entry.term());
            if (count > 1) {
                scene.pen(LatticePicture.VALUES)
                        .ink(Ink.state(k))
                        .size(12)
                        .start()
                        .text(box.left() + 4, y, entry.symbol());
                value = value.size(RichText.width(entry.number(), 13) > box.width() - 17 ? 12 : 13)
                        .end();
            }
            value = current && i == count - 1 ? value.bold() : value;
            if (count == 1 && picture.halfHeight > 22) {
                scene.pen(LatticePicture.VALUES)
                        .ink(Ink.state(k))
                        .size(13)
                        .start()
                        .text(box.left() + 5, box.top() + 8, entry.symbol());
                y += 1;
            }
            value.textIfRoom(count > 1 ? box.right() - 3 : box.centreX(), y, entry.number());
        }
    }

    /** The emission and the start probability, beside the cells whose arithmetic uses them. */
    private void factors(int n, int k, Box box, boolean current) {
        String emission = stage.emissionTerm(k);
        if (n == stage.emitting()
                && !emission.isEmpty()
                && picture.cells.height() / picture.states - 2 * picture.halfHeight > 14) {
            String factor = Numerals.significant(figure.emission(n, k), 4);
            scene.pen(Ink.OBSERVATION)
                    .term(emission)
                    .size(13)
                    .bold()
                    .textIfRoom(picture.x(n), box.bottom() + 9, "emits: " + factor);
        }
        if (n == 0 && current && stage.isForward() && picture.halfHeight > 12) {
            scene.pen(LatticePicture.MOVES)
                    .term("start." + k)
                    .size(13)
                    .start()
                    .textIfRoom(
                            picture.main.left() + 1,
                            picture.y(k) + 16,
                            scene.isNarrow()
                                    ? ""
                                    : "$π$ "
                                            + Numerals.significant(
                                                    figure.model.hmm().initial()[k], 4));
        }
    }

    /** Adds a value's symbol, number and term, if it has been worked out. */
    private void addEntry(
            List<Entry> entries, LatticeStep.Phase part, String symbol, DMatrixRMaj table, int n, int k, String term) {
        if (stage.hasFilled(part, n, k)) {
            double value = table.unsafe_get(n, k);
            boolean logs = part == LatticeStep.Phase.BEST
                    ? !figure.paths.products
                    : picture.tables.form == RecursionFormulas.Form.LOG;
            String number = logs ? Numerals.fixed(value, 3) : Numerals.significant(value, value < 1e-4 ? 2 : 4);
            if (RichText.width(number, 13) > 2 * picture.halfWidth - 2) {
                number = logs ? Numerals.fixed(value, 1) : Numerals.significant(value, 2);
            }
            if (picture.halfWidth < 18 && !logs) {
                number = Numerals.fixed(value, 2);
            }
            if (picture.asking && !term.isEmpty()) {
                // A question's given is never rounded to fit: the question lists it.
                String exact = Numerals.significant(value, logs ? HmmNotation.logDigits(value) : 4);
                number = RichText.width(exact, 12) > 2 * picture.halfWidth - (logs ? 28 : 15) ? "" : exact;
            }
            String name = part == LatticeStep.Phase.BEST
                    ? "$" + symbol + "$"
                    : picture.tables.written(symbol, "$" + symbol + "$");
            entries.add(new Entry(name, number, term.isEmpty() ? "" : term + "." + k));
        }
    }
}
