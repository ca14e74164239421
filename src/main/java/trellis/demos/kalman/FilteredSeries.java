package trellis.demos.kalman;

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
 * Any linear dynamical system, its readings, and what the filter and smoother made of them. Steps count from 0.
 *
 * @param truth the first components of the true state at each step, as many as are known, which may be none
 * @param stateNames one for each component of the state
 */
public record FilteredSeries(
        Lds model, DMatrixRMaj readings, Posterior posterior, DMatrixRMaj truth, List<String> stateNames) {
    public static FilteredSeries of(Lds model, DMatrixRMaj readings, DMatrixRMaj truth, List<String> stateNames) {
        return new FilteredSeries(model, readings, Kalman.infer(model, readings, Output.values()), truth, stateNames);
    }

    public int steps() {
        return readings.numRows;
    }

    public boolean isMissing(int n) {
        return Matrices.allMissing(Matrices.row(readings, n));
    }

    /** One component of the true state over time, or NaNs if it is unknown. */
    public double[] truthOf(int component) {
        return Vectors.of(steps(), n -> component < truth.numCols ? truth.get(n, component) : Double.NaN);
    }

    /** The readings of a sensor that reads this component and nothing else, or NaNs if none does. */
    public double[] readingsOf(int component) {
        double[] direct = Vectors.of(model.stateSize(), j -> j == component ? 1 : 0);
        for (int sensor = 0; sensor < readings.numCols; sensor++) {
            if (Arrays.equals(direct, Matrices.row(model.observation(), sensor))
                    && model.observationOffset()[sensor] == 0) {
                return Matrices.column(readings, sensor);
            }
        }
        return Vectors.of(steps(), n -> Double.NaN);
    }
}
