package trellis.demos.extensions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Term;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.EmTrace;
import trellis.hmm.classify.Classifier;
import trellis.hmm.classify.DigitTraining;
import trellis.hmm.classify.Discriminative;
import trellis.hmm.classify.Strokes;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;

/** Discriminative training (13.73) of models too small for the digits, an iteration a step, from maximum likelihood. */
final class DiscriminativeFigure implements Result {
    private static final int ITERATIONS = 12;

    /** The formula subtracts two numbers that agree in their first four digits or more. */
    private static final int CLOSE_DIGITS = 8;

    private static final Layer RIGHT = new Layer("right", "Read rightly", Ink.FILTER, Layer.Swatch.DOT);
    private static final Layer WRONG = new Layer("mistakes", "Misread", Ink.ERROR, Layer.Swatch.CROSS);
    private static final Layer START = new Layer("start", "Misread at first", Ink.MUTED, Layer.Swatch.RING);
    private static final Layer HELD_OUT = new Layer("held-out", "New strokes", Ink.PREDICTION, Layer.Swatch.DASHED);

    /** For each stroke, ln p(X) under its own digit's model, and its lead over the best rival's. */
    private record Scores(double[] own, double[] margins, double[] logPosteriors) {
        double mistakes() {
            return Vectors.sum(Vectors.of(margins.length, r -> margins[r] > 0 ? 0 : 1));
        }
    }

    private final int[] labels;
    private final Discriminative training;
    private final Discriminative testing;
    private final List<Scores> trained = new ArrayList<>();
    private final List<Scores> tested = new ArrayList<>();
    private DigitTraining lessons;
    private Classifier classifier;

    DiscriminativeFigure(Inputs inputs) {
        int count = ExtensionsParameters.STROKES.get(inputs);
        lessons = DigitTraining.start(
                ExtensionsParameters.SMALL_STATES.get(inputs),
                count,
                ExtensionsParameters.DISTORTION.get(inputs),
                inputs.random("training"));
        classifier = lessons.classifier();
        labels = new int[count * Strokes.DIGITS];
        Arrays.setAll(labels, r -> r / count);
        training = labelled(lessons.strokes());
        testing = labelled(
                DigitTraining.write(count, ExtensionsParameters.DISTORTION.get(inputs), inputs.random("held out")));
    }

    private Discriminative labelled(List<List<DMatrixRMaj>> strokes) {
        List<DMatrixRMaj> all = new ArrayList<>();
        strokes.forEach(all::addAll);
        return new Discriminative(all, labels);
    }

    @Override
    public boolean advance() {
        if (lessons.progress() < 1) {
            lessons = lessons.next();
            classifier = lessons.classifier();
        } else if (tested.size() < trained.size()) {
            tested.add(scores(testing));
        } else {
            classifier = trained.isEmpty()
                    ? classifier
                    : training.improve(classifier).improved();
            trained.add(scores(training));
        }
        return tested.size() < steps();
    }

    private Scores scores(Discriminative strokes) {
        Scores scores = new Scores(new double[labels.length], new double[labels.length], new double[labels.length]);
        for (int r = 0; r < labels.length; r++) {
            Classifier.Verdict verdict = strokes.verdicts(classifier).get(r);
            double bestOther = Double.NEGATIVE_INFINITY;
            for (int m = 0; m < Strokes.DIGITS; m++) {
                bestOther = m == labels[r] ? bestOther : Math.max(bestOther, verdict.logLikelihoods()[m]);
            }
            scores.own[r] = verdict.logLikelihoods()[labels[r]];
            scores.margins[r] = scores.own[r] - bestOther;
            scores.logPosteriors[r] = verdict.logPosterior()[labels[r]];
        }
        return scores;
    }

    @Override
    public double progress() {
        return (lessons.progress() + tested.size()) / (1 + steps());
    }

    @Override
    public int steps() {
        return ITERATIONS + 1;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int iteration = view.step() - 1;
        Scores first = trained.get(0);
        Scores now = trained.get(iteration);
        Box[] panels = TimePanels.panels(scene, 0.6);
        double lowest = Axis.covering("", first.margins, new double[] {-3}).min();
        Plot plot = scene.plot(
                panels[0],
                Axis.covering("fit: ln $p(X | θ)$ under its own digit", first.own, trained.get(ITERATIONS).own),
                Axis.linear("each stroke’s lead over the best rival digit", Math.max(-14, lowest), 28));
        plot.pen(WRONG).tint(0.07).rect(plot.x().min(), plot.y().min(), plot.x().max(), 0);
        int worst = 0;
        for (int r = 0; r < labels.length; r++) {
            worst = first.margins[r] < first.margins[worst]
                            && first.margins[r] > plot.y().min()
                    ? r
                    : worst;
            if (first.margins[r] <= 0) {
                plot.pen(START)
                        .width(0.8)
                        .opacity(0.6)
                        .segment(first.own[r], first.margins[r], now.own[r], now.margins[r]);
            }
        }
        plot.pen(START).hollow().width(1.2).dots(first.own, only(first, false), 3);
        plot.pen(RIGHT).opacity(0.65).dots(now.own, only(now, true), 2.8);
        plot.pen(WRONG).shape(Shape.CROSS).dots(now.own, only(now, false), 4);
        plot.pen(Ink.TEXT).term("own").tint(0).width(1.5).dot(now.own[worst], now.margins[worst], 7);
        scene.pen(CommonLayers.NOTES)
                .ink(Ink.ERROR)
                .end()
                .textIfRoom(plot.area().right() - 6, plot.area().bottom() - 11, "misread");
        if (panels.length > 1) {
            traces(scene, panels[1], iteration);
        }
        view.formula(
                "class",
                "ln $p(" + labels[worst] + " | X)$",
                new Term("own", Ink.FILTER, now.own[worst], CLOSE_DIGITS)
                        .minus(new Term("all", Ink.MUTED, now.own[worst] - now.logPosteriors[worst], CLOSE_DIGITS)),
                new Term("class", Ink.TEXT, now.logPosteriors[worst]));
        view.claim("misreads", first.mistakes() > 0);
        view.claim("fewer-misread", trained.get(ITERATIONS).mistakes() < first.mistakes());
        view.claim("worse-fit", fitsWorse());
        view.readout("objective", "Σ ln $p(m_r | X_r)$", Vectors.sum(now.logPosteriors))
                .places(1)
                .from("13.73");
        view.readout("logLikelihood", "Σ ln $p(X_r | θ)$", Vectors.sum(now.own)).places(0);
        view.readout("trainingMistakes", "Misread in training", now.mistakes())
                .places(0)
                .in(Ink.ERROR);
        view.readout("newMistakes", "Misread when new", tested.get(iteration).mistakes())
                .places(0)
                .in(Ink.PREDICTION);
        view.labelStep(iteration == 0 ? "maximum likelihood" : "iteration " + iteration + " of " + ITERATIONS);
        view.describe("After " + iteration + " iterations, " + (int) now.mistakes() + " of " + labels.length
                + " training strokes are misread, against " + (int) first.mistakes() + " under maximum likelihood.");
    }

    private boolean fitsWorse() {
        return Vectors.sum(trained.get(ITERATIONS).own) < Vectors.sum(trained.get(0).own);
    }

    private void traces(Scene scene, Box box, int iteration) {
        Box[] rows = scene.isNarrow() ? new Box[] {box} : box.rows(6, 3, 2);
        double[] seen = Vectors.of(steps(), i -> trained.get(i).mistakes());
        double[] unseen = Vectors.of(steps(), i -> tested.get(i).mistakes());
        Plot mistakes =
                EmTrace.plot(scene, rows[0], "strokes misread, of " + labels.length, seen, unseen, new double[] {0, 4});
        mistakes.pen(HELD_OUT).dashed().width(2).line(Vectors.oneTo(iteration + 1), unseen);
        EmTrace.draw(mistakes.pen(WRONG), seen, iteration);
        if (rows.length > 1) {
            mistakes.pen(HELD_OUT).label(iteration + 1, unseen[iteration], "new");
            mistakes.pen(WRONG).label(iteration + 1, seen[iteration], "training");
            double[] fit = Vectors.of(steps(), i -> Vectors.sum(trained.get(i).own) / labels.length);
            EmTrace.draw(
                    EmTrace.plot(scene, rows[1], fitsWorse() ? "the price: mean fit" : "mean fit", fit)
                            .pen(Ink.FILTER),
                    fit,
                    iteration);
        }
    }

    private static double[] only(Scores scores, boolean right) {
        return Vectors.of(
                scores.margins.length, r -> (scores.margins[r] > 0) == right ? scores.margins[r] : Double.NaN);
    }

    @Override
    public List<DataTable> tables() {
        return List.of(
                new DataTable("Iterations", "step", steps())
                        .column("Σ ln $p(m_r | X_r)$", i -> Vectors.sum(trained.get(i).logPosteriors))
                        .column("Σ ln $p(X_r | θ)$", i -> Vectors.sum(trained.get(i).own))
                        .column("misread in training", i -> trained.get(i).mistakes())
                        .column("misread when new", i -> tested.get(i).mistakes()),
                new DataTable("Training strokes", "$r$", labels.length)
                        .column("digit", r -> labels[r])
                        .column("lead at first", trained.get(0).margins)
                        .column("lead at last", trained.get(ITERATIONS).margins));
    }
}
