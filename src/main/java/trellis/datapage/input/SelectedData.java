package trellis.datapage.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import trellis.demo.Link;
import trellis.demo.Strings;
import trellis.fitting.Observed;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.table.Answer;
import trellis.table.Column;
import trellis.table.Selection;
import trellis.table.Series;
import trellis.table.Table;
import trellis.table.TableReader;

/** A table and the columns chosen from it. A choice that cannot be modelled is kept, with its problem. */
public final class SelectedData {
    /** Characters. A shorter file is read before its progress could be seen. */
    private static final int LARGE = 2_000_000;

    public final OpenedFile upload;
    public final Table table;
    public final Selection selection;

    /** Null if there is a problem. */
    public final @Nullable Usable usable;

    public final String problem;

    /** The chosen columns, with their times and as numbers. */
    public record Usable(Series series, Observed data) {}

    public SelectedData(OpenedFile upload, Table table, Selection selection) {
        this.upload = upload;
        this.table = table;
        this.selection = selection;
        Usable found = null;
        String refused = "";
        try {
            Series series = table.select(selection);
            found = new Usable(series, Observed.of(series));
        } catch (InvalidInput refusal) {
            refused = String.valueOf(refusal.getMessage());
        }
        usable = found;
        problem = refused;
    }

    /** Reads a file, and chooses its columns as the settings say, or else as the table suggests. */
    public static SelectedData read(OpenedFile upload, Map<String, String> settings, DoubleConsumer progress) {
        boolean large = upload.text().length() > LARGE;
        Table table = TableReader.read(upload.text(), upload.answers(), large ? progress : share -> {});
        Selection suggested = table.suggest(index(table, settings.get("time")), index(table, settings.get("sequence")));
        List<String> named = Strings.split(settings.getOrDefault("values", ""), ',');
        int[] values = named.isEmpty() ? suggested.values() : new int[named.size()];
        for (int i = 0; i < named.size(); i++) {
            values[i] = index(table, named.get(i));
        }
        return new SelectedData(upload, table, new Selection(values, suggested.time(), suggested.sequence()));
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

    public Usable require() {
        if (usable == null) {
            throw new InvalidInput("", problem);
        }
        return usable;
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
                upload,
                table,
                new Selection(
                        Arrays.copyOf(values, count),
                        role.equals("time") ? column : unless(selection.time(), column),
                        role.equals("sequence") ? column : unless(selection.sequence(), column)));
    }

    /** The answers and the columns, as in a link. */
    public List<String> settings() {
        List<String> settings = new ArrayList<>();
        for (Answer answer : upload.answers()) {
            settings.add(Link.pair(answer.topic(), answer.word()));
        }
        List<String> values = new ArrayList<>();
        for (int value : selection.values()) {
            values.add(Integer.toString(value + 1));
        }
        settings.add("time=" + (selection.time() + 1) + "&sequence=" + (selection.sequence() + 1));
        settings.add("values=" + String.join(",", values));
        return settings;
    }

    public String timeName() {
        return selection.time() == Selection.NONE
                ? "step"
                : table.columns().get(selection.time()).name();
    }

    private boolean isSymbolic(int column) {
        return table.columns().get(column).kind() == Column.Kind.SYMBOL;
    }

    private static int unless(int held, int taken) {
        return held == taken ? Selection.NONE : held;
    }
}
