package trellis.fitting;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trellis.math.Fit;
import trellis.math.InvalidInput;

/**
 * Seeded restarts of one model. Each start runs until it slows; then the highest that has not degenerated runs to convergence, and if it degenerates on the way, the next does.
 */
final class MultiStart {
    private static final int TRIAL_ROUNDS = 50;

    /** A start has slowed when a round gains less than this for each step. */
    private static final double SLOW = 1e-6;

    final List<double[]> traces = new ArrayList<>();

    /** The run that converged; null until then, and if none did. */
    @Nullable
    FitRun winner;

    /** Why the latest start failed. */
    String failure = "";

    int failures;

    private final IntFunction<FitRun> starts;
    private final int steps;
    private final Predicate<FitRun> enough;
    private final boolean[] failed;

    /** Null between starts. */
    private @Nullable FitRun current;

    /** Each run holds tables as long as the data, so only the highest is kept. Any other can be begun again. */
    private @Nullable FitRun leader;

    private int start;
    private boolean isFinal;

    /** {@code enough} may end the last run before it converges. */
    MultiStart(IntFunction<FitRun> starts, int restarts, int steps, Predicate<FitRun> enough) {
        this.starts = starts;
        this.steps = steps;
        this.enough = enough;
        failed = new boolean[restarts];
    }

    /** Runs a round, and says whether there is another. */
    boolean advance() {
        try {
            if (current == null) {
                isFinal = traces.size() == failed.length;
                start = isFinal ? highest() : traces.size();
                if (!isFinal) {
                    traces.add(new double[0]);
                }
                current = isFinal && leader != null ? leader : starts.apply(start);
                leader = isFinal ? null : leader;
            }
            round(current);
        } catch (InvalidInput refusal) {
            fail(cause(refusal));
        }
        return winner == null && failures < failed.length;
    }

    /** As a sentence. */
    static String cause(InvalidInput refusal) {
        return refusal.field().isEmpty() ? refusal.problem() : "The data " + refusal.problem() + ".";
    }

    /** A guess from 0 to 1. */
    double progress() {
        double rounds = traces.isEmpty() ? 0 : traces.get(start).length;
        double done = isFinal ? failed.length + 2 * rounds / (rounds + 100) : start + rounds / TRIAL_ROUNDS;
        return done / (failed.length + 2);
    }

    /** What the last round of a trace gained. */
    static double gain(double[] trace) {
        return trace.length < 2 ? Double.POSITIVE_INFINITY : trace[trace.length - 1] - trace[trace.length - 2];
    }

    private void round(FitRun run) {
        boolean more = run.advance();
        Fit<?> course = run.course();
        double[] trace = course.logLikelihoods();
        traces.set(start, trace);
        if (course.status() == Fit.Status.DEGENERATE) {
            fail(course.warnings().get(course.warnings().size() - 1));
        } else if (isFinal) {
            winner = !more || (run.isLastStage() && enough.test(run)) ? run : null;
        } else if (!more || trace.length >= TRIAL_ROUNDS || (trace.length > 5 && gain(trace) < SLOW * steps)) {
            leader = highest() == start ? run : leader;
            current = null;
        }
    }

    private void fail(String cause) {
        failure = cause;
        failures++;
        failed[start] = true;
        current = null;
    }

    /** Starts that reach one maximum differ by rounding, which must not decide between them. */
    private int highest() {
        int best = -1;
        for (int i = 0; i < traces.size(); i++) {
            best = !failed[i] && (best < 0 || height(i) > height(best) + SLOW * steps) ? i : best;
        }
        return best;
    }

    private double height(int index) {
        double[] trace = traces.get(index);
        return trace.length == 0 ? Double.NEGATIVE_INFINITY : trace[trace.length - 1];
    }
}
