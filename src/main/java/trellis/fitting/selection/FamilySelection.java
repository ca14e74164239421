package trellis.fitting.selection;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.fitting.Candidate;
import trellis.fitting.LogScaleModel;
import trellis.fitting.Model;
import trellis.fitting.ModelKind;
import trellis.fitting.Observed;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.fitting.discrete.AutoregressiveModel;
import trellis.fitting.discrete.StateModel;
import trellis.fitting.statistics.CycleDetection;
import trellis.math.Decimals;

/** Chooses among families by the error of their forecasts of held-out steps. Among those that tie, BIC prefers the simpler, unless the extra parameters raise the likelihood by more than their penalty. */
public final class FamilySelection implements ModelSelection {
    static final double HELD_OUT_SHARE = 0.3;
    private static final int FEWEST_TO_SPLIT = 6;
    private static final int MOST_SHOWN = 8;

    /** Errors tie if they differ by under this share, divided by the root of the number of held-out steps. */
    private static final double TIE = 0.8;

    private static final double SYMBOLS_TIE = 0.2;

    /**
     * Kinds of trend tie within this share. They differ only far ahead, and the held-out steps hold about three such
     * stretches however many they are, so one lucky run of the level would decide between closer scores.
     */
    private static final double TRENDS_TIE = 0.5;

    /** Forecasts are made from a limited number of origins, so more steps than this settle nothing more. */
    private static final int MOST_TELLING_STEPS = 400;

    /** A difference in BIC that is usually called very strong evidence. */
    private static final double DECISIVE_BIC = 10;

    /** The lead in BIC, for each step, at which regimes are plain to the eye. */
    private static final double PLAIN_REGIMES = 0.25;

    private final CandidatePlans plans;
    private final int steps;
    private final @Nullable Backtest backtest;
    private final double margin;
    private int listed;

    public FamilySelection(Observed data, Plan plan) {
        plans = new CandidatePlans(data, plan);
        steps = data.seen();
        int training = data.steps();
        // The share is of the steps with values, so that a long gap at the end is not all that is held out.
        for (int left = (int) (HELD_OUT_SHARE * steps + 0.5); left > 0; training--) {
            left -= data.hasValue(training - 1) ? 1 : 0;
        }
        backtest = steps < FEWEST_TO_SPLIT ? null : new Backtest(data, training);
        margin = (data.isSymbolic() ? SYMBOLS_TIE : TIE)
                / Math.sqrt(Math.min(MOST_TELLING_STEPS, HELD_OUT_SHARE * steps));
    }

    @Override
    public @Nullable Plan next(List<Candidate> fitted) {
        listed = fitted.size() + 1;
        return plans.next(fitted, this);
    }

    @Override
    public int expected() {
        return listed + plans.remaining();
    }

    @Override
    public @Nullable Backtest backtest() {
        return backtest;
    }

    /** If none could be tested, they all tie. */
    @Override
    public @Nullable Candidate best(List<Candidate> fitted) {
        List<Candidate> compared = compared(fitted);
        Candidate best = preferred(compared, margin);
        Candidate regimes = null;
        for (Candidate candidate : compared) {
            if (hasRegimes(candidate) && (regimes == null || candidate.bic() < regimes.bic())) {
                regimes = candidate;
            }
        }
        return best != null && regimes != null && isOutdone(best, regimes) ? regimes : best;
    }

    /** The eligible candidates, with one kind of trend for each choice of cycles. */
    private List<Candidate> compared(List<Candidate> fitted) {
        List<Candidate> compared = new ArrayList<>();
        Map<String, List<Candidate>> trends = new LinkedHashMap<>();
        for (Candidate candidate : eligible(fitted)) {
            if (candidate.plan().kind().isLinear() || mayHaveUnitRoot(candidate)) {
                trends.computeIfAbsent(cycles(candidate.plan()), name -> new ArrayList<>())
                        .add(candidate);
            } else {
                compared.add(candidate);
            }
        }
        for (List<Candidate> kinds : trends.values()) {
            Candidate leader = preferred(kinds, Math.max(TRENDS_TIE, margin));
            if (leader != null) {
                compared.add(leader);
            }
        }
        return compared;
    }

    private static String cycles(Plan plan) {
        return plan.kind() == ModelKind.SEASON
                ? Decimals.plain(plan.get(Setting.PERIOD)) + " " + Decimals.plain(plan.get(Setting.SECOND_PERIOD))
                : "";
    }

    /** The choice among those whose errors are within this share of the least. */
    private @Nullable Candidate preferred(List<Candidate> candidates, double share) {
        double least = leastError(candidates);
        Candidate best = null;
        for (Candidate candidate : candidates) {
            if (isWithin(share, candidate, least) && (best == null || isPreferred(candidate, best))) {
                best = candidate;
            }
        }
        return best;
    }

    private static boolean hasRegimes(Candidate candidate) {
        return candidate.plan().kind() == ModelKind.HMM && candidate.size() > 1 && !isMemoryless(candidate);
    }

    /**
     * Regimes that happen to switch at even intervals are forecast well by a wave, which yet describes no step of them.
     * A calendar's cycle is believed all the same: solar power is seasonal, though it is exactly 0 each night.
     */
    private boolean isOutdone(Candidate best, Candidate regimes) {
        Plan plan = best.plan();
        boolean byCalendar =
                plan.kind() == ModelKind.SEASON && CycleDetection.isOfCalendar(plan.get(Setting.PERIOD), plan.season());
        return !byCalendar && regimes.bic() < best.bic() - Math.max(DECISIVE_BIC, PLAIN_REGIMES * steps);
    }

    private boolean isPreferred(Candidate candidate, Candidate other) {
        return isDoubtful(candidate) == isDoubtful(other) ? candidate.bic() < other.bic() : isDoubtful(other);
    }

    /**
     * States without memory only mimic the shape of the noise. An autoregression that may be a random walk forecasts a
     * return to a mean, or a flight from it, for which there is no evidence.
     */
    private boolean isDoubtful(Candidate candidate) {
        return isMemoryless(candidate) || mayHaveUnitRoot(candidate);
    }

    private boolean mayHaveUnitRoot(Candidate candidate) {
        Model model = candidate.model() instanceof LogScaleModel logs ? logs.inner() : candidate.model();
        return model instanceof AutoregressiveModel lagged && lagged.mayHaveUnitRoot(steps);
    }

    private static boolean isMemoryless(Candidate candidate) {
        return candidate.model() instanceof StateModel model && model.isMemoryless();
    }

    @Override
    public boolean ties(Candidate candidate, List<Candidate> fitted) {
        return candidate.model() != null && isWithin(margin, candidate, leastError(compared(fitted)));
    }

    private static boolean isWithin(double share, Candidate candidate, double least) {
        return least == Double.POSITIVE_INFINITY || candidate.error() <= least * (1 + share);
    }

    private static double leastError(List<Candidate> candidates) {
        double least = Double.POSITIVE_INFINITY;
        for (Candidate candidate : candidates) {
            least = candidate.error() < least ? candidate.error() : least;
        }
        return least;
    }

    /** The sound candidates that no other rules out. */
    private List<Candidate> eligible(List<Candidate> fitted) {
        List<Candidate> eligible = new ArrayList<>();
        for (Candidate candidate : fitted) {
            boolean beaten = candidate.model() == null;
            for (Candidate other : fitted) {
                beaten |= rulesOut(other, candidate);
            }
            if (!beaten) {
                eligible.add(candidate);
            }
        }
        return eligible;
    }

    /** Spare states or cycles, the wrong emission or the wrong scale may forecast well, but describe the data wrongly. BIC detects them. */
    private boolean rulesOut(Candidate other, Candidate candidate) {
        return candidate.plan().kind() == ModelKind.HMM
                ? isSmallerAndBetter(other, candidate)
                : hasBetterScale(other, candidate) || needsNoCycle(other, candidate);
    }

    /** Whether a level or trend does as well as a seasonal model, and has a lower BIC. */
    private boolean needsNoCycle(Candidate other, Candidate candidate) {
        return candidate.plan().kind() == ModelKind.SEASON
                && other.plan().kind().isLinear()
                && other.plan().kind() != ModelKind.SEASON
                && other.bic() < candidate.bic()
                && isWithin(margin, other, candidate.error());
    }

    /** Whether a model of a candidate's kind, and no larger, has a lower BIC. */
    static boolean isSmallerAndBetter(Candidate other, Candidate candidate) {
        return other.plan().kind() == candidate.plan().kind()
                && other.size() <= candidate.size()
                && other.bic() < candidate.bic();
    }

    /** Whether a seasonal model is the same as a candidate but for its scale, which suits the data decidedly better. */
    private static boolean hasBetterScale(Candidate other, Candidate candidate) {
        Plan plan = candidate.plan();
        boolean same = plan.kind() == ModelKind.SEASON
                && cycles(plan).equals(cycles(other.plan()))
                && plan.get(Setting.SLOPE) == other.plan().get(Setting.SLOPE)
                && plan.get(Setting.NOISE_LAGS) == other.plan().get(Setting.NOISE_LAGS);
        return same && !Double.isNaN(other.error()) && other.bic() < candidate.bic() - DECISIVE_BIC;
    }

    @Override
    public List<Candidate> shortlist(List<Candidate> fitted) {
        Map<String, List<Candidate>> families = new LinkedHashMap<>();
        for (Candidate candidate : fitted) {
            families.computeIfAbsent(family(candidate.plan()), name -> new ArrayList<>())
                    .add(candidate);
        }
        Candidate best = best(fitted);
        List<Candidate> shortlist = new ArrayList<>();
        for (List<Candidate> family : families.values()) {
            Candidate leader = best(family);
            if (leader != null && best != null && !family.contains(best)) {
                shortlist.add(leader);
            }
        }
        shortlist.sort((a, b) -> Double.compare(a.error(), b.error()));
        if (best != null) {
            shortlist.add(0, best);
        }
        return new ArrayList<>(shortlist.subList(0, Math.min(MOST_SHOWN, shortlist.size())));
    }

    /** Models that explain the data in the same way have the same name. */
    private static String family(Plan plan) {
        boolean severalStates = plan.kind() != ModelKind.CHAIN && plan.size() > 1;
        String emission = plan.kind().emits() && severalStates ? plan.emission().id() : "";
        return plan.kind().id() + severalStates + emission + (plan.kind() == ModelKind.SEASON && plan.isLogScale());
    }
}
