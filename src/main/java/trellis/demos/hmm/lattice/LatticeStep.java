package trellis.demos.hmm.lattice;

import java.util.ArrayList;
import java.util.List;

/**
 * One position of the transport: the cell of state k at step n, or for ξ the move into it from j.
 */
record LatticeStep(Phase phase, int n, int j, int k) {
    /** The passes over the lattice, in order. */
    enum Phase {
        FORWARD("$α$", " forward", "$α$: how probable are the symbols so far, ending here?"),
        TOTAL("$p(X)$", "", "The forward pass has summed over every path."),
        BACKWARD("$β$", " backward", "$β$: from here, how probable are the symbols to come?"),
        STATES("$γ$", " states", "$γ$: past times future, as a share of all paths."),
        PAIRS("$ξ$", " moves", "$ξ$: the share of all paths that makes this move."),
        BEST("$ω$", " Viterbi", "$ω$: the log probability of the best path to here."),
        TRACE("$ψ$", " trace back", "From the best last cell, follow the pointers back."),
        COMPARE("$Z$", " compare", "The best path, against the best state at each step.");

        final String symbol;
        final String word;
        final String meaning;

        Phase(String symbol, String word, String meaning) {
            this.symbol = symbol;
            this.word = word;
            this.meaning = meaning;
        }
    }

    static List<LatticeStep> all(int[] bestPath, int states) {
        int steps = bestPath.length;
        List<LatticeStep> stages = new ArrayList<>();
        for (Phase phase : Phase.values()) {
            if (phase == Phase.TOTAL || phase == Phase.COMPARE) {
                stages.add(new LatticeStep(phase, steps - 1, 0, states));
                continue;
            }
            for (int i = phase == Phase.PAIRS ? 1 : 0; i < steps; i++) {
                int n = phase == Phase.BACKWARD || phase == Phase.TRACE ? steps - 1 - i : i;
                int cells = phase == Phase.TRACE ? 1 : phase == Phase.PAIRS ? states * states : states;
                for (int c = 0; c < cells; c++) {
                    stages.add(new LatticeStep(phase, n, c / states, phase == Phase.TRACE ? bestPath[n] : c % states));
                }
            }
        }
        return stages;
    }

    /** Whether a pass has filled in this cell yet. */
    boolean hasFilled(Phase part, int step, int state) {
        if (part != phase) {
            return part.compareTo(phase) < 0;
        }
        return step == n ? state <= k : (step < n) != (part == Phase.BACKWARD);
    }

    /** Whether this stage's arithmetic uses the move from one state to another that arrives at this step. */
    boolean uses(int step, int from, int to) {
        if (phase == Phase.BACKWARD) {
            return step == n + 1 && from == k;
        }
        return step == n && to == k && (phase == Phase.PAIRS ? from == j : isForward());
    }

    boolean isForward() {
        return phase == Phase.FORWARD || phase == Phase.BEST;
    }

    /** The step whose symbol the arithmetic uses. */
    int emitting() {
        return phase == Phase.BACKWARD ? n + 1 : n;
    }

    /** The term for a state's emission there, or "" if it is not used. */
    String emissionTerm(int state) {
        if (phase == Phase.BACKWARD) {
            return "next." + state;
        }
        return state == k && (isForward() || phase == Phase.PAIRS) ? "emit." + k : "";
    }
}
