package trellis.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.table.time.Spacing;
import trellis.table.time.TimeFormat;

/** Checks a selection and lays its rows out in steps. */
final class SeriesBuilder {
    private final Table table;
    private final Selection selection;
    private final List<Column> columns = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private int strays;

    SeriesBuilder(Table table, Selection selection) {
        this.table = table;
        this.selection = selection;
    }

    Series build() {
        readValueColumns();
        Column time = selection.time() == Selection.NONE ? null : usable("time", selection.time());
        Column ids = selection.sequence() == Selection.NONE ? null : usable("sequence", selection.sequence());
        if (time != null && time.kind() == Column.Kind.SYMBOL) {
            throw new InvalidInput(
                    "", Words.quoted(time.name()) + " holds neither dates nor numbers, so it cannot give the time.");
        }
        RowGroups runs = runs();
        List<double[]> times = new ArrayList<>();
        for (int[] rows : runs.rows) {
            times.add(time == null ? counting(rows.length) : RowGroups.pick(runs.times, rows));
        }
        TimeFormat format = time == null ? TimeFormat.NUMBER : time.format;
        Spacing spacing = time == null ? Spacing.ROWS : Spacing.of(times, format);
        double steps = 0;
        for (double[] run : times) {
            steps += length(run, spacing);
        }
        Limits.check(steps, Limits.ROWS, "steps once the gaps in time are filled");
        Limits.check(steps * columns.size(), Limits.CELLS, "cells once the gaps in time are filled");
        List<Series.Sequence> sequences = new ArrayList<>();
        int placed = 0;
        for (int i = 0; i < times.size(); i++) {
            int[] rows = runs.rows.get(i);
            sequences.add(sequence(ids == null ? "" : ids.text(rows[0]), rows, times.get(i), format, spacing));
            placed += rows.length;
        }
        if (placed < table.rows()) {
            notes.add("Skipped " + Words.count(table.rows() - placed, "row") + " with no values.");
        }
        if (time != null && placed > times.size()) {
            notes.add(
                    spacing.isRegular()
                            ? "A step is " + spacing.describe() + "."
                            : "The times are unevenly spaced, so each row is one step, however long the wait before it.");
        }
        if (runs.clockJumped) {
            notes.add(
                    format == TimeFormat.CLOCK
                            ? "Where the clock passes midnight, a new day begins."
                            : "The clocks change for summer time, so the steps count the hours that really passed.");
        }
        if (strays > 0) {
            notes.add("Took " + Words.count(strays, "early or late reading") + " as the nearest free step.");
        }
        if (steps > placed) {
            notes.add("Gaps in time became " + Words.count((int) steps - placed, "missing step") + ".");
        }
        return new Series(columns, sequences, notes);
    }

    private void readValueColumns() {
        for (int index : selection.values()) {
            Column column = usable("values", index);
            if (column.kind() == Column.Kind.TIME || column.missing() == table.rows()) {
                throw new InvalidInput("", Words.quoted(column.name()) + " has no numbers or symbols to model.");
            }
            columns.add(column);
        }
        if (columns.isEmpty()) {
            throw new InvalidInput("", "No column of numbers or symbols is selected.");
        }
    }

    private Column usable(String field, int index) {
        Checks.range(field, index, 0, table.columns().size() - 1);
        Column column = table.columns().get(index);
        if (column.fault() != null) {
            throw new InvalidInput("", column.fault());
        }
        return column;
    }

    private RowGroups runs() {
        RowGroups runs = new RowGroups(table, selection.time(), selection.sequence());
        if (runs.clash.length > 0) {
            Column time = table.columns().get(selection.time());
            throw new InvalidInput(
                    "",
                    "Lines " + table.lines()[runs.clash[0]] + " and " + table.lines()[runs.clash[1]] + " have the same "
                            + Words.quoted(time.name()) + ", " + time.text(runs.clash[0])
                            + ". Choose a column that tells sequences apart, or no time column, or remove one row.");
        }
        for (int row = runs.unplaced; row >= 0 && row < table.rows(); row++) {
            checkPlaced(row, selection.time());
            checkPlaced(row, selection.sequence());
        }
        if (runs.sorted || runs.reversed) {
            notes.add(
                    runs.sorted
                            ? "The rows were sorted by time."
                            : "The newest row came first, so the order was reversed.");
        }
        return runs;
    }

    private void checkPlaced(int row, int index) {
        if (index != Selection.NONE && Double.isNaN(table.columns().get(index).values[row])) {
            for (Column column : columns) {
                if (!Double.isNaN(column.values[row])) {
                    throw new InvalidInput(
                            "",
                            "Line " + table.lines()[row] + " has values but no "
                                    + Words.quoted(table.columns().get(index).name())
                                    + ". Fill the cell or remove the row.");
                }
            }
        }
    }

    private Series.Sequence sequence(String id, int[] rows, double[] times, TimeFormat format, Spacing spacing) {
        int width = columns.size();
        double[] labels = new double[(int) length(times, spacing)];
        DMatrixRMaj values = new DMatrixRMaj(labels.length, width);
        Arrays.fill(values.data, Double.NaN);
        double[] gaps = spacing.steps(times);
        // When the last step was due, which is not when a late reading came.
        double due = 0;
        for (int i = 0, step = 0; i < rows.length; i++, step++) {
            int gap = i == 0 ? 1 : (int) gaps[i - 1];
            for (int k = 1; k < gap; k++) {
                labels[step++] = spacing.after(due, k);
            }
            labels[step] = selection.time() == Selection.NONE
                    ? times[i]
                    : table.columns().get(selection.time()).values[rows[i]];
            boolean stray = spacing.isStray(times, i);
            strays += stray ? 1 : 0;
            due = stray ? spacing.after(due, gap) : labels[step];
            for (int d = 0; d < width; d++) {
                values.data[step * width + d] = columns.get(d).values[rows[i]];
            }
        }
        return new Series.Sequence(id, values, new StepTimes(labels, due, format, spacing));
    }

    private static double length(double[] times, Spacing spacing) {
        double length = 1;
        for (double steps : spacing.steps(times)) {
            length += steps;
        }
        return length;
    }

    private static double[] counting(int length) {
        double[] numbers = new double[length];
        for (int i = 0; i < length; i++) {
            numbers[i] = i + 1;
        }
        return numbers;
    }
}
