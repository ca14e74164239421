package trellis.hmm.emission;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Learner;
import trellis.math.LeastSquares;
import trellis.math.Matrices;

/**
 * The M step for regressions. Least squares on the present residuals gives the change in W; the Gaussians' own M step, on
 * the new residuals, then gives the intercepts and covariances.
 */
final class RegressionUpdate {
    /** Less than this share of a column's size, left unexplained by the columns before it, is rounding. */
    private static final double ROUNDING = 1e-13;

    private final Regression old;
    private final DMatrixRMaj rows;
    private final DMatrixRMaj inputs;
    private final DMatrixRMaj gamma;
    private final DMatrixRMaj residuals;

    RegressionUpdate(Regression old, DMatrixRMaj rows, DMatrixRMaj inputs, DMatrixRMaj gamma) {
        this.old = old;
        this.rows = rows;
        this.inputs = inputs;
        this.gamma = gamma;
        residuals = new DMatrixRMaj(rows.numRows, rows.numCols);
    }

    Regression run(List<String> warnings) {
        DMatrixRMaj[] weights = old.weights();
        DMatrixRMaj means = old.noise().means();
        DMatrixRMaj[] covariances = old.noise().covariances();
        for (int k = 0; k < weights.length; k++) {
            DMatrixRMaj intercepts = old.noise().means();
            if (regress(k, weights[k], intercepts, warnings)) {
                // Missing entries are filled from the new weights, which go with the new intercept alone.
                Gaussian noise = new Gaussian(intercepts, covariances);
                findResiduals(new Regression(weights, noise), k);
                new GaussianUpdate(noise, 1, residuals, gamma).refit(k, means, covariances, warnings);
            } else {
                warnings.add(StateTables.unlearned("weights and noise", StateTables.state(k)));
            }
        }
        return new Regression(weights, new Gaussian(means, covariances));
    }

    private void findResiduals(Regression regression, int state) {
        for (int n = 0; n < rows.numRows; n++) {
            regression.residual(state, rows, inputs, n, residuals.data, n * rows.numCols);
        }
    }

    /** Moves a state's W and its row of the intercepts to their least-squares values. False if the state is unused. */
    private boolean regress(int state, DMatrixRMaj weights, DMatrixRMaj intercepts, List<String> warnings) {
        int count = old.inputs();
        int columns = rows.numCols;
        findResiduals(old, state);
        Normals normals = new Normals(old.noise(), residuals);
        LeastSquares[] fits = new LeastSquares[columns];
        for (int d = 0; d < columns; d++) {
            fits[d] = new LeastSquares(1 + count);
        }
        double[] intercept = old.noise().mean(state);
        double[] error = new double[columns];
        double[] missingScatter = new double[columns * columns];
        double[] squares = new double[count + columns];
        double[] row = new double[count + 2];
        double total = 0;
        for (int n = 0; n < rows.numRows; n++) {
            double weight = gamma.unsafe_get(n, state);
            if (weight == 0 || Matrices.allMissing(Matrices.row(residuals, n))) {
                continue;
            }
            total += weight;
            normals.forRow(n)[state].complete(residuals.data, n * columns, intercept, error, weight, missingScatter);
            double root = Math.sqrt(weight);
            for (int i = 0; i < squares.length; i++) {
                double value = i < count ? inputs.unsafe_get(n, i) : rows.unsafe_get(n, i - count);
                squares[i] += Double.isNaN(value) ? 0 : weight * value * value;
            }
            for (int d = 0; d < columns; d++) {
                row[0] = root;
                for (int i = 0; i < count; i++) {
                    row[1 + i] = root * inputs.unsafe_get(n, i);
                }
                row[1 + count] = root * error[d];
                fits[d].add(row);
            }
        }
        if (total < GaussianUpdate.UNUSED) {
            return false;
        }

        for (int d = 0; d < columns; d++) {
            for (int i = 0; i < count; i++) {
                if (fits[d].unexplained(1 + i) <= ROUNDING * Math.sqrt(squares[i])) {
                    fits[d].drop(1 + i);
                    warnings.add(
                            "For " + StateTables.state(state) + ", " + StateTables.ordinal(i)
                                    + " predictor is constant or follows from the others, so its weights were left as they were.");
                }
            }
            double left = fits[d].unexplained(1 + count) + Math.sqrt(missingScatter[d * columns + d]);
            if (!(left > ROUNDING * Math.sqrt(squares[count + d]) && left < Double.MAX_VALUE)) {
                throw new Learner.Degenerate("The fit stopped because " + StateTables.state(state)
                        + " predicts its rows of " + StateTables.column(d)
                        + " exactly, so that its variance would be 0. Try fewer states or predictors.");
            }
            double[] change = fits[d].solve();
            intercepts.add(state, d, change[0]);
            for (int i = 0; i < count; i++) {
                weights.data[d * count + i] += change[1 + i];
            }
        }
        return true;
    }
}
