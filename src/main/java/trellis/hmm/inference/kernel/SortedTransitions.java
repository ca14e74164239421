package trellis.hmm.inference.kernel;

import java.util.Arrays;
import trellis.hmm.inference.Transitions;

/** The moves into each state, heaviest first, so that Viterbi's maximum can stop once no lighter move could win. */
public final class SortedTransitions {
    /** Four moves into one state. They are fields, as a {@link MatrixProduct}'s weights are. */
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

        /** The larger of {@code best} and the best of these moves. */
        double improve(double best, double[] logFrom) {
            best = Math.max(Math.max(best, logFrom[j0] + w0), logFrom[j1] + w1);
            return Math.max(Math.max(best, logFrom[j2] + w2), logFrom[j3] + w3);
        }

        /** The same without branches, for when any of the four may win. {@code pair} is scratch space. */
        double improveByIndex(double best, double[] logFrom, double[] pair) {
            double first = larger(logFrom[j0] + w0, logFrom[j1] + w1, pair);
            double second = larger(logFrom[j2] + w2, logFrom[j3] + w3, pair);
            return larger(best, larger(first, second, pair), pair);
        }

        /** 1 if a lighter move from a state this good could still win, else 0. */
        int unfinished(double best, double ceiling) {
            return less(best, ceiling + rest);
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

    public SortedTransitions(int states, MatrixProduct.Weights weights) {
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
    }

    /** As {@link Transitions#predecessors}. */
    public int list(int state, int[] sources, double[] logWeights) {
        int offset = state * width;
        int count = this.count[state];
        for (int i = 0; i < count; i++) {
            sources[i] = source[offset + i];
            logWeights[i] = logWeight[offset + i];
        }
        return count;
    }

    /** {@link Transitions#maximise}, with scratch space for one run. */
    public MatrixProduct newMaxima() {
        boolean sparse = true;
        for (int moves : count) {
            sparse &= moves <= 4;
        }
        if (sparse) {
            return this::maximiseSparse;
        }
        int[] open = new int[states];
        double[] pair = new double[2];
        return (logFrom, into) -> maximise(logFrom, open, pair, into);
    }

    /** No state has more than four ways in, as in a left-to-right model. */
    private void maximiseSparse(double[] logFrom, double[] into) {
        for (int k = 0; k < into.length; k++) {
            into[k] = fours[k].improve(Double.NEGATIVE_INFINITY, logFrom);
        }
    }

    /** Every state starts from its move out of the leading state. {@code open} lists the fours still to be tried. */
    private void maximise(double[] logFrom, int[] open, double[] pair, double[] into) {
        int leader = 0;
        double top = logFrom[0];
        double runnerUp = Double.NEGATIVE_INFINITY;
        for (int j = 1; j < logFrom.length; j++) {
            double value = logFrom[j];
            if (value > top) {
                runnerUp = top;
                top = value;
                leader = j;
            } else {
                runnerUp = Math.max(runnerUp, value);
            }
        }
        double[] logs = this.logs;

        Four[] fours = this.fours;
        int left = 0;
        for (int k = 0, row = leader * states; k < open.length; k++) {
            Four four = fours[k];
            double best = four.improveByIndex(top + logs[row + k], logFrom, pair);
            into[k] = best;
            open[left] = k + open.length;
            left += four.unfinished(best, runnerUp);
        }
        for (int tried = 4; left > 0 && tried < states; tried += 4) {
            left = tryFours(open, left, logFrom, runnerUp, into);
        }
    }

    /** Tries the next four moves into each open state, and returns how many stay open. */
    private int tryFours(int[] open, int left, double[] logFrom, double ceiling, double[] into) {
        Four[] fours = this.fours;

        int kept = 0;
        for (int i = 0; i < left; i++) {
            int at = open[i];
            Four four = fours[at];
            double best = four.improve(into[four.state], logFrom);
            into[four.state] = best;
            open[kept] = at + open.length;
            kept += four.unfinished(best, ceiling);
        }
        return kept;
    }

    /**
     * 1 if a &lt; b, else 0. A processor cannot predict that here, so it is read from a sign bit with no branch. The sign
     * of −∞ − −∞ varies by platform, and changes no result.
     */
    private static int less(double a, double b) {
        return Float.floatToRawIntBits((float) (a - b)) >>> 31;
    }

    /** The maximum, chosen by an index and not by a branch. */
    private static double larger(double a, double b, double[] pair) {
        pair[1] = b;
        pair[0] = a;
        return pair[less(a, b)];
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
