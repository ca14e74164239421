package trellis.demos.hmm.lattice;

import trellis.demos.hmm.lattice.LatticeStep.Phase;

/** The order in which the transport visits the cells. A long sequence has millions, so none is stored. */
@SuppressWarnings("EnumOrdinal") // the phases are declared in order
final class LatticeSteps {
    private final int[] bestPath;
    private final int states;
    private final int[] firsts = new int[Phase.values().length];

    LatticeSteps(int[] bestPath, int states) {
        this.bestPath = bestPath;
        this.states = states;
        int first = 1;
        for (Phase phase : Phase.values()) {
            firsts[phase.ordinal()] = first;
            first += size(phase);
        }
    }

    /** Too long for a formula to run along the whole sequence. Its paths are compared a step at a time. */
    boolean isLong() {
        return bestPath.length > 8;
    }

    int count() {
        return first(Phase.COMPARE) + size(Phase.COMPARE) - 1;
    }

    /** The transport's step at which a phase begins. Like all of them here, it counts from 1. */
    int first(Phase phase) {
        return firsts[phase.ordinal()];
    }

    int size(Phase phase) {
        return columns(phase) * cells(phase);
    }

    LatticeStep get(int step) {
        Phase phase = Phase.FORWARD;
        for (Phase later : Phase.values()) {
            phase = first(later) <= step ? later : phase;
        }
        int column = (step - first(phase)) / cells(phase);
        int cell = (step - first(phase)) % cells(phase);
        int n = phase.runsBack() ? bestPath.length - 1 - column : bestPath.length - columns(phase) + column;
        boolean ofColumn = phase == Phase.TOTAL || phase == Phase.COMPARE;
        return new LatticeStep(
                phase, n, cell / states, ofColumn ? states : phase == Phase.TRACE ? bestPath[n] : cell % states);
    }

    /** The first step of a phase that works out this cell, or 0 if none does. */
    int stepOf(Phase phase, int n, int k) {
        int column = phase.runsBack() ? bestPath.length - 1 - n : n - bestPath.length + columns(phase);
        boolean visited = column >= 0 && size(phase) > 1 && (phase != Phase.TRACE || bestPath[n] == k);
        return visited ? first(phase) + column * cells(phase) + Math.min(k, cells(phase) - 1) : 0;
    }

    private int columns(Phase phase) {
        if (phase == Phase.TOTAL || (phase == Phase.COMPARE && !isLong())) {
            return 1;
        }
        return bestPath.length - (phase == Phase.PAIRS ? 1 : 0);
    }

    private int cells(Phase phase) {
        return switch (phase) {
            case TOTAL, TRACE, COMPARE -> 1;
            case PAIRS -> states * states;
            default -> states;
        };
    }
}
