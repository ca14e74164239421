package trellis.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Prints Markdown tables, a row as soon as it is measured. */
final class MarkdownTable {
    private MarkdownTable() {}

    static void begin(String title, String method, String... headings) {
        System.out.printf("%n### %s%n%n%s%n%n", title, method);
        row((Object[]) headings);
        System.out.println("| --- |" + " ---: |".repeat(headings.length - 1));
    }

    /** A double is shown to three figures, and NaN as a dash. */
    static void row(Object... cells) {
        System.out.println(
                Arrays.stream(cells).map(MarkdownTable::text).collect(Collectors.joining(" | ", "| ", " |")));
    }

    /** The figure, in bold if it misses its goal. */
    static String atMost(double value, double goal) {
        return value > goal ? "**" + text(value) + "**" : text(value);
    }

    static String atLeast(double value, double goal) {
        return value < goal ? "**" + text(value) + "**" : text(value);
    }

    static String text(Object cell) {
        if (!(cell instanceof Double value)) {
            return cell.toString();
        }
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString()
                : "–";
    }
}
