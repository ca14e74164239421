package trellis.demos.nonlinear;

import trellis.plot.Axis;

/** The density of weighted points in equal bins, as the corners of its outline from the axis and back to it. */
public record DensityHistogram(double[] places, double[] densities) {
    public static DensityHistogram of(double[] points, double[] weights, Axis range, int bins) {
        double width = (range.max() - range.min()) / bins;
        double[] places = new double[2 * bins + 2];
        double[] densities = new double[places.length];
        for (int i = 0; i < weights.length; i++) {
            double bin = Math.floor((points[i] - range.min()) / width);
            if (bin >= 0 && bin < bins) {
                densities[2 * (int) bin + 1] += weights[i] / width;
            }
        }
        for (int edge = 0; edge <= bins; edge++) {
            places[2 * edge] = range.min() + edge * width;
            places[2 * edge + 1] = places[2 * edge];
            densities[2 * edge] = edge == 0 ? 0 : densities[2 * edge - 1];
        }
        return new DensityHistogram(places, densities);
    }
}
