package trellis.nonlinear;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Angles;
import trellis.math.Checks;
import trellis.math.Covariances;
import trellis.math.Matrices;

/**
 * The unscented transform's 2M + 1 points, which have a Gaussian's mean and covariance exactly: its mean, then a pair
 * for each column of its factor, √max(3, M) standard deviations either side. √3 matches the fourth moment along each column too;
 * going further out when M &gt; 3 keeps every weight from being negative, and so every covariance a covariance.
 *
 * @param points a point a row
 */
public record SigmaPoints(DMatrixRMaj points, double[] weights) {
    public static SigmaPoints of(double[] mean, DMatrixRMaj covariance) {
        int size = mean.length;
        Checks.shape("covariance", covariance, size, size);
        DMatrixRMaj factor = Covariances.factor("covariance", covariance);
        double spread = Math.max(3, size);
        DMatrixRMaj points = new DMatrixRMaj(2 * size + 1, size);
        for (int i = 0; i < points.numRows; i++) {
            Matrices.setRow(points, i, mean);
        }
        for (int k = 0; k < factor.numCols; k++) {
            for (int d = 0; d < size; d++) {
                double reach = Math.sqrt(spread) * factor.unsafe_get(d, k);
                points.data[(2 * k + 1) * size + d] += reach;
                points.data[(2 * k + 2) * size + d] -= reach;
            }
        }
        double[] weights = new double[points.numRows];
        Arrays.fill(weights, 1 / (2 * spread));
        weights[0] = 1 - size / spread;
        return new SigmaPoints(points, weights);
    }

    /** The points after the curve. An angle is given within half a turn of the first point's, so they can be averaged. */
    public SigmaPoints through(Curve curve, int step) {
        DMatrixRMaj values = new DMatrixRMaj(points.numRows, curve.outputs());
        curve.apply(step, points, values);
        for (int d = 0; d < values.numCols; d++) {
            for (int i = 1; curve.isAngle(d) && i < values.numRows; i++) {
                values.unsafe_set(i, d, Angles.nearest(values.unsafe_get(i, d), values.unsafe_get(0, d)));
            }
        }
        return new SigmaPoints(values, weights);
    }

    public Moments moments() {
        return Moments.of(points, weights);
    }

    /** A column for each pair: the difference between its two points. */
    DMatrixRMaj spans() {
        DMatrixRMaj spans = new DMatrixRMaj(points.numCols, points.numRows / 2);
        for (int d = 0; d < spans.numRows; d++) {
            for (int k = 0; k < spans.numCols; k++) {
                spans.unsafe_set(d, k, points.unsafe_get(2 * k + 1, d) - points.unsafe_get(2 * k + 2, d));
            }
        }
        return spans;
    }
}
