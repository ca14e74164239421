package trellis.demos.extensions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.StateLane;
import trellis.demo.offer.ModelOffer;
import trellis.hmm.BaumWelch;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.bayes.MapLearner;
import trellis.hmm.classify.Classifier;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Posterior;
import trellis.math.Em;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** A learned from a short sequence with and without pseudo-counts, and how each fares on new data. A step is an entry of A. */
final class PseudoCountFigure implements Result {
    private static final int STATES = 3;
    private static final int ITERATIONS = 30;
    private static final int MOST_ITERATIONS = 200;
    private static final int HELD_OUT = 600;

    /** A probability under this is shown as 0. */
    private static final double RULED_OUT = 0.0005;

    private static final double[] CHARTED = Vectors.of(40, i -> (i + 1) * (i + 1) / 400.0);
    private static final Layer SYMBOLS =
            new Layer("observations", "Symbols $x_n$", Ink.OBSERVATION, Layer.Swatch.STATES);
    private static final Layer SCORE = new Layer("held-out", "Score on new data", Ink.FILTER, Layer.Swatch.LINE);

    private static final Hmm START = model(0.5, 0.99);

    /** A fitted model, the expected moves behind its last M step, ln p(X) in training, and its mean ln c_n on new data. */
    private record Fitted(Hmm model, DMatrixRMaj moves, double logLikelihood, double score) {}

    private final Inputs inputs;
    private final double pseudoCount;
    private final Hmm truth = model(0.7, 0.96);
    private final Sequences data;
    private final DMatrixRMaj fresh;
    private final Fitted withPrior;

    /** The fit at each charted pseudo-count so far. */
    private final List<Fitted> charted = new ArrayList<>();

    /** The likeliest fit with no prior that the chart has led to. */
    private Fitted plainFromChart;

    /** The same, once {@link #withPrior} has been tried as a start too. */
    private Fitted plain;

    PseudoCountFigure(Inputs inputs) {
        this(inputs, null);
    }

    /** {@code earlier} differs only in its pseudo-count, so its chart still holds. */
    private PseudoCountFigure(Inputs inputs, @Nullable PseudoCountFigure earlier) {
        this.inputs = inputs;
        pseudoCount = ExtensionsParameters.PSEUDO_COUNT.get(inputs);
        if (earlier == null) {
            data = Sequences.single(truth.sample(ExtensionsParameters.LENGTH.get(inputs), inputs.random("data"))
                    .observations());
            fresh = truth.sample(HELD_OUT, inputs.random("held out")).observations();
            plainFromChart = withoutPrior(START);
        } else {
            data = earlier.data;
            fresh = earlier.fresh;
            plainFromChart = earlier.plainFromChart;
            charted.addAll(earlier.charted);
        }
        plain = plainFromChart;
        withPrior = fit(pseudoCount, START, ITERATIONS);
    }

    private static Hmm model(double stay, double faithful) {
        return new Hmm(
                Starts.uniform(STATES), Starts.sticky(STATES, stay), new Categorical(Starts.sticky(STATES, faithful)));
    }

    private Fitted fit(double count, Hmm start, int iterations) {
        MapLearner learner = new MapLearner(data, new MapLearner.PseudoCounts(count, count, count));
        Hmm before = new Em<>(learner, start, iterations - 1, count > 0 ? Em.ALL_ITERATIONS : 1e-6)
                .run()
                .model();
        Hmm model = learner.improve(before).improved();
        return new Fitted(
                model, new BaumWelch(data).expect(before).moves(), model.logLikelihood(data.rows()), score(model));
    }

    private Fitted withoutPrior(Hmm start) {
        return fit(0, start, MOST_ITERATIONS);
    }

    /** EM finds only a local maximum, so with no prior it starts again from any fit that explains the training data better. */
    private Fitted likeliestPlain(Fitted other) {
        return other.logLikelihood > plainFromChart.logLikelihood ? withoutPrior(other.model) : plainFromChart;
    }

    private Fitted chosen() {
        return pseudoCount > 0 ? withPrior : plain;
    }

    private double score(Hmm model) {
        return Classifier.score(model.factors(fresh)) / HELD_OUT;
    }

    @Override
    public boolean advance() {
        if (charted.size() < CHARTED.length) {
            Fitted next = fit(CHARTED[charted.size()], START, ITERATIONS);
            charted.add(next);
            plainFromChart = likeliestPlain(next);
            return true;
        }
        plain = likeliestPlain(withPrior);
        return false;
    }

    @Override
    public @Nullable Result followedBy(Inputs next) {
        return inputs.sameAs(next, ExtensionsParameters.PSEUDO_COUNT) ? new PseudoCountFigure(next, this) : null;
    }

    @Override
    public int steps() {
        return STATES * STATES;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int entry = view.step() - 1;
        int from = entry / STATES;
        Fitted chosen = chosen();
        double[] scores = scores();
        Box[] panels = TimePanels.panels(scene, 0.64);
        Box[] rows = scene.isLow() ? new Box[] {panels[0]} : panels[0].rows(22, 64, 1);
        if (rows.length > 1) {
            int[] symbols = new int[data.rows().numRows];
            Arrays.setAll(symbols, n -> (int) data.rows().data[n]);
            Plot lane = scene.plot(
                    rows[0], Axis.steps(symbols.length), Axis.linear("", 0, 1).bare("all the training data"));
            StateLane.draw(lane, SYMBOLS, symbols, symbols.length);
        }
        Box[] tables = rows[rows.length - 1].columns(scene.isNarrow() ? 10 : 26, 1, 1);
        table(view, tables[0], "maximum likelihood", plain.model.transition(), "plain");
        table(view, tables[1], "with the prior", chosen.model.transition(), "entry");
        double best = score(truth);
        if (panels.length > 1) {
            Plot plot = scene.plot(
                    panels[1],
                    Axis.linear("pseudo-count $c$", 0, 4),
                    Axis.linear("ln $p$ a step, on new data", best - 0.5, best + 0.07));
            plot.pen(CommonLayers.TRUE_MODEL).dashed().segment(0, best, 4, best);
            double level = Math.max(plot.y().min(), Math.min(plot.y().max(), chosen.score));
            plot.pen(SCORE).width(2).line(CHARTED, scores).dot(pseudoCount, level, 5);
            double lowest = Math.max(plain.score, plot.y().min());
            plot.pen(Ink.ERROR).shape(Shape.WEDGE).dot(0.05, lowest + 0.012, 5);
            scene.pen(CommonLayers.NOTES)
                    .ink(Ink.ERROR)
                    .start()
                    .textIfRoom(
                            plot.x().pixel(0.35),
                            plot.y().pixel(lowest) - 9,
                            "with no prior: " + Numerals.fixed(plain.score, 2));
            Handle.at(plot, pseudoCount, level, "Pseudo-count")
                    .dragsX(plot, ExtensionsParameters.PSEUDO_COUNT, 0, pseudoCount);
        }
        double moves = chosen.moves.data[entry];
        double departures = Posterior.merge(chosen.moves, STATES).data[from];
        double learned = chosen.model.transition().data[entry];
        Term prior = new Term("prior", Ink.FILTER, pseudoCount);
        String name = "$A_{" + (from + 1) + (entry % STATES + 1) + "}$";
        if (departures + pseudoCount > 1e-100) {
            view.formula(
                    "map",
                    name,
                    new Term("moves", Ink.SMOOTHER, moves)
                            .plus(prior)
                            .over(new Term("departures", Ink.SMOOTHER, departures)
                                    .plus(Expression.given("$K$", STATES).times(prior))),
                    new Term("entry", Ink.FILTER, learned));
        }
        double highest = scores[Vectors.argmax(scores)];
        view.claim("rules-out", CommonOps_DDRM.elementMin(plain.model.transition()) < RULED_OUT);
        view.claim("rescues", highest > plain.score + 0.05);
        view.claim("drowns", scores[scores.length - 1] < highest - 0.05);
        view.readout("plainScore", "New data, no prior", plain.score).places(2).in(Ink.ERROR);
        view.readout("priorScore", "New data, with prior", chosen.score)
                .places(2)
                .in(Ink.FILTER);
        view.readout("trueScore", "New data, true model", best).places(2).in(Ink.TRUTH);
        view.offerModel(() -> ModelOffer.of(chosen.model, data));
        view.readout("logLikelihood", "Training ln $p(X)$", chosen.logLikelihood)
                .places(1)
                .from("13.63");
        view.labelStep("from " + (from + 1) + " to " + (entry % STATES + 1));
        view.describe(name + " is " + Numerals.fixed(plain.model.transition().data[entry], 2)
                + " by maximum likelihood and " + Numerals.fixed(learned, 2) + " with the prior. The truth is "
                + Numerals.fixed(truth.transition().data[entry], 2) + ".");
    }

    private double[] scores() {
        return Vectors.of(CHARTED.length, i -> charted.get(i).score);
    }

    private static void table(View view, Box box, String title, DMatrixRMaj transition, String term) {
        Scene scene = view.scene();
        double cell = Math.min((box.width() - 22) / STATES, (box.height() - 44) / STATES);
        double left = box.centreX() + 9 - cell * STATES / 2;
        double top = box.top() + 42;
        scene.pen(Ink.TEXT).text(box.centreX() + 9, box.top() + 9, (box.width() > 200 ? "$A$, " : "") + title);
        for (int k = 0; k < STATES; k++) {
            scene.pen(Ink.state(k))
                    .bold()
                    .text(left - 10, top + (k + 0.5) * cell, "" + (k + 1))
                    .text(left + (k + 0.5) * cell, top - 11, (cell > 40 ? "to " : "") + (k + 1));
        }
        for (int i = 0; i < STATES * STATES; i++) {
            int row = i / STATES;
            Box at = new Box(
                            left + i % STATES * cell,
                            top + row * cell,
                            left + (i % STATES + 1) * cell,
                            top + (row + 1) * cell)
                    .inset(1.5, 1.5, 1.5, 1.5);
            double value = transition.data[i];
            boolean ruledOut = value < RULED_OUT;
            boolean current = i == view.step() - 1;
            Pen pen = scene.pen(ruledOut ? Ink.ERROR : Ink.FILTER).tint(0.06 + 0.42 * value);
            (current ? pen.width(2.5).term(term) : pen).rect(at.left(), at.top(), at.right(), at.bottom());
            String shown =
                    current && view.isAsking() ? "?" : ruledOut ? "0" : Numerals.fixed(value, value < 0.01 ? 3 : 2);
            scene.pen(ruledOut ? Ink.ERROR : Ink.TEXT)
                    .size(cell > 60 ? 18 : 13)
                    .textIfRoom(at.centreX(), at.centreY(), shown);
            if (ruledOut && cell > 70) {
                scene.pen(CommonLayers.NOTES)
                        .ink(Ink.ERROR)
                        .size(13)
                        .textIfRoom(at.centreX(), at.centreY() + 21, "ruled out");
            }
            Handle.over(scene, at, "From " + (row + 1) + " to " + (i % STATES + 1))
                    .press(Change.step(i + 1))
                    .pointerOnly();
        }
    }

    @Override
    public List<DataTable> tables() {
        return List.of(
                new DataTable("Training data", "$n$", data.rows().numRows)
                        .given()
                        .column("symbol", n -> data.rows().data[n] + 1),
                new DataTable("Transitions", "from", STATES)
                        .columns("no prior, to #", plain.model.transition())
                        .columns("expected moves to #", chosen().moves)
                        .columns("with prior, to #", chosen().model.transition()),
                new DataTable("New data", "row", CHARTED.length)
                        .column("pseudo-count", CHARTED)
                        .column("ln $p$ a step", scores()));
    }
}
