package trellis.demos.extensions.strokes;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.CommonLayers;
import trellis.hmm.Hmm;
import trellis.hmm.classify.Classifier;
import trellis.hmm.classify.DigitTraining;
import trellis.hmm.classify.Strokes;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Numerals;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** A drawing pad, each digit's score for the stroke on it, and digits that the models write themselves (Figure 13.11). */
public final class PenStrokesFigure implements Result {
    private static final Layer AS_DRAWN = new Layer("stroke", "Stroke", Ink.OBSERVATION, Layer.Swatch.DOT);
    private static final Layer REVERSED =
            new Layer("reversed", "The other way round", Ink.PREDICTION, Layer.Swatch.RING);
    private static final Layer THRESHOLD = new Layer("threshold", "Threshold", Ink.MUTED, Layer.Swatch.DASHED);
    private static final Layer SAMPLES = new Layer("samples", "Samples", Ink.FILTER, Layer.Swatch.LINE);
    private static final Axis SCORES = Axis.linear("ln $p(X | θ_m)$", -200, 0);

    /** A stroke is rejected unless some model foresees its directions twice as well as guessing does. */
    private static final double LEAST_CHANCE = 2.0 / Strokes.DIRECTIONS;

    private final Inputs inputs;
    private final DigitModelCache handwriting;
    private final boolean drawn;
    private final DMatrixRMaj points;
    private final DMatrixRMaj directions;
    private final DMatrixRMaj reversed;
    private DigitTraining lessons;

    public PenStrokesFigure(Inputs inputs, DigitModelCache handwriting) {
        this.inputs = inputs;
        this.handwriting = handwriting;
        lessons = handwriting.recall(inputs);
        DMatrixRMaj stroke = StrokeParameters.STROKE.get(inputs);
        boolean moved = false;
        for (int i = 2; i < stroke.data.length; i++) {
            moved |= stroke.data[i] != stroke.data[i - 2];
        }
        drawn = moved;
        if (!drawn) {
            stroke = DigitTraining.stroke(
                    StrokeParameters.DIGIT.get(inputs),
                    0,
                    StrokeParameters.DISTORTION.get(inputs),
                    inputs.random("held out"));
            stroke = fitted(stroke, new Box(0.2, 0.17, 0.8, 0.83), 1);
        }
        points = StrokeParameters.BACKWARDS.get(inputs) ? Strokes.reversed(stroke) : stroke;
        directions = Strokes.directions(points);
        reversed = Strokes.directions(Strokes.reversed(points));
    }

    @Override
    public boolean advance() {
        if (progress() < 1) {
            lessons = handwriting.keep(inputs, lessons.next());
        }
        return progress() < 1;
    }

    @Override
    public double progress() {
        return lessons.progress();
    }

    @Override
    public int steps() {
        return Strokes.PIECES;
    }

    @Override
    public void show(View view) {
        int n = view.step();
        Scene scene = view.scene();
        Classifier.Verdict verdict = verdict(directions, n);
        Classifier.Verdict other = verdict(reversed, n);
        int best = verdict.best();
        double score = verdict.logLikelihoods()[best];
        double threshold = n * Portable.log(LEAST_CHANCE);
        String reading = score < threshold ? "rejected" : "read as " + best;
        String otherReading = other.logLikelihoods()[other.best()] < threshold ? "rejected" : "read as " + other.best();

        Box box = scene.box();
        boolean stacked = scene.isNarrow() && !scene.isLow();
        double side = stacked ? Math.min(box.width(), box.height() * 0.5) : Math.min(box.height(), box.width() * 0.4);
        Box[] parts = stacked ? box.rows(6, side, 1) : box.columns(scene.isNarrow() ? 2 : 18, side, 1);
        pad(scene, parts[0], side, n, reading);
        double sampleRow = Math.min(56, parts[1].width() / 11);
        int sampleRows = scene.isLow() ? 0 : stacked ? 1 : 2;
        Box samples = parts[1].inset(0, parts[1].height() - (sampleRows == 0 ? 0 : sampleRows * sampleRow + 22), 0, 0);
        Plot plot = scene.plot(
                parts[1].inset(0, 0, 0, samples.height()),
                Axis.steps("digit", 0, Strokes.DIGITS - 1).bare(" "),
                SCORES);
        scores(plot, verdict, other, threshold);
        if (!scene.isNarrow()) {
            plot.pen(CommonLayers.NOTES)
                    .label(best, score, reading)
                    .label(best, onChart(other)[best], "reversed: " + otherReading);
        } else if (scene.shows(CommonLayers.NOTES)) {
            scene.pen(REVERSED)
                    .end()
                    .textIfRoom(plot.area().right(), plot.area().top() - 13, "reversed: " + otherReading);
        }
        if (sampleRows > 0) {
            samples(plot, samples, sampleRows);
        }

        double before = n == 1 ? 0 : verdict(directions, n - 1).logLikelihoods()[best];
        double scale =
                lessons.classifier().models().get(best).lattice(directions).scale(n - 1);
        view.formula(
                "score",
                "ln $p(x_{1:" + n + "} | θ_" + best + ")$",
                Expression.constant(before).plus(new Term("piece", Ink.OBSERVATION, scale).in("ln")),
                new Term("score", Ink.OBSERVATION, score));
        view.readout("reading", "Read as", score < threshold ? -1 : best)
                .as(score < threshold ? "no digit" : "" + best);
        view.readout("logLikelihood", "Best ln $p(X | θ_m)$", score)
                .places(1)
                .in(Ink.OBSERVATION)
                .from("13.63");
        view.readout("reversedScore", "Best when reversed", other.logLikelihoods()[other.best()])
                .places(1)
                .in(Ink.PREDICTION);
        view.labelStep("piece " + n + " of " + steps());
        view.describe("After " + n + " pieces the stroke is " + reading + ", with a best score of "
                + Numerals.fixed(score, 1) + ". The other way round it is " + otherReading + ".");
    }

    private Classifier.Verdict verdict(DMatrixRMaj symbols, int pieces) {
        return lessons.classifier().classify(Matrices.of(pieces, 1, Arrays.copyOf(symbols.data, pieces)));
    }

    private void pad(Scene scene, Box room, double side, int pieces, String reading) {
        double half = side / 2 - 1;
        Box pad = new Box(room.centreX() - half, room.centreY() - half, room.centreX() + half, room.centreY() + half);
        scene.pen(Ink.MUTED).tint(0.05).width(0.8).rect(pad.left(), pad.top(), pad.right(), pad.bottom());
        scene.pen(Ink.TEXT).bold().size(side > 200 ? 20 : 14).text(pad.centreX(), pad.top() + side / 16 + 4, reading);
        scene.pen(Ink.MUTED)
                .textIfRoom(
                        pad.centreX(),
                        pad.bottom() - 13,
                        side > 200 ? "draw a digit here, in one stroke" : "draw here");
        DMatrixRMaj even = Strokes.resampled(points);
        double[] xs = Vectors.of(even.numRows, i -> pad.left() + pad.width() * even.data[2 * i]);
        double[] ys = Vectors.of(even.numRows, i -> pad.bottom() - pad.height() * even.data[2 * i + 1]);
        Pen pen = scene.pen(AS_DRAWN);
        pen.width(side / 28).opacity(0.18).line(xs, ys);
        pen.width(2).line(Arrays.copyOf(xs, pieces + 1), ys);
        pen.dots(Arrays.copyOf(xs, pieces), ys, side / 150).hollow().width(2).dot(xs[0], ys[0], 5);
        double angle = directions.data[pieces - 1] * 2 * Math.PI / Strokes.DIRECTIONS;
        double x = xs[pieces - 1];
        double y = ys[pieces - 1];
        pen.term("piece").width(2.5).arrow(x, y, x + side / 11 * Angles.cos(angle), y - side / 11 * Angles.sin(angle));
        if (!drawn && side > 200) {
            scene.pen(CommonLayers.NOTES).label(xs[0], ys[0], "start");
        }
        Handle.over(scene, pad, "Drawing pad").records(StrokeParameters.STROKE, false);
    }

    private static void scores(Plot plot, Classifier.Verdict verdict, Classifier.Verdict other, double threshold) {
        double[] digits = Vectors.of(Strokes.DIGITS, m -> m);
        int best = verdict.best();
        double radius = Math.min(5, plot.x().perUnit() / 4);
        plot.pen(AS_DRAWN).tint(0.09).rect(best - 0.5, SCORES.min(), best + 0.5, 0);
        plot.pen(THRESHOLD).dashed().segment(-0.5, threshold, Strokes.DIGITS - 0.5, threshold);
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

    private void samples(Plot plot, Box box, int rows) {
        Pen pen = plot.scene().pen(SAMPLES).width(1.8);
        double half = plot.x().perUnit() * 0.36;
        double pitch = (box.height() - 22) / rows;
        for (int i = 0; i < rows * Strokes.DIGITS; i++) {
            int m = i % Strokes.DIGITS;
            int row = i / Strokes.DIGITS;
            Hmm.Sample sample =
                    lessons.classifier().models().get(m).sample(steps(), inputs.random("samples").stream(i));
            double x = plot.x().pixel(m);
            double top = box.top() + 6 + row * pitch;
            DMatrixRMaj glyph = fitted(
                    Strokes.trace(sample.observations()), new Box(x - half, top, x + half, top + 0.82 * pitch), -1);
            pen.line(Matrices.column(glyph, 0), Matrices.column(glyph, 1));
        }
        pen.text(plot.area().centreX(), box.bottom() - 10, "strokes sampled from each digit’s model");
    }

    /** A stroke centred in a box, as large as fits. {@code up} is −1 where y grows downward. */
    private static DMatrixRMaj fitted(DMatrixRMaj stroke, Box box, int up) {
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
                                : box.centreY() + up * scale * (stroke.data[i] - (ys.min() + ys.max()) / 2)));
    }

    @Override
    public List<DataTable> tables() {
        Classifier.Verdict verdict = verdict(directions, steps());
        return List.of(
                new DataTable("The stroke", "$n$", steps())
                        .given()
                        .column("direction, in sixteenths of a turn", directions.data),
                new DataTable("Scores", "row", Strokes.DIGITS)
                        .column("digit $m$", m -> m)
                        .column("ln $p(X | θ_m)$", verdict.logLikelihoods())
                        .column("ln $p(m | X)$", verdict.logPosterior())
                        .column("reversed", verdict(reversed, steps()).logLikelihoods()));
    }
}
