package trellis.demos.workbench.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Strings;
import trellis.math.InvalidInput;
import trellis.table.column.NumberParser;
import trellis.table.layout.MissingValues;

/**
 * A table of observations and inputs. Its header names them, in any order and among other columns. With no header they
 * stand in the model's order, and a single column may run along one line.
 */
public final class NumberTable {
    /** Suits a time step, a steady push and a regression's intercept alike. */
    private static final double DEFAULT_INPUT = 1;

    private static final List<String> STEP_NAMES = List.of("n", "t", "time", "step", "index", "date", "day", "year");

    private final List<String> names = new ArrayList<>();
    private final int columns;
    private final List<String> lines;

    /** The cells of each line. A blank line, a header and a comment have none. */
    private final List<List<String>> rows = new ArrayList<>();

    /** Which cell of a row holds each name, or −1. */
    private final int[] places;

    /** Every cell of a line is a step of its own. */
    private boolean isSingleColumn;

    private NumberTable(String text, List<String> columns, List<String> inputs) {
        this.columns = columns.size();
        names.addAll(columns);
        names.addAll(inputs);
        String bare = withoutBrackets(DataLines.unwrapped(text), names.size() == 1);
        lines = TableHeader.withoutTitles(DataLines.lines(bare), names);
        places = new int[names.size()];
        Arrays.fill(places, -1);
    }

    /**
     * Reads the data box. With no observations in it, data are to be sampled: for as many steps as it has rows of
     * inputs, or for {@code sampledSteps} if it has at most one, which is then held.
     */
    public static TypedData read(String text, List<String> columns, List<String> inputs, int sampledSteps) {
        NumberTable table = new NumberTable(text, columns, inputs);
        table.split();
        SequenceBuilder steps = table.numbers();
        int count = steps.steps();
        DMatrixRMaj given = steps.block(0, count, columns.size(), inputs.size());
        if (count > 0 && table.places[0] >= 0) {
            return new TypedData(steps.sequences(0, columns.size()), given);
        }
        DMatrixRMaj held = new DMatrixRMaj(sampledSteps, inputs.size());
        Arrays.setAll(held.data, i -> count == 0 ? DEFAULT_INPUT : given.data[i % inputs.size()]);
        return new TypedData(List.of(), count > 1 ? given : held);
    }

    /** Whether the text starts with a header that names inputs and no observation. It reads no further. */
    public static boolean hasOnlyInputs(String text, List<String> columns, List<String> inputs) {
        String trimmed = text.trim();
        int end = trimmed.indexOf('\n');
        List<String> names = new ArrayList<>(columns);
        names.addAll(inputs);
        TableHeader header = TableHeader.of(end < 0 ? trimmed : trimmed.substring(0, end), names);
        try {
            return header.namesAny(inputs) && !header.namesAny(columns);
        } catch (InvalidInput reportedWhenRead) {
            return false;
        }
    }

    /** The rows of a list or a matrix as Python or MATLAB writes it. */
    private static String withoutBrackets(String text, boolean isOneColumn) {
        String trimmed = text.trim();
        if (!trimmed.startsWith("[") || !trimmed.endsWith("]")) {
            return text;
        }
        List<String> rows = new ArrayList<>();
        boolean nested = trimmed.substring(1).trim().startsWith("[");
        // MATLAB may end a row with a line break, where NumPy only wraps a long one.
        String joined = trimmed.replace('\n', nested || isOneColumn ? ' ' : ';');
        for (String row : Strings.split(joined.replace("[", "").replace(']', ';'), ';')) {
            List<String> cells = DataLines.cells(row.replace(',', ' '), ' ');
            if (!cells.isEmpty()) {
                rows.add(String.join("\t", cells));
            }
        }
        return String.join("\n", rows);
    }

    private void split() {
        int first = 0;
        while (first < lines.size() && (lines.get(first).isBlank() || isRemark(lines.get(first)))) {
            rows.add(List.of());
            first++;
        }
        if (first == lines.size()) {
            return;
        }
        TableHeader header = TableHeader.of(lines.get(first), names);
        boolean hasHeader = isHeader(header);
        for (int line = first; line < lines.size(); line++) {
            String text = lines.get(line);
            boolean isEmptyRow = text.indexOf('\t') >= 0 && header.cells().size() > 1;
            boolean skipped = (hasHeader && line == first) || (text.isBlank() && !isEmptyRow) || isRemark(text);
            rows.add(skipped ? List.of() : DataLines.cells(text, header.separator()));
        }
        if (hasHeader) {
            placeByName(header);
        } else {
            placeInOrder(first);
        }
    }

    /** A comment that names no column, or the rule under a Markdown table's header. */
    private boolean isRemark(String line) {
        return line.startsWith("# ")
                ? !TableHeader.of(line, names).namesAny(names)
                : line.contains("--")
                        && line.contains("|")
                        && line.replace('-', ' ')
                                .replace('|', ' ')
                                .replace(':', ' ')
                                .isBlank();
    }

    private boolean isHeader(TableHeader line) {
        boolean words = false;
        boolean digits = false;
        for (String cell : line.cells()) {
            if (!cell.isEmpty() && !MissingValues.amongNumbers(cell)) {
                boolean numeric = "0123456789+-−.".indexOf(cell.charAt(0)) >= 0 || !Double.isNaN(number(cell, '.'));
                words |= !numeric;
                digits |= numeric;
            }
        }
        return (words && !digits) || line.cells().containsAll(names) || (words && line.namesAny(names));
    }

    private void placeByName(TableHeader header) {
        int width = header.cells().size();
        int observed = 0;
        int found = 0;
        for (int i = 0; i < places.length; i++) {
            places[i] = header.find(names.get(i));
            // Of x and X, only the one that is there has the column.
            places[i] = places[i] >= 0 && isTakenByAnother(header.cells().get(places[i]), i) ? -1 : places[i];
            observed += i < columns && places[i] >= 0 ? 1 : 0;
            found += places[i] >= 0 ? 1 : 0;
        }
        if (observed == 0 && width == places.length && (width == 1 || mayStandInOrder(header))) {
            placeRestInOrder();
            observed = columns;
        }
        boolean onlyInputs = observed == 0 && found > 0;
        for (int i = 0; i < places.length; i++) {
            if (places[i] < 0 && !(onlyInputs && found == width)) {
                throw new InvalidInput(
                        "data",
                        "has no column " + Strings.quoted(names.get(i)) + ". Its header has "
                                + Strings.shortened(String.join(", ", header.cells())));
            }
        }
        fitRows(width, header.separator());
    }

    /** A model without names has no say in what a header calls its columns, so long as none is a count of steps. */
    private boolean mayStandInOrder(TableHeader header) {
        boolean unnamed = true;
        for (int i = 0; i < names.size(); i++) {
            unnamed &= places[i] >= 0 || isStandIn(i);
        }
        return unnamed && !header.namesAny(STEP_NAMES) && !header.cells().contains("");
    }

    /** Whether a name is the one that a file without names gets: x or x1, x2…, and u for inputs. */
    private boolean isStandIn(int name) {
        String letter = name < columns ? "x" : "u";
        int number = 1 + (name < columns ? name : name - columns);
        return names.get(name).equals(letter) || names.get(name).equals(letter + number);
    }

    private void placeRestInOrder() {
        boolean[] taken = new boolean[places.length];
        for (int place : places) {
            if (place >= 0) {
                taken[place] = true;
            }
        }
        for (int i = 0, free = 0; i < places.length; i++) {
            while (places[i] < 0 && taken[free]) {
                free++;
            }
            places[i] = places[i] < 0 ? free++ : places[i];
        }
    }

    private boolean isTakenByAnother(String cell, int name) {
        return names.contains(cell) && !cell.equals(names.get(name));
    }

    private void placeInOrder(int first) {
        Arrays.setAll(places, i -> i);
        boolean isOneLine = true;
        for (int line = first + 1; line < rows.size(); line++) {
            isOneLine &= rows.get(line).isEmpty();
        }
        isSingleColumn = names.size() == 1 && isOneLine;
        for (int line = first; line < rows.size() && !isSingleColumn; line++) {
            if (!rows.get(line).isEmpty() && rows.get(line).size() != names.size()) {
                throw DataLines.refusal(
                        lines.get(line),
                        line,
                        "is not a value for each of " + String.join(", ", names)
                                + ". If the table has other columns, or decimal commas, give it a header");
            }
        }
    }

    /** Under a lone name, values may run along the lines. Otherwise every row must be as wide as the header. */
    private void fitRows(int width, char separator) {
        for (int line = 0; line < rows.size(); line++) {
            List<String> cells = rows.get(line);
            if (width == 1 && !cells.isEmpty()) {
                rows.set(line, valuesAlong(lines.get(line)));
            } else if (cells.size() > width || (cells.size() < width && !cells.isEmpty() && separator != '\t')) {
                throw DataLines.refusal(
                        lines.get(line), line, "does not have the header’s " + width + " cells. Write ? for a gap");
            }
        }
        isSingleColumn = width == 1;
    }

    /** A comma parts values too, unless it may be within a number. */
    private static List<String> valuesAlong(String line) {
        List<String> values = new ArrayList<>();
        for (String word : DataLines.cells(line.replace(", ", " ").replace(';', ' '), ' ')) {
            boolean isNumber = !Double.isNaN(number(word, '.')) || !Double.isNaN(number(word, ','));
            values.addAll(isNumber ? List.of(word) : DataLines.cells(word, ','));
        }
        return values;
    }

    private SequenceBuilder numbers() {
        char mark = decimalMark();
        SequenceBuilder steps = new SequenceBuilder();
        for (int line = 0; line < rows.size(); line++) {
            List<String> cells = rows.get(line);
            if (lines.get(line).isBlank() && cells.isEmpty()) {
                steps.endSequence();
            }
            int across = isSingleColumn ? cells.size() : Math.min(1, cells.size());
            for (int shift = 0; shift < across; shift++) {
                double[] row = new double[places.length];
                for (int i = 0; i < row.length; i++) {
                    row[i] = places[i] < 0 ? DEFAULT_INPUT : value(cell(cells, places[i] + shift), mark, i, line);
                }
                steps.add(row);
            }
        }
        return steps;
    }

    private double value(String cell, char mark, int name, int line) {
        if (cell.isEmpty() || MissingValues.amongNumbers(cell)) {
            if (name >= columns) {
                throw new InvalidInput(
                        "data",
                        "has no value for the input " + Strings.quoted(names.get(name)) + " on line " + (line + 1));
            }
            return Double.NaN;
        }
        double value = number(cell, mark);
        if (Double.isNaN(value)) {
            throw DataLines.refusal(cell, line, "is not a number");
        }
        return value;
    }

    /** A comma is the decimal mark if some number shows it to be. 1,234 with no other sign could be either. */
    private char decimalMark() {
        InvalidInput doubt = null;
        for (int line = 0; line < rows.size(); line++) {
            List<String> cells = rows.get(line);
            for (int i = 0; i < (isSingleColumn ? cells.size() : places.length); i++) {
                String cell = cell(cells, isSingleColumn ? i : places[i]);
                boolean asPoint = !Double.isNaN(number(cell, '.'));
                boolean asComma = !Double.isNaN(number(cell, ','));
                if (asPoint != asComma) {
                    return asPoint ? '.' : ',';
                } else if (asPoint && doubt == null && cell.indexOf(',') >= 0) {
                    doubt = DataLines.refusal(cell, line, "could have thousands or decimals. Use a point, or no comma");
                }
            }
        }
        if (doubt != null) {
            throw doubt;
        }
        return '.';
    }

    private static String cell(List<String> cells, int place) {
        return place >= 0 && place < cells.size() ? cells.get(place) : "";
    }

    private static double number(String cell, char mark) {
        return new NumberParser(cell.toCharArray()).parse(0, cell.length(), mark);
    }
}
