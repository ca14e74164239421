package trellis.fitting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.Sequences;
import trellis.math.Decimals;
import trellis.math.Matrices;
import trellis.table.Column;
import trellis.table.Series;

/** The data of a fit: independent sequences with named columns. */
public final class Observed {
    public static final int MOST_COLUMNS = 32;
    public static final int MOST_SYMBOLS = 1000;

    private final List<DMatrixRMaj> sequences;
    private final Sequences joined;
    private final List<String> names;
    private final List<String> symbols;

    /** With {@code symbols}, the one column holds their indices. */
    public Observed(List<DMatrixRMaj> sequences, List<String> names, List<String> symbols) {
        DataChecks.limit(names.size(), MOST_COLUMNS, "value columns");
        DataChecks.limit(symbols.size(), MOST_SYMBOLS, "different symbols");
        this.sequences = sequences;
        this.joined = Sequences.of(sequences);
        this.names = names;
        this.symbols = symbols;
    }

    public static Observed of(Series series) {
        List<String> names = new ArrayList<>();
        for (Column column : series.columns()) {
            names.add(column.name());
            if (!column.symbols().isEmpty() && series.columns().size() > 1) {
                throw DataChecks.because(DataChecks.quoted(column.name())
                        + " holds symbols, which are modelled alone. Choose it, or columns of numbers.");
            }
        }
        List<DMatrixRMaj> sequences = new ArrayList<>();
        for (Series.Sequence sequence : series.sequences()) {
            sequences.add(sequence.values());
        }
        return new Observed(sequences, names, series.columns().get(0).symbols());
    }

    public List<DMatrixRMaj> sequences() {
        return sequences;
    }

    /** The sequences end to end. */
    public Sequences joined() {
        return joined;
    }

    public DMatrixRMaj rows() {
        return joined.rows();
    }

    public List<String> names() {
        return names;
    }

    /** Empty if the data are numbers. */
    public List<String> symbols() {
        return symbols;
    }

    public boolean isSymbolic() {
        return !symbols.isEmpty();
    }

    public int steps() {
        return rows().numRows;
    }

    public int columns() {
        return names.size();
    }

    /** The row at which a sequence starts; after the last sequence, the number of rows. */
    public int start(int sequence) {
        return joined.timeline().start(sequence);
    }

    /** The steps that have a value. */
    public int seen() {
        int count = 0;
        for (int n = 0; n < steps(); n++) {
            count += hasValue(n) ? 1 : 0;
        }
        return count;
    }

    /** The steps that enter a model's likelihood. */
    public int seenBy(Model model) {
        boolean[] scored = model.scored(this);
        int count = 0;
        for (int n = 0; n < steps(); n++) {
            count += scored[n] && hasValue(n) ? 1 : 0;
        }
        return count;
    }

    public boolean hasValue(int step) {
        boolean any = false;
        for (int d = 0; d < columns(); d++) {
            any |= !Double.isNaN(rows().unsafe_get(step, d));
        }
        return any;
    }

    /** How often each symbol occurs. */
    public double[] symbolCounts() {
        double[] counts = new double[symbols.size()];
        for (int n = 0; n < steps(); n++) {
            if (rows().data[n] >= 0) {
                counts[(int) rows().data[n]]++;
            }
        }
        return counts;
    }

    /** The same data, with each different number of its one column as a symbol. */
    public Observed asSymbols() {
        if (isSymbolic()) {
            return this;
        }
        if (columns() > 1) {
            throw DataChecks.because("This model takes one column of symbols, but " + columns() + " are chosen.");
        }
        double[] distinct = new double[MOST_SYMBOLS];
        int count = 0;
        for (int n = 0; n < steps(); n++) {
            double value = rows().data[n] + 0.0;
            int at = Double.isNaN(value) ? 0 : Arrays.binarySearch(distinct, 0, count, value);
            if (at < 0) {
                DataChecks.limit(count + 1, MOST_SYMBOLS, "different values to treat as symbols");
                System.arraycopy(distinct, -at - 1, distinct, -at, count++ + at + 1);
                distinct[-at - 1] = value;
            }
        }
        double[] values = Arrays.copyOf(distinct, count);
        List<String> words = new ArrayList<>();
        for (double value : values) {
            words.add(Decimals.significant(value, 15));
        }
        List<DMatrixRMaj> indices = column(0, x -> Double.isNaN(x) ? x : Arrays.binarySearch(values, x + 0.0));
        return new Observed(indices, names, words);
    }

    /** One column of each sequence, changed value by value. */
    public List<DMatrixRMaj> column(int column, DoubleUnaryOperator change) {
        List<DMatrixRMaj> changed = new ArrayList<>();
        for (DMatrixRMaj sequence : sequences) {
            double[] values = Matrices.column(sequence, column);
            for (int n = 0; n < values.length; n++) {
                values[n] = change.applyAsDouble(values[n]);
            }
            changed.add(Matrices.of(values.length, 1, values));
        }
        return changed;
    }

    /** The same data, with these values missing. */
    public Observed without(List<Outlier> outliers) {
        if (outliers.isEmpty()) {
            return this;
        }
        List<DMatrixRMaj> kept = new ArrayList<>();
        for (DMatrixRMaj sequence : sequences) {
            kept.add(sequence.copy());
        }
        for (Outlier outlier : outliers) {
            int s = joined.timeline().sequenceAt(outlier.row());
            kept.get(s).set(outlier.row() - start(s), outlier.column(), Double.NaN);
        }
        return new Observed(kept, names, symbols);
    }

    /** The first steps, counted through the sequences in order. */
    public Observed head(int steps) {
        return new Observed(pieces(0, steps), names, symbols);
    }

    /** Stretches of this length, each a sequence of its own, evenly spread and with the last at the end. */
    Observed stretches(int count, int length) {
        if (count * length >= steps()) {
            return this;
        }
        List<DMatrixRMaj> kept = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            int end = (int) (steps() * (double) i / count);
            kept.addAll(pieces(end - length, end));
        }
        return new Observed(kept, names, symbols);
    }

    private List<DMatrixRMaj> pieces(int from, int to) {
        List<DMatrixRMaj> pieces = new ArrayList<>();
        for (int s = joined.timeline().sequenceAt(from); start(s) < to; s++) {
            pieces.add(stretch(Math.max(from, start(s)), Math.min(to, start(s + 1))));
        }
        return pieces;
    }

    public DMatrixRMaj stretch(int from, int to) {
        return rows(rows(), from, to);
    }

    static DMatrixRMaj rows(DMatrixRMaj all, int from, int to) {
        return Matrices.of(to - from, all.numCols, Arrays.copyOfRange(all.data, from * all.numCols, to * all.numCols));
    }
}
