package trellis.hmm.emission;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.EmissionField.Values;
import trellis.hmm.emission.ParameterTable.Axis;
import trellis.hmm.emission.conjugate.EmissionBelief;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;
import trellis.math.Checks;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;

/**
 * A mixture of M Gaussians for each state.
 *
 * @param weights p(component m | z = k) in row k, column m
 * @param means for each state, a row a component
 * @param covariances for each state and component, positive definite
 */
public record GaussianMixture(DMatrixRMaj weights, DMatrixRMaj[] means, DMatrixRMaj[][] covariances)
        implements Emission {
    public static final Family.Kind KIND = new Family.Kind(
            "gaussianMixture",
            "mixture",
            "Gaussian mixture",
            Support.REAL,
            Family.Size.COMPONENTS,
            List.of(
                    EmissionField.byState("weights", "Weights", Values.DISTRIBUTIONS, Axis.COMPONENTS),
                    EmissionField.byState("means", "Means", Values.REAL, Axis.COMPONENTS, Axis.COLUMNS),
                    EmissionField.byState(
                            "covariances",
                            "Covariances",
                            Values.COVARIANCES,
                            Axis.COMPONENTS,
                            Axis.COLUMNS,
                            Axis.COLUMNS)),
            file -> new GaussianMixture(
                    file.matrix("weights"), file.matrices("means"), file.matrixLists("covariances")),
            GaussianMixture::start);

    public GaussianMixture {
        StateTables.requireEntries("weights", weights);
        weights = Checks.rowDistributions("weights", weights);
        means = Matrices.copies(means);
        covariances = copies(covariances);
        Checks.length("means", means.length, weights.numRows);
        Checks.length("covariances", covariances.length, weights.numRows);
        for (int k = 0; k < means.length; k++) {
            Checks.shape(Checks.at("means", k), means[k], weights.numCols, means[0].numCols);
            Gaussian.check(Checks.at("means", k), means[k], Checks.at("covariances", k), covariances[k]);
        }
    }

    private static GaussianMixture start(EmissionStart start) {
        int[] order = start.order();
        int components = start.family().components();
        DMatrixRMaj weights = new DMatrixRMaj(order.length / components, components);
        Arrays.fill(weights.data, 1.0 / components);
        return of(weights, Gaussian.start(start).relabel(order));
    }

    /** From one list of K·M Gaussians, in which component m of state k is number kM + m. */
    private static GaussianMixture of(DMatrixRMaj weights, Gaussian all) {
        DMatrixRMaj[] means = new DMatrixRMaj[weights.numRows];
        DMatrixRMaj[][] covariances = new DMatrixRMaj[weights.numRows][];
        int[] members = new int[weights.numCols];
        for (int k = 0; k < means.length; k++) {
            for (int m = 0; m < members.length; m++) {
                members[m] = k * members.length + m;
            }
            Gaussian own = all.relabel(members);
            means[k] = own.means();
            covariances[k] = own.covariances();
        }
        return new GaussianMixture(weights, means, covariances);
    }

    @Override
    public DMatrixRMaj weights() {
        return weights.copy();
    }

    @Override
    public DMatrixRMaj[] means() {
        return Matrices.copies(means);
    }

    @Override
    public DMatrixRMaj[][] covariances() {
        return copies(covariances);
    }

    @Override
    public int states() {
        return weights.numRows;
    }

    public int components() {
        return weights.numCols;
    }

    @Override
    public int columns() {
        return means[0].numCols;
    }

    @Override
    public Evidence evidence(Sequences data) {
        Evidence joint = joint(data);
        int components = components();
        return (from, to, into) -> {
            double[] terms = new double[(to - from) * weights.getNumElements()];
            joint.logLikelihoods(from, to, terms);
            for (int i = 0, end = (to - from) * states(); i < end; i++) {
                into[i] = Portable.logSumExp(terms, i * components, (i + 1) * components);
            }
        };
    }

    @Override
    public DMatrixRMaj sample(int[] path, Rng noise) {
        Rng choices = noise.stream("components");
        int[] chosen = new int[path.length];
        for (int n = 0; n < path.length; n++) {
            int first = path[n] * components();
            chosen[n] = first + choices.categorical(weights.data, first, components());
        }
        return all().sample(chosen, noise);
    }

    @Override
    public GaussianMixture refit(Sequences data, DMatrixRMaj gamma, List<String> warnings) {
        DMatrixRMaj rows = data.rows();
        int components = components();
        int width = weights.getNumElements();
        Checks.fits(data.timeline().field(), (double) rows.numRows * width);
        DMatrixRMaj shares = new DMatrixRMaj(rows.numRows, width);
        DMatrixRMaj counts = new DMatrixRMaj(states(), components);
        // Unlike other evidence, this takes any number of rows at once.
        joint(data).logLikelihoods(0, rows.numRows, shares.data);
        for (int n = 0; n < rows.numRows; n++) {
            boolean seen = false;
            for (int d = 0; d < rows.numCols; d++) {
                seen |= !Double.isNaN(rows.unsafe_get(n, d));
            }
            for (int k = 0; k < states(); k++) {
                int first = n * width + k * components;
                divide(seen ? gamma.unsafe_get(n, k) : 0, shares.data, first, first + components);
            }
            for (int c = 0; c < width; c++) {
                counts.data[c] += shares.data[n * width + c];
            }
        }
        return of(
                StateTables.reestimate(counts, weights, "mixture weights", warnings),
                new GaussianUpdate(all(), components, rows, shares).run(warnings));
    }

    @Override
    public DMatrixRMaj expectedValues() {
        DMatrixRMaj expected = new DMatrixRMaj(states(), columns());
        for (int k = 0; k < states(); k++) {
            for (int i = 0; i < means[k].getNumElements(); i++) {
                expected.data[k * columns() + i % columns()] += weights.unsafe_get(k, i / columns()) * means[k].data[i];
            }
        }
        return expected;
    }

    @Override
    public GaussianMixture relabel(int[] order) {
        int[] members = new int[order.length * components()];
        for (int c = 0; c < members.length; c++) {
            members[c] = order[c / components()] * components() + c % components();
        }
        return of(StateTables.reorder(weights, order), all().relabel(members));
    }

    @Override
    public Family family() {
        return Family.gaussianMixture(components());
    }

    @Override
    public double parameters() {
        return all().parameters() + states() * (components() - 1.0);
    }

    @Override
    public Optional<Emission> refitWithFloors(Sequences data, DMatrixRMaj weights, double[] floors) {
        return Optional.empty();
    }

    @Override
    public Optional<EmissionBelief> conjugatePrior(Sequences data, double concentration) {
        return Optional.empty();
    }

    @Override
    public Marginal marginal(int state, int column, double[] row) {
        Gaussian own = new Gaussian(means[state], covariances[state]);
        double[] shares = Matrices.row(weights, state);
        if (!Matrices.allMissing(row)) {
            for (int m = 0; m < shares.length; m++) {
                shares[m] = Portable.log(shares[m]) + own.normal(m, row, 0).logDensity(row, 0, new double[row.length]);
            }
            divide(1, shares, 0, shares.length);
        }
        return Marginal.mixture(shares, m -> own.marginal(m, column, row));
    }

    @Override
    public DMatrixRMaj symbolProbabilities() {
        return new DMatrixRMaj(states(), 0);
    }

    @Override
    public List<Object> fieldValues() {
        List<Object> lists = new ArrayList<>();
        for (DMatrixRMaj[] ofState : covariances()) {
            lists.add(List.of(ofState));
        }
        return List.of(weights(), List.of(means()), lists);
    }

    @Override
    public List<ParameterTable> tables() {
        List<ParameterTable> tables = new ArrayList<>();
        tables.add(ParameterTable.byState("Means", expectedValues()));
        tables.add(new ParameterTable("Weights", Axis.STATES, Axis.COMPONENTS, weights()));
        for (int k = 0; k < states(); k++) {
            Gaussian own = new Gaussian(means[k], covariances[k]);
            tables.add(new ParameterTable("Means in state " + (k + 1), Axis.COMPONENTS, Axis.COLUMNS, own.means()));
            tables.add(new ParameterTable(
                    "Standard deviations in state " + (k + 1), Axis.COMPONENTS, Axis.COLUMNS, own.deviations()));
        }
        return tables;
    }

    private static DMatrixRMaj[][] copies(DMatrixRMaj[][] lists) {
        DMatrixRMaj[][] copies = new DMatrixRMaj[lists.length][];
        for (int k = 0; k < lists.length; k++) {
            copies[k] = Matrices.copies(lists[k]);
        }
        return copies;
    }

    private Gaussian all() {
        DMatrixRMaj allMeans = new DMatrixRMaj(weights.getNumElements(), columns());
        DMatrixRMaj[] allCovariances = new DMatrixRMaj[allMeans.numRows];
        int length = components() * columns();
        for (int k = 0; k < states(); k++) {
            System.arraycopy(means[k].data, 0, allMeans.data, k * length, length);
            System.arraycopy(covariances[k], 0, allCovariances, k * components(), components());
        }
        return new Gaussian(allMeans, allCovariances);
    }

    /** ln p(x_n, component | state) for all K·M components. */
    private Evidence joint(Sequences data) {
        Evidence densities = all().evidence(data);
        double[] logWeights = Factors.logs(weights).data;
        return (from, to, into) -> {
            densities.logLikelihoods(from, to, into);
            for (int at = 0, end = (to - from) * logWeights.length; at < end; ) {
                for (double logWeight : logWeights) {
                    into[at++] += logWeight;
                }
            }
        };
    }

    /** Replaces logarithms with shares of {@code amount} in proportion to their exponentials. */
    private static void divide(double amount, double[] values, int from, int to) {
        double largest = values[from];
        for (int i = from + 1; i < to; i++) {
            largest = Math.max(largest, values[i]);
        }
        double sum = 0;
        for (int i = from; i < to; i++) {
            values[i] = values[i] == largest ? 1 : Portable.exp(values[i] - largest);
            sum += values[i];
        }
        for (int i = from; i < to; i++) {
            values[i] *= amount / sum;
        }
    }
}
