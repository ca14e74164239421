package trellis.fitting.selection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.fitting.Candidate;
import trellis.fitting.ModelKind;
import trellis.fitting.Observed;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Support;

/** Chooses the size of a named family by BIC. */
public final class SizeSelection implements ModelSelection {
    private static final int FEWEST_TO_SPLIT = 20;
    private static final double TRAINING_SHARE = 0.8;

    /** A difference in BIC that is hardly worth a mention. */
    private static final double TIE = 2;

    private final List<Plan> plans = new ArrayList<>();
    private final @Nullable Backtest backtest;

    public SizeSelection(Observed data, Plan plan) {
        Plan named = plan.with(plan.kind());
        addSizes(named);
        if (named.kind().emits() && !named.namesEmission() && named.emission().support() == Support.COUNTS) {
            // Whole numbers need not be counts.
            addSizes(named.with(Gaussian.KIND));
        }
        backtest = data.seen() < FEWEST_TO_SPLIT ? null : new Backtest(data, (int) (TRAINING_SHARE * data.steps()));
    }

    private void addSizes(Plan plan) {
        Setting size = plan.kind().size();
        if (size == null || plan.size() != Setting.AUTOMATIC) {
            plans.add(plan);
            return;
        }
        for (int value = smallest(plan.kind()); value <= largest(plan.kind()); value++) {
            plans.add(plan.with(size, value));
        }
    }

    private static int smallest(ModelKind kind) {
        return kind == ModelKind.CHAIN ? 0 : kind == ModelKind.SEMI_MARKOV ? 2 : 1;
    }

    static int largest(ModelKind kind) {
        return switch (kind) {
            case SWITCHING_MEAN -> 2;
            case AUTOREGRESSIVE, FREE -> 3;
            case SEMI_MARKOV -> 4;
            default -> 5;
        };
    }

    @Override
    public @Nullable Plan next(List<Candidate> fitted) {
        return fitted.size() < plans.size() ? plans.get(fitted.size()) : null;
    }

    @Override
    public int expected() {
        return plans.size();
    }

    @Override
    public @Nullable Backtest backtest() {
        return backtest;
    }

    @Override
    public @Nullable Candidate best(List<Candidate> fitted) {
        Candidate best = null;
        for (Candidate candidate : fitted) {
            best = candidate.model() != null && (best == null || candidate.bic() < best.bic()) ? candidate : best;
        }
        return best;
    }

    @Override
    public List<Candidate> shortlist(List<Candidate> fitted) {
        return fitted;
    }

    @Override
    public boolean ties(Candidate candidate, List<Candidate> fitted) {
        Candidate best = best(fitted);
        return best != null && candidate.bic() < best.bic() + TIE;
    }
}
