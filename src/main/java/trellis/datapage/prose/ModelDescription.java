package trellis.datapage.prose;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.LogScaleModel;
import trellis.fitting.Model;
import trellis.fitting.Observed;
import trellis.fitting.discrete.HiddenModel;
import trellis.fitting.linear.StructuralModel;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.lds.Lds;
import trellis.markov.MarkovChain;
import trellis.math.Decimals;

/** A model for a reader. Its text is plain, and quotes the user's names as they are. */
public record ModelDescription(List<String> sentences, List<Grid> tables) {
    /** A table of numbers with a name for each row and column. */
    public record Grid(String title, List<String> rows, List<String> columns, DMatrixRMaj values) {}

    ModelDescription() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    public static ModelDescription of(Model model, Observed data, Analysis analysis) {
        if (model instanceof LogScaleModel scaled) {
            if (scaled.inner() instanceof StructuralModel structural) {
                return new StructuralDescription(structural, true).of(data, analysis);
            }
            ModelDescription description = of(scaled.inner(), data, analysis);
            description.sentences.add(
                    0, "The model is of the values’ logarithms, so a change of 0.01 below is one of about 1%.");
            return description;
        }
        Object core = model.core();
        if (model instanceof HiddenModel hidden) {
            return StatesDescription.of(hidden, data, analysis);
        } else if (model instanceof StructuralModel structural) {
            return new StructuralDescription(structural, false).of(data, analysis);
        } else if (core instanceof Lds system) {
            return LinearDescription.of(system, data);
        } else if (core instanceof Autoregressive autoregressive) {
            return StatesDescription.of(autoregressive, data, analysis);
        } else if (core instanceof SwitchingMean switching) {
            return StatesDescription.of(switching, data, analysis);
        }
        return ChainDescription.of((MarkovChain) core, data, analysis);
    }

    void say(String sentence) {
        sentences.add(sentence);
    }

    void table(String title, List<String> rows, List<String> columns, DMatrixRMaj values) {
        tables.add(new Grid(title, rows, columns, values));
    }

    static List<String> numbered(String word, int count) {
        List<String> names = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            names.add(word + " " + i);
        }
        return names;
    }

    static String number(double value) {
        return number(value, value);
    }

    /** With the digits to show differences of the size of {@code spread}. */
    static String number(double value, double spread) {
        int more = value != 0 && spread != 0 ? Decimals.exponent(value, 3) - Decimals.exponent(spread, 3) : 0;
        return Decimals.significant(value, Math.min(15, 3 + Math.max(0, more))).replace('-', '−');
    }

    /** "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
