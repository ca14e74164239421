package trellis.demos.hmm.common;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Timeline;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/**
 * The data that a figure is given.
 *
 * @param observations a row a step, with any sequences end to end; a missing one is NaN
 * @param timeline where each sequence begins
 * @param truth the hidden states, or empty if they are unknown
 */
public record HmmData(DMatrixRMaj observations, Timeline timeline, int[] truth) {
    /** One sequence, of unknown states. */
    public HmmData(DMatrixRMaj observations) {
        this(observations, observations.numRows, new int[0]);
    }

    /** Sequences that all have this length. */
    public HmmData(DMatrixRMaj observations, int length, int[] truth) {
        this(observations, evenTimeline(observations.numRows, length), truth);
    }

    private static Timeline evenTimeline(int steps, int length) {
        int[] lengths = new int[steps / length];
        Arrays.fill(lengths, length);
        return Timeline.of(lengths);
    }

    /** The step, from 0, that a refusal of {@code observations[n]} names. */
    public static int refusedStep(InvalidInput refusal) {
        String field = refusal.field();
        return (int) Decimals.parse(field.substring(field.indexOf('[') + 1, field.indexOf(']')));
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

    /** One observation in markup, in about this width at 15 px: a symbol by its name, or else its numbers. */
    public String written(NamedHmm model, int step, double width) {
        if (model.emitsSymbols()) {
            return isMissing(step) ? "–" : model.symbols().within((int) x(step), width, 15);
        }
        String numbers = Numerals.significant(x(step), 3);
        for (int d = 1; d < observations.numCols; d++) {
            String more = numbers + ", " + Numerals.significant(observations.unsafe_get(step, d), 3);
            if (RichText.width(more, 15) > width) {
                return numbers + "…";
            }
            numbers = more;
        }
        return numbers;
    }

    public DMatrixRMaj rows(int from, int to) {
        int columns = observations.numCols;
        return Matrices.of(to - from, columns, Arrays.copyOfRange(observations.data, columns * from, columns * to));
    }

    public DMatrixRMaj sequence(int s) {
        return rows(timeline.start(s), s + 1 < timeline.sequences() ? timeline.start(s + 1) : steps());
    }

    public Sequences sequences() {
        List<DMatrixRMaj> sequences = new ArrayList<>();
        for (int s = 0; s < timeline.sequences(); s++) {
            sequences.add(sequence(s));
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
        if (timeline.sequences() > 1) {
            table.column("sequence", row -> timeline.sequenceAt(row) + 1);
        }
        if (model.emitsSymbols()) {
            model.symbols().addSequence(table, "symbol", symbols());
        } else {
            model.columns().addColumns(table, model.columns().areNumbers() ? "feature" : "observed", observations);
        }
        table.results();
        if (hasTruth()) {
            model.states().addSequence(table, "true state", truth);
        }
        return table;
    }
}
