package trellis.table;

import java.util.List;
import org.ejml.data.DMatrixRMaj;

/**
 * Selected columns, ready for a model.
 *
 * @param columns the value columns, for their names and symbols
 * @param sequences in the order of their first rows in the file
 * @param notes what was reordered, filled or left out, in sentences for a preview
 */
public record Series(List<Column> columns, List<Sequence> sequences, List<String> notes) {
    /**
     * One run of steps.
     *
     * @param id its cell in the sequence column; empty if there is no such column
     * @param values a row for each step, NaN where missing; a symbol is its index in {@link Column#symbols}
     */
    public record Sequence(String id, DMatrixRMaj values, StepTimes timeline) {}
}
