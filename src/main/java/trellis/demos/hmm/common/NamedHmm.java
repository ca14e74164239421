package trellis.demos.hmm.common;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.View;
import trellis.demo.formula.Slip;
import trellis.demo.formula.Term;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.TransitionDiagram;
import trellis.demo.offer.ModelOffer;
import trellis.demo.parameter.DemoParameter;
import trellis.hmm.Hmm;
import trellis.hmm.emission.ParameterTable;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.Support;
import trellis.hmm.inference.Evidence;
import trellis.math.Vectors;
import trellis.plot.Ink;

/**
 * A model as a figure is given it.
 *
 * @param symbols unused if the model emits numbers
 * @param columns of the numbers, and unused if it emits symbols
 * @param leftToRight whether the diagram lays the states in a row
 */
public record NamedHmm(
        Hmm hmm,
        CategoryNames states,
        CategoryNames symbols,
        CategoryNames columns,
        boolean leftToRight,
        Editable editable) {
    /** The parameters that dragging a number of π, A or the emission table changes. With null it stays put. */
    public record Editable(
            @Nullable DemoParameter initial,
            @Nullable DemoParameter transition,
            @Nullable DemoParameter emission) {
        public static final Editable NOTHING = new Editable(null, null, null);
    }

    public NamedHmm(Hmm hmm, CategoryNames states, CategoryNames symbols, CategoryNames columns) {
        this(hmm, states, symbols, columns, false, Editable.NOTHING);
    }

    /** Another model of the same states and symbols, which cannot be edited. */
    public NamedHmm with(Hmm other) {
        return new NamedHmm(other, states, symbols, columns, leftToRight, Editable.NOTHING);
    }

    public ModelOffer offer(Sequences data) {
        return ModelOffer.of(hmm, data)
                .named(states.words(), emitsSymbols() ? symbols.words() : List.of(), columns.words());
    }

    public int stateCount() {
        return hmm.states();
    }

    /** Such as "state 2" or "Cold". */
    public String state(int k) {
        return states.withNoun("state", k);
    }

    public boolean emitsSymbols() {
        return hmm.emission().family().kind().support() == Support.SYMBOLS;
    }

    public TransitionDiagram diagram(View view) {
        TransitionDiagram diagram = new TransitionDiagram(hmm.transition())
                .withStates(states)
                .exact(view.isAsking())
                .starting(hmm.initial(), editable.initial())
                .inRow(leftToRight);
        DemoParameter transition = editable.transition();
        return transition == null ? diagram : diagram.editing(transition);
    }

    /** ln p(x_n | z_n = k), a row a step. */
    public DMatrixRMaj logEmissions(DMatrixRMaj observations) {
        DMatrixRMaj logs = new DMatrixRMaj(observations.numRows, stateCount());
        Evidence evidence = hmm.factors(observations).evidence();
        double[] block = new double[Math.min(Evidence.BLOCK, logs.numRows) * logs.numCols];
        for (int from = 0; from < logs.numRows; from += Evidence.BLOCK) {
            int to = Math.min(from + Evidence.BLOCK, logs.numRows);
            evidence.logLikelihoods(from, to, block);
            Vectors.copy(block, 0, logs.data, from * logs.numCols, (to - from) * logs.numCols);
        }
        return logs;
    }

    /** π_k in a formula. */
    public Term start(int k) {
        double[] initial = hmm.initial();
        DMatrixRMaj transition = hmm.transition();
        double moved = 0;
        for (int j = 0; j < initial.length; j++) {
            moved += initial[j] * transition.unsafe_get(j, k);
        }
        return new Term("start." + k, Ink.MUTED, initial[k])
                .called(states.entry("π", k))
                .or(Slip.START_LEFT_OUT, 1)
                .or(Slip.START_MOVED, moved);
    }

    /** A_jk in a formula. */
    public Term move(int j, int k) {
        DMatrixRMaj transition = hmm.transition();
        return new Term("move." + j + "." + k, Ink.state(j), transition.unsafe_get(j, k))
                .called(states.entry("A", j, k))
                .or(Slip.TRANSPOSED, transition.unsafe_get(k, j));
    }

    /** Such as α(z₃ = 1), in markup. Steps count from 0. */
    public String cell(String symbol, int n, int k) {
        return "$" + symbol + "(z_{" + (n + 1) + "}$ = " + states.get(k) + ")";
    }

    /** Such as p(x₃ | z₃ = 1). */
    public String emission(int n, int k) {
        return "$p(x_{" + (n + 1) + "} | z_{" + (n + 1) + "}$ = " + states.get(k) + ")";
    }

    /** The same in a formula, from a table of them. */
    public Term emission(String name, DMatrixRMaj emissions, int n, int k) {
        return new Term(name + "." + k, Ink.OBSERVATION, emissions.unsafe_get(n, k))
                .called(emission(n, k))
                .or(Slip.EMISSION_LEFT_OUT, 1)
                .observedIn(emissions, n, k);
    }

    /** π, A and the parameters of the emissions, with a row for each state. */
    public DataTable table(String title, boolean given) {
        DataTable table = new DataTable(title, "state $j$", stateCount());
        if (given) {
            table.given();
        }
        if (states.areNumbers()) {
            table.column("$π_j$", hmm.initial()).columns("$A_{j#}$", hmm.transition());
        } else {
            int[] all = new int[stateCount()];
            Arrays.setAll(all, k -> k);
            states.addSequence(table, "name", all);
            states.addColumns(table.column("$π_j$", hmm.initial()), "to", hmm.transition());
        }
        symbols.addColumns(table, "emits", hmm.emission().symbolProbabilities());
        List<DMatrixRMaj> covariances = new ArrayList<>();
        for (ParameterTable shown : hmm.emission().tables()) {
            if (shown.rows() == ParameterTable.Axis.COLUMNS) {
                covariances.add(shown.values());
            }
        }
        if (covariances.size() == stateCount() && hmm.emission().columns() == 2) {
            columns.addColumns(table, "mean", hmm.emission().expectedValues());
            table.column("variance " + columns.get(0), k -> covariances.get(k).data[0])
                    .column("covariance", k -> covariances.get(k).data[1])
                    .column("variance " + columns.get(1), k -> covariances.get(k).data[3]);
        } else if (!emitsSymbols()) {
            for (ParameterTable shown : hmm.emission().tables()) {
                if (shown.rows() == ParameterTable.Axis.STATES) {
                    (shown.columns() == ParameterTable.Axis.COLUMNS ? columns : CategoryNames.FROM_ONE)
                            .addColumns(table, shown.title() + ",", shown.values());
                }
            }
        }
        return table;
    }
}
