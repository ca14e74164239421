package trellis.hmm.inference.kernel;

import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Timeline;

/**
 * A pass over every step, which can be taken a slice at a time. It works in short blocks, each within one sequence and one
 * run of {@link Evidence#BLOCK} steps, so
 * that a browser can swap in its optimised code part of the way through.
 */
public final class SlicedPass {
    /** The work on steps from ≤ n &lt; to. */
    @FunctionalInterface
    public interface Block {
        /** {@code entering} says that the pass enters a sequence here: at its first step, or going backward its last. */
        void run(int from, int to, boolean entering);
    }

    private final Timeline timeline;
    private final boolean backward;
    private final Block block;
    private int done;
    private int sequencesEntered;
    private int leftInSequence;

    private SlicedPass(Timeline timeline, boolean backward, Block block) {
        this.timeline = timeline;
        this.backward = backward;
        this.block = block;
    }

    public static SlicedPass forward(Timeline timeline, Block block) {
        return new SlicedPass(timeline, false, block);
    }

    public static SlicedPass backward(Timeline timeline, Block block) {
        return new SlicedPass(timeline, true, block);
    }

    /** Takes up to this many steps, and returns how many of them were not needed. */
    public int advance(int slice) {
        int steps = timeline.steps();
        while (slice > 0 && done < steps) {
            boolean entering = leftInSequence == 0;
            int sequence = backward ? timeline.sequences() - 1 - sequencesEntered : sequencesEntered;
            int left = entering ? timeline.start(sequence + 1) - timeline.start(sequence) : leftInSequence;
            int leftInBlock =
                    backward ? (steps - done - 1) % Evidence.BLOCK + 1 : Evidence.BLOCK - done % Evidence.BLOCK;
            int count = Math.min(leftInBlock, Math.min(slice, left));
            int from = backward ? steps - done - count : done;
            block.run(from, from + count, entering);
            sequencesEntered += entering ? 1 : 0;
            leftInSequence = left - count;
            done += count;
            slice -= count;
        }
        return slice;
    }

    /** The number of steps taken. */
    public int done() {
        return done;
    }

    public boolean finished() {
        return done == timeline.steps();
    }
}
