package trellis.fitting.discrete;

import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Estimates;
import trellis.fitting.ResidualCheck;
import trellis.fitting.statistics.Predictive;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Marginal;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.math.optimise.Bfgs;

/** What an emission gives in any mixture of its states: moments, intervals and likeliest symbols. */
public final class EmissionMixture {
    private final Emission emission;
    private final DMatrixRMaj symbolProbabilities;

    /** The distribution of each column in each state, when no other entry is known. */
    private final Marginal[][] marginals;

    public EmissionMixture(Emission emission) {
        this.emission = emission;
        symbolProbabilities = emission.symbolProbabilities();
        double[] unseen = Vectors.of(emission.columns(), d -> Double.NaN);
        marginals = new Marginal[emission.states()][unseen.length];
        for (int k = 0; k < marginals.length; k++) {
            for (int d = 0; d < unseen.length; d++) {
                marginals[k][d] = emission.marginal(k, d, unseen);
            }
        }
    }

    /** The distribution of one column. */
    public Marginal marginal(double[] states, int column) {
        return Marginal.mixture(states, k -> marginals[k][column]);
    }

    public double mean(double[] states, int column) {
        return marginal(states, column).mean();
    }

    public double variance(double[] states, int column) {
        return marginal(states, column).variance();
    }

    /** One column, with a Gaussian of the same mean and variance in the place of each state. */
    Predictive gaussians(double[] states, int column) {
        return new Predictive(
                states,
                Vectors.of(states.length, k -> marginals[k][column].mean()),
                Vectors.of(states.length, k -> marginals[k][column].variance()),
                false);
    }

    /** The chance of one symbol. */
    public double chance(double[] states, int symbol) {
        return Bfgs.dot(states, Matrices.column(symbolProbabilities, symbol));
    }

    /** The chance of each symbol; empty for numbers. */
    public double[] symbols(double[] states) {
        return Vectors.of(symbolProbabilities.numCols, symbol -> chance(states, symbol));
    }

    /** Estimates the missing entries of a row, given its other entries and the states' probabilities given them too. */
    public void fill(double[] states, double[] row, Estimates into, int step) {
        if (symbolProbabilities.numCols > 0) {
            into.means().set(step, 0, ResidualCheck.greatest(symbols(states)));
            return;
        }
        for (int d = 0; d < row.length; d++) {
            if (Double.isNaN(row[d])) {
                int column = d;
                Marginal entry = Matrices.allMissing(row)
                        ? marginal(states, d)
                        : Marginal.mixture(states, k -> emission.marginal(k, column, row));
                into.set(step, d, entry.mean(), entry.quantile(Estimates.TAIL), entry.quantile(1 - Estimates.TAIL));
            }
        }
    }
}
