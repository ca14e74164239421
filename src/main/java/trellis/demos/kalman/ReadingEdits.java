package trellis.demos.kalman;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;

/** What the reader has done to the readings: a gap, and changes by hand. */
public final class ReadingEdits {
    private ReadingEdits() {}

    /** A copy of the readings without those in the gap, and with the changes. */
    public static DMatrixRMaj apply(Inputs inputs, DMatrixRMaj readings) {
        DMatrixRMaj gapped = new DMatrixRMaj(readings);
        int from = Math.min(KalmanParameters.GAP_START.get(inputs) - 1, gapped.numRows);
        int to = Math.min(from + KalmanParameters.GAP.get(inputs), gapped.numRows);
        Arrays.fill(gapped.data, from * gapped.numCols, to * gapped.numCols, Double.NaN);
        return KalmanParameters.READINGS.apply(inputs, gapped);
    }
}
