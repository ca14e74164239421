package trellis.hmm.inference.kernel;

import org.jspecify.annotations.Nullable;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Timeline;
import trellis.hmm.inference.Transitions;
import trellis.math.Vectors;
import trellis.math.memory.BlockTable;

/**
 * The backward pass for states whose prediction is too small to divide by. Such a state is left out of β̂. Its γ goes
 * straight to the states before it instead, in shares that are found in logarithms.
 */
public final class BackwardRescue {
    /** Stands for such a state's prediction in the table, so that dividing by it gives 0. */
    private static final double LEFT_OUT = Double.POSITIVE_INFINITY;

    private final Timeline timeline;
    private final Predecessors predecessors;
    private final Transitions.@Nullable Counts counts;
    private final BlockTable predicted;
    private final int states;

    /** ln α̂ at each step before a rescue. */
    private final BlockTable logAlphas;

    /** γ of each state that the step after left out, and otherwise 0. */
    private final double[] leftOut;

    private boolean anyLeftOut;
    private boolean needed;

    public BackwardRescue(Factors factors, Transitions.@Nullable Counts counts, SmoothingTables tables) {
        this.counts = counts;
        timeline = factors.timeline();
        predecessors = new Predecessors(factors.transitions());
        predicted = tables.predicted;
        states = factors.states();
        logAlphas = tables.logFiltered;
        leftOut = new double[states];
    }

    /** Notes a rescue that the filter made at this step, once the step is stored. */
    public void note(int step, StatePrediction prediction) {
        double[] predictions = predicted.block(step);
        for (int at = predicted.offset(step), end = at + states; at < end; at++) {
            if (predictions[at] < StatePrediction.TINY) {
                predictions[at] = LEFT_OUT;
            }
        }
        if (prediction.rescuedPossible) {
            needed = true;
            Vectors.copy(prediction.logPreviousAlpha, 0, logAlphas.block(step - 1), logAlphas.offset(step - 1), states);
        }
    }

    /** Whether the forward pass rescued any state that can be reached. */
    public boolean isNeeded() {
        return needed;
    }

    /** Adds to a step's γ, and to its term of (13.62), the shares of the states left out of the next step. Returns the sum. */
    public double correct(int step, StateVector gammas, StateVector onward) {
        double[] gamma = gammas.array();
        double total = 0;
        if (anyLeftOut) {
            total = handBack(step, gamma, onward.array());
            gammas.readArray();
            onward.readArray();
        }
        boolean any = false;
        double[] predictions = predicted.block(step);
        for (int k = 0, row = predicted.offset(step); k < states; k++) {
            leftOut[k] = predictions[row + k] == LEFT_OUT ? gamma[k] : 0;
            any |= leftOut[k] > 0;
        }
        anyLeftOut = any && !timeline.begins(step);
        return total;
    }

    private double handBack(int step, double[] gamma, double[] onward) {
        double total = 0;
        for (int k = 0; k < states; k++) {
            if (leftOut[k] > 0) {
                predecessors.share(step + 1, k, logAlphas.block(step), logAlphas.offset(step));
                for (int i = 0; i < predecessors.count(); i++) {
                    int j = predecessors.source(i);
                    double xi = leftOut[k] * predecessors.shares()[i];
                    gamma[j] += xi;
                    onward[j] += xi / predicted.block(step)[predicted.offset(step) + j];
                    total += xi;
                    if (counts != null) {
                        counts.addPair(step + 1, j, k, xi);
                    }
                }
            }
        }
        return total;
    }
}
