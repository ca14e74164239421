package trellis.demo.session;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.State;

/** Undo and redo. All the changes of one drag are one entry. */
public final class History {
    private static final int DEPTH = 200;

    private final List<State> past = new ArrayList<>();
    private final List<State> future = new ArrayList<>();
    private boolean inGesture;

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    /** Notes the state that is about to be replaced. */
    void record(State before) {
        if (!inGesture) {
            past.add(before);
            future.clear();
        }
        if (past.size() > DEPTH) {
            past.remove(0);
        }
        inGesture = true;
    }

    void endGesture() {
        inGesture = false;
    }

    void abandonGesture() {
        if (inGesture) {
            past.remove(past.size() - 1);
        }
        inGesture = false;
    }

    State undo(State current) {
        return move(past, future, current);
    }

    State redo(State current) {
        return move(future, past, current);
    }

    private State move(List<State> from, List<State> to, State current) {
        inGesture = false;
        if (from.isEmpty()) {
            return current;
        }
        to.add(current);
        return from.remove(from.size() - 1);
    }
}
