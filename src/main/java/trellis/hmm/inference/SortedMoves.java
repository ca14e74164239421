package trellis.hmm.inference;

import java.util.Arrays;
import trellis.math.Portable;

/** The moves into each state, heaviest first, so that Viterbi's maximum can stop once no lighter move could win. */
final class SortedMoves {
    /** Four moves into one state. They are fields, as a {@link Product}'s weights are. */
    private static final class Four {
        final int state;
        final int j0, j1, j2, j3;
        final double w0, w1, w2, w3;

        /** The weight of the heaviest move after these. */
        final double rest;

        Four(int state, int[] sources, double[] logs, int at) {
            this.state = state;
            j0 = sources[at];
            j1 = sources[at + 1];
            j2 = sources[at + 2];
            j3 = sources[at + 3];
            w0 = logs[at];
            w1 = logs[at + 1];
            w2 = logs[at + 2];
            w3 = logs[at + 3];
            rest = logs[at + 4];
        }
    }

    private final int states;

    /** ln A, row by row. */
    private final double[] logs;

    // The moves into state k start at k × width. After the count[k] that are possible come at least four logs of 0.
    private final int width;
    private final int[] count;
    private final int[] source;
    private final double[] logWeight;

    /** Every state's heaviest four moves, then every state's next four, and so on. */
    private final Four[] fours;

    /** Which of those are still to be tried. */
    private final int[] open;

    SortedMoves(int states, Product.Weights weights) {
        this.states = states;
        width = states + 4;
        logs = new double[states * states];
        count = new int[states];
        source = new int[states * width];
        logWeight = new double[states * width];
        Arrays.fill(logWeight, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < logs.length; i++) {
            logs[i] = weights.of(i / states, i % states);
            if (logs[i] > Double.NEGATIVE_INFINITY) {
                insert(i / states, i % states, logs[i]);
            }
        }
        fours = new Four[(states + 3) / 4 * states];
        for (int i = 0; i < fours.length; i++) {
            fours[i] = new Four(i % states, source, logWeight, i % states * width + i / states * 4);
        }
        open = new int[states];
    }

    /** As {@link Transitions#predecessors}. */
    int list(int state, int[] sources, double[] logWeights) {
        int offset = state * width;
        int count = this.count[state];
        for (int i = 0; i < count; i++) {
            sources[i] = source[offset + i];
            logWeights[i] = logWeight[offset + i];
        }
        return count;
    }

    /** As {@link Transitions#maximise}. Every state starts from its moves out of the two leading states. */
    void maximise(double[] logFrom, double[] into) {
        double top = Double.NEGATIVE_INFINITY;
        double second = top;
        double third = top;
        int leader = 0;
        int runnerUp = 0;
        for (int j = 0; j < logFrom.length; j++) {
            double value = logFrom[j];
            if (value <= second) {
                third = Portable.larger(third, value);
            } else {
                third = second;
                if (value > top) {
                    second = top;
                    runnerUp = leader;
                    top = value;
                    leader = j;
                } else {
                    second = value;
                    runnerUp = j;
                }
            }
        }
        double[] logs = this.logs;
        int[] open = this.open;
        for (int k = 0, row = leader * states, other = runnerUp * states; k < open.length; k++) {
            into[k] = Portable.larger(top + logs[row + k], second + logs[other + k]);
            open[k] = k;
        }
        for (int round = 0, left = states; left > 0 && 4 * round < states; round++) {
            left = tryFours(left, logFrom, third, into);
        }
    }

    /**
     * Tries the next four moves into each open state, and returns how many states a lighter move could still improve,
     * even from the third-best state. Which those are cannot be predicted, so nothing here branches on it.
     */
    private int tryFours(int left, double[] logFrom, double third, double[] into) {
        Four[] fours = this.fours;
        int[] open = this.open;
        int kept = 0;
        for (int i = 0; i < left; i++) {
            int at = open[i];
            Four four = fours[at];
            double best = into[four.state];
            best = Portable.larger(Portable.larger(best, logFrom[four.j0] + four.w0), logFrom[four.j1] + four.w1);
            best = Portable.larger(Portable.larger(best, logFrom[four.j2] + four.w2), logFrom[four.j3] + four.w3);
            into[four.state] = best;
            open[kept] = at + open.length;
            // The sign bit. That of −∞ − −∞ varies by platform, and changes only the work done.
            kept += Float.floatToRawIntBits((float) (best - (third + four.rest))) >>> 31;
        }
        return kept;
    }

    private void insert(int from, int to, double log) {
        int first = to * width;
        int at = first + count[to]++;
        for (; at > first && logWeight[at - 1] < log; at--) {
            logWeight[at] = logWeight[at - 1];
            source[at] = source[at - 1];
        }
        logWeight[at] = log;
        source[at] = from;
    }
}
