package trellis.demos.workbench.fit;

import java.util.function.DoubleUnaryOperator;
import trellis.demo.kit.CommonLayers;
import trellis.expression.Identifiers;
import trellis.format.Constant;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** The log likelihood as one constant moves from its fitted value, with that value and its standard error. */
final class LikelihoodCurve {
    static final Layer CURVE = new Layer("likelihood", "ln $p(X)$ below its peak", Ink.TEXT, Layer.Swatch.LINE);
    static final Layer ESTIMATE = new Layer("estimate", "Fit ± standard error", Ink.FILTER, Layer.Swatch.DOT);
    static final Layer SLIDER = new Layer("slider", "Slider", Ink.MUTED, Layer.Swatch.DASHED);

    private static final int POINTS = 41;
    private static final double DEPTH = 4;

    final Constant given;
    final double value;
    final double error;
    private final double[] xs;
    private final double[] drops;
    private final DoubleUnaryOperator drop;
    private int known;

    /** The drop is the log likelihood less its peak, or NaN where the model is not valid. */
    LikelihoodCurve(Constant given, double value, double error, DoubleUnaryOperator drop) {
        this.given = given;
        this.value = value;
        this.error = error;
        this.drop = drop;
        double size = Math.max(Math.abs(value), Math.abs(given.value()));
        double reach = Double.isNaN(error) ? (size == 0 ? 1 : size) : 3 * error;
        // A slider that is not too far off is brought into view.
        reach = Math.max(reach, Math.min(2 * reach, 1.15 * Math.abs(given.value() - value)));
        double low = Math.max(given.min(), value - reach);
        double high = Math.min(given.max(), value + reach);
        // Points crowd towards the peak, which may be far narrower than the standard error.
        xs = Vectors.of(POINTS, k -> {
            double t = 2.0 * k / (POINTS - 1) - 1;
            return Math.max(low, Math.min(high, value + t * t * (t < 0 ? low - value : high - value)));
        });
        drops = new double[POINTS];
    }

    /** Works out one more point, and says whether there was one. */
    boolean advance() {
        if (known == POINTS) {
            return false;
        }
        drops[known] = drop.applyAsDouble(xs[known]);
        known++;
        return true;
    }

    String name() {
        return RichText.literal(Identifiers.inGreek(given.name()));
    }

    /** "0.8352 ± 0.58". */
    String estimate() {
        return Numerals.significant(value, 4) + (Double.isNaN(error) ? "" : " ± " + Numerals.significant(error, 2));
    }

    /** If the data were sampled, the slider stands at the truth. */
    void draw(Scene scene, Box where, boolean sampled) {
        String title = name() + " = " + estimate();
        boolean fits = RichText.width(title, 14) < where.width() - Scene.GUTTER - 8;
        Plot plot = scene.plot(
                where,
                Axis.covering("", Vectors.of(POINTS, k -> Double.isNaN(drops[k]) ? value : xs[k])),
                Axis.linear(fits ? title : Numerals.significant(value, 3), -DEPTH, 0.15 * DEPTH));
        plot.pen(sampled ? CommonLayers.TRUE_MODEL : SLIDER).dashed().width(1.3).vertical(given.value());
        plot.pen(CURVE).term("likelihood").width(2).line(xs, Vectors.of(POINTS, k -> Math.max(drops[k], -10 * DEPTH)));
        Pen pen = plot.pen(ESTIMATE);
        pen.term("error").width(3).segment(value - error, 0, value + error, 0);
        pen.term("estimate").dot(value, 0, 4.5);
    }
}
