package trellis.demos.kalman;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demo.View;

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

    /** Ends the gap's sliders with a series of this many steps, and greys whichever of them would do nothing. */
    public static void fitControls(View view, Inputs inputs, int steps) {
        view.limit(KalmanParameters.GAP_START, steps);
        view.limit(KalmanParameters.GAP, Math.max(1, steps + 1 - KalmanParameters.GAP_START.get(inputs)));
        if (KalmanParameters.GAP_START.get(inputs) > steps) {
            view.disable(
                    KalmanParameters.GAP, "The gap starts after the last step. Start it at " + steps + " or before.");
        } else if (KalmanParameters.GAP.get(inputs) == 0) {
            view.disable(KalmanParameters.GAP_START, "There is no gap. Give it a length first.");
        }
    }
}
