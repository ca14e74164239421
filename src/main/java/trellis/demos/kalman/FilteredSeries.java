package trellis.demos.kalman;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.lds.Output;
import trellis.lds.Posterior;
import trellis.math.Matrices;
import trellis.math.Vectors;

/**
 * The readings of any linear dynamical system, and what the filter and smoother made of them. Steps count from 0.
 *
 * @param directSensors for each component of the state, the sensor that reads it and nothing else, or −1
 * @param truth the first components of the true state at each step, as many as are known, which may be none
 * @param stateNames one for each component of the state, in markup
 */
public record FilteredSeries(
        int[] directSensors, DMatrixRMaj readings, Posterior posterior, DMatrixRMaj truth, List<String> stateNames) {
    public static FilteredSeries of(Lds model, DMatrixRMaj readings, DMatrixRMaj truth, List<String> stateNames) {
        return of(model, readings, truth, stateNames, List.of(Output.INNOVATIONS, Output.SMOOTHER_GAINS));
    }

    /** With only these of the innovations and the smoother's gains, which are slow and which few pictures need. */
    public static FilteredSeries of(
            Lds model, DMatrixRMaj readings, DMatrixRMaj truth, List<String> stateNames, List<Output> extras) {
        List<Output> outputs = new ArrayList<>(List.of(
                Output.PREDICTED,
                Output.GAINS,
                Output.FILTERED_MEANS,
                Output.FILTERED_COVARIANCES,
                Output.SMOOTHED_MEANS,
                Output.SMOOTHED_COVARIANCES));
        outputs.addAll(extras);
        Posterior posterior = Kalman.infer(model, readings, outputs.toArray(new Output[0]));
        return new FilteredSeries(directSensors(model), readings, posterior, truth, stateNames);
    }

    public static int[] directSensors(Lds model) {
        int[] sensors = new int[model.stateSize()];
        Arrays.fill(sensors, -1);
        for (int sensor = model.observationSize() - 1; sensor >= 0; sensor--) {
            double[] row = Matrices.row(model.observation(), sensor);
            int component = Vectors.argmax(row);
            if (Arrays.equals(row, Vectors.of(row.length, j -> j == component ? 1 : 0))
                    && model.observationOffset()[sensor] == 0) {
                sensors[component] = sensor;
            }
        }
        return sensors;
    }

    public int steps() {
        return readings.numRows;
    }

    public boolean isMissing(int n) {
        boolean missing = true;
        for (int j = 0; missing && j < readings.numCols; j++) {
            missing = Double.isNaN(readings.get(n, j));
        }
        return missing;
    }

    /** How much of a surprise in one sensor's reading moves one component. */
    public double gain(int n, int component, int sensor) {
        return posterior.gains().get(n, component * readings.numCols + sensor);
    }

    /** One component of the true state over time, or NaNs if it is unknown. */
    public double[] truthOf(int component) {
        return Vectors.of(steps(), n -> component < truth.numCols ? truth.get(n, component) : Double.NaN);
    }

    /** The readings of a sensor that reads this component and nothing else, or NaNs if none does. */
    public double[] readingsOf(int component) {
        int sensor = directSensors[component];
        return Vectors.of(steps(), n -> sensor < 0 ? Double.NaN : readings.get(n, sensor));
    }
}
