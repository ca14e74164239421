package trellis.demos.kalman.step;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.kit.GaussianCurve;
import trellis.demos.kalman.KalmanParameters;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.lds.Output;
import trellis.lds.Posterior;
import trellis.math.Matrices;

/** One step of a scalar filter. To the core it is two steps, the first without a reading. */
final class ScalarStep {
    final Inputs inputs;
    final Lds model;
    final DMatrixRMaj readings;
    final Posterior answer;
    final GaussianCurve prior;
    final GaussianCurve prediction;
    final GaussianCurve likelihood;
    final GaussianCurve posterior;
    final double gain;

    ScalarStep(Inputs inputs) {
        this.inputs = inputs;
        prior = new GaussianCurve(KalmanParameters.MEAN.get(inputs), KalmanParameters.VARIANCE.get(inputs));
        model = new Lds(
                Matrices.identity(1),
                Matrices.diagonal(KalmanParameters.PROCESS_VARIANCE.get(inputs)),
                Matrices.identity(1),
                Matrices.diagonal(KalmanParameters.SENSOR_VARIANCE.get(inputs)),
                new double[] {prior.mean()},
                Matrices.diagonal(prior.variance()),
                new double[] {KalmanParameters.DRIFT.get(inputs)},
                new double[1]);
        // From 2.00 to 3.50, shuffled so that any 151 seeds in a row set different homework.
        double drawn = (200 + Inputs.SEED.get(inputs) % 151 * 93 % 151) / 100.0;
        double reading = KalmanParameters.READINGS
                .apply(inputs, Matrices.diagonal(drawn))
                .get(0);
        readings = Matrices.of(2, 1, Double.NaN, reading);
        answer = Kalman.infer(model, readings, Output.values());
        prediction = new GaussianCurve(
                answer.predicted().mean(1)[0], answer.predicted().variance(1, 0));
        likelihood = new GaussianCurve(reading, model.observationNoise().get(0));
        posterior = new GaussianCurve(
                answer.filtered().mean(1)[0], answer.filtered().variance(1, 0));
        gain = answer.gain(1).get(0);
    }

    DataTable table() {
        return new DataTable("One step", "step", 1)
                .given()
                .column("$μ_{n−1}$", row -> prior.mean())
                .column("$V_{n−1}$", row -> prior.variance())
                .column("$a$", model.transitionOffset())
                .column("$Γ$", model.processNoise().data)
                .column("$Σ$", model.observationNoise().data)
                .column("$x_n$", row -> likelihood.mean())
                .results()
                .column("predicted mean", row -> prediction.mean())
                .column("$P_{n−1}$", row -> prediction.variance())
                .column("$K_n$", row -> gain)
                .column("$μ_n$", row -> posterior.mean())
                .column("$V_n$", row -> posterior.variance())
                .column("ln $c_n$", row -> answer.logLikelihood());
    }

    boolean hasReading() {
        return !Double.isNaN(likelihood.mean());
    }
}
