package trellis.hmm.inference;

import trellis.hmm.inference.kernel.EmissionBlocks;
import trellis.hmm.inference.kernel.LogProduct;
import trellis.hmm.inference.kernel.Moves;
import trellis.hmm.inference.kernel.ScaledAlpha;
import trellis.hmm.inference.kernel.StatePrediction;
import trellis.hmm.inference.kernel.StepCursor;
import trellis.math.Portable;

/**
 * The scaled forward recursion of §13.2.4, as {@link #predict} then {@link #update} at each step:
 *
 * <pre>
 * c_n α̂(z_n) = p(x_n | z_n) Σ α̂(z_{n−1}) p(z_n | z_{n−1})     (13.59)
 * p(X) = Π c_n                                                (13.63)
 * </pre>
 */
public final class Filter {
    /** p(z_n | x_1..x_{n−1}). */
    final StatePrediction prediction;

    /** α̂(z_n) = p(z_n | x_1..x_n) (13.55). */
    final ScaledAlpha alpha;

    private final Moves moves;
    private final EmissionBlocks emissions;
    private final StepCursor cursor;
    private final LogProduct likelihood = new LogProduct();

    public Filter(Factors factors) {
        Transitions transitions = factors.transitions();
        moves = transitions.moves();
        emissions = new EmissionBlocks(factors);
        prediction = new StatePrediction(factors.logInitial(), transitions);
        alpha = new ScaledAlpha(prediction, emissions, factors.timeline());
        cursor = new StepCursor(factors.timeline());
    }

    /** Moves to the next step, and sums over the states of the step before. */
    public void predict() {
        predict(cursor.open(), cursor.beginsSequence());
    }

    /** The same, for a caller that keeps its own place in the data. */
    void predict(int n, boolean beginsSequence) {
        if (beginsSequence) {
            prediction.start(); // p(z_1) = π, as in (13.37)
        } else {
            moves.forward(n, alpha.weights(), prediction.sums()); // Σ α̂(z_{n−1}) p(z_n | z_{n−1})
            prediction.rescale(n, alpha); // ÷ c_{n−1}, which the weights still lack
        }
    }

    /** Takes in this step's observation. */
    public void update() {
        update(cursor.close());
    }

    void update(int n) {
        alpha.weighByEmissions(n); // × p(x_n | z_n) ÷ c_n (13.59)
        likelihood.multiply(alpha.scale(), alpha.logUnit()); // × c_n (13.63)
    }

    /** ln p(X), in memory that does not grow with the data. */
    public static double logLikelihood(Factors factors) {
        Filter filter = new Filter(factors);
        for (int n = factors.steps(); n > 0; n--) {
            filter.predict();
            filter.update();
        }
        return filter.logLikelihood();
    }

    /** The log likelihood of all the observations used so far. */
    public double logLikelihood() {
        return likelihood.log();
    }

    /** ln p(z_n = state | x_1..x_{n−1}), after {@link #predict}. */
    public double logPredicted(int state) {
        return prediction.log(state);
    }

    /** ln α̂(z_n = state), after {@link #update}. */
    public double logFiltered(int state) {
        return alpha.log(state);
    }

    /** ln p(x_n | z_n = state), after {@link #update}. */
    public double logEmission(int state) {
        return emissions.log(state);
    }

    /** ln c_n = ln p(x_n | x_1..x_{n−1}) (13.56), after {@link #update}. */
    public double logScale() {
        return alpha.logUnit() + Portable.log(alpha.scale());
    }
}
