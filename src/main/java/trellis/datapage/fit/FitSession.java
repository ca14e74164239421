package trellis.datapage.fit;

import org.jspecify.annotations.Nullable;
import trellis.datapage.input.SeriesData;
import trellis.fitting.Candidate;
import trellis.fitting.Plan;
import trellis.fitting.Search;
import trellis.fitting.linear.Structure;
import trellis.math.InvalidInput;

/** The modelling of one choice of columns: the settings, any search in progress, and the results. */
public final class FitSession {
    private final SeriesData data;
    private final PlanForm form;
    private @Nullable Search search;

    /** What the search in progress has found. The earlier results stay as they are until it ends. */
    private @Nullable ModelComparison soFar;

    private @Nullable ModelComparison comparison;

    /** A model from a file, which is shown in place of the comparison's. */
    private @Nullable AppliedModel loaded;

    /** The last candidate to be applied, kept because that takes a pass over the data. */
    private @Nullable AppliedModel applied;

    public FitSession(SeriesData data) {
        this.data = data;
        form = new PlanForm(data);
    }

    public SeriesData data() {
        return data;
    }

    public PlanForm form() {
        return form;
    }

    /** The search in progress. */
    public @Nullable Search search() {
        return search;
    }

    /** The comparison on show: while a search runs, its own. */
    public @Nullable ModelComparison comparison() {
        return search == null ? comparison : soFar;
    }

    /** The model on show: while a search runs, its best so far. */
    public @Nullable AppliedModel results() {
        ModelComparison shown = comparison();
        return search == null && loaded != null ? loaded : shown == null ? null : apply(shown);
    }

    /** How many candidates the search in progress has to show. */
    public int found() {
        return soFar == null ? 0 : soFar.candidates().size();
    }

    public boolean hasResults() {
        return search != null || comparison != null || loaded != null;
    }

    /** Starts to fit the form's plan. */
    public void start() {
        search = new Search(data.observed(), form.checked());
        soFar = null;
    }

    /**
     * Does a little of the search, if there is one, and says whether there is more.
     *
     * @throws InvalidInput if it ends with no model
     */
    public boolean advance() {
        Search running = search;
        if (running == null) {
            return false;
        }
        int finished = running.candidates().size();
        try {
            if (!running.advance()) {
                soFar = comparisonOf(running, true);
                stop();
            } else if (running.candidates().size() > Math.max(finished, found()) && isWorthShowing(running)) {
                soFar = comparisonOf(running, false);
            }
        } catch (InvalidInput refusal) {
            search = null;
            soFar = null;
            throw refusal;
        }
        return search != null;
    }

    /** A large state takes longer to smooth than the rest of its comparison does, and so waits for the end. */
    private static boolean isWorthShowing(Search running) {
        return running.hasBest() && !Structure.isLarge(running.best().plan());
    }

    /** Ends the search, and takes what it has found as the results. */
    public void stop() {
        if (soFar != null) {
            apply(soFar);
            comparison = soFar;
            loaded = null;
        }
        search = null;
        soFar = null;
    }

    /** Ends the search. The earlier results stand; if there are none, what it has found is kept. */
    public void cancel() {
        if (comparison != null || loaded != null) {
            soFar = null;
        }
        stop();
    }

    /** Shows a candidate of the comparison on show. */
    public void choose(int index) {
        ModelComparison shown = comparison();
        if (shown == null || index >= shown.candidates().size()) {
            return;
        }
        ModelComparison next = shown.choosing(index);
        apply(next);
        if (search == null) {
            comparison = next;
            loaded = null;
        } else {
            soFar = next;
        }
    }

    /** Shows a saved model, whose columns must be these data's. */
    public void load(SavedModel file) {
        AppliedModel model = AppliedModel.loaded(data, file);
        cancel();
        loaded = model;
    }

    /** Everything that is not in the form or the data. {@code running} is the plan of the search in progress. */
    public record Progress(
            @Nullable ModelComparison comparison,
            @Nullable SavedModel loaded,
            @Nullable Plan running,
            @Nullable ModelComparison soFar) {}

    public Progress progress() {
        return new Progress(
                comparison, loaded == null ? null : loaded.file(), search == null ? null : search.plan(), soFar);
    }

    /** A search begins again, and what it had found is shown until it catches up. */
    public void resume(Progress progress) {
        SavedModel file = progress.loaded();
        Plan running = progress.running();
        comparison = progress.comparison();
        loaded = file == null ? null : AppliedModel.loaded(data, file);
        search = running == null ? null : new Search(data.observed(), running);
        soFar = progress.soFar();
    }

    private ModelComparison comparisonOf(Search running, boolean complete) {
        return ModelComparison.of(running, complete, soFar == null ? ModelComparison.BEST : soFar.chosen());
    }

    private AppliedModel apply(ModelComparison shown) {
        Candidate wanted = shown.shown();
        if (applied == null || !wanted.equals(applied.candidate())) {
            applied = AppliedModel.fitted(data, wanted, shown.outliers());
        }
        return applied;
    }
}
