package trellis.hmm.inference.kernel;

import java.util.Arrays;
import trellis.hmm.inference.Transitions;
import trellis.math.Portable;

/** The moves into one state, weighed in logarithms: the slow but safe path that every algorithm here shares. */
public final class Predecessors {
    private final int[] sources;
    private final double[] logWeights;
    private final double[] terms;
    private final double[] shares;
    private int count;
    private final Transitions transitions;

    /** The state whose list holds at every step, or −1. */
    private int listed = -1;

    public Predecessors(Transitions transitions) {
        this.transitions = transitions;
        sources = new int[transitions.states()];
        logWeights = new double[sources.length];
        terms = new double[sources.length];
        shares = new double[sources.length];
    }

    /** Lists the moves into a state. */
    public void list(int step, int state) {
        if (state != listed) {
            count = transitions.predecessors(step, state, sources, logWeights);
            listed = transitions.homogeneous() ? state : -1;
        }
    }

    /** How many moves are listed. */
    public int count() {
        return count;
    }

    /** The state that a listed move leaves. */
    public int source(int move) {
        return sources[move];
    }

    /** ln A_jk of a listed move. */
    public double logWeight(int move) {
        return logWeights[move];
    }

    /** Each listed move's share of the last sum that {@link #share} found. */
    public double[] shares() {
        return shares;
    }

    /** ln A_jk of any move. */
    public double logWeight(int step, int from, int to) {
        list(step, to);
        for (int i = 0; i < count; i++) {
            if (sources[i] == from) {
                return logWeights[i];
            }
        }
        return Double.NEGATIVE_INFINITY;
    }

    /** The lowest j that maximises logFrom[offset + j] + ln A_jk, or −1 if there is no way in. */
    int best(int step, int state, double[] logFrom, int offset) {
        list(step, state);
        int[] sources = this.sources;
        double[] logWeights = this.logWeights;
        int best = -1;
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = 0, end = count; i < end; i++) {
            double score = logFrom[offset + sources[i]] + logWeights[i];
            // The operands are swapped, or TeaVM would merge the two comparisons into one slow three-way one.
            if (largest <= score && (score > largest || sources[i] < best)) {
                largest = score;
                best = sources[i];
            }
        }
        return best;
    }

    /** Returns ln Σ_j exp(logFrom[offset + j]) A_jk, and leaves each term's share of that sum in {@link #shares}. */
    public double share(int step, int state, double[] logFrom, int offset) {
        list(step, state);
        int count = this.count;
        double[] terms = this.terms;
        double[] shares = this.shares;
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double term = logWeights[i] + logFrom[offset + sources[i]];
            terms[i] = term;
            if (term > largest) {
                largest = term;
            }
        }
        if (largest == Double.NEGATIVE_INFINITY) {
            Arrays.fill(shares, 0, count, 0);
            return largest;
        }
        double sum = 0;
        for (int i = 0; i < count; i++) {
            double share = terms[i] == largest ? 1 : Likelihoods.exp(terms[i] - largest);
            shares[i] = share;
            sum += share;
        }
        if (sum == 1) {
            return largest;
        }
        for (int i = 0; i < count; i++) {
            shares[i] /= sum;
        }
        return largest + Portable.log(sum);
    }
}
