package trellis.demo.session;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.DemoDefinition;
import trellis.demo.State;
import trellis.demo.StateReader;
import trellis.plot.Node;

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

    /** Every state as a link, oldest first, for another script. */
    Node toNode(State current) {
        Node node = Node.of("history").set("past", past.size());
        for (State state : past) {
            node.add(state.fragment());
        }
        node.add(current.fragment());
        for (int i = future.size() - 1; i >= 0; i--) {
            node.add(future.get(i).fragment());
        }
        return node;
    }

    /** Takes the states of {@link #toNode}, and returns the current one. */
    State read(Node node, DemoDefinition definition) {
        int current = node.whole("past");
        past.clear();
        future.clear();
        for (int i = 0; i < current; i++) {
            past.add(state(node.child(i), definition));
        }
        for (int i = node.size() - 1; i > current; i--) {
            future.add(state(node.child(i), definition));
        }
        return state(node.child(current), definition);
    }

    private static State state(Node link, DemoDefinition definition) {
        return StateReader.read(definition, "#" + link.words(), new ArrayList<>());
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
