package trellis.demos.extensions.strokes;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.CommonLayers;
import trellis.hmm.Hmm;
import trellis.hmm.classify.Classifier;
import trellis.hmm.classify.DigitRecogniser;
import trellis.hmm.classify.RecogniserTraining;
import trellis.hmm.classify.Strokes;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** A drawing pad, each digit's score for the stroke on it, and digits that the models write themselves (Figure 13.11). */
public final class PenStrokesFigure implements Result {
    private static final Layer AS_DRAWN = new Layer("stroke", "Stroke", Ink.OBSERVATION, Layer.Swatch.DOT);
    private static final Layer REVERSED =
            new Layer("reversed", "The other way round", Ink.PREDICTION, Layer.Swatch.RING);
    private static final Layer THRESHOLD = new Layer("threshold", "Score needed", Ink.MUTED, Layer.Swatch.DASHED);
    private static final Layer SAMPLES = new Layer("samples", "Samples", Ink.FILTER, Layer.Swatch.LINE);
    private static final Axis SCORES = Axis.linear("ln $p(X | θ_m)$", -150, 0);

    private final Inputs inputs;
    private final RecogniserTraining training;
    private final DrawingPad pad;

    public PenStrokesFigure(Inputs inputs, DigitModelCache cache) {
        this.inputs = inputs;
        training = cache.training(inputs);
        pad = new DrawingPad(inputs);
    }

    @Override
    public boolean advance() {
        return training.advance();
    }

    @Override
    public double progress() {
        return training.progress();
    }

    @Override
    public int steps() {
        return Strokes.PIECES;
    }

    @Override
    public void show(View view) {
        int n = view.step();
        Scene scene = view.scene();
        DigitRecogniser recogniser = training.recogniser();
        DigitRecogniser.Reading reading = recogniser.read(pad.points, n);
        int best = reading.asDrawn().best();
        double score = reading.score();
        String reversed = "reversed: " + words(reading.otherWay());

        Box box = scene.box();
        boolean stacked = scene.isNarrow() && !scene.isLow();
        double side = stacked ? Math.min(box.width(), box.height() * 0.5) : Math.min(box.height(), box.width() * 0.4);
        Box[] parts = stacked ? box.rows(6, side, 1) : box.columns(scene.isNarrow() ? 2 : 18, side, 1);
        double half = side / 2 - 1;
        Box room = parts[0];
        Box square =
                new Box(room.centreX() - half, room.centreY() - half, room.centreX() + half, room.centreY() + half);
        pad.draw(scene, AS_DRAWN, square, n, words(reading));
        double sampleRow = Math.min(56, parts[1].width() / 11);
        int sampleRows = scene.isLow() ? 0 : stacked ? 1 : 2;
        Box samples = parts[1].inset(0, parts[1].height() - (sampleRows == 0 ? 0 : sampleRows * sampleRow + 22), 0, 0);
        Plot plot = scene.plot(
                parts[1].inset(0, 0, 0, samples.height()),
                Axis.steps("digit", 0, Strokes.DIGITS - 1).bare(" "),
                SCORES);
        scores(plot, reading);
        if (!scene.isNarrow()) {
            plot.pen(CommonLayers.NOTES)
                    .label(best, score, words(reading))
                    .label(best, onChart(reading.reversed())[best], reversed);
        } else if (!scene.isLow() && scene.shows(CommonLayers.NOTES)) {
            scene.pen(REVERSED)
                    .end()
                    .textIfRoom(plot.area().right(), plot.area().top() - 13, reversed);
        }
        if (sampleRows > 0) {
            samples(recogniser.classifier().models(), plot, samples, sampleRows);
        }

        Hmm model = recogniser.classifier().models().get(best);
        DMatrixRMaj directions = Strokes.directions(pad.points);
        double before = n == 1 ? 0 : model.logLikelihood(Matrices.of(n - 1, 1, Arrays.copyOf(directions.data, n - 1)));
        double scale = model.lattice(directions).scale(n - 1);
        view.formula(
                "score",
                "ln $p(x_{1:" + n + "} | θ_" + best + ")$",
                Expression.constant(before).plus(new Term("piece", Ink.OBSERVATION, scale).in("ln")),
                new Term("score", Ink.OBSERVATION, score));
        view.readout("reading", "Read as", reading.digit())
                .as(reading.digit() == DigitRecogniser.REJECTED ? "no digit" : "" + best);
        view.readout("logLikelihood", "Best ln $p(X | θ_m)$", score)
                .places(1)
                .in(Ink.OBSERVATION)
                .from("13.63");
        view.readout("reversedScore", "Best when reversed", reading.otherWay().score())
                .places(1)
                .in(Ink.PREDICTION);

        view.labelStep("piece " + n + " of " + steps());
        view.describe("After " + n + " pieces the drawing is " + words(reading) + ", with a best score of "
                + Numerals.fixed(score, 1) + ". The other way round it is " + words(reading.otherWay()) + ".");
    }

    private static String words(DigitRecogniser.Reading reading) {
        return reading.digit() == DigitRecogniser.REJECTED ? "rejected" : "read as " + reading.digit();
    }

    private static void scores(Plot plot, DigitRecogniser.Reading reading) {
        Classifier.Verdict verdict = reading.asDrawn();
        Classifier.Verdict other = reading.reversed();
        double[] digits = Vectors.of(Strokes.DIGITS, m -> m);
        int best = verdict.best();
        double radius = Math.min(5, plot.x().perUnit() / 4);
        plot.pen(AS_DRAWN).tint(0.09).rect(best - 0.5, SCORES.min(), best + 0.5, 0);
        plot.pen(THRESHOLD)
                .ink(REVERSED.ink())
                .width(1)
                .dashed()
                .horizontal(reading.otherWay().threshold());
        plot.pen(THRESHOLD).ink(AS_DRAWN.ink()).dashed().horizontal(reading.threshold());
        plot.pen(REVERSED).hollow().width(1.6).dots(digits, onChart(other), radius);
        plot.pen(AS_DRAWN)
                .dots(digits, onChart(verdict), radius)
                .term("score")
                .dot(best, onChart(verdict)[best], 1.5 * radius);
        for (int m = 0; m < digits.length; m++) {
            Pen name = plot.scene().pen(Ink.TEXT).size(radius < 4 ? 12 : 15);
            (m == best ? name.bold() : name).text(plot.x().pixel(m), plot.area().bottom() + 9, "" + m);
        }
    }

    private static double[] onChart(Classifier.Verdict verdict) {
        return Vectors.of(Strokes.DIGITS, m -> Math.max(SCORES.min(), verdict.logLikelihoods()[m]));
    }

    private void samples(List<Hmm> models, Plot plot, Box box, int rows) {
        Pen pen = plot.scene().pen(SAMPLES).width(1.8);
        double half = plot.x().perUnit() * 0.36;
        double pitch = (box.height() - 22) / rows;
        for (int i = 0; i < rows * Strokes.DIGITS; i++) {
            int m = i % Strokes.DIGITS;
            int row = i / Strokes.DIGITS;
            Hmm.Sample sample = models.get(m).sample(steps(), inputs.random("samples").stream(i));
            double x = plot.x().pixel(m);
            double top = box.top() + 6 + row * pitch;
            DMatrixRMaj glyph =
                    fitted(Strokes.trace(sample.observations()), new Box(x - half, top, x + half, top + 0.82 * pitch));
            pen.line(Matrices.column(glyph, 0), Matrices.column(glyph, 1));
        }
        String credit = "data: Alpaydin and Alimoglu, CC BY 4.0";
        String words = box.width() > 480 ? "samples from each digit’s model; " + credit : "samples; " + credit;
        pen.size(13).textIfRoom(box.centreX(), box.bottom() - 10, words);
    }

    /** A stroke centred in a box of pixels, as large as fits. */
    private static DMatrixRMaj fitted(DMatrixRMaj stroke, Box box) {
        Axis xs = Axis.covering("", Matrices.column(stroke, 0));
        Axis ys = Axis.covering("", Matrices.column(stroke, 1));
        double scale = Math.min(box.width() / (xs.max() - xs.min()), box.height() / (ys.max() - ys.min()));
        return Matrices.of(
                stroke.numRows,
                2,
                Vectors.of(
                        stroke.data.length,
                        i -> i % 2 == 0
                                ? box.centreX() + scale * (stroke.data[i] - (xs.min() + xs.max()) / 2)
                                : box.centreY() - scale * (stroke.data[i] - (ys.min() + ys.max()) / 2)));
    }

    @Override
    public List<DataTable> tables() {
        DigitRecogniser.Reading reading = training.recogniser().read(pad.points, steps());
        Classifier.Verdict verdict = reading.asDrawn();
        return List.of(
                new DataTable("The stroke", "$n$", steps())
                        .given()
                        .column("direction, in sixteenths of a turn", Strokes.directions(pad.points).data),
                new DataTable("Scores", "row", Strokes.DIGITS)
                        .column("digit $m$", m -> m)
                        .column("ln $p(X | θ_m)$", verdict.logLikelihoods())
                        .column("ln $p(m | X)$", verdict.logPosterior())
                        .column("reversed", reading.reversed().logLikelihoods()));
    }
}
