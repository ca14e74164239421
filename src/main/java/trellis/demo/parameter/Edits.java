package trellis.demo.parameter;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/**
 * Hand edits to a few rows of sampled data. In a link, {@code 12:1.5,-2;14:missing;20:,3} moves step 12, removes step 14,
 * and moves only the second value of step 20. Edits past the end of the data wait there until it is longer.
 */
public final class Edits extends DemoParameter {
    private static final int MOST_ROWS = 200;
    private static final int MOST_COLUMNS = 4;
    private static final String MISSING = "missing";

    private final double largest;

    /** Values lie within ±{@code largest}. */
    public Edits(Name name, double largest, DemoParameter... clearedBy) {
        super(name, "", clearedBy);
        this.largest = largest;
    }

    /** The number by which handles name this row and column, both from 0. */
    public static int cell(int row, int column) {
        return row * MOST_COLUMNS + column;
    }

    /** A copy of the data with the edits made; a missing row is all NaN. */
    public DMatrixRMaj apply(Inputs inputs, DMatrixRMaj data) {
        DMatrixRMaj edited = new DMatrixRMaj(data);
        for (String entry : Strings.split(inputs.text(this), ';')) {
            int row = row(entry);
            List<String> values = values(entry);
            for (int j = 0; row < data.numRows && j < data.numCols; j++) {
                if (entry.endsWith(MISSING)) {
                    edited.unsafe_set(row, j, Double.NaN);
                } else if (j < values.size() && !values.get(j).isEmpty()) {
                    edited.unsafe_set(row, j, Decimals.parse(values.get(j)));
                }
            }
        }
        return edited;
    }

    /** The whole text with this row made missing or, if it was missing, brought back as sampled. */
    public String toggled(Inputs inputs, int row) {
        return replacing(inputs, row, isMissing(inputs, row) ? "" : MISSING);
    }

    @Override
    public String type() {
        return "edits";
    }

    @Override
    public String allowed() {
        return "up to " + MOST_ROWS + " edits such as 12:1.5;14:missing, with values within ±"
                + Decimals.plain(largest);
    }

    @Override
    public String accept(String text, Inputs inputs) {
        List<String> entries = Strings.split(text, ';');
        if (entries.size() > MOST_ROWS) {
            throw new InvalidInput(name(), "can change at most " + MOST_ROWS + " steps");
        }
        boolean good = true;
        for (String entry : entries) {
            good &= row(entry) >= 0 && values(entry).size() <= MOST_COLUMNS;
            for (String value : values(entry)) {
                good &= value.isEmpty() || Math.abs(Decimals.parse(value)) <= largest || entry.endsWith(":" + MISSING);
            }
        }
        if (!good) {
            throw refusal();
        }
        return String.join(";", entries);
    }

    @Override
    public String typed(Inputs inputs, int cell, String text) {
        if (text.trim().isEmpty()) {
            return replacing(inputs, cell / MOST_COLUMNS, MISSING);
        }
        if (!(Math.abs(number(text)) <= largest)) {
            throw new InvalidInput(name(), "takes numbers within ±" + Decimals.plain(largest));
        }
        return dragged(inputs, cell, number(text));
    }

    @Override
    public String dragged(Inputs inputs, int cell, double value) {
        int row = cell / MOST_COLUMNS;
        List<String> values = values(isMissing(inputs, row) ? "" : entry(inputs, row));
        while (values.size() <= cell % MOST_COLUMNS) {
            values.add("");
        }
        values.set(cell % MOST_COLUMNS, Decimals.plain(Math.max(-largest, Math.min(largest, value))));
        return replacing(inputs, row, String.join(",", values));
    }

    @Override
    public Node control(Inputs inputs) {
        return clearButton(inputs);
    }

    /** Fields for one row, which has these values now. */
    public Node editor(String rowLabel, Inputs inputs, int row, double[] values) {
        Node editor = Node.of("div", "control field").set("data-control", name());
        editor.add(RichText.html(Node.of("span", "name"), rowLabel));
        for (int j = 0; j < values.length; j++) {
            String value = Double.isNaN(values[j])
                    ? ""
                    : Decimals.significant(values[j], Math.abs(values[j]) < 10 ? 3 : Math.abs(values[j]) < 100 ? 4 : 5);
            editor.add(numberField(cell(row, j), rowLabel + (values.length > 1 ? ", value " + (j + 1) : ""), value));
        }
        return editor.add(Change.of(this, toggled(inputs, row)).button(isMissing(inputs, row) ? "Restore" : "Remove"));
    }

    private boolean isMissing(Inputs inputs, int row) {
        return entry(inputs, row).endsWith(MISSING);
    }

    private String entry(Inputs inputs, int row) {
        String found = "";
        for (String entry : Strings.split(inputs.text(this), ';')) {
            found = row(entry) == row ? entry : found;
        }
        return found;
    }

    private String replacing(Inputs inputs, int row, String values) {
        List<String> entries = new ArrayList<>();
        for (String entry : Strings.split(inputs.text(this), ';')) {
            if (row(entry) != row) {
                entries.add(entry);
            }
        }
        if (!values.isEmpty()) {
            entries.add((row + 1) + ":" + values);
        }
        return String.join(";", entries);
    }

    /** From 0, or −1 if the entry does not start with a step. */
    private static int row(String entry) {
        double step = Decimals.parse(entry.substring(0, Math.max(0, entry.indexOf(':'))));
        return step >= 1 && step <= 1e8 && step == Math.floor(step) ? (int) step - 1 : -1;
    }

    private static List<String> values(String entry) {
        return Strings.split(entry.substring(entry.indexOf(':') + 1), ',');
    }
}
