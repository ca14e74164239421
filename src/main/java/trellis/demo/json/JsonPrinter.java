package trellis.demo.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Decimals;
import trellis.math.Matrices;

/** Writes a model file as JSON. Gson's writer would add a regex engine to the page, and cannot keep a row on a line. */
public final class JsonPrinter {
    private static final String HEX = "0123456789abcdef";

    private final StringBuilder out = new StringBuilder();
    private final boolean spaced;

    private JsonPrinter(boolean spaced) {
        this.spaced = spaced;
    }

    /** With no spaces. It takes whatever {@link JavaTree} does. */
    public static String compact(Object value) {
        return new JsonPrinter(false).print(value, "").out.toString();
    }

    /** A member or a row of a matrix to a line. */
    public static String indented(Object value) {
        return new JsonPrinter(true).print(value, "\n").out.append('\n').toString();
    }

    private JsonPrinter print(Object value, String newLine) {
        if (value instanceof Map<?, ?> members) {
            printMembers(members, newLine);
        } else if (value instanceof List<?> items) {
            printItems(items, newLine);
        } else if (value instanceof String text) {
            quote(text);
        } else if (value instanceof TypedNumber number) {
            out.append(number.text());
        } else if (value instanceof Boolean truth) {
            out.append(truth ? "true" : "false");
        } else {
            print(plain(value), newLine);
        }
        return this;
    }

    /** A number as its digits, and an array or a matrix as a list. */
    private static Object plain(Object value) {
        if (value instanceof Number number) {
            String digits = Decimals.significant(number.doubleValue(), 15);
            return Double.isFinite(number.doubleValue()) ? new TypedNumber(digits) : digits;
        } else if (value instanceof DMatrixRMaj matrix) {
            return Arrays.asList(Matrices.rows(matrix));
        } else if (value instanceof double[] numbers) {
            List<Double> items = new ArrayList<>();
            for (double number : numbers) {
                items.add(number);
            }
            return items;
        }
        return Arrays.asList((Object[]) value);
    }

    private void printMembers(Map<?, ?> members, String newLine) {
        String inner = spaced ? newLine + "  " : "";
        String separator = inner;
        out.append('{');
        for (Map.Entry<?, ?> member : members.entrySet()) {
            out.append(separator);
            quote((String) member.getKey());
            out.append(spaced ? ": " : ":");
            print(member.getValue(), inner);
            separator = "," + inner;
        }
        out.append(members.isEmpty() ? "" : newLine).append('}');
    }

    private void printItems(List<?> items, String newLine) {
        boolean rows = spaced && items.size() > 1 && items.get(0) instanceof List<?>;
        String inner = rows ? newLine + "  " : newLine;
        out.append('[');
        for (int i = 0; i < items.size(); i++) {
            out.append(i == 0 ? "" : ",").append(rows ? inner : spaced && i > 0 ? " " : "");
            print(items.get(i), inner);
        }
        out.append(rows ? newLine : "").append(']');
    }

    private void quote(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                out.append("\\u00").append(HEX.charAt(c >> 4)).append(HEX.charAt(c & 15));
            } else {
                out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        out.append('"');
    }
}
