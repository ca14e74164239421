package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Matrices;

/** The mean and covariance of weighted points or Gaussians, updated about the running mean so that nothing cancels. */
public final class Moments {
    private final double[] mean;
    private final double[] scatter;
    private final double[] shift;
    private double total;

    public Moments(int size) {
        mean = new double[size];
        scatter = new double[size * size];
        shift = new double[size];
    }

    /** Of a point a row. The weights need not sum to 1. */
    public static Moments of(DMatrixRMaj points, double[] weights) {
        Moments moments = new Moments(points.numCols);
        for (int i = 0; i < points.numRows; i++) {
            moments.add(weights[i], points.data, i * points.numCols);
        }
        return moments;
    }

    /** Adds a component of a mixture. */
    public void add(double weight, double[] centre, DMatrixRMaj covariance) {
        add(weight, centre, 0);
        for (int i = 0; i < scatter.length; i++) {
            scatter[i] += weight * covariance.data[i];
        }
    }

    private void add(double weight, double[] point, int from) {
        if (weight == 0) {
            return;
        }
        int size = mean.length;
        double share = weight / (total + weight);
        for (int a = 0; a < size; a++) {
            shift[a] = point[from + a] - mean[a];
            // From the heavier of the two, so that a far point of little weight costs the mean no digits.
            mean[a] =
                    weight > total ? point[from + a] - total / (total + weight) * shift[a] : mean[a] + share * shift[a];
        }
        for (int a = 0; total > 0 && a < size; a++) {
            for (int b = 0; b < size; b++) {
                scatter[a * size + b] += shift[a] * shift[b] * share * total;
            }
        }
        total += weight;
    }

    public double[] mean() {
        return mean.clone();
    }

    public DMatrixRMaj covariance() {
        double[] covariance = new double[scatter.length];
        for (int i = 0; i < covariance.length; i++) {
            covariance[i] = scatter[i] / total;
        }
        return Matrices.of(mean.length, mean.length, covariance);
    }
}
