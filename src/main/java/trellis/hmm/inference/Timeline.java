package trellis.hmm.inference;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;
import trellis.math.InvalidInput;

/** Where each of some independent sequences lies when they are laid end to end, so that short ones cost no extra. */
public final class Timeline {
    private final int[] starts;
    private final boolean listed;
    private final String field;

    private Timeline(int[] starts, boolean listed, String field) {
        this.field = field;
        this.starts = starts;
        this.listed = listed;
    }

    /** One sequence, whose steps are named {@code observations[n]}. */
    public static Timeline single(int steps) {
        return single("observations", steps);
    }

    /** One sequence of another name. */
    public static Timeline single(String field, int steps) {
        if (steps < 1) {
            throw new InvalidInput(field, "must have at least one row");
        }
        return new Timeline(new int[] {0, steps}, false, field);
    }

    /** Sequences of these lengths, whose steps are named {@code sequences[s][n]}. */
    public static Timeline of(int[] lengths) {
        if (lengths.length == 0) {
            throw new InvalidInput("sequences", "must have at least one sequence");
        }
        int[] starts = new int[lengths.length + 1];
        for (int s = 0; s < lengths.length; s++) {
            if (lengths[s] < 1) {
                throw new InvalidInput(Checks.at("sequences", s), "must have at least one row");
            }
            Checks.fits("sequences", (double) starts[s] + lengths[s]);
            starts[s + 1] = starts[s] + lengths[s];
        }
        return new Timeline(starts, true, "sequences");
    }

    public int steps() {
        return starts[sequences()];
    }

    public int sequences() {
        return starts.length - 1;
    }

    /** The first step of a sequence; {@code start(sequences())} is the end of the last. */
    public int start(int sequence) {
        return starts[sequence];
    }

    /** The sequence that holds a step. */
    public int sequenceAt(int step) {
        int low = 0;
        for (int high = sequences(); high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (starts[middle] <= step) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Whether a step has no predecessor. */
    public boolean begins(int step) {
        return start(sequenceAt(step)) == step;
    }

    /** The name of the data in messages. */
    public String field() {
        return field;
    }

    /** The name of one step in messages. */
    public String field(int step) {
        int sequence = sequenceAt(step);
        return listed ? Checks.at(field(), sequence, step - starts[sequence]) : Checks.at(field(), step);
    }

    /** A table with a row for each step, refused if that is too large. */
    public DMatrixRMaj newTable(int columns) {
        checkTable(columns);
        return new DMatrixRMaj(steps(), columns);
    }

    /** Refuses a table with a row for each step, if that is too large. */
    public void checkTable(int columns) {
        Checks.fits(field, (double) steps() * columns);
    }

    /** The refusal of data that have probability zero from this step on. */
    public InvalidInput impossible(int step) {
        return new InvalidInput(
                field(step), "has probability zero under the model: no state that can be reached there can emit it");
    }
}
