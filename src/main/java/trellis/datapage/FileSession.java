package trellis.datapage;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.datapage.fit.FitSession;
import trellis.datapage.fit.NameMatching;
import trellis.datapage.fit.SavedModel;
import trellis.datapage.input.OpenedFile;
import trellis.datapage.input.SelectedData;
import trellis.datapage.input.SeriesData;
import trellis.math.InvalidInput;
import trellis.plot.Node;
import trellis.table.Table;
import trellis.table.TableReader;

/** All the work on one file: its table, the columns chosen, and the modelling of each choice that has been tried. */
public final class FileSession {
    /** Characters. A shorter file is read before its progress could be seen. */
    private static final int LARGE = 2_000_000;

    private final OpenedFile file;
    private final FitSnapshot snapshots;

    /** The modelling of other choices of columns, by their settings. */
    private final Map<String, Node> setAside = new LinkedHashMap<>();

    private SelectedData columns;

    /** Null while the columns cannot be modelled. */
    private @Nullable FitSession fit;

    /**
     * Reads a file, and chooses its columns as the settings say, or else as the table suggests.
     *
     * @throws Question if the file has one
     */
    FileSession(OpenedFile file, Map<String, String> settings, SessionHost host) {
        String text = file.text();
        Table table = TableReader.read(text, file.answers(), text.length() > LARGE ? host::reading : share -> {});
        table.notes().addAll(0, file.contents().notes(file.answers()));
        this.file = file;
        snapshots = new FitSnapshot(host);
        columns = SelectedData.of(table, settings);
        fit = fitFor(columns);
    }

    public OpenedFile file() {
        return file;
    }

    public SelectedData columns() {
        return columns;
    }

    public @Nullable FitSession fit() {
        return fit;
    }

    FitSession requireFit() {
        if (fit == null) {
            throw new InvalidInput("", columns.problem);
        }
        return fit;
    }

    /** Gives a column a role, as {@link SelectedData#with} does. */
    void choose(String role, String column) {
        SelectedData next = columns.with(role, column);
        switchTo(next, fitFor(next));
    }

    /** Applies a saved model to the columns that it names. */
    void load(SavedModel model) {
        SelectedData named =
                new SelectedData(columns.table, NameMatching.columns(model, columns.table, columns.selection));
        FitSession next = fitFor(named);
        if (next == null) {
            throw new InvalidInput("", named.problem);
        }
        next.load(model);
        switchTo(named, next);
    }

    /** The modelling of each choice of columns. */
    List<Node> snapshots() {
        List<Node> all = new ArrayList<>(setAside.values());
        if (fit != null) {
            all.add(snapshot(fit));
        }
        return all;
    }

    void restore(List<Node> all) {
        all.forEach(node -> setAside.put(node.get("columns"), node));
        fit = null;
        switchTo(columns, fitFor(columns));
    }

    private @Nullable FitSession fitFor(SelectedData choice) {
        if (fit != null && choice.settings().equals(columns.settings())) {
            return fit;
        }
        SeriesData data = choice.usable;
        Node earlier = setAside.get(choice.settings());
        return data == null ? null : earlier == null ? new FitSession(data) : snapshots.read(earlier, data);
    }

    private void switchTo(SelectedData choice, @Nullable FitSession next) {
        if (fit != null) {
            setAside.put(columns.settings(), snapshot(fit));
        }
        setAside.remove(choice.settings());
        columns = choice;
        fit = next;
    }

    private Node snapshot(FitSession current) {
        return snapshots.write(current).set("columns", columns.settings());
    }
}
