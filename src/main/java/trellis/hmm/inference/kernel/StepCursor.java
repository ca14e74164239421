package trellis.hmm.inference.kernel;

import trellis.hmm.inference.Timeline;

/** Where a filter is in its data. A step is opened by its prediction and closed by its update. */
public final class StepCursor {
    private final Timeline timeline;
    private int step = -1;
    private boolean open;
    private int sequences;
    private int sequenceStart;
    private int sequenceEnd;

    public StepCursor(Timeline timeline) {
        this.timeline = timeline;
    }

    /** Moves to the next step, and returns it. */
    public int open() {
        if (open) {
            throw outOfTurn();
        }
        if (step + 1 == sequenceEnd) {
            nextSequence();
        }
        open = true;
        return ++step;
    }

    /** Returns the open step. */
    public int close() {
        if (!open) {
            throw outOfTurn();
        }
        open = false;
        return step;
    }

    public boolean beginsSequence() {
        return step == sequenceStart;
    }

    private void nextSequence() {
        if (sequences == timeline.sequences()) {
            throw new IllegalStateException("the data have no further step");
        }
        sequenceStart = sequenceEnd;
        sequenceEnd = timeline.start(++sequences);
    }

    private static IllegalStateException outOfTurn() {
        return new IllegalStateException("predict and update must alternate");
    }
}
