package trellis.datapage.fit;

import java.util.ArrayList;
import java.util.List;
import trellis.fitting.Candidate;
import trellis.fitting.ModelKind;
import trellis.fitting.Outlier;
import trellis.fitting.Plan;
import trellis.fitting.Search;

/**
 * What a search has found, fixed at one moment.
 *
 * @param best it has a model
 * @param shortlist the best of each family, or each size of the one family
 * @param tied those that the evidence cannot tell from the one with the best score
 * @param outliers the values that every candidate took as missing
 * @param complete false if the search is still running, or was stopped
 * @param chosen the index of the candidate that the user asked to see, or {@link #BEST}
 */
public record ModelComparison(
        Plan plan,
        List<Candidate> candidates,
        Candidate best,
        List<Candidate> shortlist,
        List<Candidate> tied,
        List<Outlier> outliers,
        boolean complete,
        int chosen) {
    static final int BEST = -1;

    /** Refuses, with the cause, if no candidate has a model. */
    static ModelComparison of(Search search, boolean complete, int chosen) {
        Candidate best = search.best();
        List<Candidate> candidates = new ArrayList<>(search.candidates());
        List<Candidate> tied = new ArrayList<>(candidates);
        tied.removeIf(candidate -> !search.ties(candidate));
        List<Candidate> shortlist = new ArrayList<>(search.shortlist());
        return new ModelComparison(
                search.plan(), candidates, best, shortlist, tied, search.outliers(), complete, chosen);
    }

    public Candidate shown() {
        return chosen == BEST ? best : candidates.get(chosen);
    }

    /** Whether whole families are compared, by their forecasts, and not the sizes of one by BIC. */
    public boolean isAcrossFamilies() {
        return plan.kind() == ModelKind.AUTO;
    }

    /** The plan that gives what is on show when it is fitted again. */
    public Plan reproducingPlan() {
        return complete && shown().equals(best) ? plan : shown().plan();
    }

    ModelComparison choosing(int index) {
        return new ModelComparison(plan, candidates, best, shortlist, tied, outliers, complete, index);
    }
}
