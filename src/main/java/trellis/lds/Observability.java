package trellis.lds;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Matrices;
import trellis.math.Vectors;

/**
 * Finds the changes of the first state that no reading would show: the null space of C, C A, C A², … A number counts as
 * zero only if its own terms cancel, so the answer does not depend on the units.
 */
public final class Observability {
    private static final double CANCELLED = 1e-9;

    /** A change of the first state, and what it has become by the present step. */
    private record Change(double[] first, double[] now) {}

    private Observability() {}

    /**
     * A basis of the unobservable changes; none if the state is observable, or if the dynamics overflow.
     *
     * @param systems the system at each step, from 0
     * @param observations say which readings are present; M steps decide a system that never changes
     */
    public static List<double[]> hiddenDirections(IntFunction<Lds> systems, DMatrixRMaj observations) {
        int m = systems.apply(0).stateSize();
        List<Change> hidden = new ArrayList<>();
        for (double[] unit : Matrices.rows(Matrices.identity(m))) {
            hidden.add(new Change(unit, unit));
        }
        for (int n = 0; n < observations.numRows && !hidden.isEmpty(); n++) {
            Lds system = systems.apply(n);
            double[][] dynamics = Matrices.rows(system.transition());
            for (int k = 0; n > 0 && k < hidden.size(); k++) {
                Change change = hidden.get(k);
                double[] moved = Vectors.of(m, i -> dot(dynamics[i], change.now));
                if (!Double.isFinite(Vectors.sum(moved))) {
                    return List.of();
                }
                hidden.set(k, new Change(change.first, moved));
            }
            double[][] sensors = Matrices.rows(system.observation());
            for (int d = 0; d < sensors.length; d++) {
                if (!Double.isNaN(observations.get(n, d))) {
                    removeSeen(hidden, sensors[d]);
                }
            }
        }
        List<double[]> directions = new ArrayList<>();
        for (Change change : hidden) {
            directions.add(change.first);
        }
        return directions;
    }

    /** One step of Gaussian elimination: drops a change that the sensor sees, and hides the others from it. */
    private static void removeSeen(List<Change> hidden, double[] sensor) {
        double[] seen = Vectors.of(hidden.size(), k -> dot(sensor, hidden.get(k).now));
        // The sum that cancelled least has the most digits left.
        int pivot = Vectors.argmax(Vectors.of(
                seen.length, k -> seen[k] == 0 ? 0 : Math.abs(seen[k]) / sizeOfTerms(sensor, hidden.get(k).now)));
        if (seen.length == 0 || seen[pivot] == 0) {
            return;
        }
        Change dropped = hidden.get(pivot);
        for (int k = 0; k < seen.length; k++) {
            double share = seen[k] / seen[pivot];
            Change change = hidden.get(k);
            hidden.set(k, new Change(less(change.first, share, dropped.first), less(change.now, share, dropped.now)));
        }
        hidden.remove(pivot);
    }

    private static double[] less(double[] from, double share, double[] other) {
        return Vectors.of(from.length, i -> dot(new double[] {1, -share}, new double[] {from[i], other[i]}));
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return Math.abs(sum) < CANCELLED * sizeOfTerms(a, b) ? 0 : sum;
    }

    private static double sizeOfTerms(double[] a, double[] b) {
        return Vectors.sum(Vectors.of(a.length, i -> Math.abs(a[i] * b[i])));
    }
}
