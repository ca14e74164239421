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

    private final List<Subsystem> subsystems;

    LinearModel(Lds system) {
        this(system, 1);
    }

    LinearModel(Lds system, int independentParts) {
        this.system = system;
        subsystems = Subsystem.of(system, independentParts);
    }

    /** With named parts if the system is a level, trend, season or velocity model. */
    public static LinearModel of(Lds system) {
        LinearModel structural = StructureRecognition.recognise(system);
        return structural == null ? new LinearModel(system) : structural;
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
        double sum = 0;
        for (Subsystem part : subsystems) {
            for (DMatrixRMaj sequence : data.sequences()) {
                sum += Kalman.infer(part.system(), part.readings(sequence)).logLikelihood();
            }
        }
        return sum;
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
        DMatrixRMaj noise = system.observationNoise();
        for (Subsystem part : subsystems) {
            int size = part.system().stateSize();
            for (int s = 0; s < data.sequences().size(); s++) {
                DMatrixRMaj x = part.readings(data.sequences().get(s));
                Posterior posterior = Kalman.infer(
                        part.system(), x, Output.SMOOTHED_MEANS, Output.SMOOTHED_SIGNALS, Output.INNOVATIONS);
                logLikelihood += posterior.logLikelihood();
                double[] means = posterior.smoothed().means().data;
                GaussianSeries signal = posterior.smoothedSignals();
                for (int n = 0, step = data.start(s); n < x.numRows; n++, step++) {
                    System.arraycopy(means, n * size, states.data, step * states.numCols + part.firstState(), size);
                    for (int d = 0, column = part.firstColumn(); d < x.numCols; d++, column++) {
                        double unread = Double.isNaN(x.unsafe_get(n, d)) ? noise.unsafe_get(column, column) : 0;
                        fitted.setGaussian(
                                step, column, signal.means().unsafe_get(n, d), signal.variance(n, d) + unread);
                        double variance = posterior.predictedObservations().variance(n, d);
                        if (variance < VAGUE * spreads[column].variance()) {
                            double innovation = posterior.innovations().unsafe_get(n, d);
                            residuals.unsafe_set(step, column, ResidualCheck.standardise(innovation, 0, variance));
                        }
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
        Estimates values = Estimates.unknown(horizon, sequence.numCols);
        for (Subsystem part : subsystems) {
            GaussianSeries readings = Kalman.forecast(part.system(), part.readings(sequence), horizon)
                    .observations();
            for (int h = 0; h < horizon; h++) {
                for (int d = 0; d < readings.means().numCols; d++) {
                    values.setGaussian(
                            h, part.firstColumn() + d, readings.means().get(h, d), readings.variance(h, d));
                }
            }
        }
        return new ModelForecast(values, new DMatrixRMaj(horizon, 0), new DMatrixRMaj(horizon, 0));
    }
}
