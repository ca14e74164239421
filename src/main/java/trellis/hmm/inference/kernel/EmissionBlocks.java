package trellis.hmm.inference.kernel;

import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;

/** p(x_n | z_n) for the step that a filter has reached, evaluated a block of steps at a time. */
public final class EmissionBlocks {
    final Likelihoods block;

    private final Evidence evidence;
    private final int steps;
    private final int states;
    private int from;
    private int to;
    private int row;

    public EmissionBlocks(Factors factors) {
        evidence = factors.evidence();
        steps = factors.steps();
        states = factors.states();
        block = new Likelihoods(Math.min(Evidence.BLOCK, steps), states);
    }

    /** Moves on to the next step, and returns its row in the block. */
    int moveTo(int step) {
        if (step == to) {
            nextBlock();
        }
        row = step - from;
        return row;
    }

    /** ln p(x_n | z_n = state). */
    public double log(int state) {
        return logs()[row * states + state];
    }

    double[] logs() {
        if (!block.hasLogs) {
            evidence.logLikelihoods(from, to, block.logs);
            block.hasLogs = true;
        }
        return block.logs;
    }

    private void nextBlock() {
        from = to;
        to = Math.min(from + Evidence.BLOCK, steps);
        block.hasLogs = false;
        evidence.fill(from, to, block);
    }
}
