package trellis.table;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import trellis.table.time.TimeFormat;

/** Reads text with the default selection, and shows the steps as "id: time=value …". */
final class Tables {
    private Tables() {}

    /** From its topic and word, as in "decimal comma". */
    static Answer answer(String option) {
        String[] parts = option.split(" ", 2);
        return Answer.given(Map.of(parts[0], parts[1])).get(0);
    }

    static Series series(String text, Answer... answers) {
        Table table = TableReader.read(text, List.of(answers));
        return table.select(table.suggest());
    }

    static String steps(String text, Answer... answers) {
        Series series = series(text, answers);
        StringJoiner all = new StringJoiner(" ");
        for (Series.Sequence sequence : series.sequences()) {
            if (!sequence.id().isEmpty()) {
                all.add(sequence.id() + ":");
            }
            for (int step = 0; step < sequence.values().numRows; step++) {
                StringJoiner cells = new StringJoiner("&", sequence.timeline().label(step) + "=", "");
                for (int d = 0; d < series.columns().size(); d++) {
                    double value = sequence.values().get(step, d);
                    List<String> symbols = series.columns().get(d).symbols();
                    cells.add(
                            Double.isNaN(value)
                                    ? "?"
                                    : symbols.isEmpty() ? TimeFormat.NUMBER.label(value) : symbols.get((int) value));
                }
                all.add(cells.toString());
            }
        }
        return all.toString();
    }
}
