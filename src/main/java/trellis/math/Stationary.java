package trellis.math;

import org.ejml.data.DMatrixRMaj;

/**
 * Where a Markov chain spends its time in the long run, by the state elimination of Grassmann, Taksar and Heyman. It
 * never subtracts and never reads the diagonal, so it is accurate however rarely the chain moves.
 */
public final class Stationary {
    private Stationary() {}

    /**
     * The limit of the time average of start·Aⁿ. It exists for periodic and reducible chains too, and depends on the
     * start only if the chain has several closed classes.
     */
    public static double[] from(double[] start, DMatrixRMaj transition) {
        int size = start.length;
        double[] mass = Checks.distribution("initial", start);
        Checks.shape("transition", transition, size, size);
        double[][] moves = Matrices.rows(Checks.rowDistributions("transition", transition));
        // A state that cannot reach any other that remains is the last of its closed class, and stays as its root.
        boolean[] removed = new boolean[size];
        double[] leaving = new double[size];
        for (int k = size - 1; k >= 0; k--) {
            double[] exits = new double[size];
            for (int j = 0; j < size; j++) {
                exits[j] = j == k || removed[j] ? 0 : moves[k][j];
                leaving[k] += exits[j];
            }
            if (leaving[k] > 0) {
                removed[k] = true;
                for (int j = 0; j < size; j++) {
                    exits[j] /= leaving[k];
                }
                addMultiple(mass, mass[k], exits);
                for (int i = 0; i < size; i++) {
                    if (!removed[i] && moves[i][k] > 0) {
                        addMultiple(moves[i], moves[i][k], exits);
                    }
                }
            }
        }
        double[] limit = new double[size];
        for (int root = 0; root < size; root++) {
            if (!removed[root] && mass[root] > 0) {
                addMultiple(limit, mass[root], withinClass(root, moves, leaving));
            }
        }
        return limit;
    }

    /** Puts the states back in turn, balancing the flow into each with the flow out of it. */
    private static double[] withinClass(int root, double[][] moves, double[] leaving) {
        double[] share = new double[leaving.length];
        share[root] = 1;
        // The root is the lowest state of its class, so the rest were removed before it was reached.
        for (int k = root + 1; k < share.length; k++) {
            double arriving = 0;
            for (int i = root; i < k; i++) {
                arriving += share[i] * moves[i][k];
            }
            if (arriving > 0) {
                // Normalising as we go keeps ratios beyond the range of a double from overflowing.
                double kept = leaving[k] / (leaving[k] + arriving);
                for (int i = root; i < k; i++) {
                    share[i] *= kept;
                }
                share[k] = arriving / (leaving[k] + arriving);
            }
        }
        return share;
    }

    private static void addMultiple(double[] into, double factor, double[] values) {
        for (int i = 0; i < into.length; i++) {
            into[i] += factor * values[i];
        }
    }
}
