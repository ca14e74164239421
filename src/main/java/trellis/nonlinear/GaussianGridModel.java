package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Matrices;

/** A model with one state variable and Gaussian noise, as the grid filter takes it. */
final class GaussianGridModel implements GridModel {
    private final NonlinearModel model;
    private final GaussianNoise processNoise;
    private final GaussianNoise observationNoise;

    GaussianGridModel(NonlinearModel model) {
        GridModel.checkOneState(model.stateDimension());
        this.model = model;
        processNoise = new GaussianNoise("model.processNoise", model.processNoise());
        observationNoise = new GaussianNoise("model.observationNoise", model.observationNoise());
    }

    @Override
    public int observationDimension() {
        return model.observationDimension();
    }

    @Override
    public Move move(int step, DMatrixRMaj points, double spacing) {
        DMatrixRMaj means = new DMatrixRMaj(points.numRows, 1);
        if (step == 0) {
            Matrices.fillRows(means, means.numRows, model.initialMean());
        } else {
            model.transition().apply(step, points, means);
        }
        GaussianNoise noise =
                step == 0 ? new GaussianNoise("model.initialCovariance", model.initialCovariance()) : processNoise;
        return new Spread(
                false, false, (next, into) -> noise.logDensities(new double[] {next}, means, model.transition(), into));
    }

    @Override
    public void score(int step, double[] observation, DMatrixRMaj points, double[] logLikelihoods) {
        DMatrixRMaj expected = new DMatrixRMaj(points.numRows, observationDimension());
        model.observation().apply(step, points, expected);
        observationNoise.logDensities(observation, expected, model.observation(), logLikelihoods);
    }
}
