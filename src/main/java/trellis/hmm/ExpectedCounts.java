package trellis.hmm;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Timeline;
import trellis.hmm.inference.TransitionMatrix;
import trellis.hmm.inference.kernel.PairCounts;
import trellis.hmm.inference.kernel.SmoothingTables;

/**
 * The result of the E step (13.13–13.14), over any number of sequences (13.124–13.126): all that an M step needs.
 *
 * @param posterior ln p(X) and γ, with the sequences end to end
 * @param starts γ(z_1) summed over the sequences: the expected number that start in each state
 * @param moves Σ_n ξ(z_{n−1}, z_n): the expected number of moves from each state to each
 */
public record ExpectedCounts(Posterior posterior, double[] starts, DMatrixRMaj moves) {
    /** Runs forward-backward in these tables. */
    public static ExpectedCounts of(
            double[] logInitial,
            TransitionMatrix transitions,
            Evidence evidence,
            Timeline timeline,
            SmoothingTables tables) {
        PairCounts xi = transitions.newCounts();
        Posterior posterior =
                new ForwardBackward(new Factors(logInitial, transitions, evidence, timeline), xi, tables).run();
        return new ExpectedCounts(posterior, starts(posterior, timeline), xi.total());
    }

    /** The same for a plain HMM. */
    public static ExpectedCounts of(Hmm model, Sequences data, SmoothingTables tables) {
        return of(
                Factors.logs(model.initial()),
                TransitionMatrix.of(model.transition()),
                model.emission().evidence(data),
                data.timeline(),
                tables);
    }

    /** γ(z_1), summed over the sequences. */
    public static double[] starts(Posterior posterior, Timeline timeline) {
        double[] starts = new double[posterior.smoothed().numCols];
        for (int s = 0; s < timeline.sequences(); s++) {
            for (int k = 0; k < starts.length; k++) {
                starts[k] += posterior.smoothed().unsafe_get(timeline.start(s), k);
            }
        }
        return starts;
    }
}
