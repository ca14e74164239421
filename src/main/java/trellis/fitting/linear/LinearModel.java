package trellis.fitting.linear;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.DataChecks;
import trellis.fitting.Estimates;
import trellis.fitting.Model;
import trellis.fitting.ModelForecast;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.fitting.statistics.SampleMoments;
import trellis.lds.GaussianSeries;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.lds.Output;
import trellis.lds.Posterior;
import trellis.math.Matrices;

/** A linear dynamical system with no structure assumed. */
public class LinearModel implements Model {
    /** A prediction this many times vaguer than its column still rests on the diffuse prior, and has no residual. */
    private static final double VAGUE = 1e3;

    final Lds system;

    LinearModel(Lds system) {
        this.system = system;
    }

    /** With named parts if the system is a level, trend, season or velocity model. */
    public static LinearModel of(Lds system) {
        LinearModel structural = StructureRecognition.recognise(system);
        return structural == null ? new LinearModel(system) : structural;
    }

    static double logLikelihood(Lds system, List<DMatrixRMaj> sequences) {
        double sum = 0;
        for (DMatrixRMaj sequence : sequences) {
            sum += Kalman.infer(system, sequence).logLikelihood();
        }
        return sum;
    }

    @Override
    public Object core() {
        return system;
    }

    @Override
    public Observed accept(Observed data) {
        DataChecks.requireColumns(data, system.observationSize());
        DataChecks.requireRoom(data, system.stateSize() + data.columns() * data.columns());
        return data;
    }

    @Override
    public double logLikelihood(Observed data) {
        return logLikelihood(system, data.sequences());
    }

    /** A, Γ, C, Σ and the means, less the M² that a change of the state's basis absorbs. */
    @Override
    public double parameters() {
        int m = system.stateSize();
        int d = system.observationSize();
        return m * (m + 1) / 2.0 + d * m + d * (d + 1) / 2.0 + d;
    }

    @Override
    public Analysis analyse(Observed data) {
        Estimates fitted = Estimates.unknown(data.steps(), data.columns());
        DMatrixRMaj residuals = Estimates.missing(data.steps(), data.columns());
        DMatrixRMaj states = new DMatrixRMaj(data.steps(), system.stateSize());
        SampleMoments[] spreads = SampleMoments.of(data);
        double logLikelihood = 0;
        for (int s = 0; s < data.sequences().size(); s++) {
            DMatrixRMaj x = data.sequences().get(s);
            Posterior posterior =
                    Kalman.infer(system, x, Output.SMOOTHED_MEANS, Output.SMOOTHED_SIGNALS, Output.INNOVATIONS);
            logLikelihood += posterior.logLikelihood();
            System.arraycopy(
                    posterior.smoothed().means().data,
                    0,
                    states.data,
                    data.start(s) * states.numCols,
                    x.numRows * states.numCols);
            for (int n = 0, step = data.start(s); n < x.numRows; n++, step++) {
                for (int d = 0; d < x.numCols; d++) {
                    GaussianSeries signal = posterior.smoothedSignals();
                    double noise = Double.isNaN(x.unsafe_get(n, d))
                            ? system.observationNoise().unsafe_get(d, d)
                            : 0;
                    fitted.setGaussian(step, d, signal.means().unsafe_get(n, d), signal.variance(n, d) + noise);
                    double variance = posterior.predictedObservations().variance(n, d);
                    if (variance < VAGUE * spreads[d].variance()) {
                        residuals.unsafe_set(
                                step,
                                d,
                                ResidualCheck.standardise(
                                        posterior.innovations().unsafe_get(n, d), 0, variance));
                    }
                }
            }
        }
        return new Analysis(
                logLikelihood, new DMatrixRMaj(data.steps(), 0), new int[0], fitted, residuals, parts(states));
    }

    List<Analysis.Part> parts(DMatrixRMaj states) {
        List<Analysis.Part> parts = new ArrayList<>();
        for (int i = 0; i < states.numCols; i++) {
            parts.add(new Analysis.Part("state " + (i + 1), -1, Matrices.column(states, i)));
        }
        return parts;
    }

    @Override
    public ModelForecast forecast(DMatrixRMaj sequence, int horizon) {
        GaussianSeries readings = Kalman.forecast(system, sequence, horizon).observations();
        Estimates values = Estimates.unknown(horizon, sequence.numCols);
        for (int h = 0; h < horizon; h++) {
            for (int d = 0; d < sequence.numCols; d++) {
                values.setGaussian(h, d, readings.means().get(h, d), readings.variance(h, d));
            }
        }
        return new ModelForecast(values, new DMatrixRMaj(horizon, 0), new DMatrixRMaj(horizon, 0));
    }
}
