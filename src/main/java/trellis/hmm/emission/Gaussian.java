package trellis.hmm.emission;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.EmissionField.Values;
import trellis.hmm.emission.ParameterTable.Axis;
import trellis.hmm.emission.conjugate.EmissionBelief;
import trellis.hmm.emission.conjugate.NormalGammas;
import trellis.hmm.inference.Evidence;
import trellis.math.Checks;
import trellis.math.Covariances;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * A Gaussian for each state.
 *
 * @param means a row a state
 * @param covariances one for each state, positive definite
 */
public record Gaussian(DMatrixRMaj means, DMatrixRMaj[] covariances) implements Emission {
    public static final Family.Kind KIND = new Family.Kind(
            "gaussian",
            "gaussian",
            "Gaussian",
            Support.REAL,
            Family.Size.NONE,
            List.of(
                    EmissionField.byState("means", "Means", Values.REAL, Axis.COLUMNS),
                    EmissionField.byState(
                            "covariances", "Covariances", Values.COVARIANCES, Axis.COLUMNS, Axis.COLUMNS)),
            file -> new Gaussian(file.matrix("means"), file.matrices("covariances")),
            Gaussian::start);

    public Gaussian {
        means = Matrices.copy(means);
        covariances = Matrices.copies(covariances);
        check("means", means, "covariances", covariances);
    }

    /** A Gaussian with independent columns for each group of rows. */
    public static Gaussian start(EmissionStart start) {
        DMatrixRMaj variances = start.blendedVariances();
        DMatrixRMaj[] covariances = new DMatrixRMaj[variances.numRows];
        for (int c = 0; c < covariances.length; c++) {
            covariances[c] = Matrices.diagonal(Matrices.row(variances, c));
        }
        return new Gaussian(start.means(), covariances);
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
    public DMatrixRMaj means() {
        return Matrices.copy(means);
    }

    @Override
    public DMatrixRMaj[] covariances() {
        return Matrices.copies(covariances);
    }

    /** One state's mean. */
    public double[] mean(int state) {
        return Matrices.row(means, state);
    }

    /** One state's covariance. */
    public DMatrixRMaj covariance(int state) {
        return Matrices.copy(covariances[state]);
    }

    /** The standard deviation of each column, a row a state. */
    public DMatrixRMaj deviations() {
        DMatrixRMaj deviations = means.createLike();
        for (int k = 0; k < states(); k++) {
            for (int d = 0; d < columns(); d++) {
                deviations.set(k, d, Math.sqrt(covariances[k].get(d, d)));
            }
        }
        return deviations;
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
    public Optional<Emission> refitWithFloors(Sequences data, DMatrixRMaj weights, double[] floors) {
        DMatrixRMaj rows = data.rows();
        DMatrixRMaj centres = means();
        DMatrixRMaj[] spreads = new DMatrixRMaj[states()];
        for (int k = 0; k < spreads.length; k++) {
            spreads[k] = covariances[k].createLike();
            for (int d = 0; d < floors.length; d++) {
                // (13.20) and (13.21), as running sums, so that a state on one value has exactly that mean.
                double weight = 0;
                double mean = 0;
                double squares = 0;
                for (int n = 0; n < rows.numRows; n++) {
                    double share = weights.unsafe_get(n, k);
                    double apart = rows.unsafe_get(n, d) - mean;
                    if (share > 1e-12 && !Double.isNaN(apart)) {
                        weight += share;
                        mean += share / weight * apart;
                        squares += share * (1 - share / weight) * apart * apart;
                    }
                }
                centres.set(k, d, weight > 0 ? mean : means.get(k, d));
                spreads[k].set(d, d, Math.max(floors[d], weight > 0 ? squares / weight : covariances[k].get(d, d)));
            }
        }
        return Optional.of(new Gaussian(centres, spreads));
    }

    @Override
    public DMatrixRMaj expectedValues() {
        return means();
    }

    @Override
    public Gaussian relabel(int[] order) {
        return new Gaussian(StateTables.reorder(means, order), StateTables.reorder(covariances, order));
    }

    @Override
    public Family family() {
        return Family.GAUSSIAN;
    }

    @Override
    public double parameters() {
        return states() * (columns() + columns() * (columns() + 1) / 2.0);
    }

    @Override
    public Optional<EmissionBelief> conjugatePrior(Sequences data, double concentration) {
        return Optional.of(NormalGammas.prior(states(), data));
    }

    @Override
    public Marginal marginal(int state, int column, double[] row) {
        return Matrices.allMissing(row)
                ? Marginal.normal(means.get(state, column), covariances[state].get(column, column))
                : normal(state, row, 0).conditional(row, column);
    }

    @Override
    public DMatrixRMaj symbolProbabilities() {
        return new DMatrixRMaj(states(), 0);
    }

    @Override
    public List<Object> fieldValues() {
        return List.of(means(), List.of(covariances()));
    }

    @Override
    public List<ParameterTable> tables() {
        List<ParameterTable> tables = new ArrayList<>();
        tables.add(ParameterTable.byState("Means", means()));
        tables.add(ParameterTable.byState("Standard deviations", deviations()));
        for (int k = 0; k < states() && columns() > 1; k++) {
            tables.add(new ParameterTable("Covariance in state " + (k + 1), Axis.COLUMNS, Axis.COLUMNS, covariance(k)));
        }
        return tables;
    }

    /** One state's Gaussian, for rows that lack the entries which the row at {@code x[at]} lacks. */
    Normal normal(int state, double[] x, int at) {
        Normal normal = Normal.of(mean(state), covariances[state], x, at);
        if (normal == null) {
            throw new InvalidInput("covariances", "include one that is too near singular to have a density");
        }
        return normal;
    }
}
