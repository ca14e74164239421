package trellis.table.column;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trellis.table.Column;
import trellis.table.time.TimeFormat;

/** Numbers symbols as they come, then renumbers them in sorted order, so that the order of rows does not matter. */
public final class Alphabet {
    private final Map<String, Integer> indices = new HashMap<>();
    private final List<String> symbols = new ArrayList<>();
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

    /** The column of these indices, which are renumbered in place. */
    Column column(String name, double[] values) {
        List<String> sorted = new ArrayList<>(symbols);
        Collections.sort(sorted);
        int[] rank = new int[sorted.size()];
        for (int i = 0; i < rank.length; i++) {
            rank[index(sorted.get(i))] = i;
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = Double.isNaN(values[i]) ? Double.NaN : rank[(int) values[i]];
        }
        return new Column(name, values, TimeFormat.NUMBER, sorted, null);
    }
}
