package trellis.fitting;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.fitting.discrete.AutoregressiveModel;
import trellis.math.Fit;
import trellis.math.InvalidInput;
import trellis.math.Portable;

/** Fits each size that a plan names, and scores it by BIC and on held-out steps. It advances a round at a time. */
public final class Search {
    /** The most numbers in a working table: steps times states, or the like. */
    public static final int MOST_NUMBERS = 24_000_000;

    private static final double TRAINING_SHARE = 0.8;
    private static final int FEWEST_TO_SPLIT = 20;

    /** Rounds times steps, beyond which a climb must earn its keep. */
    private static final double COSTLY_STEPS = 300_000;

    private static final double SLOW_TEST = 1e-7;
    private static final int ROUNDS_OF_HOPE = 100;

    private final Observed data;
    private final Plan plan;
    private final List<Integer> sizes;
    private final List<Candidate> candidates = new ArrayList<>();
    private @Nullable Observed head;

    /** The present size's fit to all the data, while it is being tested. */
    private @Nullable Candidate untested;

    private MultiStart contest;
    private double progress;

    /** Refuses at once data that do not suit the plan. */
    public Search(Observed data, Plan plan) {
        this.data = Fits.prepare(data, plan);
        this.plan = plan;
        sizes = plan.sizes();
        if (data.seen() >= FEWEST_TO_SPLIT) {
            try {
                head = Fits.prepare(this.data.head((int) (TRAINING_SHARE * data.steps())), plan);
            } catch (InvalidInput unsuitable) {
                head = null;
            }
        }
        contest = contest(this.data);
    }

    /** The data as the models see them. */
    public Observed data() {
        return data;
    }

    public Plan plan() {
        return plan;
    }

    /** Runs a round, and says whether there is another. To cancel, stop calling it. */
    public boolean advance() {
        if (candidates.size() < sizes.size() && !contest.advance()) {
            Candidate candidate = untested == null ? fitted() : untested.tested(heldOut());
            if (untested == null && candidate.model() != null && head != null) {
                untested = candidate;
                contest = contest(head);
            } else {
                untested = null;
                candidates.add(candidate);
                contest = contest(data);
            }
        }
        double within = ((untested == null ? 0 : 1) + contest.progress()) / 2;
        progress = Math.max(progress, Math.min(1, (candidates.size() + within) / sizes.size()));
        return candidates.size() < sizes.size();
    }

    /** Runs the remaining rounds, and gives the {@link #best}. */
    public Candidate run() {
        boolean more = true;
        while (more) {
            more = advance();
        }
        return best();
    }

    /** From 0 to 1; it never falls. */
    public double progress() {
        return progress;
    }

    /** The size in hand. */
    public int size() {
        return sizes.get(Math.min(candidates.size(), sizes.size() - 1));
    }

    /** Whether the fit in hand is to the first four fifths of the data. */
    public boolean isTesting() {
        return untested != null;
    }

    /** The log likelihood by round, for each start so far of the fit in hand. */
    public List<double[]> traces() {
        return contest.traces;
    }

    /** The sizes that are finished. */
    public List<Candidate> candidates() {
        return candidates;
    }

    /**
     * The sound candidate of lowest BIC.
     *
     * @throws InvalidInput with the cause, if there is none
     */
    public Candidate best() {
        Candidate best = lowest();
        if (best.model() == null) {
            throw DataChecks.because(best.warnings().get(0));
        }
        return best;
    }

    private MultiStart contest(Observed part) {
        int size = size();
        // A test that no other size competes in is worth fewer starts.
        int share = isTesting() && sizes.size() == 1 ? 3 : 1;
        int restarts = (Fits.restarts(plan, size) + share - 1) / share;
        return new MultiStart(restart -> Fits.start(part, plan, size, restart), restarts, part.steps(), this::isEnough);
    }

    /**
     * EM crawls when it has states to spare. Once that has become costly, a test fit stops when it slows, and a size
     * stops if it cannot catch an earlier one's BIC. The size that wins always goes on.
     */
    private boolean isEnough(FitRun climb) {
        double[] trace = climb.course().logLikelihoods();
        if ((double) trace.length * data.steps() < COSTLY_STEPS) {
            return false;
        } else if (isTesting()) {
            return MultiStart.gain(trace) < SLOW_TEST * data.steps();
        }
        double hope = trace[trace.length - 1] + ROUNDS_OF_HOPE * MultiStart.gain(trace);
        return !candidates.isEmpty() && bic(climb.model(), hope) > lowest().bic();
    }

    private double bic(Model model, double logLikelihood) {
        return -2 * logLikelihood + model.parameters() * Portable.log(scored(data));
    }

    private Candidate lowest() {
        Candidate best = candidates.get(0);
        for (Candidate candidate : candidates) {
            if (candidate.model() != null && (best.model() == null || candidate.bic() < best.bic())) {
                best = candidate;
            }
        }
        return best;
    }

    private Candidate fitted() {
        FitRun winner = contest.winner;
        if (winner == null) {
            return Candidate.failed(size(), contest.failure);
        }
        Model model = winner.model();
        Fit<?> course = winner.course();
        List<String> warnings = course.warnings();
        if (contest.failures > 0) {
            warnings.add(contest.failures + " of " + contest.traces.size()
                    + " starts gave no sound model and were set aside.");
        }
        double logLikelihood = model.logLikelihood(data);
        double bic = bic(model, logLikelihood);
        return new Candidate(
                size(), model, logLikelihood, bic, Double.NaN, course.status(), course.logLikelihoods(), warnings);
    }

    private double heldOut() {
        FitRun winner = contest.winner;
        if (winner == null || head == null || scored(head) == scored(data)) {
            return Double.NaN;
        }
        try {
            return winner.model().heldOut(data, head) / (scored(data) - scored(head));
        } catch (InvalidInput impossible) {
            return Double.NEGATIVE_INFINITY;
        }
    }

    private int scored(Observed part) {
        return plan.kind().settings().contains(Setting.LAGS)
                ? AutoregressiveModel.scored(part, plan.whole(Setting.LAGS))
                : part.seen();
    }
}
