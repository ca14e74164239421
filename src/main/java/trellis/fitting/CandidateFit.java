package trellis.fitting;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.fitting.discrete.HiddenModel;
import trellis.fitting.linear.Slope;
import trellis.fitting.linear.Structure;
import trellis.fitting.selection.Backtest;
import trellis.fitting.statistics.Cycle;
import trellis.fitting.statistics.CycleDetection;
import trellis.math.Fit;
import trellis.math.InvalidInput;
import trellis.math.Portable;

/** Fits one model to the data and then to their beginning, to be tested on the rest. It advances a round at a time. */
final class CandidateFit {
    /** A fit has converged when a round gains less than this for each step, whatever the data's units. */
    private static final double TOLERANCE = 1e-11;

    /** The same for a draft, which need only be good enough to compare. */
    private static final double DRAFT_TOLERANCE = 2e-5;

    private static final int DRAFT_RESTARTS = 4;

    /** A draft is fitted to about this many steps. */
    private static final int DRAFT_STEPS = 3000;

    private static final int DRAFT_STRETCHES = 20;

    /** Rounds times steps, beyond which a fit that no longer matters is stopped. */
    private static final double COSTLY_STEPS = 300_000;

    private static final double SLOW_TEST = 1e-7;

    /** A fit is hopeless if it would stay behind after this many more rounds that gain as the last did. */
    private static final int HOPEFUL_ROUNDS = 100;

    /** Enough steps for the longest autoregression, and at the most enough for the largest state. */
    private static final int FEWEST_GIVEN = 26;

    private static final int MOST_GIVEN = 100;

    final Plan plan;

    /** The starts of the fit in hand. */
    MultiStart starts;

    /** The fit to all the data, once it is made; and then with its test. */
    @Nullable
    Candidate candidate;

    private final Observed data;
    private final @Nullable Backtest test;
    private final boolean isDraft;
    private final double bicToBeat;

    /** A costly draft of a linear model is fitted only for its test: its state will follow the rest of the data. */
    private final boolean fitsOnce;

    /**
     * @param test null if the model is not to be tested
     * @param bicToBeat a costly fit that cannot reach this is stopped
     */
    CandidateFit(Observed data, Plan plan, @Nullable Backtest test, boolean isDraft, double bicToBeat) {
        this.data = data;
        this.plan = plan;
        this.test = test;
        this.isDraft = isDraft;
        this.bicToBeat = bicToBeat;
        fitsOnce = isDraft
                && test != null
                && plan.kind().isLinear()
                && (Structure.isLarge(plan) || data.steps() > DRAFT_STEPS);
        starts = starts(fitsOnce && test != null ? test.training() : data);
    }

    private boolean isTesting() {
        return fitsOnce || candidate != null;
    }

    double progress() {
        return test == null || fitsOnce ? starts.progress() : ((isTesting() ? 1 : 0) + starts.progress()) / 2;
    }

    /** Runs a round, and gives the candidate if that was the last. */
    @Nullable
    Candidate advance() {
        if (starts.advance()) {
            return null;
        }
        FitRun winner = starts.winner;
        if (candidate != null) {
            return winner == null || test == null ? candidate : tested(candidate, model(winner), test);
        }
        Candidate fitted = winner == null ? Candidate.failed(plan, starts.failure) : fitted(winner);
        if (test == null || fitted.model() == null) {
            return fitted;
        } else if (fitsOnce) {
            return tested(fitted, fitted.model(), test);
        }
        candidate = fitted;
        starts = starts(test.training());
        return null;
    }

    private MultiStart starts(Observed all) {
        Observed part = isDraft ? sample(all) : all;
        int restarts = Fits.restarts(
                isDraft ? plan.with(Setting.RESTARTS, Math.min(DRAFT_RESTARTS, plan.whole(Setting.RESTARTS))) : plan);
        double tolerance = (isDraft ? DRAFT_TOLERANCE : TOLERANCE) * part.steps();
        return new MultiStart(
                restart -> Fits.start(Fits.prepare(part, plan), plan, restart, tolerance),
                restarts,
                part.steps(),
                this::isEnough);
    }

    /** States may be visited anywhere in a long series, but a linear model needs whole cycles together. */
    private Observed sample(Observed all) {
        if (plan.kind().isLinear()) {
            double longest = plan.kind() == ModelKind.SEASON
                    ? Math.max(plan.get(Setting.PERIOD), plan.get(Setting.SECOND_PERIOD))
                    : 0;
            return all.stretches(1, (int) Math.max(DRAFT_STEPS, Math.min(2 * longest, 4 * DRAFT_STEPS)));
        }
        return plan.kind() == ModelKind.CHAIN
                ? all
                : all.stretches(DRAFT_STRETCHES, (all.isSymbolic() ? 10 : 1) * DRAFT_STEPS / DRAFT_STRETCHES);
    }

    /** EM is slow with spare states. On long data, a test fit stops when it slows, and so does a hopeless fit. */
    private boolean isEnough(FitRun run) {
        double[] trace = run.course().logLikelihoods();
        if (isDraft || (double) trace.length * data.steps() < COSTLY_STEPS) {
            return false;
        } else if (isTesting()) {
            return MultiStart.gain(trace) < SLOW_TEST * data.steps();
        }
        return bic(run.model(), trace[trace.length - 1] + HOPEFUL_ROUNDS * MultiStart.gain(trace)) > bicToBeat;
    }

    private double bic(Model model, double logLikelihood) {
        int scored = data.seenBy(model);
        if (!isDraft) {
            return -2 * logLikelihood + model.parameters() * Portable.log(scored);
        }
        // Families differ in what they make of the first steps, so those are taken as given.
        Observed given = data.head(Math.min(
                (data.steps() + 1) / 2, Math.max(FEWEST_GIVEN, Math.min(MOST_GIVEN, data.steps() / 6))));
        int rest = Math.max(1, data.seen() - given.seen());
        double each = (logLikelihood - model.draftLogLikelihood(given)) / Math.max(1, scored - given.seenBy(model));
        return -2 * rest * each + (model.parameters() + hiddenParameters()) * Portable.log(rest);
    }

    /**
     * What a structure takes from the data beyond its parameters. Its starting state counts by half, since the steps
     * that are given teach part of it. A period that was searched for counts as three, as BIC has it for a frequency.
     * Half of a damping is given back, since it only makes a forecast more cautious.
     */
    private double hiddenParameters() {
        if (!plan.kind().isLinear()) {
            return 0;
        }
        Structure structure = Structure.of(plan);
        double count = (structure.unknownAtStart() - (structure.slope() == Slope.DAMPED ? 1 : 0)) / 2.0;
        for (Cycle cycle : structure.cycles()) {
            count += CycleDetection.isOfCalendar(cycle.period(), plan.season()) ? 0 : 3;
        }
        return count;
    }

    /** A draft's sample of long data may hold none of their few switches, which must not make those impossible. */
    private Model model(FitRun winner) {
        Model model = winner.model();
        return isDraft && data.steps() > DRAFT_STEPS && model instanceof HiddenModel hidden
                ? hidden.allowingRareMoves(data.steps())
                : model;
    }

    private Candidate fitted(FitRun winner) {
        Model model = model(winner);
        Fit<?> course = winner.course();
        List<String> warnings = new ArrayList<>(course.warnings());
        if (starts.failures > 0) {
            warnings.add(starts.failures + " of " + starts.traces.size()
                    + " starts gave no sound model and were set aside.");
        }
        try {
            Observed accepted = model.accept(data);
            double logLikelihood = isDraft ? model.draftLogLikelihood(accepted) : model.logLikelihood(accepted);
            if (Double.isFinite(logLikelihood)) {
                return new Candidate(
                        plan,
                        model,
                        logLikelihood,
                        bic(model, logLikelihood),
                        Double.NaN,
                        Double.NaN,
                        course.status(),
                        course.logLikelihoods(),
                        warnings);
            }
        } catch (InvalidInput refusal) {
            return Candidate.failed(plan, MultiStart.cause(refusal));
        }
        return Candidate.failed(plan, "The model calls some of the data impossible.");
    }

    private Candidate tested(Candidate fitted, Model trained, Backtest backtest) {
        return isDraft
                ? fitted.tested(Double.NaN, backtest.error(trained))
                : fitted.tested(backtest.logScore(trained), Double.NaN);
    }
}
