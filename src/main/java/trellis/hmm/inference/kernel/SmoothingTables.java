package trellis.hmm.inference.kernel;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Timeline;
import trellis.math.RowSink;
import trellis.math.memory.BlockTable;

/**
 * The memory of one forward-backward pass. Each table has a row a step and a column a state. The backward pass gives up
 * each block of working memory as it leaves it.
 */
public final class SmoothingTables {
    /** p(z_n | x_1..x_{n−1}). */
    public final BlockTable predicted;

    /** α̂(z_n). */
    public final BlockTable filtered;

    /** γ(z_n). */
    public final BlockTable smoothed;

    /** ln α̂, at each step before a rescue. */
    final BlockTable logFiltered;

    /** The results, which have no rows if they are sent elsewhere. */
    final DMatrixRMaj keptFiltered;

    private final DMatrixRMaj keptSmoothed;
    private final @Nullable RowSink filteredTo;
    private final @Nullable RowSink smoothedTo;

    public SmoothingTables(Timeline timeline, int states) {
        this(timeline, states, null, null);
    }

    /** A result that has a sink is sent there a block at a time, and not kept. */
    public SmoothingTables(Timeline timeline, int states, @Nullable RowSink filteredTo, @Nullable RowSink smoothedTo) {
        this.filteredTo = filteredTo;
        this.smoothedTo = smoothedTo;
        predicted = working(timeline, states);
        logFiltered = working(timeline, states);
        keptFiltered = new DMatrixRMaj(filteredTo == null ? timeline.steps() : 0, states);
        keptSmoothed = new DMatrixRMaj(smoothedTo == null ? timeline.steps() : 0, states);
        filtered = filteredTo == null ? new BlockTable(keptFiltered) : working(timeline, states);
        smoothed = smoothedTo == null ? new BlockTable(keptSmoothed) : working(timeline, states);
    }

    /** A table in which each block of a {@link SlicedPass} lies within one array. */
    static BlockTable working(Timeline timeline, int states) {
        timeline.checkTable(states);
        return new BlockTable(timeline.steps(), states, Evidence.BLOCK);
    }

    /** Copies a row of α̂ out of its block. */
    public static void copy(double[] block, int row, double[] into) {
        for (int k = 0; k < into.length; k++) {
            into[k] = block[row + k];
        }
    }

    /** Notes that the backward pass has finished with this step and all later ones. */
    public void finishFrom(int step) {
        if (predicted.offset(step) == 0) {
            predicted.release(step);
            logFiltered.release(step);
            send(filtered, step, filteredTo);
            send(smoothed, step, smoothedTo);
        }
    }

    public Posterior posterior(double logLikelihood) {
        return new Posterior(logLikelihood, keptFiltered, keptSmoothed);
    }

    private static void send(BlockTable table, int step, @Nullable RowSink sink) {
        if (sink != null) {
            table.send(step, sink);
            table.release(step);
        }
    }
}
