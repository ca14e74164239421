package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.lds.KalmanFilter;
import trellis.lds.LinearGaussian;
import trellis.math.Angles;
import trellis.math.Checks;
import trellis.nonlinear.GaussianModel.NoisyCurve;

/** The extended or unscented Kalman filter (§13.3.3): the ordinary step, on a line fitted afresh to each curve. */
public final class GaussianFilter implements Filter {
    private final GaussianModel model;
    private final Linearisation linearisation;
    private final KalmanFilter kalman;
    private double[] expected = {};
    private int step = -1;
    private double logLikelihood;

    public GaussianFilter(GaussianModel model, Linearisation linearisation) {
        this.model = model;
        this.linearisation = linearisation;
        kalman = model.prior(linearisation);
    }

    @Override
    public void predict() {
        step++;
        if (step > 0) {
            kalman.predict(link(model.transitionAt(step)));
        }
    }

    @Override
    public void update(double... observation) {
        Checks.length(Checks.at("observations", step), observation.length, model.observationDimension());
        NoisyCurve reads = model.observationAt(step, observation);
        LinearGaussian sensor = link(reads);
        expected = kalman.observationMean(sensor);
        double[] reading = observation.clone();
        for (int d = 0; d < reading.length; d++) {
            if (reads.curve().isAngle(d)) {
                reading[d] = Angles.nearest(reading[d], expected[d]);
            }
        }
        logLikelihood += kalman.update(sensor, reading, 0);
        Filter.checkEvidence(logLikelihood, step);
    }

    @Override
    public double[] mean() {
        return kalman.mean();
    }

    @Override
    public DMatrixRMaj covariance() {
        return kalman.covariance();
    }

    @Override
    public double logLikelihood() {
        return logLikelihood;
    }

    /** The mean of the latest observation under the prediction and the fitted line. */
    public double[] expectedObservation() {
        return expected.clone();
    }

    /** The latest update's K (13.92). */
    public DMatrixRMaj gain() {
        return kalman.gain();
    }

    private LinearGaussian link(NoisyCurve curve) {
        return linearisation.link(curve, step, mean(), covariance());
    }
}
