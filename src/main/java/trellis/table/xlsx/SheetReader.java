package trellis.table.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.table.Limits;
import trellis.table.Words;
import trellis.table.file.Sheet;

/** Lays out the cells of one worksheet, which lists only those that are in use. */
final class SheetReader {
    private static final String UNCALCULATED = "a formula with no saved value";

    /** A sheet of notes has fewer rows than this. */
    private static final int LONGEST_NOTES = 20;

    private final CellValues values;

    /** By row and column from 0. A row ends after its last filled cell. */
    private final List<@Nullable String[]> rows = new ArrayList<>();

    private int firstColumn = Limits.COLUMNS;
    private int endColumn;
    private int filledRows;
    private int numberRows;
    private int uncalculatedRows;
    private int row = -1;
    private int column;

    SheetReader(CellValues values) {
        this.values = values;
    }

    /** The room is how many characters the text may take. */
    Sheet read(XmlPart xml, String name, boolean hidden, int room) throws IOException {
        while (xml.next()) {
            if (xml.is("row")) {
                readRow(xml);
            } else if (xml.is("mergeCell")) {
                fillDown(xml.attribute("ref"));
            }
        }
        if (uncalculatedRows > 0 && 2 * uncalculatedRows >= filledRows - 1) {
            throw new InvalidInput(
                    "",
                    "The formulas in the sheet " + Words.quoted(name)
                            + " have no saved values. Open the workbook in a spreadsheet program, and save it again.");
        }
        Sheet.Kind kind = rows.isEmpty()
                ? Sheet.Kind.EMPTY
                : hidden ? Sheet.Kind.HIDDEN : isNotes() ? Sheet.Kind.NOTES : Sheet.Kind.DATA;
        return new Sheet(name, kind, text(room), "");
    }

    private void readRow(XmlPart xml) throws IOException {
        row = xml.attribute("r").isEmpty() ? row + 1 : rowOf(xml.attribute("r"));
        column = -1;
        List<@Nullable String> cells = new ArrayList<>();
        boolean numbers = false;
        for (int depth = xml.depth(); xml.nextInside(depth); ) {
            String text = xml.is("c") ? readCell(xml) : "";
            if (!text.isEmpty()) {
                Limits.check(column + 1, Limits.COLUMNS, "columns");
                while (cells.size() <= column) {
                    cells.add(null);
                }
                cells.set(column, text);
                firstColumn = Math.min(firstColumn, column);
                numbers |= Words.isDigit(text.charAt(text.length() - 1)) && !Character.isLetter(text.charAt(0));
            }
        }
        if (!cells.isEmpty()) {
            endColumn = Math.max(endColumn, cells.size());
            Limits.check(row + 1, Limits.ROWS, "rows");
            Limits.check((row + 1.0) * endColumn, Limits.CELLS, "cells");
            while (rows.size() <= row) {
                rows.add(new String[0]);
            }
            rows.set(row, cells.toArray(new String[0]));
            filledRows++;
            numberRows += numbers ? 1 : 0;
            uncalculatedRows += cells.contains(UNCALCULATED) ? 1 : 0;
        }
    }

    private String readCell(XmlPart xml) throws IOException {
        String reference = xml.attribute("r");
        column = reference.isEmpty() ? column + 1 : columnOf(reference);
        String type = xml.attribute("t");
        String style = xml.attribute("s");
        String value = "";
        boolean formula = false;
        for (int depth = xml.depth(); xml.nextInside(depth); ) {
            formula |= xml.is("f");
            value = xml.is("v") ? xml.text() : xml.is("is") ? xml.richText() : value;
        }
        return formula && value.isEmpty() && !type.equals("str") ? UNCALCULATED : values.text(type, style, value);
    }

    /** A cell that is merged with those below it, such as a year beside its months, belongs to each of their rows. */
    private void fillDown(String range) throws IOException {
        int colon = range.indexOf(':');
        int left = columnOf(range);
        if (colon < 0 || left != columnOf(range.substring(colon + 1))) {
            return;
        }
        int top = rowOf(range.substring(0, colon));
        int end = Math.min(rows.size(), rowOf(range.substring(colon + 1)) + 1);
        String text = top < end ? cell(top, left) : "";
        for (int below = top + 1; below < end && !text.isEmpty(); below++) {
            @Nullable String[] cells = Arrays.copyOf(rows.get(below), Math.max(rows.get(below).length, left + 1));
            cells[left] = text;
            rows.set(below, cells);
        }
    }

    /** A few rows, all different, with hardly a number among them. */
    private boolean isNotes() {
        if (filledRows >= LONGEST_NOTES || numberRows > 1) {
            return false;
        }
        Set<String> different = new HashSet<>();
        for (int i = 0; i < rows.size(); i++) {
            different.add(cell(i, rows.get(i).length - 1));
        }
        different.remove("");
        return different.size() == filledRows;
    }

    private String text(int room) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < rows.size(); i++) {
            for (int j = firstColumn; j < endColumn; j++) {
                String cell = cell(i, j);
                text.append(cell.indexOf('"') < 0 ? cell : '"' + cell.replace("\"", "\"\"") + '"');
                text.append(j + 1 < endColumn ? '\t' : '\n');
                if (text.length() > room) {
                    throw new InvalidInput(
                            "",
                            "The workbook's cells hold more than " + Limits.BYTES / 1_000_000
                                    + " MB, which is the limit.");
                }
            }
        }
        return text.toString();
    }

    private String cell(int i, int j) {
        String text = j >= 0 && j < rows.get(i).length ? rows.get(i)[j] : null;
        return text == null ? "" : text;
    }

    /** From 0, for a reference such as AB12. */
    private static int columnOf(String reference) throws IOException {
        int number = 0;
        for (int i = 0; i < Math.min(reference.length(), 4) && reference.charAt(i) >= 'A'; i++) {
            number = 26 * number + Character.toUpperCase(reference.charAt(i)) - 'A' + 1;
        }
        return index(number);
    }

    private static int rowOf(String reference) throws IOException {
        int letters = 0;
        while (letters < reference.length() && reference.charAt(letters) >= 'A') {
            letters++;
        }
        return index(Decimals.parse(reference.substring(letters)));
    }

    private static int index(double number) throws IOException {
        if (!(number >= 1 && number < Integer.MAX_VALUE)) {
            throw new IOException("a reference to no cell");
        }
        return (int) number - 1;
    }
}
