package trellis.hmm.emission;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.EmissionField.Values;
import trellis.hmm.emission.ParameterTable.Axis;
import trellis.hmm.emission.conjugate.Dirichlets;
import trellis.hmm.emission.conjugate.EmissionBelief;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.kernel.Likelihoods;
import trellis.math.Checks;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/**
 * One symbol at each step (13.22).
 *
 * @param probabilities p(x = i | z = k) in row k, column i
 */
public record Categorical(DMatrixRMaj probabilities) implements Emission {
    public static final Family.Kind KIND = new Family.Kind(
            "categorical",
            "categorical",
            "Categorical",
            Support.SYMBOLS,
            Family.Size.SYMBOLS,
            List.of(EmissionField.byState(
                    "probabilities", "Emission probabilities", Values.DISTRIBUTIONS, Axis.SYMBOLS)),
            file -> new Categorical(file.matrix("probabilities")),
            Categorical::start);

    public Categorical {
        StateTables.requireEntries("probabilities", probabilities);
        probabilities = Checks.rowDistributions("probabilities", probabilities);
    }

    private static Categorical start(EmissionStart start) {
        DMatrixRMaj weights = start.blendedMeans();
        for (int i = 0; i < weights.data.length; i++) {
            weights.data[i] *= start.jitter();
        }
        return new Categorical(StateTables.normalise(weights));
    }

    @Override
    public DMatrixRMaj probabilities() {
        return probabilities.copy();
    }

    @Override
    public int states() {
        return probabilities.numRows;
    }

    public int symbols() {
        return probabilities.numCols;
    }

    @Override
    public int columns() {
        return 1;
    }

    @Override
    public Evidence evidence(Sequences data) {
        return evidence(Factors.logs(probabilities), data);
    }

    /** From the log score of each symbol under each state, a row a state. They need not be normalised. */
    public static Evidence evidence(DMatrixRMaj logScores, Sequences data) {
        int states = logScores.numRows;
        int missing = logScores.numCols;
        data.requireSymbols(missing);
        double[] logs = new double[(missing + 1) * states];
        for (int i = 0; i < missing * states; i++) {
            logs[i] = logScores.unsafe_get(i % states, i / states);
        }
        Likelihoods table = Likelihoods.table(logs, states);
        double[] x = data.rows().data;
        return new Evidence() {
            @Override
            public void logLikelihoods(int from, int to, double[] into) {
                for (int n = from, at = 0; n < to; n++) {
                    for (int i = row(n) * states, end = i + states; i < end; i++) {
                        into[at++] = logs[i];
                    }
                }
            }

            @Override
            public void fill(int from, int to, Likelihoods block) {
                for (int n = from; n < to; n++) {
                    block.copyRow(n - from, table, row(n));
                }
            }

            private int row(int step) {
                return x[step] >= 0 ? (int) x[step] : missing;
            }
        };
    }

    @Override
    public DMatrixRMaj sample(int[] path, Rng noise) {
        DMatrixRMaj observations = new DMatrixRMaj(path.length, 1);
        for (int n = 0; n < path.length; n++) {
            observations.data[n] = noise.categorical(probabilities.data, path[n] * symbols(), symbols());
        }
        return observations;
    }

    /** The expected number of times that each state emitted each symbol: the numerator of (13.23). */
    public DMatrixRMaj counts(Sequences data, DMatrixRMaj weights) {
        int states = states();
        int symbols = symbols();
        double[] x = data.rows().data;
        double[] gamma = weights.data;
        double[] counts = new double[states * symbols];
        for (int n = 0; n < weights.numRows; n++) {
            if (x[n] >= 0) {
                for (int i = n * states, end = i + states, at = (int) x[n]; i < end; i++, at += symbols) {
                    counts[at] += gamma[i];
                }
            }
        }
        return DMatrixRMaj.wrap(states, symbols, counts);
    }

    @Override
    public Categorical refit(Sequences data, DMatrixRMaj weights, List<String> warnings) {
        return new Categorical(StateTables.reestimate(counts(data, weights), probabilities, "emissions", warnings));
    }

    @Override
    public DMatrixRMaj expectedValues() {
        DMatrixRMaj means = new DMatrixRMaj(states(), 1);
        for (int i = 0; i < probabilities.getNumElements(); i++) {
            means.data[i / symbols()] += probabilities.data[i] * (i % symbols());
        }
        return means;
    }

    @Override
    public Categorical relabel(int[] order) {
        return new Categorical(StateTables.reorder(probabilities, order));
    }

    @Override
    public Family family() {
        return Family.categorical(symbols());
    }

    @Override
    public double parameters() {
        return states() * (symbols() - 1.0);
    }

    @Override
    public Optional<Emission> refitWithFloors(Sequences data, DMatrixRMaj weights, double[] floors) {
        return Optional.empty();
    }

    @Override
    public Optional<EmissionBelief> conjugatePrior(Sequences data, double concentration) {
        return Optional.of(new Dirichlets(concentration, probabilities.createLike()));
    }

    @Override
    public Marginal marginal(int state, int column, double[] row) {
        double[] chances = Matrices.row(probabilities, state);
        double mean = Vectors.sum(Vectors.of(chances.length, i -> chances[i] * i));
        double variance = Vectors.sum(Vectors.of(chances.length, i -> chances[i] * (i - mean) * (i - mean)));
        return Marginal.discrete(mean, variance, x -> Vectors.sum(Arrays.copyOf(chances, (int) x + 1)));
    }

    @Override
    public DMatrixRMaj symbolProbabilities() {
        return probabilities();
    }

    @Override
    public List<Object> fieldValues() {
        return List.of(probabilities());
    }

    @Override
    public List<ParameterTable> tables() {
        return List.of(new ParameterTable("Chance of each symbol", Axis.STATES, Axis.SYMBOLS, probabilities()));
    }
}
