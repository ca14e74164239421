package trellis.api.markov;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.api.Field;
import trellis.api.ModelFormat;
import trellis.markov.ChainPrior;
import trellis.markov.Letters;
import trellis.markov.MarkovChain;

/** A chain of order M in the model format. */
public final class ChainFormat {
    /** A chain and, if it was learned from text, its alphabet. */
    record Lettered(MarkovChain chain, @Nullable Letters letters) {}

    private ChainFormat() {}

    public static MarkovChain read(Field model) {
        return readLettered(model).chain;
    }

    public static Map<String, Object> write(MarkovChain chain) {
        return write(chain, null);
    }

    static int order(Field owner) {
        return owner.get("order").whole(0, MarkovChain.HIGHEST_ORDER);
    }

    static ChainPrior smoothing(Field owner) {
        double pseudoCount = owner.get("smoothing").number();
        boolean backOff = owner.get("backOff").given() && owner.get("backOff").truth();
        return owner.validated(() -> new ChainPrior(pseudoCount, backOff));
    }

    static int[] symbols(Field list) {
        List<Integer> items = list.each(item -> item.whole(0, MarkovChain.MOST_SYMBOLS));
        int[] symbols = new int[items.size()];
        for (int i = 0; i < symbols.length; i++) {
            symbols[i] = items.get(i);
        }
        return symbols;
    }

    static Lettered readLettered(Field model) {
        ModelFormat.expect(model, "markov", "symbols", "alphabet", "order", "smoothing", "backOff", "counts");
        int symbols = model.get("symbols").whole(1, MarkovChain.MOST_SYMBOLS);
        Field alphabet = model.get("alphabet");
        Letters letters = alphabet.given() ? new Letters(alphabet.text()) : null;
        if (letters != null && letters.size() != symbols) {
            throw alphabet.refusal("must have " + symbols + " different characters");
        }
        List<MarkovChain.Count> counts = model.get("counts")
                .each(count -> new MarkovChain.Count(
                        symbols(count.only("run", "times").get("run")),
                        count.get("times").whole(0, Integer.MAX_VALUE)));
        int order = order(model);
        ChainPrior smoothing = smoothing(model);
        return new Lettered(model.validated(() -> MarkovChain.of(counts, symbols, order, smoothing)), letters);
    }

    static Map<String, Object> write(MarkovChain chain, @Nullable Letters letters) {
        Map<String, Object> model = ModelFormat.begin("markov");
        model.put("symbols", chain.symbols());
        if (letters != null) {
            model.put("alphabet", letters.alphabet());
        }
        model.put("order", chain.order());
        model.put("smoothing", chain.smoothing().pseudoCount());
        model.put("backOff", chain.smoothing().backOff());
        model.put("counts", MarkovOperations.objects(chain.counts(), (count, object) -> {
            object.put("run", count.run());
            object.put("times", count.times());
        }));
        return model;
    }
}
