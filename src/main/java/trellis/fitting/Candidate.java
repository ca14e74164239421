package trellis.fitting;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.math.Fit;

/**
 * One fitted model, with its scores.
 *
 * @param plan names exactly this model
 * @param model null if no start gave a sound one; the warning then says why
 * @param bic −2 ln p(X) + parameters × ln(steps with values); lower is better. Where families are compared,
 * ln p(X) is of the steps after the first few, given those, so that it means the same for all
 * @param heldOut the mean ln p of each step in the last fifth, given the steps before it, under a separate fit to the
 *     first four fifths; −∞ if that fit calls a later step impossible. NaN if there are too few steps, and where
 *     families are compared, since {@code error} then takes its place
 * @param error where families are compared, the error of forecasts of held-out steps: the {@link trellis.fitting.selection.Backtest}'s score.
 *     Lower is better. NaN otherwise, and if the steps that are not held out could not be fitted
 * @param trace the log likelihood before each round
 */
public record Candidate(
        Plan plan,
        @Nullable Model model,
        double logLikelihood,
        double bic,
        double heldOut,
        double error,
        Fit.Status status,
        double[] trace,
        List<String> warnings) {
    static Candidate failed(Plan plan, String cause) {
        double none = Double.NaN;
        return new Candidate(
                plan, null, none, none, none, none, Fit.Status.DEGENERATE, new double[0], Arrays.asList(cause));
    }

    /** The states, order or dimension; 0 for a kind that has none. */
    public int size() {
        return plan.size();
    }

    /** With the scores by which its draft was chosen. */
    Candidate scoredAs(Candidate draft) {
        return new Candidate(
                plan, model, logLikelihood, draft.bic, draft.heldOut, draft.error, status, trace, warnings);
    }

    Candidate tested(double newHeldOut, double newError) {
        return new Candidate(plan, model, logLikelihood, bic, newHeldOut, newError, status, trace, warnings);
    }
}
