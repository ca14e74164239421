package trellis.hmm.emission;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.EmissionField.Values;
import trellis.hmm.emission.ParameterTable.Axis;
import trellis.hmm.emission.conjugate.EmissionBelief;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;
import trellis.math.Portable;
import trellis.math.Rng;

/**
 * Columns of zeros and ones, independent given the state.
 *
 * @param probabilities p(x_d = 1 | z = k) in row k, column d
 */
public record Bernoulli(DMatrixRMaj probabilities) implements Emission {
    public static final Family.Kind KIND = new Family.Kind(
            "bernoulli",
            "bernoulli",
            "Bernoulli",
            Support.BINARY,
            Family.Size.NONE,
            List.of(EmissionField.byState("probabilities", "Chances of a 1", Values.PROBABILITIES, Axis.COLUMNS)),
            file -> new Bernoulli(file.matrix("probabilities")),
            start -> new Bernoulli(start.blendedMeans()));

    public Bernoulli {
        probabilities = probabilities.copy();
        StateTables.requireRange("probabilities", probabilities, 1);
    }

    @Override
    public DMatrixRMaj probabilities() {
        return probabilities.copy();
    }

    @Override
    public int states() {
        return probabilities.numRows;
    }

    @Override
    public int columns() {
        return probabilities.numCols;
    }

    @Override
    public Evidence evidence(Sequences data) {
        int states = states();
        int columns = columns();
        StateTables.requireColumns(data, columns);
        family().check(data);
        double[] logOne = Factors.logs(probabilities).data;
        double[] logZero = new double[logOne.length];
        for (int i = 0; i < logZero.length; i++) {
            double p = probabilities.data[i];
            logZero[i] = p == 1 ? Double.NEGATIVE_INFINITY : Portable.log1p(-p);
        }
        double[] x = data.rows().data;
        return (from, to, into) -> {
            Arrays.fill(into, 0, (to - from) * states, 0);
            for (int n = from, row = 0; n < to; n++, row += states) {
                for (int d = 0; d < columns; d++) {
                    if (x[n * columns + d] >= 0) {
                        double[] logs = x[n * columns + d] == 1 ? logOne : logZero;
                        for (int k = 0; k < states; k++) {
                            into[row + k] += logs[k * columns + d];
                        }
                    }
                }
            }
        };
    }

    @Override
    public DMatrixRMaj sample(int[] path, Rng noise) {
        DMatrixRMaj observations = new DMatrixRMaj(path.length, columns());
        for (int n = 0; n < path.length; n++) {
            for (int d = 0; d < columns(); d++) {
                observations.unsafe_set(n, d, noise.uniform() < probabilities.unsafe_get(path[n], d) ? 1 : 0);
            }
        }
        return observations;
    }

    @Override
    public Bernoulli refit(Sequences data, DMatrixRMaj weights, List<String> warnings) {
        return new Bernoulli(StateTables.weightedMeans(data.rows(), weights, probabilities, warnings));
    }

    @Override
    public DMatrixRMaj expectedValues() {
        return probabilities();
    }

    @Override
    public Bernoulli relabel(int[] order) {
        return new Bernoulli(StateTables.reorder(probabilities, order));
    }

    @Override
    public Family family() {
        return Family.BERNOULLI;
    }

    @Override
    public double parameters() {
        return probabilities.getNumElements();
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
        double p = probabilities.get(state, column);
        return Marginal.discrete(p, p * (1 - p), x -> x < 1 ? 1 - p : 1);
    }

    @Override
    public DMatrixRMaj symbolProbabilities() {
        return new DMatrixRMaj(states(), 0);
    }

    @Override
    public List<Object> fieldValues() {
        return List.of(probabilities());
    }

    @Override
    public List<ParameterTable> tables() {
        return List.of(ParameterTable.byState("Chance of a 1", probabilities()));
    }
}
