package trellis.hmm.emission;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Evidence;
import trellis.math.Checks;
import trellis.math.Covariances;
import trellis.math.InvalidInput;
import trellis.math.Rng;

/**
 * A Gaussian for each state.
 *
 * @param means a row a state
 * @param covariances one for each state, positive definite
 */
public record Gaussian(DMatrixRMaj means, DMatrixRMaj[] covariances) implements Emission {
    public Gaussian {
        check("means", means, "covariances", covariances);
    }

    static void check(String meansField, DMatrixRMaj means, String covariancesField, DMatrixRMaj[] covariances) {
        StateTables.requireEntries(meansField, means);
        Checks.finite(meansField, means);
        Checks.length(covariancesField, covariances.length, means.numRows);
        for (int k = 0; k < covariances.length; k++) {
            String field = Checks.at(covariancesField, k);
            Checks.shape(field, covariances[k], means.numCols, means.numCols);
            if (Covariances.factor(field, covariances[k]).numCols < means.numCols) {
                throw new InvalidInput(field, "must be positive definite, but gives some direction no variance");
            }
        }
    }

    @Override
    public int states() {
        return means.numRows;
    }

    @Override
    public int columns() {
        return means.numCols;
    }

    @Override
    public Evidence evidence(Sequences data) {
        StateTables.requireColumns(data, columns());
        return new Normals(this, data.rows())::logDensities;
    }

    @Override
    public DMatrixRMaj sample(int[] path, Rng noise) {
        DMatrixRMaj observations = new DMatrixRMaj(path.length, columns());
        Normal[] normals = new Normals(this, observations).complete;
        double[] draws = new double[columns()];
        for (int n = 0; n < path.length; n++) {
            noise.gaussians(draws, 0, draws.length);
            normals[path[n]].colour(draws, observations.data, n * draws.length);
        }
        return observations;
    }

    @Override
    public Gaussian refit(Sequences data, DMatrixRMaj weights, List<String> warnings) {
        return new GaussianUpdate(this, 1, data.rows(), weights).run(warnings);
    }

    @Override
    public DMatrixRMaj expectedValues() {
        return means;
    }

    @Override
    public Gaussian relabel(int[] order) {
        return new Gaussian(StateTables.reorder(means, order), StateTables.reorder(covariances, order));
    }
}
