package trellis.demos.workbench.data;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Strings;
import trellis.math.InvalidInput;

/** Symbols by name, such as {@code 3 1 3}. */
public final class SymbolSequences {
    private SymbolSequences() {}

    public static List<DMatrixRMaj> read(String text, List<String> symbols) {
        List<String> words = Strings.split(text.replace('\n', ' ').replace(',', ' '), ' ');
        words.removeIf(String::isEmpty);
        DMatrixRMaj sequence = new DMatrixRMaj(words.size(), 1);
        for (int n = 0; n < words.size(); n++) {
            sequence.data[n] = symbols.indexOf(words.get(n));
            if (sequence.data[n] < 0) {
                throw new InvalidInput("data", "has " + Strings.quoted(words.get(n)) + ", which is not a symbol");
            }
        }
        return words.isEmpty() ? List.of() : List.of(sequence);
    }
}
