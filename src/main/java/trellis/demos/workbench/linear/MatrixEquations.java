package trellis.demos.workbench.linear;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.plot.Ink;
import trellis.plot.text.Numerals;

/** The six equations of a Kalman step, in numbers. Of a large model they show some of the states and sensors. */
final class MatrixEquations {
    /** The rows or columns that are shown. */
    record Range(int first, int count) {
        static final Range ONE = new Range(0, 1);

        /** At most this many of all, among them the chosen one. */
        static Range around(int chosen, int most, int all) {
            int count = Math.min(most, all);
            return new Range(Math.min(chosen / count * count, all - count), count);
        }
    }

    /**
     * One equation.
     *
     * @param ofSensors whether the rows of its result are sensors, not states
     * @param blocks the result, and then the right-hand side
     */
    record Equation(String title, String number, boolean ofSensors, List<MatrixBlock> blocks) {}

    final Range states;
    final Range sensors;
    private final StepMatrices step;

    /** While a question is open, nothing that this step works out is shown. */
    private final boolean asking;

    MatrixEquations(StepMatrices step, Range states, Range sensors, boolean asking) {
        this.step = step;
        this.states = states;
        this.sensors = sensors;
        this.asking = asking;
    }

    List<Equation> all() {
        boolean first = step.n == 0;
        return List.of(
                new Equation(first ? "Prior" : "Predict", first ? "13.77" : "13.87", false, prediction()),
                new Equation("Spread", first ? "13.77" : "13.88", false, spread()),
                new Equation(
                        "Expect",
                        first ? "13.96" : "13.91",
                        true,
                        List.of(
                                s(""),
                                c("=", ""),
                                p(""),
                                transposed("C", "sensor", step.observation, sensors),
                                new MatrixBlock(
                                        "+",
                                        "$Σ$",
                                        Ink.OBSERVATION,
                                        "reading.variance",
                                        cells(step.observationNoise, sensors, sensors),
                                        ""))),
                new Equation(
                        "Gain",
                        first ? "13.97" : "13.92",
                        false,
                        List.of(k(""), p("="), transposed("C", "sensor", step.observation, sensors), s("$^{−1}$"))),
                new Equation("Correct", first ? "13.94" : "13.89", false, correction()),
                new Equation(
                        "Shrink",
                        first ? "13.95" : "13.90",
                        false,
                        List.of(
                                new MatrixBlock(
                                        "",
                                        indexed("V", step.n + 1),
                                        Ink.FILTER,
                                        "filter.variance",
                                        found(step.covariance, states, states),
                                        ""),
                                k("= ($I$ −"),
                                c("", ")"),
                                p(""))));
    }

    private List<MatrixBlock> prediction() {
        List<MatrixBlock> blocks = new ArrayList<>(List.of(m("", "")));
        if (step.n > 0) {
            blocks.add(a("="));
            blocks.add(new MatrixBlock(
                    "", indexed("μ", step.n), Ink.FILTER, "before.mean", cells(step.lastMean, states, Range.ONE), ""));
        }
        if (step.control.numCols > 0) {
            Range inputs = Range.around(0, Math.max(2, states.count), step.control.numCols);
            blocks.add(new MatrixBlock("+", "$B$", Ink.TEXT, "control", cells(step.control, states, inputs), ""));
            blocks.add(new MatrixBlock(
                    "", indexed("u", step.n + 1), Ink.TEXT, "input", cells(step.input, inputs, Range.ONE), ""));
        }
        if (!StepMatrices.isZero(step.transitionOffset)) {
            blocks.add(new MatrixBlock(
                    "+", "$a$", Ink.TEXT, "drift", cells(step.transitionOffset, states, Range.ONE), ""));
        }
        return blocks;
    }

    private List<MatrixBlock> spread() {
        if (step.n == 0) {
            return List.of(p(""));
        }
        return List.of(
                p(""),
                a("="),
                new MatrixBlock(
                        "",
                        indexed("V", step.n),
                        Ink.FILTER,
                        "before.variance",
                        cells(step.lastCovariance, states, states),
                        ""),
                transposed("A", "transition", step.transition, states),
                new MatrixBlock("+", "$Γ$", Ink.PREDICTION, "process", cells(step.processNoise, states, states), ""));
    }

    private List<MatrixBlock> correction() {
        boolean offset = !StepMatrices.isZero(step.observationOffset);
        List<MatrixBlock> blocks = new ArrayList<>(List.of(
                new MatrixBlock(
                        "",
                        indexed("μ", step.n + 1),
                        Ink.FILTER,
                        "filter.mean",
                        found(step.mean, states, Range.ONE),
                        ""),
                m("=", ""),
                k("+"),
                new MatrixBlock(
                        "(",
                        indexed("x", step.n + 1),
                        Ink.OBSERVATION,
                        "reading.mean",
                        cells(step.reading, sensors, Range.ONE),
                        ""),
                c("−", ""),
                m("", offset ? "" : ")")));
        if (offset) {
            blocks.add(new MatrixBlock(
                    "−", "$b$", Ink.TEXT, "offset", cells(step.observationOffset, sensors, Range.ONE), ")"));
        }
        return blocks;
    }

    private MatrixBlock a(String before) {
        return new MatrixBlock(before, "$A$", Ink.TEXT, "transition", cells(step.transition, states, states), "");
    }

    private MatrixBlock c(String before, String after) {
        return new MatrixBlock(before, "$C$", Ink.TEXT, "sensor", cells(step.observation, sensors, states), after);
    }

    private MatrixBlock m(String before, String after) {
        String symbol = step.n == 0 ? indexed("μ", 0) : indexed("m", step.n + 1);
        return new MatrixBlock(
                before, symbol, Ink.PREDICTION, "prediction.mean", found(step.predictedMean, states, Range.ONE), after);
    }

    private MatrixBlock p(String before) {
        return new MatrixBlock(
                before,
                indexed("P", step.n),
                Ink.PREDICTION,
                "prediction.variance",
                found(step.predictedCovariance, states, states),
                "");
    }

    private MatrixBlock s(String after) {
        return new MatrixBlock(
                "",
                indexed("S", step.n + 1),
                Ink.PREDICTION,
                "expected",
                found(step.innovationCovariance, sensors, sensors),
                after);
    }

    private MatrixBlock k(String before) {
        return new MatrixBlock(
                before, indexed("K", step.n + 1), Ink.TEXT, "gain", found(step.gain, states, sensors), "");
    }

    /** Of a matrix with these rows, and a column for each state. */
    private MatrixBlock transposed(String letter, String term, DMatrixRMaj matrix, Range rows) {
        String[][] upright = cells(matrix, rows, states);
        String[][] cells = new String[states.count][rows.count];
        for (int i = 0; i < states.count * rows.count; i++) {
            cells[i / rows.count][i % rows.count] = upright[i % rows.count][i / rows.count];
        }
        return new MatrixBlock("", "$" + letter + "^T$", Ink.TEXT, term, cells, "");
    }

    private String[][] found(DMatrixRMaj matrix, Range rows, Range columns) {
        return cells(matrix, rows, columns, asking);
    }

    private static String[][] cells(DMatrixRMaj matrix, Range rows, Range columns) {
        return cells(matrix, rows, columns, false);
    }

    private static String[][] cells(DMatrixRMaj matrix, Range rows, Range columns, boolean hidden) {
        String[][] cells = new String[rows.count][columns.count];
        for (int i = 0; i < rows.count; i++) {
            for (int j = 0; j < columns.count; j++) {
                cells[i][j] = hidden ? " ? " : Numerals.significant(matrix.get(rows.first + i, columns.first + j), 4);
            }
        }
        return cells;
    }

    private static String indexed(String letter, int index) {
        return "$" + letter + "_{" + index + "}$";
    }
}
