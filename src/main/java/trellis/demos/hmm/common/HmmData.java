package trellis.demos.hmm.common;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.hmm.emission.Sequences;
import trellis.math.Matrices;

/**
 * The data that a figure is given.
 *
 * @param observations a row a step, with any sequences end to end; a missing one is NaN
 * @param length the steps in one sequence
 * @param truth the hidden states, or empty if they are unknown
 */
public record HmmData(DMatrixRMaj observations, int length, int[] truth) {
    /** One sequence, of unknown states. */
    public HmmData(DMatrixRMaj observations) {
        this(observations, observations.numRows, new int[0]);
    }

    public int steps() {
        return observations.numRows;
    }

    public boolean hasTruth() {
        return truth.length > 0;
    }

    public double x(int step) {
        return observations.unsafe_get(step, 0);
    }

    public double y(int step) {
        return observations.unsafe_get(step, 1);
    }

    public boolean isMissing(int step) {
        return Double.isNaN(x(step));
    }

    /** The observations as symbols from 0, with −1 where one is missing. */
    public int[] symbols() {
        int[] symbols = new int[steps()];
        Arrays.setAll(symbols, n -> isMissing(n) ? -1 : (int) x(n));
        return symbols;
    }

    public DMatrixRMaj rows(int from, int to) {
        int columns = observations.numCols;
        return Matrices.of(to - from, columns, Arrays.copyOfRange(observations.data, columns * from, columns * to));
    }

    public Sequences sequences() {
        List<DMatrixRMaj> sequences = new ArrayList<>();
        for (int start = 0; start < steps(); start += length) {
            sequences.add(rows(start, start + length));
        }
        return Sequences.of(sequences);
    }

    /** How many steps of a path are in the wrong state. */
    public int errors(int[] path) {
        int errors = 0;
        for (int n = 0; n < path.length; n++) {
            errors += path[n] == truth[n] ? 0 : 1;
        }
        return errors;
    }

    /** The data and any truth, to which a figure adds its results. */
    public DataTable table(NamedHmm model) {
        DataTable table = new DataTable("Steps", "$n$", steps()).given();
        if (length < steps()) {
            table.column("sequence", row -> Math.floor(row / (double) length) + 1);
        }
        if (model.emitsSymbols()) {
            model.symbols().addSequence(table, "symbol", symbols());
        } else {
            table.columns("feature #", observations);
        }
        table.results();
        if (hasTruth()) {
            model.states().addSequence(table, "true state", truth);
        }
        return table;
    }
}
