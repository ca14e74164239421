package trellis.hmm.inference.kernel;

import org.jspecify.annotations.Nullable;
import trellis.hmm.inference.Transitions;

/** Finds Viterbi's ψ one entry at a time. The moves into a state are listed once, if they are the same at every step. */
final class BackPointers {
    /** The most lists that are kept. */
    private static final int SLOTS = 64;

    private static final class Moves {
        final int[] sources;
        final double[] logWeights;

        /** The largest weight from each move on. */
        final double[] heaviest;

        int count;

        /** The state that they enter at every step, or −1. */
        int state = -1;

        Moves(int states) {
            sources = new int[states];
            logWeights = new double[states];
            heaviest = new double[states];
        }
    }

    private final Transitions transitions;
    private final @Nullable Moves[] lists = new Moves[SLOTS];

    BackPointers(Transitions transitions) {
        this.transitions = transitions;
    }

    /** The lowest j that maximises logFrom[offset + j] + ln A_jk, or −1 if there is no way in. No logFrom tops the ceiling. */
    int best(int step, int state, double[] logFrom, int offset, double ceiling) {
        Moves moves = lists[state & (SLOTS - 1)];
        if (moves == null || moves.state != state) {
            moves = list(step, state);
        }
        int[] sources = moves.sources;
        double[] logWeights = moves.logWeights;
        double[] heaviest = moves.heaviest;
        int best = -1;
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = 0, end = moves.count; i < end && largest <= ceiling + heaviest[i]; i++) {
            double score = logFrom[offset + sources[i]] + logWeights[i];
            // The operands are swapped, or TeaVM would merge the two comparisons into one slow three-way one.
            if (largest <= score && (score > largest || sources[i] < best)) {
                largest = score;
                best = sources[i];
            }
        }
        return best;
    }

    private Moves list(int step, int state) {
        Moves old = lists[state & (SLOTS - 1)];
        Moves moves = old == null ? new Moves(transitions.states()) : old;
        lists[state & (SLOTS - 1)] = moves;
        moves.state = transitions.homogeneous() ? state : -1;
        moves.count = transitions.predecessors(step, state, moves.sources, moves.logWeights);
        double heaviest = Double.NEGATIVE_INFINITY;
        for (int i = moves.count - 1; i >= 0; i--) {
            heaviest = Math.max(heaviest, moves.logWeights[i]);
            moves.heaviest[i] = heaviest;
        }
        return moves;
    }
}
