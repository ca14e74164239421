package trellis.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.format.ModelLabels.Sizes;
import trellis.markov.Autoregression;
import trellis.markov.ChainPrior;
import trellis.markov.Letters;
import trellis.markov.MarkovChain;

/** The files of the models with no hidden state (§13.1). */
public final class MarkovFormats {
    /** A chain's states are its symbols, so either may be named. */
    public static final ModelFormat<Chain> MARKOV = new ModelFormat<>(
            "markov",
            List.of("symbols", "alphabet", "order", "smoothing", "backOff", "counts"),
            MarkovFormats::readChain,
            MarkovFormats::writeChain,
            model -> new Sizes(model.chain().symbols(), model.chain().symbols(), 1, 0));

    public static final ModelFormat<Autoregression> AUTOREGRESSION = new ModelFormat<>(
            "ar",
            List.of("centre", "offset", "coefficients", "variance"),
            MarkovFormats::readAutoregression,
            MarkovFormats::writeAutoregression,
            model -> new Sizes(0, 0, 1, 0));

    /** A chain and, if it was learned from text, its alphabet. */
    public record Chain(MarkovChain chain, @Nullable Letters letters) {}

    private MarkovFormats() {}

    public static int order(Field owner) {
        return owner.get("order").whole(0, MarkovChain.HIGHEST_ORDER);
    }

    public static ChainPrior smoothing(Field owner) {
        double pseudoCount = owner.get("smoothing").number();
        boolean backOff = owner.get("backOff").given() && owner.get("backOff").truth();
        return owner.validated(() -> new ChainPrior(pseudoCount, backOff));
    }

    private static Chain readChain(Field file) {
        int symbols = file.get("symbols").whole(1, MarkovChain.MOST_SYMBOLS);
        Field alphabet = file.get("alphabet");
        Letters letters = alphabet.given() ? new Letters(alphabet.text()) : null;
        if (letters != null && letters.size() != symbols) {
            throw alphabet.refusal("must have " + symbols + " different characters");
        }
        List<MarkovChain.Count> counts = file.get("counts")
                .each(count -> new MarkovChain.Count(
                        count.only("run", "times").get("run").wholes(0, MarkovChain.MOST_SYMBOLS),
                        count.get("times").whole(0, Integer.MAX_VALUE)));
        int order = order(file);
        ChainPrior smoothing = smoothing(file);
        return new Chain(file.validated(() -> MarkovChain.of(counts, symbols, order, smoothing)), letters);
    }

    private static void writeChain(Chain model, Map<String, Object> file) {
        MarkovChain chain = model.chain;
        List<Map<String, Object>> counts = new ArrayList<>();
        for (MarkovChain.Count count : chain.counts()) {
            Map<String, Object> written = new LinkedHashMap<>();
            written.put("run", count.run());
            written.put("times", count.times());
            counts.add(written);
        }
        file.put("symbols", chain.symbols());
        if (model.letters != null) {
            file.put("alphabet", model.letters.alphabet());
        }
        file.put("order", chain.order());
        file.put("smoothing", chain.smoothing().pseudoCount());
        file.put("backOff", chain.smoothing().backOff());
        file.put("counts", counts);
    }

    private static Autoregression readAutoregression(Field file) {
        double centre = file.get("centre").given() ? file.get("centre").number() : 0;
        double offset = file.get("offset").number();
        double[] coefficients = file.get("coefficients").vectorOrEmpty();
        double variance = file.get("variance").number();
        return file.validated(() -> new Autoregression(centre, offset, coefficients, variance));
    }

    private static void writeAutoregression(Autoregression model, Map<String, Object> file) {
        file.put("centre", model.centre());
        file.put("offset", model.offset());
        file.put("coefficients", model.coefficients());
        file.put("variance", model.variance());
    }
}
