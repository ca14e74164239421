package trellis.demo.kit;

import trellis.math.Portable;
import trellis.plot.Pen;

/** The density curve of a scalar Gaussian, whose variance is positive. */
public record GaussianCurve(double mean, double variance) {
    private static final int POINTS = 97;
    private static final double REACH = 4;

    public double deviation() {
        return Math.sqrt(variance);
    }

    public double density(double at) {
        return Portable.exp(-(at - mean) * (at - mean) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);
    }

    public double peak() {
        return density(mean);
    }

    /** The curve out to four standard deviations, in the pen's line style, over an area of this tint. */
    public void draw(Pen pen, double tint) {
        double[] xs = new double[POINTS];
        double[] densities = new double[POINTS];
        for (int i = 0; i < POINTS; i++) {
            xs[i] = mean + REACH * deviation() * (2.0 * i / (POINTS - 1) - 1);
            densities[i] = density(xs[i]);
        }
        pen.width(0).tint(tint).band(xs, new double[POINTS], densities);
        pen.line(xs, densities);
    }
}
