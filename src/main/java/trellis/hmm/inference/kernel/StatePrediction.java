package trellis.hmm.inference.kernel;

import trellis.hmm.inference.Transitions;
import trellis.math.Portable;
import trellis.math.Vectors;

/**
 * p(z_n | x_1..x_{n−1}). Scaling alone forgets a state whose probability underflows, though later data may need it. So a
 * state whose prediction is tiny is rescued: it is summed again in logarithms, for as long as it stays tiny.
 */
public final class StatePrediction {
    /** Underflow costs any probability at most 1e-180, so one above this is right to the last bit. */
    static final double TINY = 1e-130;

    /** The prediction is values × unit. The product is left until it is needed, so that no step waits for a division. */
    final StateVector values;

    double unit;

    private boolean rescued;

    /** Whether any state that it rescued can be reached at all. */
    boolean rescuedPossible;

    /** After a rescue, ln α̂ of the step before. */
    final double[] logPreviousAlpha;

    /** Whether every move is likely enough that no prediction can be tiny. */
    private final boolean mixing;

    private final Predecessors predecessors;
    private final double[] logInitial;
    private final double[] initial;
    private final double[] logTiny;
    private final StateVector sums;

    public StatePrediction(double[] logInitial, Transitions transitions) {
        int states = logInitial.length;
        this.logInitial = logInitial;
        initial = Vectors.of(states, k -> Portable.exp(logInitial[k]));
        mixing = transitions.lightest() > 2 * TINY;
        predecessors = new Predecessors(transitions);
        values = new StateVector(states);
        // A rescue reads the last prediction, so then the new sums must not overwrite it.
        sums = mixing ? values : new StateVector(states);
        logTiny = new double[states];
        logPreviousAlpha = new double[states];
    }

    /** Predicts π. */
    public void start() {
        rescued = false;
        unit = 1;
        Vectors.copy(initial, 0, values.array(), 0, initial.length);
        values.readArray();
        Vectors.copy(logInitial, 0, logTiny, 0, initial.length);
    }

    /** Whether this step rescued a state. */
    public boolean rescued() {
        return rescued;
    }

    /** Where the transitions write their sums over {@link ScaledAlpha#weights}. */
    public StateVector sums() {
        return sums;
    }

    /** Makes probabilities of those sums. */
    public void rescale(int step, ScaledAlpha previous) {
        if (mixing) {
            unit = previous.inverseScale;
        } else {
            rescaleWithRescue(step, previous);
        }
    }

    /** Writes it to a table's row. */
    public void store(double[] table, int row) {
        values.store(unit, table, row);
    }

    public double log(int state) {
        double prediction = values.get(state) * unit;
        return prediction < TINY ? logTiny[state] : Portable.log(prediction);
    }

    private void rescaleWithRescue(int step, ScaledAlpha previous) {
        double[] sums = this.sums.array();
        double[] values = this.values.rest;
        double inverseScale = previous.inverseScale;
        boolean anyTiny = false;
        for (double sum : sums) {
            anyTiny |= sum * inverseScale < TINY;
        }
        rescued = anyTiny;
        rescuedPossible = false;
        if (anyTiny) {
            previous.logs(logPreviousAlpha);
        }
        for (int k = 0; k < sums.length; k++) {
            double prediction = sums[k] * inverseScale;
            values[k] = prediction < TINY ? rescue(step, k) : prediction;
        }
        this.values.readArray();
        unit = 1;
    }

    private double rescue(int step, int state) {
        double log = predecessors.share(step, state, logPreviousAlpha, 0);
        logTiny[state] = log;
        rescuedPossible |= log > Double.NEGATIVE_INFINITY;
        return Likelihoods.exp(log);
    }
}
