package trellis.demos.kalman;

import trellis.demo.kit.Band;
import trellis.demo.kit.CommonLayers;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Shape;

/**
 * One quantity of any model over time: its readings, its truth, and beliefs about it as means in bands.
 *
 * @param readings NaN where there is none
 * @param truth NaN where it is unknown
 */
public record BandChart(Plot plot, double[] readings, double[] truth) {
    /** A belief over the first {@code count} steps, which lights up with this term of the formulas. */
    public void belief(Layer layer, String term, Band band, int count) {
        band.draw(plot.pen(layer).term(term).width(2.2), count);
    }

    /** The truth and the readings, with reading n picked out. Draw them after the beliefs. */
    public void data(int n) {
        double[] steps = Vectors.oneTo(readings.length);
        if (!Matrices.allMissing(readings)) {
            Pen pen = plot.pen(CommonLayers.READINGS).shape(Shape.CROSS).term("reading");
            marks(plot, pen, steps, readings, plot.scene().isNarrow() ? 2.4 : 3);
            pen.dot(n + 1, readings[n], 5);
        }
        if (!Matrices.allMissing(truth)) {
            plot.pen(CommonLayers.TRUTH).width(1.1).line(steps, truth);
        }
    }

    /** The pen's own marks, or specks where several steps share a pixel and marks would merge into a blot. */
    static void marks(Plot plot, Pen pen, double[] steps, double[] values, double radius) {
        boolean crowded = values.length > 2 * plot.area().width();
        (crowded ? pen.shape(Shape.SQUARE) : pen).dots(steps, values, crowded ? 0.6 : radius);
    }
}
