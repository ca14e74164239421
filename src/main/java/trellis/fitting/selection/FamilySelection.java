package trellis.fitting.selection;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trellis.fitting.Candidate;
import trellis.fitting.ModelKind;
import trellis.fitting.Observed;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.fitting.linear.Structure;

/** Chooses among families by the error of their forecasts of held-out steps. Of those that tie, the simplest wins. */
public final class FamilySelection implements ModelSelection {
    private static final double HELD_OUT_SHARE = 0.3;
    private static final int FEWEST_TO_SPLIT = 6;
    private static final int MOST_SHOWN = 8;

    /** Errors tie if they differ by under this share, divided by the root of the number of held-out steps. */
    private static final double TIE = 0.3;

    /** Forecasts are made from a limited number of origins, so more steps than this settle nothing more. */
    private static final int MOST_TELLING_STEPS = 400;

    private final CandidatePlans plans;
    private final @Nullable Backtest backtest;
    private final double margin;
    private int listed;

    public FamilySelection(Observed data, Plan plan) {
        plans = new CandidatePlans(data, plan);
        int steps = data.seen();
        int training = data.steps();
        // The share is of the steps with values, so that a long gap at the end is not all that is held out.
        for (int left = (int) (HELD_OUT_SHARE * steps + 0.5); left > 0; training--) {
            left -= data.hasValue(training - 1) ? 1 : 0;
        }
        backtest = steps < FEWEST_TO_SPLIT ? null : new Backtest(data, training);
        margin = data.isSymbolic()
                ? 1 / (HELD_OUT_SHARE * steps)
                : TIE / Math.sqrt(Math.min(MOST_TELLING_STEPS, HELD_OUT_SHARE * steps));
    }

    @Override
    public @Nullable Plan next(List<Candidate> fitted) {
        listed = fitted.size() + 1;
        return plans.next(fitted);
    }

    @Override
    public int expected() {
        return listed + plans.remaining();
    }

    @Override
    public @Nullable Backtest backtest() {
        return backtest;
    }

    /** If none could be tested, it is the simplest that is sound. */
    @Override
    public @Nullable Candidate best(List<Candidate> fitted) {
        List<Candidate> rivals = eligible(fitted);
        double least = leastError(rivals);
        Candidate best = null;
        for (Candidate candidate : rivals) {
            if (isWithinMargin(candidate, least) && (best == null || isPreferred(candidate, best))) {
                best = candidate;
            }
        }
        return best;
    }

    private static boolean isPreferred(Candidate candidate, Candidate other) {
        double extra = complexity(candidate) - complexity(other);
        return extra < 0 || (extra == 0 && candidate.error() < other.error());
    }

    @Override
    public boolean ties(Candidate candidate, List<Candidate> fitted) {
        return candidate.model() != null && isWithinMargin(candidate, leastError(eligible(fitted)));
    }

    private boolean isWithinMargin(Candidate candidate, double least) {
        return least == Double.POSITIVE_INFINITY || candidate.error() <= least * (1 + margin);
    }

    private static double leastError(List<Candidate> candidates) {
        double least = Double.POSITIVE_INFINITY;
        for (Candidate candidate : candidates) {
            least = candidate.error() < least ? candidate.error() : least;
        }
        return least;
    }

    /**
     * The sound candidates, less any with states to spare or the wrong emission. Those forecast as well as the right
     * model does, but tell a false story, and BIC shows them up.
     */
    private static List<Candidate> eligible(List<Candidate> fitted) {
        List<Candidate> eligible = new ArrayList<>();
        for (Candidate candidate : fitted) {
            boolean beaten = candidate.model() == null;
            for (Candidate other : fitted) {
                beaten |= candidate.plan().kind() == ModelKind.HMM
                        && other.plan().kind() == ModelKind.HMM
                        && other.size() <= candidate.size()
                        && other.bic() < candidate.bic();
            }
            if (!beaten) {
                eligible.add(candidate);
            }
        }
        return eligible;
    }

    /** The numbers that a model takes from the data: its parameters, a structure's starting state, and a scale. */
    private static double complexity(Candidate candidate) {
        Plan plan = candidate.plan();
        double state = plan.kind().isLinear() ? Structure.of(plan).size() - plan.whole(Setting.NOISE_LAGS) - 0.5 : 0;
        return Objects.requireNonNull(candidate.model()).parameters() + state + (plan.isLogScale() ? 0.25 : 0);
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

    /** Models that tell the same story have the same name. */
    private static String family(Plan plan) {
        boolean severalStates = plan.kind() != ModelKind.CHAIN && plan.size() > 1;
        String emission = plan.kind().emits() && severalStates ? plan.emission().id() : "";
        return plan.kind().id() + severalStates + emission + (plan.kind() == ModelKind.SEASON && plan.isLogScale());
    }
}
