package trellis.lds.kernel;

/** x_n − C A μ_{n−1}, taken entry by entry so that the entries are independent. Each step refills it. */
public final class Innovation {
    /** What is left of each entry once the entries before it are known; 0 where it is missing. */
    final double[] surprises;

    /** The surprises in units of their deviations: e in {@link JointFactor}. */
    final double[] whitened;

    /** Its squared Mahalanobis distance from zero; NaN if the mean that it led to overflowed. */
    double distance;

    private final JointFactor joint;

    Innovation(JointFactor joint) {
        this.joint = joint;
        surprises = new double[joint.d];
        whitened = new double[joint.d];
    }

    /** ln N(innovation | 0, C P Cᵀ + Σ). */
    public double logDensity() {
        return joint.logPeak - distance / 2;
    }

    public double surprise(int entry) {
        return surprises[entry];
    }

    /** For a {@link WideStep}, which has already taken the innovation in. */
    void setExplained(double[] explained) {
        Triangles.copy(explained, 0, surprises, 0, surprises.length);
        Triangles.clear(whitened, 0, whitened.length);
    }

    void set(FactoredLink sensor, double[] x, int from, double[] predicted) {
        double[] lower = joint.lower;
        double[] precisions = joint.precisions;
        double[] surprises = this.surprises;
        double[] e = whitened;
        Triangles.affine(sensor.matrix.data, 0, predicted, predicted.length, sensor.offset, 0, surprises);
        double sum = 0;
        for (int i = 0, size = joint.size; i < e.length; i++) {
            double value = x[from + i];
            double surprise = Double.isNaN(value) ? 0 : value - surprises[i] - Triangles.dot(lower, i * size, e, i);
            double white = surprise * precisions[i];
            surprises[i] = surprise;
            e[i] = white;
            sum += white * white;
        }
        distance = sum;
    }
}
