package trellis.homework.topics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.jspecify.annotations.Nullable;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Slip;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.Support;
import trellis.homework.calculation.Calculation;
import trellis.homework.exercise.Perturbation;
import trellis.homework.exercise.SheetParts;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/**
 * An HMM's emissions as a sheet gives them. A {@link HandEmission} has its table of parameters. Any other likelihood
 * is too long to do by hand, so the sheet gives its value at each step.
 */
final class PrintedEmission {
    /** With more symbols than this, only those that were observed get a column. */
    private static final int MOST_SYMBOLS = 8;

    private final List<String> symbols;
    private final List<String> columns;
    private final Emission emission;

    private final @Nullable HandEmission byHand;

    PrintedEmission(Emission own, Perturbation parameters, List<String> symbols, List<String> columns) {
        this.symbols = symbols;
        this.columns = columns;
        byHand = HandEmission.of(own, parameters);
        emission = byHand == null ? own : byHand.emission();
    }

    /** Numbers are drawn part of the way towards another state's, where there is some doubt to work out. */
    DMatrixRMaj sample(int[] path, Rng rng) {
        DMatrixRMaj data = emission.sample(path, rng.stream(rng.nextInt()));
        Support support = emission.family().kind().support();
        if (support == Support.REAL || support == Support.COUNTS) {
            int[] others = new int[path.length];
            Arrays.setAll(others, n -> rng.nextInt(emission.states()));
            DMatrixRMaj ofOthers = emission.sample(others, rng.stream(rng.nextInt()));
            for (int n = 0; n < path.length; n++) {
                double pull = 0.2 + 0.3 * rng.uniform();
                for (int d = 0; d < data.numCols; d++) {
                    double value = data.get(n, d) + pull * (ofOthers.get(n, d) - data.get(n, d));
                    data.set(n, d, support == Support.REAL ? value : Portable.round(value));
                }
            }
        }
        return data;
    }

    /** Each column of numbers is rounded for the noise in it, as two runs of the first state show it. */
    DMatrixRMaj rounded(DMatrixRMaj data) {
        if (emission.family().kind().support() == Support.REAL) {
            int[] firstState = new int[8];
            DMatrixRMaj one = emission.sample(firstState, new Rng(1));
            DMatrixRMaj other = emission.sample(firstState, new Rng(2));
            for (int d = 0; d < data.numCols; d++) {
                double spread =
                        Vectors.rmsDifference(Matrices.column(one, d), Matrices.column(other, d), firstState.length)
                                / 2;
                for (int n = 0; n < data.numRows; n++) {
                    data.set(n, d, Perturbation.kept(data.get(n, d), spread));
                }
            }
        }
        return data;
    }

    /** p(x_n | z_n = k), from the printed numbers. A gap has the probability 1. */
    Expression[][] likelihoods(DMatrixRMaj data, @Nullable Slip slip) {
        HandEmission formula = byHand;
        if (formula == null) {
            return Calculation.given(givenLikelihoods(data));
        }
        Expression[][] likelihoods = new Expression[data.numRows][emission.states()];
        for (int n = 0; n < data.numRows; n++) {
            double x = data.get(n, 0);
            Arrays.setAll(likelihoods[n], k -> Double.isNaN(x) ? Calculation.given(1) : formula.likelihood(x, k, slip));
        }
        return likelihoods;
    }

    /** How a step's observation reads at the head of a lattice, or "" if it is too long for that. */
    String brief(DMatrixRMaj data, int n) {
        String text = data.numCols == 1 ? written(data.get(n, 0)) : "";
        return text.length() <= 12 ? text : "";
    }

    /** What the emissions are, as a sentence. */
    String description() {
        return byHand == null
                ? "The probability of each observation under each state has been worked out for you."
                : byHand.description();
    }

    /** The emissions' table. The states' names are {@code RichText}. */
    Node markup(List<String> states, DMatrixRMaj data) {
        if (byHand == null) {
            DMatrixRMaj byState = CommonOps_DDRM.transpose(givenLikelihoods(data), null);
            return SheetParts.table(
                    "likelihoods",
                    "Emissions of these observations",
                    "step",
                    SheetParts.numbered(data.numRows),
                    states,
                    byState);
        }
        DMatrixRMaj table = byHand.table();
        if (!byHand.headings().isEmpty()) {
            return SheetParts.table(byHand.id(), "Emissions", "", byHand.headings(), states, table);
        }
        return symbols.size() <= MOST_SYMBOLS
                ? SheetParts.table(byHand.id(), "Emissions", "symbol", SheetParts.literal(symbols), states, table)
                : observedSymbols(states, table, data);
    }

    Node observations(DMatrixRMaj data) {
        List<List<String>> cells = new ArrayList<>();
        for (int d = 0; d < data.numCols; d++) {
            cells.add(new ArrayList<>());
            for (double value : Matrices.column(data, d)) {
                cells.get(d).add(written(value));
            }
        }
        List<String> names = ObservedColumns.names(columns);
        return SheetParts.table(
                "observations", "Observations", "step", SheetParts.numbered(data.numRows), names, cells);
    }

    private String written(double value) {
        return symbols.isEmpty() || Double.isNaN(value)
                ? SheetParts.number(value)
                : RichText.literal(symbols.get((int) value));
    }

    /** A step's best has three digits, and the others as many places. */
    private DMatrixRMaj givenLikelihoods(DMatrixRMaj data) {
        DMatrixRMaj likelihoods = new DMatrixRMaj(data.numRows, emission.states());
        emission.evidence(Sequences.single(data)).logLikelihoods(0, data.numRows, likelihoods.data);
        for (int n = 0; n < data.numRows; n++) {
            double[] logs = Matrices.row(likelihoods, n);
            double best = Portable.exp(Vectors.largest(logs));
            for (int k = 0; k < logs.length; k++) {
                likelihoods.set(n, k, Perturbation.roundedFor(Portable.exp(logs[k]), best / 10));
            }
        }
        return likelihoods;
    }

    /** The rest share a last column, so that the rows still sum to 1. */
    private Node observedSymbols(List<String> states, DMatrixRMaj table, DMatrixRMaj data) {
        List<String> names = new ArrayList<>();
        DMatrixRMaj shown = new DMatrixRMaj(table.numRows, 0);
        double[] rest = Vectors.of(table.numRows, k -> 1);
        for (double symbol : data.data) {
            if (!Double.isNaN(symbol) && !names.contains(written(symbol))) {
                names.add(written(symbol));
                double[] column = Matrices.column(table, (int) symbol);
                Arrays.setAll(rest, k -> Portable.round(1e9 * (rest[k] - column[k])) / 1e9);
                shown = beside(shown, column);
            }
        }
        names.add("any other");
        return SheetParts.table("emission", "Emissions", "symbol", names, states, beside(shown, rest));
    }

    private static DMatrixRMaj beside(DMatrixRMaj left, double[] column) {
        int width = left.numCols + 1;
        return Matrices.of(
                column.length,
                width,
                Vectors.of(
                        column.length * width,
                        i -> i % width < left.numCols ? left.get(i / width, i % width) : column[i / width]));
    }
}
