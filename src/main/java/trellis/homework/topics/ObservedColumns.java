package trellis.homework.topics;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.text.RichText;

/** What a sheet calls the columns of the data. */
final class ObservedColumns {
    private ObservedColumns() {}

    /** As {@code RichText}. A column that has no name of its own is the book's x, which follows the notation. */
    static List<String> names(List<String> columns) {
        List<String> names = new ArrayList<>();
        for (int d = 0; d < columns.size(); d++) {
            String name = columns.get(d);
            names.add(
                    name.equals("x")
                            ? "$x_n$"
                            : name.equals("x" + (d + 1)) ? "$x_n$(" + (d + 1) + ")" : RichText.literal(name));
        }
        return names;
    }
}
