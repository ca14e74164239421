package trellis.hmm.bayes;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.ExpectedCounts;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.kernel.SmoothingTables;
import trellis.hmm.inference.kernel.TablePool;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Learner;
import trellis.math.Portable;

/**
 * EM for the most probable parameters under Dirichlet priors, to be run by {@link trellis.math.Em}. A pseudo-count c is
 * the Dirichlet parameter c + 1, and is added to each expected count. What is zero in the start stays zero. The objective
 * is ln p(X) + Σ c ln θ over the other entries.
 */
public final class MapLearner implements Learner<Hmm> {
    /** The pseudo-count for each entry of π, of A and of a categorical emission. */
    public record PseudoCounts(double initial, double transition, double emission) {
        public PseudoCounts {
            Checks.range("initial", initial, 0, 1e12);
            Checks.range("transition", transition, 0, 1e12);
            Checks.range("emission", emission, 0, 1e12);
        }
    }

    private final Sequences data;
    private final PseudoCounts prior;
    private final TablePool pool;

    public MapLearner(Sequences data, PseudoCounts prior) {
        this.data = data;
        pool = new TablePool(data.timeline());
        this.prior = prior;
    }

    @Override
    public Round<Hmm> improve(Hmm model) {
        return pool.lend(model.states(), tables -> improve(model, tables));
    }

    private Round<Hmm> improve(Hmm model, SmoothingTables tables) {
        ExpectedCounts expected = ExpectedCounts.of(model, data, tables);
        DMatrixRMaj gamma = expected.posterior().smoothed();
        double[] starts = expected.starts().clone();
        DMatrixRMaj moves = expected.moves().copy();
        double objective = expected.posterior().logLikelihood()
                + add(prior.initial(), starts, model.initial())
                + add(prior.transition(), moves.data, model.transition().data);
        List<String> warnings = new ArrayList<>();
        Emission emission;
        if (prior.emission() == 0) {
            emission = model.emission().refit(data, gamma, warnings);
        } else {
            DMatrixRMaj probabilities = model.emission().symbolProbabilities();
            if (probabilities.numCols == 0) {
                throw new InvalidInput("pseudoCounts.emission", "must be 0 unless the emission is categorical");
            }
            DMatrixRMaj counts = new Categorical(probabilities).counts(data, gamma);
            objective += add(prior.emission(), counts.data, probabilities.data);
            emission = new Categorical(StateTables.reestimate(counts, probabilities, "emissions", warnings));
        }
        DMatrixRMaj transition = StateTables.reestimate(moves, model.transition(), "transitions", warnings);
        return new Round<>(objective, new Hmm(StateTables.normalise(starts), transition, emission), warnings);
    }

    /** Adds to the counts, and returns the log prior of the present probabilities. */
    private static double add(double pseudoCount, double[] counts, double[] probabilities) {
        double logPrior = 0;
        for (int i = 0; pseudoCount > 0 && i < counts.length; i++) {
            if (probabilities[i] > 0) {
                counts[i] += pseudoCount;
                logPrior += pseudoCount * Portable.log(probabilities[i]);
            }
        }
        return logPrior;
    }
}
