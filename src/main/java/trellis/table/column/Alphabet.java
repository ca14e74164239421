package trellis.table.column;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trellis.table.Column;
import trellis.table.time.TimeFormat;

/** Numbers symbols as they come, then renumbers them in sorted order, so that the order of rows does not matter. */
public final class Alphabet {
    private final Map<String, Integer> indices = new HashMap<>();
    private final List<String> symbols = new ArrayList<>();
    private final Set<String> merged = new HashSet<>();
    private final int[] ofCharacter = new int[128];

    public int index(String symbol) {
        Integer known = indices.putIfAbsent(symbol, symbols.size());
        if (known == null) {
            symbols.add(symbol);
        }
        return known == null ? symbols.size() - 1 : known;
    }

    public int index(int codePoint) {
        if (codePoint >= ofCharacter.length) {
            return index(new String(Character.toChars(codePoint)));
        }
        if (ofCharacter[codePoint] == 0) {
            ofCharacter[codePoint] = 1 + index(String.valueOf((char) codePoint));
        }
        return ofCharacter[codePoint] - 1;
    }

    /** Merges, in these indices, the symbols that differ only in form, such as full-width letters and plain ones. */
    double[] withOneSpellingEach(double[] values) {
        Map<String, Integer> spellings = new HashMap<>();
        int[] kept = new int[symbols.size()];
        for (int i = 0; i < kept.length; i++) {
            int index = i;
            String plain = UnicodeForms.plain(symbols.get(i));
            kept[i] = indices.containsKey(plain) ? index(plain) : spellings.computeIfAbsent(plain, first -> index);
            if (kept[i] != i) {
                merged.add(symbols.get(i));
            }
        }
        for (int i = 0; i < values.length && !merged.isEmpty(); i++) {
            values[i] = Double.isNaN(values[i]) ? Double.NaN : kept[(int) values[i]];
        }
        return values;
    }

    /** The column of these indices, which are renumbered in place. */
    public Column column(String name, double[] values) {
        List<String> sorted = new ArrayList<>(symbols);
        sorted.removeIf(merged::contains);
        Collections.sort(sorted);
        int[] rank = new int[symbols.size()];
        for (int i = 0; i < sorted.size(); i++) {
            rank[index(sorted.get(i))] = i;
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = Double.isNaN(values[i]) ? Double.NaN : rank[(int) values[i]];
        }
        return new Column(name, values, TimeFormat.NUMBER, sorted, null);
    }
}
