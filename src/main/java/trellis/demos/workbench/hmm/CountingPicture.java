package trellis.demos.workbench.hmm;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demos.hmm.common.HeatTable;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.workbench.data.SymbolSequences;
import trellis.math.Matrices;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/**
 * A sentence over the counts so far: a table of moves, and beside each tag its words.
 *
 * @param counting whether the sentence is being counted, so that its later words are still to come
 * @param firstStep the transport's step at the sentence's first word
 */
record CountingPicture(View view, NamedHmm model, TagCounts counts, TaggedWord word, boolean counting, int firstStep) {
    private static final Layer SENTENCE = Layer.selfExplaining("sentence", "Sentence", Ink.OBSERVATION);
    private static final Layer COUNTS = Layer.selfExplaining("counts", "Counts", Ink.MUTED);
    private static final double WIDEST_WORD = 110;

    void draw(String heading) {
        Scene scene = view.scene();
        int tags = model.stateCount();
        double needed = HeatTable.HEADING + 14 * (tags + 1);
        double top = scene.box().height() - needed >= 130 ? 100 : 76;
        Box[] rows = scene.box().inset(2, 0, 2, 2).rows(0, top, 1);
        scene.pen(word.tag() < 0 ? Ink.ERROR : Ink.TEXT)
                .size(scene.isNarrow() ? 14 : 15)
                .start()
                .textIfRoom(2, 10, heading);
        drawSentence(rows[0].inset(0, top > 76 ? 28 : 22, 0, top > 76 ? 16 : 6));
        if (rows[1].height() < HeatTable.HEADING + 8 * (tags + 1) || !scene.shows(COUNTS)) {
            return;
        }
        double row = Math.min(64, (rows[1].height() - HeatTable.HEADING) / (tags + 1));
        double column = Math.max(
                scene.isNarrow() ? 26 : Math.max(38, 1.4 * row), model.states().widest(tags, 13) + 8);
        double width = Math.min(0.6 * rows[1].width(), Math.max(130, 20 + column * (tags + 1)));
        Box[] sides = rows[1].columns(14, width, 1);
        Box grid = new HeatTable("counts", counts.moves(), model.states())
                .withStarts(counts.starts())
                .places(0)
                .focusing(word.at() == 0 && word.tag() >= 0 ? tags : word.previousTag(), Math.max(0, word.tag()))
                .draw(
                        view,
                        scene.pen(COUNTS),
                        sides[0].inset(0, 0, 0, sides[0].height() - HeatTable.HEADING - (tags + 1) * row),
                        "Moves, row to column");
        scene.pen(Ink.TEXT)
                .size(scene.isNarrow() ? 13 : 14)
                .start()
                .textIfRoom(sides[1].left(), sides[1].top() + 9, "Words of each tag");
        for (int k = 0; k < tags; k++) {
            drawWords(
                    k,
                    new Box(
                            sides[1].left(),
                            grid.top() + k * row + 1,
                            sides[1].right(),
                            grid.top() + (k + 1) * row - 1));
        }
    }

    /** As many words as fit, among them the present one. */
    private void drawSentence(Box box) {
        Scene scene = view.scene();
        double size = scene.isNarrow() ? 15 : 18;
        double gap = scene.isNarrow() ? 6 : 18;
        int first = word.at();
        double used = wordWidth(first, size);
        while (first > 0 && used + gap + wordWidth(first - 1, size) <= box.width() - 15) {
            used += gap + wordWidth(--first, size);
        }
        double left = box.left();
        for (int n = first; n < word.symbols().length; n++) {
            Box place = new Box(left, box.top(), left + wordWidth(n, size), box.bottom());
            if (place.right() > box.right() - 14) {
                scene.pen(SENTENCE).ink(Ink.MUTED).start().textIfRoom(left - gap + 2, box.top() + 12, "…");
                return;
            }
            boolean reached = !counting || n <= word.at();
            boolean unseen = word.symbols()[n] >= 0
                    && model.symbols().get(word.symbols()[n]).equals(SymbolSequences.UNSEEN);
            Pen pen = scene.pen(SENTENCE).ink(reached ? Ink.OBSERVATION : Ink.MUTED);
            Box upper = place.inset(0, 0, 0, place.height() / 2 + 1);
            (unseen ? pen.dashed() : pen)
                    .tint(n == word.at() ? 0.16 : 0.04)
                    .width(n == word.at() ? 2 : unseen ? 1 : 0)
                    .fill(Outline.rounded(upper));
            pen.size(size).textIfRoom(upper.centreX(), upper.centreY(), written(n, place.width() - 8, size));
            if (word.tag() >= 0) {
                drawTag(n, place.inset(0, place.height() / 2 + 3, 0, 0), n > first ? gap : 0, reached);
            }
            Handle.over(scene, place, "").press(Change.step(firstStep + n)).pointerOnly();
            left = place.right() + gap;
        }
    }

    private void drawTag(int n, Box box, double gap, boolean reached) {
        int k = word.path()[n];
        Pen pen = view.scene().pen(SENTENCE).ink(Ink.state(k));
        pen.tint(reached ? 1 : 0.1)
                .fill(Outline.rounded(box))
                .ink(reached ? Ink.PAPER : Ink.state(k))
                .size(14)
                .textIfRoom(box.centreX(), box.centreY(), model.states().within(k, box.width() - 4, 14));
        if (gap > 10) {
            pen.ink(n == word.at() ? Ink.TEXT : Ink.MUTED)
                    .width(n == word.at() ? 1.8 : 0.8)
                    .arrow(box.left() - gap + 2, box.centreY(), box.left() - 2, box.centreY());
        }
    }

    /** A word as it was typed or, if that is too wide, cut short so as to differ from the rest of the vocabulary. */
    private String written(int n, double width, double size) {
        String typed = RichText.literal(word.written().get(n));
        return RichText.width(typed, size) <= width ? typed : model.symbols().within(word.symbols()[n], width, size);
    }

    private double wordWidth(int n, double size) {
        double tag = word.tag() < 0 ? 0 : RichText.width(model.states().get(word.path()[n]), 14);
        return Math.min(
                WIDEST_WORD,
                Math.max(tag, RichText.width(RichText.literal(word.written().get(n)), size)) + 14);
    }

    /** A tag's words with their counts, the commonest first. The present word is never among those left off. */
    private void drawWords(int k, Box row) {
        double[] times = Matrices.row(counts.emissions(), k);
        int present = k == word.tag() ? word.symbol() : -1;
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < times.length; i++) {
            int place = order.size();
            while (place > 0 && times[order.get(place - 1)] < times[i]) {
                place--;
            }
            if (times[i] > 0 || i == present) {
                order.add(place, i);
            }
        }
        // A few words have room to be larger.
        double size = row.height() < 15 ? 12 : row.height() > 40 && row.width() > 66 * order.size() ? 16 : 13;
        double margin = size > 13 ? 14 : 9;
        double half = Math.min(19, row.height() / 2);
        double left = row.left();
        double owed = present < 0 ? 0 : RichText.width(chip(present, times[present], row), size) + margin + 3;
        int omitted = 0;
        for (int i : order) {
            String words = chip(i, times[i], row);
            Box chip = new Box(
                    left, row.centreY() - half, left + RichText.width(words, size) + margin, row.centreY() + half);
            owed = i == present ? 0 : owed;
            if (i != present && (omitted > 0 || chip.right() + owed > row.right() - 24)) {
                omitted++;
                continue;
            }
            view.scene()
                    .pen(COUNTS)
                    .ink(Ink.state(k))
                    .term("word." + k + "." + i)
                    .tint(times[i] > 0 ? 0.12 : 0)
                    .width(i == present ? 2 : 0)
                    .fill(Outline.rounded(chip))
                    .ink(Ink.TEXT)
                    .size(size)
                    .textIfRoom(chip.centreX(), chip.centreY(), words);
            left = chip.right() + 3;
        }
        view.scene().pen(COUNTS).size(12).start().textIfRoom(left + 1, row.centreY(), omitted > 0 ? "+" + omitted : "");
    }

    private String chip(int symbol, double times, Box row) {
        return model.symbols().within(symbol, Math.max(50, Math.min(WIDEST_WORD, row.width() - 62)), 13) + " ×"
                + Numerals.count(times);
    }
}
