package trellis.hmm.emission.conjugate;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Posterior;
import trellis.math.GammaFunction;

/**
 * A Dirichlet distribution for each row of a table of probabilities.
 *
 * @param prior the parameter of every entry before any data
 * @param counts what the data have added to each entry's parameter
 */
public record Dirichlets(double prior, DMatrixRMaj counts) implements EmissionBelief {
    public Dirichlets {
        counts = counts.copy();
    }

    @Override
    public DMatrixRMaj counts() {
        return counts.copy();
    }

    /** The parameters: prior plus counts. */
    public DMatrixRMaj concentrations() {
        DMatrixRMaj sums = counts.copy();
        for (int i = 0; i < sums.data.length; i++) {
            sums.data[i] += prior;
        }
        return sums;
    }

    public DMatrixRMaj mean() {
        return StateTables.normalise(concentrations());
    }

    /** E ln θ = ψ(a_k) − ψ(Σ a). */
    public DMatrixRMaj expectedLogs() {
        DMatrixRMaj logs = concentrations();
        double[] totals = Posterior.merge(logs, logs.numCols).data;
        for (int i = 0; i < logs.data.length; i++) {
            logs.data[i] = GammaFunction.digamma(logs.data[i]) - GammaFunction.digamma(totals[i / logs.numCols]);
        }
        return logs;
    }

    @Override
    public double divergence() {
        double[] logs = expectedLogs().data;
        double before = prior * counts.numCols;
        double sum = 0;
        for (double added : Posterior.merge(counts, counts.numCols).data) {
            sum += GammaFunction.log(before + added) - GammaFunction.log(before);
        }
        for (int i = 0; i < logs.length; i++) {
            sum += counts.data[i] * logs[i] - (GammaFunction.log(prior + counts.data[i]) - GammaFunction.log(prior));
        }
        return sum;
    }

    @Override
    public Evidence evidence(Sequences data) {
        return Categorical.evidence(expectedLogs(), data);
    }

    @Override
    public Dirichlets given(Sequences data, DMatrixRMaj gamma) {
        return new Dirichlets(prior, typical().counts(data, gamma));
    }

    @Override
    public Categorical typical() {
        return new Categorical(mean());
    }
}
