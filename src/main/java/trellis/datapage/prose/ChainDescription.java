package trellis.datapage.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.DataChecks;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.markov.MarkovChain;
import trellis.math.Matrices;
import trellis.math.Portable;

/** A Markov chain in words and a table. */
final class ChainDescription {
    private static final int MOST_CONTEXTS_SHOWN = 16;

    private ChainDescription() {}

    static ModelDescription of(MarkovChain chain, Observed data, Analysis analysis) {
        ModelDescription description = new ModelDescription();
        int order = chain.order();
        description.say((order == 0
                        ? "Each symbol is drawn afresh"
                        : "Each symbol depends on the " + (order == 1 ? "one" : Integer.toString(order)) + " before it")
                + ", which leaves "
                + ModelDescription.number(-analysis.logLikelihood() / data.seen() / Portable.LOG_TWO)
                + " bits of surprise a symbol.");
        List<int[]> contexts = commonContexts(chain, data.symbols());
        List<String> names = new ArrayList<>();
        DMatrixRMaj chances = new DMatrixRMaj(contexts.size(), chain.symbols());
        for (int[] context : contexts) {
            Matrices.setRow(chances, names.size(), chain.next(context));
            names.add(order == 0 ? "always" : "after " + spelt(context, data.symbols()));
        }
        if (!contexts.isEmpty()) {
            description.say((order == 0
                            ? "It gives "
                            : "The commonest context, " + DataChecks.quoted(spelt(contexts.get(0), data.symbols()))
                                    + ", is followed by ")
                    + EmissionDescription.commonest(Matrices.row(chances, 0), data.symbols()) + ".");
            description.table("The next symbol, commonest contexts first", names, data.symbols(), chances);
        }
        return description;
    }

    private static List<int[]> commonContexts(MarkovChain chain, List<String> symbols) {
        Map<String, Integer> places = new LinkedHashMap<>();
        List<int[]> contexts = new ArrayList<>();
        List<MarkovChain.Count> counts = chain.counts();
        double[] times = new double[counts.size() + 1];
        for (MarkovChain.Count count : counts) {
            if (count.run().length > chain.order()) {
                int[] context = Arrays.copyOf(count.run(), chain.order());
                int place = places.computeIfAbsent(spelt(context, symbols), name -> contexts.size());
                times[place] += count.times();
                if (place == contexts.size()) {
                    contexts.add(context);
                }
            }
        }
        List<int[]> common = new ArrayList<>();
        while (common.size() < Math.min(MOST_CONTEXTS_SHOWN, contexts.size())) {
            int best = ResidualCheck.greatest(times);
            common.add(contexts.get(best));
            times[best] = -1;
        }
        return common;
    }

    private static String spelt(int[] context, List<String> symbols) {
        List<String> words = new ArrayList<>();
        for (int symbol : context) {
            words.add(symbols.get(symbol));
        }
        return String.join(" ", words);
    }
}
