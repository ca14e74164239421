package trellis.hmm.inference;

import trellis.math.Portable;

/**
 * The scaled forward recursion (13.59), as {@link #predict} then {@link #update} at each step. Scaling alone forgets a
 * state whose probability underflows, though later data may need it; so a state whose prediction is tiny is carried in
 * logarithms, that state alone and only for as long as it is tiny.
 */
public final class Filter {
    /** Underflow costs any probability at most 1e-180, so one above this is right to the last bit. */
    static final double TINY = 1e-130;

    /** A smaller c_n, relative to the likeliest emission, would magnify underflow past that bound. */
    private static final double SURPRISING = 1e-100;

    /** α̂ = joint × inverseScale. The product is left until it is needed, so that no step waits for a division. */
    final double[] joint;

    double inverseScale;

    /** The prediction is predicted × predictedScale. */
    private double[] predicted;

    private double predictedScale;

    /** Whether the last prediction needed logarithms. If so, {@link #logPrevious} holds ln α̂ of the step before. */
    boolean rescued;

    final double[] logPrevious;

    private final Factors factors;
    private final Transitions transitions;
    private final Predecessors predecessors;
    private final Likelihoods block;
    private final int states;

    /** Whether every move is likely enough that no prediction can be tiny. */
    private final boolean mixing;

    private final double[] initial;
    private final double[] logTinyPredicted;
    private double[] spare;
    private int step = -1;
    private boolean updated = true;
    private int sequence;
    private int sequenceEnd;
    private int blockStart;
    private int blockEnd;

    // c_n = scale · exp(logEmissionUnit + logPredictionUnit), and p(x_1..x_n) = product · exp(logRest).
    private double scale;
    private double logEmissionUnit;
    private double logPredictionUnit;
    private double product = 1;
    private double logRest;

    public Filter(Factors factors) {
        this.factors = factors;
        transitions = factors.transitions();
        states = factors.states();
        mixing = transitions.lightest() > 2 * TINY;
        predecessors = new Predecessors(transitions);
        block = new Likelihoods(Math.min(Evidence.BLOCK, factors.steps()), states);
        joint = new double[states];
        predicted = new double[states];
        spare = new double[states];
        logPrevious = new double[states];
        logTinyPredicted = new double[states];
        initial = new double[states];
        for (int k = 0; k < states; k++) {
            initial[k] = Portable.exp(factors.logInitial()[k]);
        }
    }

    /** ln p(X) (13.63), in memory that does not grow with the data. */
    public static double logLikelihood(Factors factors) {
        Filter filter = new Filter(factors);
        for (int n = factors.steps(); n > 0; n--) {
            filter.predict();
            filter.update();
        }
        return filter.logLikelihood();
    }

    /** Moves to the next step: p(z_n | x_1..x_{n−1}) = Σ α̂(z_{n−1}) p(z_n | z_{n−1}), or π at a sequence's start. */
    public void predict() {
        if (!updated) {
            throw new IllegalStateException("predict and update must alternate");
        }
        rescued = false;
        if (step + 1 == sequenceEnd) {
            restart();
        } else if (mixing) {
            transitions.forward(step + 1, joint, predicted);
            predictedScale = inverseScale;
        } else {
            predictWithRescue();
        }
        step++;
        updated = false;
    }

    /** Weighs the prediction by this step's observation and normalises it (13.59). */
    public void update() {
        update(spare, 0);
    }

    /** Also writes the prediction to a row of a table. */
    void update(double[] predictions, int at) {
        if (updated) {
            throw new IllegalStateException("predict and update must alternate");
        }
        if (step == blockEnd) {
            nextBlock();
        }
        double[] joint = this.joint;
        double[] predicted = this.predicted;
        double[] relative = block.relative;
        double unit = predictedScale;
        int row = (step - blockStart) * states;
        double sum = 0;
        for (int k = 0; k < joint.length; k++) {
            double prior = predicted[k] * unit;
            predictions[at + k] = prior;
            double both = prior * relative[row + k];
            joint[k] = both;
            sum += both;
        }
        logEmissionUnit = block.logLargest[step - blockStart];
        logPredictionUnit = 0;
        if (sum < SURPRISING) {
            sum = weighInLogarithms(row);
        }
        inverseScale = 1 / sum;
        scale = sum;
        logRest += logEmissionUnit + logPredictionUnit;
        product *= sum;
        if (product < SURPRISING || product > 1 / SURPRISING) {
            logRest += Portable.log(product);
            product = 1;
        }
        updated = true;
    }

    /** ln p(z_n = state | x_1..x_{n−1}), after {@link #predict}. */
    public double logPredicted(int state) {
        double prediction = predicted[state] * predictedScale;
        return prediction < TINY ? logTinyPredicted[state] : Portable.log(prediction);
    }

    /** ln α̂(z_n = state) = ln p(z_n = state | x_1..x_n), after {@link #update}. */
    public double logFiltered(int state) {
        return logFiltered(state, Portable.log(scale));
    }

    /** ln p(x_n | z_n = state), after {@link #update}. */
    public double logEmission(int state) {
        return blockLogs()[(step - blockStart) * states + state];
    }

    /** ln c_n = ln p(x_n | x_1..x_{n−1}), after {@link #update}. */
    public double logScale() {
        return logEmissionUnit + logPredictionUnit + Portable.log(scale);
    }

    /** The log likelihood of all the observations used so far. */
    public double logLikelihood() {
        return logRest + Portable.log(product);
    }

    private void nextBlock() {
        blockStart = step;
        blockEnd = Math.min(step + Evidence.BLOCK, factors.steps());
        block.hasLogs = false;
        factors.evidence().fill(blockStart, blockEnd, block);
    }

    private double[] blockLogs() {
        if (!block.hasLogs) {
            factors.evidence().logLikelihoods(blockStart, blockEnd, block.logs);
            block.hasLogs = true;
        }
        return block.logs;
    }

    private void restart() {
        if (sequence == factors.timeline().sequences()) {
            throw new IllegalStateException("the data have no further step");
        }
        sequenceEnd = factors.timeline().start(++sequence);
        double[] logInitial = factors.logInitial();
        predictedScale = 1;
        for (int k = 0; k < states; k++) {
            predicted[k] = initial[k];
            logTinyPredicted[k] = logInitial[k];
        }
    }

    private void predictWithRescue() {
        double[] next = spare;
        transitions.forward(step + 1, joint, next);
        for (int k = 0; k < next.length; k++) {
            double prediction = next[k] * inverseScale;
            next[k] = prediction < TINY ? rescue(k) : prediction;
        }
        spare = predicted;
        predicted = next;
        predictedScale = 1;
    }

    private double rescue(int state) {
        if (!rescued) {
            rescued = true;
            double logOfScale = Portable.log(scale);
            for (int j = 0; j < states; j++) {
                logPrevious[j] = logFiltered(j, logOfScale);
            }
        }
        logTinyPredicted[state] = predecessors.share(step + 1, state, logPrevious, 0);
        return Likelihoods.exp(logTinyPredicted[state]);
    }

    private double logFiltered(int state, double logOfScale) {
        double alpha = joint[state] * inverseScale;
        return alpha < TINY ? logJoint(state) - logOfScale : Portable.log(alpha);
    }

    /** Like is subtracted from like, so that an outlier's huge logarithm does not swamp the prediction's. */
    private double logJoint(int state) {
        return (logPredicted(state) - logPredictionUnit) + (logEmission(state) - logEmissionUnit);
    }

    /** The likeliest emission belongs to an all but unreachable state, so measure from the likeliest product instead. */
    private double weighInLogarithms(int row) {
        for (int k = 0; k < states; k++) {
            joint[k] = logPredicted(k);
        }
        int best = Viterbi.bestSum(joint, blockLogs(), row);
        if (best < 0) {
            throw factors.timeline().impossible(step);
        }
        logPredictionUnit = joint[best];
        logEmissionUnit = logEmission(best);
        double sum = 0;
        for (int k = 0; k < states; k++) {
            joint[k] = Portable.exp(logJoint(k));
            sum += joint[k];
        }
        return sum;
    }
}
