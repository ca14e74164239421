package trellis.format;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trellis.math.Checks;
import trellis.math.InvalidInput;

/**
 * A model's title and names, all plain text. Whatever a file leaves out is empty.
 *
 * @param states the discrete states, or else the components of z
 * @param columns the columns of an observation
 * @param step the time step of the data that it was fitted to, in words such as "1 month"
 * @param logScale whether its observations are the natural logarithms of the columns that it names
 * @param parts the labels of the models inside this one, such as a classifier's HMMs
 */
public record ModelLabels(
        String title,
        List<String> states,
        List<String> symbols,
        List<String> columns,
        List<String> inputs,
        String step,
        boolean logScale,
        List<ModelLabels> parts) {
    public static final int LONGEST_TITLE = 200;
    public static final int LONGEST_NAME = 100;
    public static final ModelLabels NONE = new ModelLabels("", List.of(), List.of(), List.of(), List.of());

    /** How many things of each sort a model has to name. */
    public record Sizes(int states, int symbols, int columns, int inputs) {}

    public ModelLabels {
        checkText("title", title, LONGEST_TITLE);
        checkText("step", step, LONGEST_NAME);
        states = checked("names.states", states);
        symbols = checked("names.symbols", symbols);
        columns = checked("names.columns", columns);
        inputs = checked("names.inputs", inputs);
        parts = List.copyOf(parts);
    }

    public ModelLabels(
            String title, List<String> states, List<String> symbols, List<String> columns, List<String> inputs) {
        this(title, states, symbols, columns, inputs, "", false, List.of());
    }

    /** The same names, for data with this time step and on this scale. */
    public ModelLabels measured(String newStep, boolean newLogScale) {
        return new ModelLabels(title, states, symbols, columns, inputs, newStep, newLogScale, parts);
    }

    /** These labels, with the other's names for the states, columns or inputs that they leave unnamed. */
    ModelLabels orElse(ModelLabels other) {
        return new ModelLabels(
                title,
                states.isEmpty() ? other.states : states,
                symbols,
                columns.isEmpty() ? other.columns : columns,
                inputs.isEmpty() ? other.inputs : inputs,
                step,
                logScale,
                parts);
    }

    static ModelLabels read(Field file, List<ModelLabels> parts) {
        String title = file.get("title").given() ? file.get("title").text() : "";
        Field names = file.get("names");
        if (names.given()) {
            names.only("states", "symbols", "columns", "inputs");
        }
        List<String> states = list(names, "states");
        List<String> symbols = list(names, "symbols");
        List<String> columns = list(names, "columns");
        List<String> inputs = list(names, "inputs");
        String step = file.get("step").given() ? file.get("step").text() : "";
        boolean logScale = file.get("scale").given()
                && file.get("scale").choice("linear", "log").equals("log");
        return file.validated(() -> new ModelLabels(title, states, symbols, columns, inputs, step, logScale, parts));
    }

    void writeInto(Map<String, Object> file) {
        Map<String, List<String>> names = new LinkedHashMap<>();
        names.put("states", states);
        names.put("symbols", symbols);
        names.put("columns", columns);
        names.put("inputs", inputs);
        names.values().removeIf(List::isEmpty);
        if (!title.isEmpty()) {
            file.put("title", title);
        }
        if (!names.isEmpty()) {
            file.put("names", names);
        }
        if (!step.isEmpty()) {
            file.put("step", step);
        }
        if (logScale) {
            file.put("scale", "log");
        }
    }

    ModelLabels part(int index) {
        return index < parts.size() ? parts.get(index) : NONE;
    }

    void check(Sizes sizes) {
        checkCount("states", states, sizes.states);
        checkCount("symbols", symbols, sizes.symbols);
        checkCount("columns", columns, sizes.columns);
        checkCount("inputs", inputs, sizes.inputs);
    }

    private static List<String> list(Field names, String sort) {
        return names.given() && names.get(sort).given() ? names.get(sort).each(Field::text) : List.of();
    }

    private static void checkCount(String sort, List<String> names, int count) {
        if (!names.isEmpty() && names.size() != count) {
            throw new InvalidInput(
                    "names." + sort,
                    count == 0
                            ? "must be left out, because this model has no " + sort
                            : "must have length " + count + ", to match the model, but has length " + names.size());
        }
    }

    private static List<String> checked(String field, List<String> names) {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i).trim();
            checkText(Checks.at(field, i), names.get(i), LONGEST_NAME);
            if (name.isEmpty()) {
                throw new InvalidInput(Checks.at(field, i), "must not be blank");
            }
            if (!seen.add(name)) {
                throw new InvalidInput(Checks.at(field, i), "repeats the name " + Spelling.quoted(name));
            }
        }
        return List.copyOf(names);
    }

    private static void checkText(String field, String text, int longest) {
        int length = text.codePointCount(0, text.length());
        if (length > longest) {
            throw new InvalidInput(field, "must have at most " + longest + " characters, but has " + length);
        }
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                throw new InvalidInput(field, "must be one line of text, with no tab or other control character");
            }
        }
    }
}
