package trellis.markov;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;
import trellis.math.Stationary;

/**
 * How a first-order chain forgets its start, or fails to.
 *
 * @param distributions row n is p(x_{n+1}); row 0 is the start
 * @param stationary the limit of the mean of the rows, which a periodic chain circles without nearing
 * @param distances the total variation distance of each row from that limit
 */
public record ChainConvergence(
        DMatrixRMaj distributions, double[] stationary, double[] distances, List<CommunicatingClass> classes) {
    public static final int MOST_STATES = 500;

    public static ChainConvergence of(double[] initial, DMatrixRMaj transition, int steps) {
        int size = initial.length;
        Checks.range("initial.length", size, 1, MOST_STATES);
        Checks.range("steps", steps, 1, Math.floor(1e9 / (size * Math.max(size, 100))));
        Checks.fits("steps", (double) steps * size);
        initial = Checks.distribution("initial", initial);
        Checks.shape("transition", transition, size, size);
        transition = Checks.rowDistributions("transition", transition);
        double[] stationary = Stationary.from(initial, transition);
        DMatrixRMaj distributions = new DMatrixRMaj(steps, size);
        double[] p = distributions.data;
        System.arraycopy(initial, 0, p, 0, size);
        double[] distances = new double[steps];
        for (int n = 0, row = 0; n < steps; n++, row += size) {
            double total = 0;
            for (int k = 0; k < size; k++) {
                for (int j = 0; j < size && n > 0; j++) {
                    p[row + k] += p[row - size + j] * transition.unsafe_get(j, k);
                }
                total += p[row + k];
            }
            for (int k = 0; k < size; k++) {
                // Rounding would otherwise compound over millions of steps.
                p[row + k] /= total;
                distances[n] += Math.abs(p[row + k] - stationary[k]) / 2;
            }
        }
        return new ChainConvergence(distributions, stationary, distances, CommunicatingClass.of(transition));
    }

    /** Whether there is only one stationary distribution: there is one for each closed class. */
    public boolean unique() {
        int closed = 0;
        for (CommunicatingClass states : classes) {
            closed += states.closed() ? 1 : 0;
        }
        return closed == 1;
    }

    /** Whether p(x_n) has a limit from every start: no closed class is periodic. */
    public boolean settles() {
        for (CommunicatingClass states : classes) {
            if (states.closed() && states.period() > 1) {
                return false;
            }
        }
        return true;
    }
}
