package trellis.hmm.inference;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Vectors;

/**
 * The most probable path (13.68–13.71). Going forward it keeps only the maxima, each step's relative to its best; the
 * trace back then finds just the N back-pointers that it follows. Among equals the lowest state wins.
 */
public final class Viterbi {
    /**
     * The most probable path.
     *
     * @param logProbability ln p(X, path)
     */
    public record Decoding(int[] path, double logProbability) {
        /** The same path through a chain whose states are each this many of these in a row. */
        public Decoding merged(int parts) {
            int[] merged = new int[path.length];
            for (int n = 0; n < merged.length; n++) {
                merged[n] = path[n] / parts;
            }
            return new Decoding(merged, logProbability);
        }
    }

    private final Factors factors;
    private final Timeline timeline;
    private final Predecessors predecessors;
    private final int states;
    private final double[] relative;
    private final double[] logs;
    private final double[] current;
    private final double[] reach;
    private double logBest;
    private int done;
    private int sequence;

    public Viterbi(Factors factors) {
        this.factors = factors;
        timeline = factors.timeline();
        states = factors.states();
        relative = factors.newTable().data;
        predecessors = new Predecessors(factors.transitions());
        logs = new double[Math.min(Evidence.BLOCK, factors.steps()) * states];
        current = new double[states];
        reach = new double[states];
    }

    /** ω (13.70): for each step and state, ln p(x_1..x_n, z_1..z_n) of the best path that ends there. */
    public static DMatrixRMaj scores(Factors factors) {
        Viterbi viterbi = new Viterbi(factors);
        DMatrixRMaj omega = factors.newTable();
        for (int n = 0; n < omega.numRows; n++) {
            viterbi.advance(1);
            for (int k = 0; k < omega.numCols; k++) {
                omega.unsafe_set(n, k, viterbi.logBest + viterbi.current[k]);
            }
        }
        return omega;
    }

    /** Takes up to this many of the N forward steps, and says whether any remain. */
    public boolean advance(int slice) {
        int end = done + Math.min(slice, timeline.steps() - done);
        while (done < end) {
            int to = Math.min(done + Evidence.BLOCK, end);
            forward(done, to);
            done = to;
        }
        return done < timeline.steps();
    }

    /** Takes the remaining steps and traces the path back. */
    public Decoding run() {
        advance(timeline.steps());
        int[] path = new int[timeline.steps()];
        for (int s = 0; s < timeline.sequences(); s++) {
            int first = timeline.start(s);
            int last = timeline.start(s + 1) - 1;
            path[last] = Vectors.argmax(relative, last * states, states);
            for (int n = last; n > first; n--) {
                path[n - 1] = predecessors.best(n, path[n], relative, (n - 1) * states);
            }
        }
        return new Decoding(path, logBest);
    }

    /** ψ: the state before this one on the best path to it, or −1 at a sequence's start or where no path leads in. */
    public int backPointer(int step, int state) {
        advance(Math.max(0, step - done));
        return timeline.begins(step) ? -1 : predecessors.best(step, state, relative, (step - 1) * states);
    }

    private void forward(int from, int to) {
        Transitions transitions = factors.transitions();
        double[] logs = this.logs;
        double[] current = this.current;
        double[] relative = this.relative;
        factors.evidence().logLikelihoods(from, to, logs);
        int nextStart = timeline.start(sequence);
        for (int n = from, row = 0; n < to; n++, row += states) {
            double[] prior = reach;
            if (n == nextStart) {
                nextStart = timeline.start(++sequence);
                prior = factors.logInitial();
            } else {
                transitions.maximise(n, current, prior);
            }
            int best = bestSum(prior, logs, row);
            if (best < 0) {
                throw timeline.impossible(n);
            }
            double bestPrior = prior[best];
            double bestEmission = logs[row + best];
            logBest += bestPrior + bestEmission;
            for (int k = 0, at = n * states; k < current.length; k++) {
                double omega = (prior[k] - bestPrior) + (logs[row + k] - bestEmission);
                current[k] = omega;
                relative[at + k] = omega;
            }
        }
    }

    /** The k with the largest prior[k] + logs[row + k], or −1 if all are −∞. */
    static int bestSum(double[] prior, double[] logs, int row) {
        int best = -1;
        double largest = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < prior.length; k++) {
            double sum = prior[k] + logs[row + k];
            // An outlier's logarithm can absorb the priors, which must then break the tie.
            if (largest <= sum && (sum > largest || (best >= 0 && prior[k] > prior[best]))) {
                largest = sum;
                best = k;
            }
        }
        return best;
    }
}
