package trellis.demos.hmm.lattice;

/**
 * One position of the transport: the cell of state k at step n, or for ξ the move into it from j.
 */
record LatticeStep(Phase phase, int n, int j, int k) {
    /** The passes over the lattice, in order. */
    enum Phase {
        FORWARD("$α$", " forward", "$α$: how probable are the data so far, ending here?"),
        TOTAL("$p(X)$", "", "The forward pass has summed over every path."),
        BACKWARD("$β$", " backward", "$β$: from here, how probable are the data to come?"),
        STATES("$γ$", " states", "$γ$: past times future, as a share of all paths."),
        PAIRS("$ξ$", " moves", "$ξ$: the share of all paths that makes this move."),
        BEST("$ω$", " Viterbi", "$ω$: the log probability of the best path to here."),
        TRACE("$ψ$", " trace back", "From the best last cell, follow the pointers back."),
        COMPARE("$Z$", " compare", "The best path, against the best state at each step.");

        private final String symbol;
        final String word;
        private final String meaning;

        Phase(String symbol, String word, String meaning) {
            this.symbol = symbol;
            this.word = word;
            this.meaning = meaning;
        }

        String symbol(boolean products) {
            return this == BEST && products ? "$δ$" : symbol;
        }

        String meaning(boolean products) {
            return this == BEST && products ? "$δ$: the probability of the best path to here." : meaning;
        }

        boolean runsBack() {
            return this == BACKWARD || this == TRACE;
        }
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
