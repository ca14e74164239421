package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.lds.KalmanFilter;

/** What the extended and unscented filters need of a model: at each step, two curves with Gaussian noise added. */
public interface GaussianModel {
    /** A curve may have more inputs than the state has components. Those are independent standard normal draws. */
    record NoisyCurve(Curve curve, DMatrixRMaj noise) {}

    int observationDimension();

    /** A new filter at p(z₁), as this method sees it. */
    KalmanFilter prior(Linearisation method);

    /** The move into this step, which is 1 or more. */
    NoisyCurve transitionAt(int step);

    /** What the curve gives for the missing entries of this observation does not matter. */
    NoisyCurve observationAt(int step, double[] observation);
}
