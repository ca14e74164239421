package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.mult.MatrixMatrixMult_DDRM;
import trellis.lds.KalmanFilter;
import trellis.lds.LinearGaussian;
import trellis.math.Matrices;

/** Ways to stand a straight line in for a curve near a Gaussian belief, after which Kalman's step applies. */
public enum Linearisation {
    /** The tangent at the mean. */
    EXTENDED,
    /** The regression line through the sigma points, with their scatter about it as further noise. */
    UNSCENTED;

    /** The link that stands for "the curve plus this noise" when its input is N(mean, covariance). */
    public LinearGaussian link(Curve curve, int step, double[] mean, DMatrixRMaj covariance, DMatrixRMaj noise) {
        if (curve instanceof Affine line) {
            return new LinearGaussian(line.matrix(), line.offset(), noise);
        }
        if (this == UNSCENTED) {
            return regression(curve, step, SigmaPoints.of(mean, covariance), noise);
        }
        DMatrixRMaj slope = curve.jacobian(step, mean);
        DMatrixRMaj offset = residuals(
                slope, Matrices.of(1, mean.length, mean), Matrices.of(1, slope.numRows, curve.at(step, mean)));
        return new LinearGaussian(slope, offset.data, noise);
    }

    private static LinearGaussian regression(Curve curve, int step, SigmaPoints before, DMatrixRMaj noise) {
        SigmaPoints after = before.through(curve, step);
        DMatrixRMaj slope = new DMatrixRMaj(curve.outputs(), curve.inputs());
        MatrixMatrixMult_DDRM.mult_reorder(after.spans(), inverse(before.spans()), slope);
        Moments residuals = Moments.of(residuals(slope, before.points(), after.points()), before.weights());
        DMatrixRMaj total = residuals.covariance();
        for (int i = 0; i < total.getNumElements(); i++) {
            total.data[i] += noise.data[i];
        }
        return new LinearGaussian(slope, residuals.mean(), total);
    }

    /** Each row of values less the slope times that row of points. */
    private static DMatrixRMaj residuals(DMatrixRMaj slope, DMatrixRMaj points, DMatrixRMaj values) {
        DMatrixRMaj residuals = new DMatrixRMaj(values.numRows, values.numCols);
        Affine.addProducts(slope, points.data, residuals, 0, residuals.numRows);
        for (int i = 0; i < residuals.getNumElements(); i++) {
            residuals.data[i] = values.data[i] - residuals.data[i];
        }
        return residuals;
    }

    /** The gain for reading {@code matrix · u} without noise: its inverse, on its range if it is singular. */
    private static DMatrixRMaj inverse(DMatrixRMaj matrix) {
        int size = matrix.numRows;
        double[] zero = new double[size];
        KalmanFilter filter = new KalmanFilter(zero, Matrices.identity(size));
        filter.update(new LinearGaussian(matrix, zero, new DMatrixRMaj(size, size)), zero, 0);
        return filter.gain();
    }
}
