package trellis.datapage.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.demo.Strings;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.table.Column;
import trellis.table.Selection;
import trellis.table.Table;

/** A table and the columns chosen from it. A choice that cannot be modelled is kept, with its problem. */
public final class SelectedData {
    public final Table table;
    public final Selection selection;

    /** Null if there is a problem. */
    public final @Nullable SeriesData usable;

    public final String problem;

    public SelectedData(Table table, Selection selection) {
        this.table = table;
        this.selection = selection;
        SeriesData found = null;
        String refused = "";
        try {
            found = SeriesData.of(table, selection);
        } catch (InvalidInput refusal) {
            refused = String.valueOf(refusal.getMessage());
        }
        usable = found;
        problem = refused;
    }

    /** The columns that the settings of a link name, or else those that the table suggests. */
    public static SelectedData of(Table table, Map<String, String> settings) {
        Selection suggested = table.suggest(index(table, settings.get("time")), index(table, settings.get("sequence")));
        List<String> named = Strings.split(settings.getOrDefault("values", ""), ',');
        int[] values = settings.containsKey("values") ? new int[named.size()] : suggested.values();
        for (int i = 0; i < named.size(); i++) {
            values[i] = index(table, named.get(i));
        }
        return new SelectedData(table, new Selection(values, suggested.time(), suggested.sequence()));
    }

    /** Columns are numbered from 1, and 0 is none. */
    private static int index(Table table, @Nullable String number) {
        if (number == null) {
            return Selection.SUGGESTED;
        }
        double index = Decimals.parse(number) - 1;
        if (!(index >= Selection.NONE && index < table.columns().size())) {
            throw new InvalidInput("", "There is no column " + Strings.quoted(number) + ".");
        }
        return (int) index;
    }

    public boolean models(int column) {
        for (int value : selection.values()) {
            if (value == column) {
                return true;
            }
        }
        return false;
    }

    /** Gives a column a role: {@code time} or {@code sequence}; or for {@code values}, adds or removes it. */
    public SelectedData with(String role, String number) {
        int column = index(table, number);
        boolean adding = role.equals("values") && !models(column);
        int[] values = new int[table.columns().size()];
        int count = 0;
        for (int i = 0; i < values.length; i++) {
            // Symbols are modelled alone, so they replace the other columns and are replaced by them.
            boolean displaced = adding && (isSymbolic(i) || isSymbolic(column));
            if (i == column ? adding : models(i) && !displaced) {
                values[count++] = i;
            }
        }
        return new SelectedData(
                table,
                new Selection(
                        Arrays.copyOf(values, count),
                        role.equals("time") ? column : unless(selection.time(), column),
                        role.equals("sequence") ? column : unless(selection.sequence(), column)));
    }

    /** As in a link. */
    public String settings() {
        List<String> values = new ArrayList<>();
        for (int value : selection.values()) {
            values.add(Integer.toString(value + 1));
        }
        return "time=" + (selection.time() + 1) + "&sequence=" + (selection.sequence() + 1) + "&values="
                + String.join(",", values);
    }

    private boolean isSymbolic(int column) {
        return table.columns().get(column).kind() == Column.Kind.SYMBOL;
    }

    private static int unless(int held, int taken) {
        return held == taken ? Selection.NONE : held;
    }
}
