package trellis.hmm.bayes;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.BaumWelch;
import trellis.hmm.ExpectedCounts;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.conjugate.Dirichlets;
import trellis.hmm.emission.conjugate.EmissionBelief;
import trellis.hmm.inference.TransitionMatrix;
import trellis.hmm.inference.kernel.SmoothingTables;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Learner;
import trellis.math.Matrices;

/**
 * Variational Bayes for an HMM with categorical or Gaussian emissions, to be run by {@link trellis.math.Em}. Its
 * objective is a lower bound on ln p(X) with the parameters integrated out. States that the data do not need tend
 * to empty. Two that share one cluster can hold each other up, so when the bound stalls each state is emptied on trial, and
 * stays empty if that raises the bound. It remembers those trials, so each fit needs a learner of its own.
 */
public final class VariationalBayes implements Learner<VariationalBayes.Belief> {
    /** A distribution over π, A and the emission's parameters. */
    public record Belief(Dirichlets initial, Dirichlets transition, EmissionBelief emission) {
        /** The HMM at the mean of the parameters. */
        public Hmm typical() {
            return new Hmm(initial.mean().data, transition.mean(), emission.typical());
        }

        /** The expected number of steps spent in each state. */
        public double[] occupancy() {
            double[] steps = initial.counts().data;
            double[] moves = transition.counts().data;
            for (int i = 0; i < steps.length * steps.length; i++) {
                steps[i % steps.length] += moves[i];
            }
            return steps;
        }

        public double divergence() {
            return initial.divergence() + transition.divergence() + emission.divergence();
        }
    }

    /** A round that gains less than this has stalled. */
    private static final double STALLED = 0.01;

    /** The rounds that the other states get, to take over from one that is emptied on trial. */
    private static final int TRIAL_ROUNDS = 4;

    private final Sequences data;
    private @Nullable Belief handedOut;
    private @Nullable Round<Belief> ahead;
    private boolean trialsFailed;

    public VariationalBayes(Sequences data) {
        this.data = data;
    }

    /**
     * The belief that follows from this model's posterior over the states.
     *
     * @param concentration the parameter of every Dirichlet prior: the smaller, the more readily states empty
     */
    public Belief start(Hmm model, double concentration) {
        Checks.range("concentration", concentration, 1e-6, 1e6);
        ExpectedCounts expected = new BaumWelch(data).expect(model);
        EmissionBelief prior = model.emission()
                .conjugatePrior(data, concentration)
                .orElseThrow(() -> new InvalidInput(
                        "model.emission.kind", "must be categorical or gaussian for variational Bayes"));
        return given(expected, concentration, prior);
    }

    /** The E step: forward-backward with exp E ln θ in place of each θ. */
    public ExpectedCounts expect(Belief belief) {
        return expect(belief, -1);
    }

    /** It looks a round ahead, so that the trials are made before the loop could take a stall for convergence. */
    @Override
    @SuppressWarnings("ReferenceEquality") // the same object, not an equal one
    public Round<Belief> improve(Belief belief) {
        Round<Belief> round = ahead != null && belief == handedOut ? ahead : round(belief, -1);
        Belief next = round.improved();
        Round<Belief> after = round(next, -1);
        boolean stalled = after.logLikelihood() - round.logLikelihood() < STALLED;
        trialsFailed &= stalled;
        if (stalled && !trialsFailed) {
            trialsFailed = true;
            double[] occupancy = belief.occupancy();
            for (int k = 0; occupancy.length > 1 && k < occupancy.length; k++) {
                if (occupancy[k] > STALLED) {
                    Belief trial = round(belief, k).improved();
                    for (int i = 0; i < TRIAL_ROUNDS; i++) {
                        trial = round(trial, -1).improved();
                    }
                    Round<Belief> judged = round(trial, -1);
                    if (judged.logLikelihood() > after.logLikelihood() + STALLED) {
                        next = trial;
                        after = judged;
                        trialsFailed = false;
                    }
                }
            }
        }
        handedOut = next;
        ahead = after;
        return new Round<>(round.logLikelihood(), next, List.of());
    }

    private Round<Belief> round(Belief belief, int barred) {
        ExpectedCounts expected = expect(belief, barred);
        double bound = expected.posterior().logLikelihood() - belief.divergence();
        return new Round<>(bound, given(expected, belief.transition.prior(), belief.emission), List.of());
    }

    /** No path may enter the barred state, if there is one. */
    private ExpectedCounts expect(Belief belief, int barred) {
        double[] initial = belief.initial.expectedLogs().data;
        DMatrixRMaj moves = belief.transition.expectedLogs();
        for (int j = 0; barred >= 0 && j < initial.length; j++) {
            initial[barred] = Double.NEGATIVE_INFINITY;
            moves.unsafe_set(j, barred, Double.NEGATIVE_INFINITY);
        }
        return ExpectedCounts.of(
                initial,
                TransitionMatrix.ofLogs(moves),
                belief.emission.evidence(data),
                data.timeline(),
                new SmoothingTables(data.timeline(), initial.length));
    }

    private Belief given(ExpectedCounts expected, double concentration, EmissionBelief emission) {
        return new Belief(
                new Dirichlets(concentration, Matrices.of(1, expected.starts().length, expected.starts())),
                new Dirichlets(concentration, expected.moves()),
                emission.given(data, expected.posterior().smoothed()));
    }
}
