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

    // The open block: its first step, and its rows in two of the tables.
    private int first;
    private double[] predictions = {};
    private int predictionsAt;
    private double[] alphas = {};
    private int alphasAt;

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

    /** Finds the rows of the block of a {@link SlicedPass} that starts at this step. */
    public void open(int step) {
        first = step;
        predictions = predicted.block(step);
        predictionsAt = predicted.offset(step);
        alphas = filtered.block(step);
        alphasAt = filtered.offset(step);
    }

    /** Keeps what the backward pass will need of a step of the filter, which is in the open block. */
    public void store(int step, StatePrediction prediction, ScaledAlpha alpha) {
        double[] predictions = this.predictions;
        double[] alphas = this.alphas;
        double[] values = prediction.values;
        double[] weights = alpha.weights;
        double unit = prediction.unit;
        double inverseScale = alpha.inverseScale;
        int past = (step - first) * values.length;
        for (int k = 0, at = predictionsAt + past, row = alphasAt + past; k < values.length; k++) {
            predictions[at + k] = values[k] * unit;
            alphas[row + k] = weights[k] * inverseScale;
        }
        if (prediction.rescued) {
            alpha.refine(filtered.block(step - 1), filtered.offset(step - 1));
        }
    }

    /** Copies a row of α̂ out of its block, and returns the copy. */
    public static double[] copy(double[] block, int row, double[] into) {
        for (int k = 0; k < into.length; k++) {
            into[k] = block[row + k];
        }
        return into;
    }

    /** Stores γ in its block. Dividing by its sum stops rounding from building up along the sequence. */
    public static void storeGamma(double[] gamma, double sum, double[] block, int row) {
        double normaliser = 1 / sum;
        for (int k = 0; k < gamma.length; k++) {
            block[row + k] = gamma[k] * normaliser;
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
