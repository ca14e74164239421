package trellis.demos.extensions.recurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.kit.CommonLayers;
import trellis.demos.extensions.ExtensionsParameters;
import trellis.math.Portable;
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

/** The score on held-out data against the amount of training data, for the network, Baum-Welch and the true model. */
final class LearningCurves {
    static final Layer NETWORK = new Layer("network", "Network", Ink.STATE_2, Layer.Swatch.LINE);
    static final Layer BAUM_WELCH = new Layer("baum-welch", "Baum-Welch", Ink.SMOOTHER, Layer.Swatch.LINE);

    private static final double[] SIZES = {30, 100, 300, 1000, 3000, 10_000};
    private static final int HELD_OUT = 3000;

    final SymbolSource source;
    final DMatrixRMaj heldOut;
    final double trueScore;

    /** The score of the held-out symbols' own frequencies, which no forecast without memory can beat. */
    private final double memorylessScore;

    private final List<HeldOutComparison> comparisons = new ArrayList<>();
    private int finished;

    LearningCurves(Inputs inputs) {
        source = ExtensionsParameters.TASK.get(inputs).equals("lamps")
                ? SymbolSource.lamps(ExtensionsParameters.LAMPS.get(inputs))
                : SymbolSource.threeStates();
        heldOut = source.model().sample(HELD_OUT, inputs.random("held out")).observations();
        trueScore = source.model().logLikelihood(heldOut) / HELD_OUT;
        double[] shares = new double[source.symbols()];
        for (double symbol : heldOut.data) {
            shares[(int) symbol] += 1.0 / HELD_OUT;
        }
        memorylessScore =
                Vectors.sum(Vectors.of(shares.length, s -> shares[s] > 0 ? shares[s] * Portable.log(shares[s]) : 0));
        for (double size : SIZES) {
            comparisons.add(new HeldOutComparison(inputs, source, (int) size, heldOut));
        }
    }

    /** The charted comparison of this size, or else a new one. */
    HeldOutComparison comparison(Inputs inputs, int steps) {
        for (HeldOutComparison comparison : comparisons) {
            if (comparison.steps == steps) {
                return comparison;
            }
        }
        return new HeldOutComparison(inputs, source, steps, heldOut);
    }

    boolean advance() {
        if (finished < SIZES.length && !comparisons.get(finished).advance()) {
            finished++;
        }
        return finished < SIZES.length;
    }

    double progress() {
        return (double) finished / SIZES.length;
    }

    /** How far the network is ahead of Baum-Welch, for each size. */
    double[] leads() {
        return scores(comparison -> comparison.networkScore() - comparison.hmmScore());
    }

    void draw(Scene scene, Box box, HeldOutComparison chosen) {
        double gain = trueScore - memorylessScore;
        Plot plot = scene.plot(
                box,
                Axis.log("training steps", 22, 14_000).named(Numerals::count),
                Axis.linear("ln $p$ a step, on new data", memorylessScore - 0.6 * gain, trueScore + 0.1 * gain));
        plot.pen(CommonLayers.TRUE_MODEL).dashed().width(1.4).horizontal(trueScore);
        plot.pen(Ink.MUTED).dotted().width(1.8).horizontal(memorylessScore);
        plot.pen(Ink.MUTED).width(1).opacity(0.6).vertical(chosen.steps);
        drawCurve(plot, BAUM_WELCH, Shape.SQUARE, HeldOutComparison::hmmScore, chosen);
        drawCurve(plot, NETWORK, Shape.CIRCLE, HeldOutComparison::networkScore, chosen);
        Pen note = scene.pen(CommonLayers.NOTES).size(13).halo();
        Box area = plot.area();
        if (source.hasLamps()) {
            double level = plot.y().pixel(comparisons.get(SIZES.length - 1).hmmScore());
            double top = plot.y().pixel(trueScore) + 10;
            note.ink(Ink.TRUTH)
                    .start()
                    .textIfRoom(
                            area.left() + 5,
                            top,
                            "true model: " + source.model().states() + " states");
            note.ink(BAUM_WELCH.ink())
                    .start()
                    .textIfRoom(
                            area.left() + 5, Math.max(top + 17, level), "Baum-Welch: " + chosen.hmmStates + " states");
        }
        note.ink(Ink.MUTED).end().textIfRoom(area.right() - 18, plot.y().pixel(memorylessScore) + 9, "no memory");
        double half = (plot.x().pixel(SIZES[1]) - plot.x().pixel(SIZES[0])) / 2;
        for (HeldOutComparison comparison : comparisons) {
            double x = plot.x().pixel(comparison.steps);
            Handle.over(
                            scene,
                            new Box(
                                    Math.max(area.left(), x - half),
                                    area.top(),
                                    Math.min(area.right(), x + half),
                                    area.bottom()),
                            "Train on " + comparison.steps + " steps")
                    .press(Change.of(ExtensionsParameters.TRAINING, "" + comparison.steps))
                    .pointerOnly();
        }
    }

    private void drawCurve(
            Plot plot, Layer layer, Shape shape, ToDoubleFunction<HeldOutComparison> score, HeldOutComparison chosen) {
        Pen pen = plot.pen(layer).shape(shape);
        pen.width(2).line(SIZES, scores(score));
        pen.dots(SIZES, scores(score), 3).dot(chosen.steps, score.applyAsDouble(chosen), 5);
    }

    DataTable table() {
        return new DataTable("Scores on new data", "row", SIZES.length)
                .column("training steps", SIZES)
                .column("network", scores(HeldOutComparison::networkScore))
                .column("Baum-Welch", scores(HeldOutComparison::hmmScore))
                .column("true model", row -> trueScore)
                .column("no memory", row -> memorylessScore);
    }

    private double[] scores(ToDoubleFunction<HeldOutComparison> score) {
        return Vectors.of(SIZES.length, i -> score.applyAsDouble(comparisons.get(i)));
    }
}
