package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.mult.MatrixMatrixMult_DDRM;
import trellis.lds.LinearGaussian;
import trellis.math.Covariances;
import trellis.math.Matrices;

/** Ways to approximate a curve by a straight line near a Gaussian belief, after which Kalman's step applies. */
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

    /** The inverse of a covariance's factor, on its range if it is singular. */
    private static DMatrixRMaj inverse(DMatrixRMaj factor) {
        int size = factor.numRows;
        int[] pivots = new int[size];
        DMatrixRMaj triangle = Matrices.identity(size);
        for (int k = 0; k < size; k++) {
            pivots[k] = Covariances.pivotRow(factor, k);
            if (pivots[k] >= 0) {
                Matrices.setRow(triangle, k, Matrices.row(factor, pivots[k]));
            }
        }
        TriangularSolver_DDRM.invertLower(triangle.data, size);
        DMatrixRMaj inverse = new DMatrixRMaj(size, size);
        for (int k = 0; k < size; k++) {
            for (int i = k; pivots[k] >= 0 && i < size; i++) {
                inverse.unsafe_set(i, pivots[k], triangle.unsafe_get(i, k));
            }
        }
        return inverse;
    }
}
