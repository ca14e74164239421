package trellis.particle;

import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.nonlinear.Curve;
import trellis.nonlinear.GaussianNoise;

/** The density of a curve plus Gaussian noise, given the curve's value at each previous state. */
record GaussianTransition(Curve curve, DMatrixRMaj means, GaussianNoise noise) implements TransitionDensity {
    /** Empty if the noise is singular, since the move then has no density. */
    static Optional<TransitionDensity> of(Curve curve, GaussianNoise noise, int step, DMatrixRMaj previous) {
        if (!noise.hasDensity()) {
            return Optional.empty();
        }
        DMatrixRMaj means = new DMatrixRMaj(previous.numRows, previous.numCols);
        curve.apply(step, previous, means);
        return Optional.of(new GaussianTransition(curve, means, noise));
    }

    @Override
    public void logDensities(double[] next, int[] rows, double[] into) {
        int width = means.numCols;
        DMatrixRMaj listed = new DMatrixRMaj(rows.length, width);
        for (int d = 0; d < width; d++) {
            for (int i = 0; i < rows.length; i++) {
                listed.data[i * width + d] = means.data[rows[i] * width + d];
            }
        }
        noise.logDensities(next, listed, curve, into);
    }
}
