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
import trellis.math.DistributionFunctions;
import trellis.math.PoissonLaw;
import trellis.math.Rng;

/**
 * Columns of counts, independent given the state.
 *
 * @param rates E[x_d | z = k] in row k, column d
 */
public record Poisson(DMatrixRMaj rates) implements Emission {
    public static final Family.Kind KIND = new Family.Kind(
            "poisson",
            "poisson",
            "Poisson",
            Support.COUNTS,
            Family.Size.NONE,
            List.of(EmissionField.byState("rates", "Rates", Values.POSITIVE, Axis.COLUMNS)),
            file -> new Poisson(file.matrix("rates")),
            start -> new Poisson(start.blendedMeans()));

    public Poisson {
        rates = rates.copy();
        // Twice the largest count leaves room for rounding in a mean of counts.
        StateTables.requireRange("rates", rates, 2 * Support.LARGEST_COUNT);
    }

    @Override
    public DMatrixRMaj rates() {
        return rates.copy();
    }

    @Override
    public int states() {
        return rates.numRows;
    }

    @Override
    public int columns() {
        return rates.numCols;
    }

    @Override
    public Evidence evidence(Sequences data) {
        int states = states();
        int columns = columns();
        StateTables.requireColumns(data, columns);
        family().check(data);
        double[] logRates = Factors.logs(rates).data;
        double[] x = data.rows().data;
        return (from, to, into) -> {
            Arrays.fill(into, 0, (to - from) * states, 0);
            for (int n = from, row = 0; n < to; n++, row += states) {
                for (int d = 0; d < columns; d++) {
                    double count = x[n * columns + d];
                    if (count >= 0) {
                        double shared = PoissonLaw.countTerm(count);
                        for (int k = 0, at = d; k < states; k++, at += columns) {
                            into[row + k] += shared + PoissonLaw.rateTerm(count, rates.data[at], logRates[at]);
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
                observations.unsafe_set(n, d, PoissonLaw.draw(rates.unsafe_get(path[n], d), noise));
            }
        }
        return observations;
    }

    @Override
    public Poisson refit(Sequences data, DMatrixRMaj weights, List<String> warnings) {
        return new Poisson(StateTables.weightedMeans(data.rows(), weights, rates, warnings));
    }

    @Override
    public DMatrixRMaj expectedValues() {
        return rates();
    }

    @Override
    public Poisson relabel(int[] order) {
        return new Poisson(StateTables.reorder(rates, order));
    }

    @Override
    public Family family() {
        return Family.POISSON;
    }

    @Override
    public double parameters() {
        return rates.getNumElements();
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
        double rate = rates.get(state, column);
        return Marginal.discrete(rate, rate, x -> DistributionFunctions.poisson(x, rate));
    }

    @Override
    public DMatrixRMaj symbolProbabilities() {
        return new DMatrixRMaj(states(), 0);
    }

    @Override
    public List<Object> fieldValues() {
        return List.of(rates());
    }

    @Override
    public List<ParameterTable> tables() {
        return List.of(ParameterTable.byState("Rates", rates()));
    }
}
