package trellis.hmm.emission;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Evidence;
import trellis.math.Checks;
import trellis.math.Matrices;

/**
 * An emission that also depends on known inputs: x_n = W_k u_n + a draw from state k's Gaussian, whose mean is therefore
 * the intercept. A step with a missing input says nothing about the state.
 *
 * @param weights W_k for each state: a row for each column of x, a column for each input
 */
public record Regression(DMatrixRMaj[] weights, Gaussian noise) {
    public static final int MOST_INPUTS = 256;

    public Regression {
        weights = Matrices.copies(weights);
        Checks.length("weights", weights.length, noise.states());
        Checks.range("weights[0]", weights[0].numCols, 0, MOST_INPUTS);
        for (int k = 0; k < weights.length; k++) {
            Checks.shape(Checks.at("weights", k), weights[k], noise.columns(), weights[0].numCols);
            Checks.finite(Checks.at("weights", k), weights[k]);
        }
    }

    /** The regression that ignores its inputs. */
    public static Regression flat(Gaussian noise, int inputs) {
        Checks.range("inputs", inputs, 0, MOST_INPUTS);
        DMatrixRMaj[] weights = new DMatrixRMaj[noise.states()];
        Arrays.fill(weights, new DMatrixRMaj(noise.columns(), inputs));
        return new Regression(weights, noise);
    }

    @Override
    public DMatrixRMaj[] weights() {
        return Matrices.copies(weights);
    }

    public int inputs() {
        return weights[0].numCols;
    }

    /** The log likelihood of each row of the data under each state, given the same row of the inputs. */
    public Evidence evidence(Sequences data, DMatrixRMaj inputs) {
        StateTables.requireColumns(data, noise.columns());
        Checks.shape("inputs", inputs, data.rows().numRows, inputs());
        Normals normals = new Normals(noise, data.rows());
        return (from, to, into) -> {
            double[] residual = new double[noise.columns()];
            double[] white = new double[residual.length];
            for (int n = from, at = 0; n < to; n++) {
                boolean known = known(inputs, n);
                Normal[] seen = normals.forRow(n);
                for (int k = 0; k < seen.length; k++) {
                    residual(k, data.rows(), inputs, n, residual, 0);
                    double log = known ? seen[k].logDensity(residual, 0, white) : 0;
                    into[at++] = Double.isNaN(log) ? Double.NEGATIVE_INFINITY : log;
                }
            }
        };
    }

    /** The M step, on data that {@link #evidence} has accepted: least squares weighted by γ. */
    public Regression refit(Sequences data, DMatrixRMaj inputs, DMatrixRMaj gamma, List<String> warnings) {
        return new RegressionUpdate(this, data.rows(), inputs, gamma).run(warnings);
    }

    /** One entry of W_k u, where u is a row of the inputs. */
    public double effect(int state, int column, DMatrixRMaj inputs, int step) {
        int count = inputs.numCols;
        double[] w = weights[state].data;
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += w[column * count + i] * inputs.data[step * count + i];
        }
        return sum;
    }

    /** The regression whose state k is this one's state {@code order[k]}. */
    public Regression relabel(int[] order) {
        return new Regression(StateTables.reorder(weights, order), noise.relabel(order));
    }

    /** Whether a step has all its inputs. */
    public static boolean known(DMatrixRMaj inputs, int step) {
        for (int i = step * inputs.numCols, end = i + inputs.numCols; i < end; i++) {
            if (Double.isNaN(inputs.data[i])) {
                return false;
            }
        }
        return true;
    }

    /** Writes x_n − W_k u_n. */
    void residual(int state, DMatrixRMaj rows, DMatrixRMaj inputs, int step, double[] into, int at) {
        for (int d = 0; d < rows.numCols; d++) {
            into[at + d] = rows.unsafe_get(step, d) - effect(state, d, inputs, step);
        }
    }
}
