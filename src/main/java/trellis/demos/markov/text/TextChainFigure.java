package trellis.demos.markov.text;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demos.markov.MarkovParameters;
import trellis.markov.ChainPrior;
import trellis.markov.Letters;
import trellis.markov.MarkovChain;
import trellis.markov.OrderScore;
import trellis.math.InvalidInput;
import trellis.math.Vectors;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** Chains of every order writing side by side, a character a step, and how well each predicts text it has not seen. */
public final class TextChainFigure implements Result {
    private static final Layer CONTEXT = new Layer("context", "Remembered", Ink.OBSERVATION, Layer.Swatch.AREA);
    private static final Layer DRAWN = new Layer("drawn", "Just drawn", Ink.PREDICTION, Layer.Swatch.AREA);
    private static final int ORDERS = MarkovParameters.HIGHEST_ORDER + 1;
    private static final int WRITTEN = 120;
    private static final int SHORTEST = 10;
    private static final double HELD_OUT = 0.2;

    private final Inputs inputs;
    private final Letters letters;
    private final int[] symbols;
    private final MarkovChain highest;
    private final MarkovChain chain;
    private final OrderChart chart;
    private final int[][] written;

    /** Whether the highest order mostly copies the text, and the lowest does not. */
    private final boolean recites;

    private final double logLikelihood;

    public TextChainFigure(Inputs inputs) {
        this.inputs = inputs;
        String typed = oneLine(MarkovParameters.TEXT.get(inputs));
        String text = typed.isEmpty() ? oneLine(inputs.definition().file("alice.txt")) : typed;
        letters = new Letters(text);
        symbols = letters.encode("text", text);
        if (symbols.length < SHORTEST) {
            throw new InvalidInput("", "Type at least " + SHORTEST + " characters, or none to use the sample.");
        }
        ChainPrior smoothing = smoothing(inputs);
        List<int[]> data = List.of(symbols);
        chart = new OrderChart(OrderScore.compare(data, letters.size(), ORDERS - 1, smoothing, HELD_OUT));
        written = new int[ORDERS][];
        highest = MarkovChain.fit(data, letters.size(), ORDERS - 1, smoothing);
        for (int order = 0; order < ORDERS; order++) {
            written[order] = highest.with(order, smoothing)
                    .generate(new int[0], WRITTEN, inputs.random("writing").stream(order));
        }
        recites = copied(text, ORDERS - 1) > 0.5 && copied(text, 0) < 0.5;
        chain = highest.with(MarkovParameters.ORDER.get(inputs), smoothing);
        logLikelihood = chain.logLikelihood(symbols);
    }

    /** The same chains, with another of them chosen. */
    private TextChainFigure(TextChainFigure same, Inputs inputs) {
        this.inputs = inputs;
        letters = same.letters;
        symbols = same.symbols;
        chart = same.chart;
        written = same.written;
        recites = same.recites;
        highest = same.highest;
        chain = highest.with(MarkovParameters.ORDER.get(inputs), smoothing(inputs));
        logLikelihood = chain.logLikelihood(symbols);
    }

    @Override
    public @Nullable Result followedBy(Inputs next) {
        return inputs.sameAs(next, MarkovParameters.ORDER) ? new TextChainFigure(this, next) : null;
    }

    private static ChainPrior smoothing(Inputs inputs) {
        return new ChainPrior(MarkovParameters.SMOOTHING.get(inputs), MarkovParameters.BACK_OFF.get(inputs));
    }

    @Override
    public int steps() {
        return WRITTEN;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        int order = chain.order();
        Box[] panels =
                scene.isNarrow() ? scene.box().rows(8, 1.15, 1) : scene.box().columns(8, 2, 1);
        boolean tiny = scene.isNarrow() && scene.isLow();
        Box[] lines = (tiny ? scene.box() : panels[0]).rows(0, 1, 1, 1, 1, 1, 1, 1);
        for (int m = 0; m < ORDERS; m++) {
            drawLine(scene, lines[m], m, n);
        }
        if (!tiny) {
            chart.draw(scene, panels[1], order);
        }
        offerNext(view, n);
        Expression symbols = Expression.given("$K$", letters.size());
        view.formula(
                "size",
                "at $M$ = " + order,
                symbols.toThe(Expression.given("$M$", order)).times(symbols.minus(Expression.literal(1))),
                new Term("size", Ink.TEXT, chain.parameters()));
        if (MarkovParameters.SMOOTHING.get(inputs) == 0) {
            view.disable(MarkovParameters.BACK_OFF, "There are no pseudo-counts to share.");
        }
        view.claim("recites", recites);
        view.claim("low-order", chart.favoursLowOrder());
        double heldOut = chart.scores().get(order).heldOut();
        view.readout("parameters", "Parameters, $K$ = " + letters.size(), chain.parameters())
                .as(size(order));
        view.readout("heldOut", "Held-out ln $p$ a character", heldOut)
                .places(2)
                .in(OrderChart.HELD_OUT.ink());
        view.readout("logLikelihood", "ln $p$(whole text)", logLikelihood).places(1);
        view.labelStep("character " + (n + 1) + " of " + WRITTEN);
        view.describe("The chain of order " + order + " has written “" + text(order, 0, n + 1) + "”. It has "
                + size(order) + " parameters, and scores " + Numerals.fixed(heldOut, 2)
                + " a character on held-out text. " + chart.verdict());
    }

    @Override
    public List<DataTable> tables() {
        return List.of(chart.table().words("writes", order -> letters.decode(written[order])));
    }

    /** Line breaks, tabs and runs of spaces become one space, which is all that a picture can show of them. */
    private static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > ' ' || (i > 0 && text.charAt(i - 1) > ' ')) {
                line.append(text.charAt(i) > ' ' ? text.charAt(i) : ' ');
            }
        }
        return line.toString().trim();
    }

    private String text(int order, int from, int to) {
        return RichText.literal(letters.decode(Arrays.copyOfRange(written[order], from, to)));
    }

    /** The share of an order's runs of characters, each longer than any context, that stand in the text. */
    private double copied(String text, int order) {
        int run = ORDERS + 1;
        int found = 0;
        for (int end = run; end <= WRITTEN; end++) {
            found += text.contains(letters.decode(Arrays.copyOfRange(written[order], end - run, end))) ? 1 : 0;
        }
        return found / (WRITTEN - run + 1.0);
    }

    private String size(int order) {
        double parameters = chart.scores().get(order).parameters();
        return parameters < 1e15 ? Numerals.count(parameters) : Numerals.significant(parameters, 2);
    }

    /** One chain's writing: the newest character at the right, its context in tiles, and before those what is forgotten. */
    private void drawLine(Scene scene, Box box, int order, int n) {
        boolean chosen = order == chain.order();
        boolean roomy = box.height() >= 46;
        double size = scene.isNarrow() ? 14 : 18;

        double y = box.centreY() + (roomy ? 8 : 0);
        Pen pen = scene.pen(Ink.TEXT).size(size);
        pen.tint(chosen ? 0.06 : 0).rect(box.left(), box.top(), box.right(), box.bottom());
        String name = "$M$ = " + order;
        (chosen ? pen.bold() : pen).size(14).start().text(box.left() + 6, roomy ? y - 21 : y, name);
        pen.ink(Ink.MUTED).size(13).start().text(box.left() + 58, y - 21, roomy ? size(order) + " parameters" : "");
        double right = box.right() - 6;
        int first = Math.max(0, n - order);
        for (int i = n; i >= first; i--) {
            String character = text(order, i, i + 1);
            double tile = Math.max(1.15 * size, RichText.width(character, size));
            Layer layer = i == n ? DRAWN : CONTEXT;
            scene.pen(layer)
                    .term(chosen ? layer.id() : "")
                    .tint(0.24)
                    .rect(right - tile + 1, y - 0.66 * size, right, y + 0.66 * size);
            pen.text(right - tile / 2 + 0.5, y, character);
            right -= tile;
        }
        scene.list(CONTEXT);
        int from = first;
        double room = right - box.left() - (roomy ? 14 : 60);
        while (from > 0 && (room -= RichText.width(text(order, from - 1, from), size)) > 0) {
            from--;
        }
        pen.end().text(right - 3, y, text(order, from, first));
        Handle.over(scene, box, "Order " + order)
                .press(Change.of(MarkovParameters.ORDER, Integer.toString(order)))
                .pressed(chosen);
    }

    private void offerNext(View view, int n) {
        int[] line = written[chain.order()];
        int[] history = Arrays.copyOf(line, n);
        ChainPrior smoothing = chain.smoothing();
        int length = Math.min(n, chain.order()) + 1;
        double[] times;
        double seen;
        // With no smoothing, an unseen context defers to its longest seen ending.
        do {
            times = chain.followers(Arrays.copyOfRange(line, n - --length, n));
            seen = Vectors.sum(times);
        } while (seen + smoothing.pseudoCount() == 0);
        double prior = smoothing.backOff() && length > 0
                ? chain.with(length - 1, smoothing).next(history)[line[n]]
                : 1.0 / letters.size();
        Expression weight = Expression.given("$αK$", smoothing.pseudoCount() * letters.size());
        view.formula(
                "next",
                "$p$(“" + text(chain.order(), n, n + 1) + "” | “" + text(chain.order(), n - length, n) + "”)",
                new Term("drawn.count", DRAWN.ink(), times[line[n]])
                        .called("$N_{cx}$")
                        .plus(weight.times(Expression.given("$q$", prior)))
                        .over(new Term("context", CONTEXT.ink(), seen).plus(weight)),
                new Term("drawn.probability", DRAWN.ink(), chain.next(history)[line[n]]));
    }
}
