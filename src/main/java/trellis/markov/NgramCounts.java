package trellis.markov;

import java.util.Arrays;
import trellis.math.InvalidInput;

/** Counts of runs of symbols, as a tree with a node for each run that occurred. Node 0 is the empty run. */
final class NgramCounts {
    static final int MOST = 10_000_000;
    static final int ABSENT = -1;

    private int[] parents = new int[16];
    private int[] symbols = new int[16];
    private double[] counts = new double[16];
    private double[] followed = new double[16];

    /** Open addressing on (parent, symbol), at most half full; 0 is free. */
    private int[] slots = new int[32];

    private int size = 1;

    /** Counts the run and each of its beginnings. */
    void add(int[] sequence, int from, int to, double times) {
        for (int i = from, node = 0; i < to; i++) {
            int child = child(node, sequence[i]);
            followed[node] += times;
            node = child == ABSENT ? create(node, sequence[i]) : child;
            counts[node] += times;
        }
    }

    int find(int[] sequence, int from, int to) {
        int node = 0;
        for (int i = from; i < to && node != ABSENT; i++) {
            node = child(node, sequence[i]);
        }
        return node;
    }

    /** How often the node's run was followed by this symbol. */
    double count(int node, int symbol) {
        int child = child(node, symbol);
        return child == ABSENT ? 0 : counts[child];
    }

    /** How often the node's run was followed by anything. */
    double followed(int node) {
        return node == ABSENT ? 0 : followed[node];
    }

    /** How often exactly this run was added. */
    double added(int node) {
        return counts[node] - followed[node];
    }

    int size() {
        return size;
    }

    int[] run(int node) {
        int length = 0;
        for (int at = node; at != 0; at = parents[at]) {
            length++;
        }
        int[] run = new int[length];
        for (int at = node; at != 0; at = parents[at]) {
            run[--length] = symbols[at];
        }
        return run;
    }

    private int child(int parent, int symbol) {
        int node = slots[slot(parent, symbol)];
        return node == 0 ? ABSENT : node;
    }

    private int slot(int parent, int symbol) {
        int hash = (parent * 0x2C1B3C6D + symbol) * 0x297A2D39;
        int mask = slots.length - 1;
        int slot = (hash ^ (hash >>> 15)) & mask;
        while (slots[slot] != 0 && (parents[slots[slot]] != parent || symbols[slots[slot]] != symbol)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private int create(int parent, int symbol) {
        if (size == MOST) {
            throw new InvalidInput("order", "is too high for these data: they have over " + MOST + " different runs");
        }
        if (size == parents.length) {
            parents = Arrays.copyOf(parents, 2 * size);
            symbols = Arrays.copyOf(symbols, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
            followed = Arrays.copyOf(followed, 2 * size);
            slots = new int[4 * size];
            for (int node = 1; node < size; node++) {
                slots[slot(parents[node], symbols[node])] = node;
            }
        }
        parents[size] = parent;
        symbols[size] = symbol;
        slots[slot(parent, symbol)] = size;
        return size++;
    }
}
