package trellis.demo.session;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.State;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Grid;
import trellis.demo.paste.PastedNumbers;
import trellis.plot.text.RichText;

/** Keeps what a reader has put into tables: the cells typed along a row, and tables that another control replaced. */
final class TableEdits {
    private final FieldNotes notes;

    /** By the table's name and the values of the parameters that it depends on. */
    private final Map<String, String> setAside = new LinkedHashMap<>();

    /** The cells of one row that were typed one after another, oldest first, and the inputs that they gave. */
    private final List<Integer> typedCells = new ArrayList<>();

    private @Nullable Inputs afterTyping;
    private @Nullable Grid typedTable;

    TableEdits(FieldNotes notes) {
        this.notes = notes;
    }

    /** The inputs once a cell says this. Cells typed just before it in its row keep their values if they can. */
    Inputs type(Inputs inputs, Grid table, int cell, String text) {
        int columns = table.get(inputs).numCols;
        boolean continued = table == typedTable
                && afterTyping != null
                && afterTyping.sameAs(inputs)
                && !typedCells.isEmpty()
                && typedCells.size() < columns
                && typedCells.get(0) / columns == cell / columns;
        if (!continued) {
            typedCells.clear();
        }
        List<Integer> earlier = new ArrayList<>(typedCells);
        earlier.remove(Integer.valueOf(cell));
        Inputs changed = inputs.with(table, table.typed(inputs, cell, text, earlier));
        typedCells.clear();
        if (!PastedNumbers.areSeveral(text)) {
            typedCells.addAll(unchanged(earlier, table.get(inputs), table.get(changed)));
            typedCells.add(cell);
        }
        if (!typedCells.isEmpty() && typedCells.size() <= earlier.size()) {
            notes.remark(changed, table, "A row must sum to 1, so a number that you typed before has changed.");
        }
        typedTable = table;
        afterTyping = changed;
        return changed;
    }

    /** Sets aside each edited table that this change drops, and brings back any that was made for the new values. */
    Inputs carry(Inputs before, Inputs after) {
        Inputs carried = after;
        for (DemoParameter table : after.definition().parameters()) {
            boolean mayHaveEdits = table instanceof Grid
                    && !(setAside.isEmpty() && before.text(table).isEmpty());
            DemoParameter source = mayHaveEdits ? changedSource(table, before, after) : null;
            if (source == null || !after.text(table).isEmpty()) {
                continue;
            }
            setAside.put(key(table, before), before.text(table));
            carried = carried.with(table, setAside.getOrDefault(key(table, after), ""));
            String presets =
                    State.of(after.definition(), after.preset()).inputs().text(table);
            if (!before.text(table).isEmpty() && !before.text(table).equals(presets)) {
                notes.remark(
                        after,
                        source,
                        "Your edits to " + RichText.plain(table.label())
                                + " are set aside. Put this back to get them again.");
            }
        }
        return carried;
    }

    void clear() {
        setAside.clear();
        typedCells.clear();
    }

    private static List<Integer> unchanged(List<Integer> cells, DMatrixRMaj before, DMatrixRMaj after) {
        List<Integer> same = new ArrayList<>();
        for (int cell : cells) {
            if (before.data[cell] == after.data[cell]) {
                same.add(cell);
            }
        }
        return same;
    }

    private static @Nullable DemoParameter changedSource(DemoParameter table, Inputs before, Inputs after) {
        for (DemoParameter source : after.definition().parameters()) {
            if (table.isClearedBy(source) && !before.text(source).equals(after.text(source))) {
                return source;
            }
        }
        return null;
    }

    private static String key(DemoParameter table, Inputs inputs) {
        String key = table.name();
        for (DemoParameter source : inputs.definition().parameters()) {
            key += table.isClearedBy(source) ? " " + inputs.text(source) : "";
        }
        return key;
    }
}
