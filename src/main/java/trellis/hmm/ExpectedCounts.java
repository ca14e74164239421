package trellis.hmm;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.PairCounts;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Timeline;
import trellis.hmm.inference.TransitionMatrix;
import trellis.math.Matrices;

/**
 * The E step (13.13–13.14) over any number of sequences (13.124–13.126): all that an M step needs, whatever its kind.
 *
 * @param posterior ln p(X) and γ, with the sequences end to end
 * @param starts the expected number of sequences that start in each state
 * @param moves Σ_n ξ_n, the expected number of moves from each state to each
 */
public record ExpectedCounts(Posterior posterior, double[] starts, DMatrixRMaj moves) {
    /** Runs the E step, in the memory of {@code spent} if there is one. */
    public static ExpectedCounts of(
            double[] logInitial,
            TransitionMatrix transitions,
            Evidence evidence,
            Timeline timeline,
            @Nullable ExpectedCounts spent) {
        PairCounts counts = transitions.newCounts();
        Factors factors = new Factors(logInitial, transitions, evidence, timeline);
        Posterior posterior = new ForwardBackward(factors, counts, spent == null ? null : spent.posterior).run();
        return of(posterior, counts.total(), timeline);
    }

    /** From a pass that has been run. */
    public static ExpectedCounts of(Posterior posterior, DMatrixRMaj moves, Timeline timeline) {
        return new ExpectedCounts(posterior, starts(posterior, timeline), moves);
    }

    /** The M step for π, for a model that counts its moves in a way of its own. */
    public static double[] initial(Posterior posterior, Timeline timeline) {
        return shares(starts(posterior, timeline));
    }

    private static double[] shares(double[] counts) {
        return StateTables.normalise(Matrices.of(1, counts.length, counts)).data;
    }

    private static double[] starts(Posterior posterior, Timeline timeline) {
        double[] starts = new double[posterior.smoothed().numCols];
        for (int s = 0; s < timeline.sequences(); s++) {
            for (int k = 0; k < starts.length; k++) {
                starts[k] += posterior.smoothed().unsafe_get(timeline.start(s), k);
            }
        }
        return starts;
    }

    /** The M step for π (13.18). */
    public double[] initial() {
        return shares(starts);
    }
}
