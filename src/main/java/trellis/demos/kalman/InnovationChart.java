package trellis.demos.kalman;

import trellis.demo.Handle;
import trellis.demo.kit.Band;
import trellis.lds.Posterior;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Shape;

/** One sensor's innovations over time, in the band of one standard deviation that the filter expects. */
public record InnovationChart(double[] innovations, Band expected) {
    public static final Layer INNOVATIONS =
            new Layer("innovations", "Innovations", Ink.OBSERVATION, Layer.Swatch.CROSS);
    public static final Layer EXPECTED = new Layer("expected", "Expected spread", Ink.PREDICTION, Layer.Swatch.AREA);

    public static InnovationChart of(Posterior posterior, int sensor) {
        int steps = posterior.innovations().numRows;
        double[] variances =
                Vectors.of(steps, n -> posterior.predictedObservations().variance(n, sensor));
        return new InnovationChart(
                Matrices.column(posterior.innovations(), sensor), Band.of(new double[steps], variances));
    }

    /** Up to step n, from 0, which is picked out. */
    public void draw(Plot plot, int n) {
        plot.pen(EXPECTED).tint(0.28).band(Vectors.oneTo(n + 1), expected.lows(), expected.highs());
        Pen pen = plot.pen(INNOVATIONS).shape(Shape.CROSS);
        BandChart.marks(plot, pen, Vectors.oneTo(n + 1), innovations, 2.6);
        pen.term("innovation").dot(n + 1, innovations[n], 5.5);
        Handle.scrub(plot);
    }

    /** Of the innovations in the first steps, the share that lie within the band. */
    public double shareInBand(int count) {
        double within = 0;
        int present = 0;
        for (int n = 0; n < count; n++) {
            within += Math.abs(innovations[n]) < expected.highs()[n] ? 1 : 0;
            present += Double.isNaN(innovations[n]) ? 0 : 1;
        }
        return within / present;
    }
}
