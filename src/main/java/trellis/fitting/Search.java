package trellis.fitting;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trellis.fitting.selection.FamilySelection;
import trellis.fitting.selection.ModelSelection;
import trellis.fitting.selection.SizeSelection;

/**
 * Fits the models that a plan leaves open, and chooses among them: the sizes of a named family, or every family. It
 * advances a round at a time, so that callers can show progress and the best so far, and can cancel.
 */
public final class Search {
    /** The most numbers in a working table: steps times states, or the like. */
    public static final int MOST_NUMBERS = 24_000_000;

    private final Observed data;
    private final Plan plan;
    private final List<Outlier> outliers;
    private final ModelSelection selection;
    private final List<Candidate> candidates = new ArrayList<>();

    /** Where families are compared, each is fitted as a draft, and at the end the winner is fitted again in full. */
    private final boolean drafts;

    private @Nullable Candidate winningDraft;
    private CandidateFit fit;
    private boolean finished;
    private double progress;

    /** Refuses at once data that do not suit the plan. */
    public Search(Observed given, Plan plan) {
        this.plan = plan;
        drafts = plan.kind() == ModelKind.AUTO;
        Observed prepared = Fits.prepare(given, plan);
        outliers = Outlier.find(prepared);
        data = prepared.without(outliers);
        selection = drafts ? new FamilySelection(data, plan) : new SizeSelection(data, plan);
        fit = fit(Objects.requireNonNull(selection.next(candidates)));
    }

    /** The data as the models see them, without the {@link #outliers}. */
    public Observed data() {
        return data;
    }

    public List<Outlier> outliers() {
        return outliers;
    }

    public Plan plan() {
        return plan;
    }

    /** Runs a round, and says whether there is another. To cancel, stop calling it. */
    public boolean advance() {
        Candidate done = finished ? null : fit.advance();
        if (done != null && winningDraft != null) {
            if (done.model() != null) {
                candidates.set(candidates.indexOf(winningDraft), done.scoredAs(winningDraft));
            }
            finished = true;
        } else if (done != null) {
            candidates.add(done);
            beginNext();
        }
        double share = (candidates.size() + fit.progress()) / (selection.expected() + (drafts ? 1 : 0));
        progress = finished ? 1 : Math.max(progress, Math.min(1, share));
        return !finished;
    }

    private void beginNext() {
        Plan next = selection.next(candidates);
        if (next != null) {
            fit = fit(next);
        } else if (drafts && hasBest()) {
            winningDraft = best();
            fit = new CandidateFit(data, winningDraft.plan(), null, false, Double.POSITIVE_INFINITY);
        } else {
            finished = true;
        }
    }

    private CandidateFit fit(Plan next) {
        return new CandidateFit(
                data, next, selection.backtest(), drafts, hasBest() ? best().bic() : Double.POSITIVE_INFINITY);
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

    /** The model that is being fitted. */
    public Plan inHand() {
        return fit.plan;
    }

    /** The log likelihood by round, for each start so far of the fit in hand. */
    public List<double[]> traces() {
        return fit.starts.traces;
    }

    /** Every model that is finished, in the order of fitting. */
    public List<Candidate> candidates() {
        return candidates;
    }

    /** Those worth showing: every size of a named family, or else the best and then the best of each other family. */
    public List<Candidate> shortlist() {
        return selection.shortlist(candidates);
    }

    /** Whether the evidence cannot tell this candidate from the one with the best score. */
    public boolean ties(Candidate candidate) {
        return selection.ties(candidate, candidates);
    }

    /** Whether any candidate so far is sound. */
    public boolean hasBest() {
        return selection.best(candidates) != null;
    }

    /**
     * The best so far.
     *
     * @throws InvalidInput with the cause, if there is none
     */
    public Candidate best() {
        Candidate best = selection.best(candidates);
        if (best == null) {
            throw DataChecks.because(
                    candidates.isEmpty()
                            ? "No model has been fitted yet."
                            : candidates.get(0).warnings().get(0));
        }
        return best;
    }
}
