package trellis.fitting.selection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.fitting.Candidate;
import trellis.fitting.Plan;

/** Names the models to fit, in the light of those fitted so far, and chooses among them. */
public interface ModelSelection {
    /** A plan for exactly one model; null when there are no more. */
    @Nullable
    Plan next(List<Candidate> fitted);

    /** About how many models there will be in all. */
    int expected();

    /** How each is tested; null if the data are too few. */
    @Nullable
    Backtest backtest();

    /** Null if none is sound. */
    @Nullable
    Candidate best(List<Candidate> fitted);

    List<Candidate> shortlist(List<Candidate> fitted);

    /** Whether the evidence cannot tell a candidate from the one with the best score. */
    boolean ties(Candidate candidate, List<Candidate> fitted);
}
