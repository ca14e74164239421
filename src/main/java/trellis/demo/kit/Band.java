package trellis.demo.kit;

import trellis.lds.GaussianSeries;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Pen;

/** A mean over time in a band of one standard deviation either side. Step n, from 1, lies at the value n. */
public record Band(double[] means, double[] lows, double[] highs) {
    private static final double TINT = 0.16;

    public static Band of(double[] means, double[] variances) {
        double[] lows = new double[means.length];
        double[] highs = new double[means.length];
        for (int n = 0; n < means.length; n++) {
            lows[n] = means[n] - Math.sqrt(variances[n]);
            highs[n] = means[n] + Math.sqrt(variances[n]);
        }
        return new Band(means, lows, highs);
    }

    public static Band of(GaussianSeries series, int component) {
        int diagonal = component * (series.means().numCols + 1);
        return of(Matrices.column(series.means(), component), Matrices.column(series.covariances(), diagonal));
    }

    /** The first {@code count} steps, with the mean in the pen's line style. */
    public void draw(Pen pen, int count) {
        double[] steps = Vectors.oneTo(count);
        pen.width(0).tint(TINT).band(steps, lows, highs);
        pen.line(steps, means);
    }
}
