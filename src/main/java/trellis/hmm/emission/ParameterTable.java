package trellis.hmm.emission;

import org.ejml.data.DMatrixRMaj;

/** Some of an emission's parameters, to be shown. Whoever shows them knows the names along each axis. */
public record ParameterTable(String title, Axis rows, Axis columns, DMatrixRMaj values) {
    /** What the rows or the columns of a table stand for. */
    public enum Axis {
        STATES,
        COLUMNS,
        SYMBOLS,
        COMPONENTS
    }

    /** A row for each state, and a column for each column of the data. */
    public static ParameterTable byState(String title, DMatrixRMaj values) {
        return new ParameterTable(title, Axis.STATES, Axis.COLUMNS, values);
    }
}
