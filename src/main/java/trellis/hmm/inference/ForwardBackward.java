package trellis.hmm.inference;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Portable;

/**
 * The filter, then the backward pass in its α-γ form, which needs no emissions:
 * γ_n(j) = α̂_n(j) Σ_k A_jk γ_{n+1}(k) / p(z_{n+1} = k | x_1..x_n).
 *
 * <p>It needs no memory beyond its two results. Between the passes, {@code smoothed} holds the predictions, and an entry
 * of {@code filtered} that a rescue needed holds its logarithm, which its sign gives away.
 */
public final class ForwardBackward {
    private final Timeline timeline;
    private final Transitions transitions;
    private final Transitions.@Nullable Counts counts;
    private final Filter filter;
    private final Predecessors predecessors;
    private final DMatrixRMaj filtered;
    private final DMatrixRMaj smoothed;
    private final int states;
    private final int steps;
    private final double[] alpha;
    private final double[] gamma;
    private final double[] logAlpha;

    /** γ over the prediction, or 0 where that is tiny. */
    private final double[] ratio;

    /** γ_{n+1} of the states whose prediction is too small to divide by, and otherwise 0. */
    private final double[] stranded;

    private boolean anyStranded;
    private boolean anyLogarithms;
    private int done;

    public ForwardBackward(Factors factors) {
        this(factors, null, null);
    }

    /**
     * @param counts receives ξ at every step that has a predecessor, last step first
     * @param spent an earlier result, whose memory is overwritten if it has the right size
     */
    public ForwardBackward(Factors factors, Transitions.@Nullable Counts counts, @Nullable Posterior spent) {
        this.counts = counts;
        timeline = factors.timeline();
        transitions = factors.transitions();
        states = factors.states();
        steps = factors.steps();
        if (spent != null && spent.filtered().numRows == steps && spent.filtered().numCols == states) {
            filtered = spent.filtered();
            smoothed = spent.smoothed();
        } else {
            filtered = factors.newTable();
            smoothed = factors.newTable();
        }
        filter = new Filter(factors);
        predecessors = new Predecessors(transitions);
        alpha = new double[states];
        gamma = new double[states];
        ratio = new double[states];
        logAlpha = new double[states];
        stranded = new double[states];
    }

    /** The forward pass alone, with the same bits as both passes give. */
    public static Filtered filter(Factors factors) {
        ForwardBackward pass = new ForwardBackward(factors);
        pass.advance(pass.steps);
        double[] alphas = pass.filtered.data;
        for (int i = 0; i < alphas.length; i++) {
            if (alphas[i] < 0) {
                alphas[i] = Likelihoods.exp(alphas[i]);
            }
        }
        return new Filtered(pass.filter.logLikelihood(), pass.filtered);
    }

    /** Takes up to this many of the 2N steps, and says whether any remain. */
    public boolean advance(int slice) {
        int end = done + Math.min(slice, 2 * steps - done);
        while (done < end) {
            // Short calls let a browser swap in its optimised code part of the way through.
            int count = Math.min(Evidence.BLOCK, (done < steps ? Math.min(end, steps) : end) - done);
            if (done < steps) {
                forward(done, done + count);
            } else {
                backward(2 * steps - done - count, 2 * steps - done);
            }
            done += count;
        }
        return done < 2 * steps;
    }

    /** Takes the remaining steps. */
    public Posterior run() {
        advance(2 * steps);
        return new Posterior(filter.logLikelihood(), filtered, smoothed);
    }

    private void forward(int from, int to) {
        double[] alphas = filtered.data;
        double[] predictions = smoothed.data;
        double[] joint = filter.joint;
        for (int row = from * states, end = to * states; row < end; row += states) {
            filter.predict();
            if (filter.rescued) {
                keepLogarithms(row - states);
            }
            filter.update(predictions, row);
            double inverse = filter.inverseScale;
            for (int k = 0; k < joint.length; k++) {
                alphas[row + k] = joint[k] * inverse;
            }
        }
    }

    private void keepLogarithms(int row) {
        anyLogarithms = true;
        double[] alphas = filtered.data;
        for (int j = 0; j < states; j++) {
            if (alphas[row + j] < Filter.TINY) {
                alphas[row + j] = filter.logPrevious[j];
            }
        }
    }

    private void backward(int from, int to) {
        int sequence = timeline.sequenceAt(to - 1);
        int next = timeline.start(sequence + 1);
        int first = timeline.start(sequence);
        for (int n = to - 1; n >= from; n--) {
            if (n < first) {
                next = first;
                first = timeline.start(--sequence);
            }
            int row = n * states;
            boolean last = n + 1 == next;
            if (last) {
                Arrays.fill(gamma, 1);
                forgetStranded();
            } else {
                transitions.backward(n + 1, ratio, gamma);
            }
            if (anyLogarithms) {
                restoreAlphas(row);
            }
            if (counts != null && !last) {
                count(counts, n + 1);
            }
            double sum = weigh(row);
            if (anyStranded) {
                sum += returnStranded(n + 1);
            }
            store(row, 1 / sum);
        }
    }

    /** Turns a step's logarithms back into α̂, keeping all of them if stranded states need them. */
    private void restoreAlphas(int row) {
        double[] alphas = filtered.data;
        for (int j = 0; j < states; j++) {
            double value = alphas[row + j];
            if (anyStranded) {
                logAlpha[j] = value < 0 ? value : Portable.log(value);
            }
            if (value < 0) {
                alphas[row + j] = Likelihoods.exp(value);
            }
        }
    }

    private void count(Transitions.Counts counts, int step) {
        double[] alphas = filtered.data;
        double[] alpha = this.alpha;
        for (int j = 0, row = (step - 1) * states; j < alpha.length; j++) {
            alpha[j] = alphas[row + j];
        }
        counts.add(step, alpha, ratio);
    }

    /** Multiplies the sums over k by α̂, which makes them γ, and returns their total. */
    private double weigh(int row) {
        double[] alphas = filtered.data;
        double[] predictions = smoothed.data;
        double[] gamma = this.gamma;
        double[] ratio = this.ratio;
        double sum = 0;
        for (int j = 0; j < gamma.length; j++) {
            double value = alphas[row + j];
            double predicted = predictions[row + j];
            double onward = gamma[j];
            // The division takes nothing from the later steps, so they need not be waited for.
            ratio[j] = predicted < Filter.TINY ? 0 : value / predicted * onward;
            value *= onward;
            gamma[j] = value;
            sum += value;
        }
        return sum;
    }

    /** Hands each stranded state's γ back to its predecessors, in shares found in logarithms. Returns the total. */
    private double returnStranded(int step) {
        double[] predictions = smoothed.data;
        int row = (step - 1) * states;
        double total = 0;
        for (int k = 0; k < states; k++) {
            if (stranded[k] > 0) {
                predecessors.share(step, k, logAlpha, 0);
                for (int i = 0; i < predecessors.count; i++) {
                    int j = predecessors.sources[i];
                    double xi = stranded[k] * predecessors.weights[i];
                    gamma[j] += xi;
                    ratio[j] += predictions[row + j] < Filter.TINY ? 0 : xi / predictions[row + j];
                    total += xi;
                    if (counts != null) {
                        counts.addPair(step, j, k, xi);
                    }
                }
            }
        }
        forgetStranded();
        return total;
    }

    private void forgetStranded() {
        if (anyStranded) {
            anyStranded = false;
            Arrays.fill(stranded, 0);
        }
    }

    /** Replaces a step's prediction with its γ. */
    private void store(int row, double normaliser) {
        double[] table = smoothed.data;
        double[] gamma = this.gamma;
        for (int k = 0; k < gamma.length; k++) {
            double value = gamma[k];
            if (anyLogarithms && table[row + k] < Filter.TINY && value > 0) {
                stranded[k] = value;
                anyStranded = true;
            }
            table[row + k] = value * normaliser;
        }
    }
}
