package trellis.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trellis.table.time.ClockChanges;
import trellis.table.time.TimeFormat;

/** A table's rows, grouped by sequence and put in time order. Rows with no time or no sequence are left out. */
final class RowGroups {
    final List<int[]> rows = new ArrayList<>();
    boolean reversed;
    boolean sorted;

    /** Whether a clock restarted or was changed, so that {@link #times} are not the column's own. */
    boolean clockJumped;

    /** By row: the time that has really passed. Empty if no column gives the time. */
    double[] times = {};

    /** The first row left out, or −1. */
    int unplaced = -1;

    /** Two rows of one sequence that have the same time; empty if there are none. */
    int[] clash = {};

    RowGroups(Table table, int time, int sequence) {
        times = time < 0 ? times : table.columns().get(time).values;
        double[] ids = sequence < 0 ? null : table.columns().get(sequence).values;
        Map<Double, Integer> groups = new HashMap<>();
        int[] group = new int[table.rows()];
        int[] sizes = new int[ids == null ? 1 : group.length];
        for (int row = 0; row < group.length; row++) {
            if ((time >= 0 && Double.isNaN(times[row])) || (ids != null && Double.isNaN(ids[row]))) {
                group[row] = -1;
                unplaced = unplaced < 0 ? row : unplaced;
                continue;
            }
            if (ids != null) {
                boolean continues = row > 0 && group[row - 1] >= 0 && ids[row] == ids[row - 1];
                group[row] = continues ? group[row - 1] : groups.computeIfAbsent(ids[row], id -> groups.size());
            }
            sizes[group[row]]++;
        }
        for (int i = 0; i < sizes.length && sizes[i] > 0; i++) {
            rows.add(new int[sizes[i]]);
        }
        for (int row = group.length - 1; row >= 0; row--) {
            if (group[row] >= 0) {
                rows.get(group[row])[--sizes[group[row]]] = row;
            }
        }
        for (int i = 0; time >= 0 && i < rows.size() && clash.length == 0; i++) {
            allowForClockChanges(rows.get(i), table.columns().get(time).format);
            order(rows.get(i));
        }
    }

    private void allowForClockChanges(int[] run, TimeFormat format) {
        double[] clock = pick(times, run);
        double[] elapsed = ClockChanges.elapsed(clock, format);
        if (elapsed != clock) {
            times = clockJumped ? times : times.clone();
            clockJumped = true;
            for (int i = 0; i < run.length; i++) {
                times[run[i]] = elapsed[i];
            }
        }
    }

    private void order(int[] run) {
        boolean rises = false;
        boolean falls = false;
        for (int i = 1; i < run.length; i++) {
            rises |= times[run[i]] > times[run[i - 1]];
            falls |= times[run[i]] < times[run[i - 1]];
            if (times[run[i]] == times[run[i - 1]]) {
                clash = new int[] {run[i - 1], run[i]};
                return;
            }
        }
        reversed |= falls && !rises;
        sorted |= falls && rises;
        int[] original = falls ? run.clone() : run;
        if (falls && rises) {
            sort(original, run);
        }
        for (int i = 0; falls && !rises && i < run.length; i++) {
            run[i] = original[run.length - 1 - i];
        }
    }

    /** Sorts the times themselves and looks each row's up, which boxes nothing. */
    private void sort(int[] original, int[] run) {
        double[] ordered = pick(times, original);
        Arrays.sort(ordered);
        Arrays.fill(run, -1);
        for (int row : original) {
            int place = Arrays.binarySearch(ordered, times[row]);
            if (run[place] >= 0) {
                clash = new int[] {run[place], row};
                return;
            }
            run[place] = row;
        }
    }

    static double[] pick(double[] values, int[] rows) {
        double[] picked = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            picked[i] = values[rows[i]];
        }
        return picked;
    }
}
