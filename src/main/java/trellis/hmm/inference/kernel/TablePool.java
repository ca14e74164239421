package trellis.hmm.inference.kernel;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trellis.hmm.inference.Timeline;

/** Lets the rounds of EM reuse their tables, since fresh memory costs about as much as filling it. */
public final class TablePool {
    private final AtomicReference<@Nullable SmoothingTables> spare = new AtomicReference<>();
    private final Timeline timeline;

    public TablePool(Timeline timeline) {
        this.timeline = timeline;
    }

    /** Lends tables to one round, whose result must not refer to them. */
    public <T> T lend(int states, Function<SmoothingTables, T> round) {
        SmoothingTables tables = spare.getAndSet(null);
        if (tables == null || tables.keptFiltered.numCols != states) {
            tables = new SmoothingTables(timeline, states);
        }
        T result = round.apply(tables);
        spare.set(tables);
        return result;
    }
}
