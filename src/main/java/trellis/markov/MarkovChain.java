package trellis.markov;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.math.Checks;
import trellis.math.Portable;
import trellis.math.Rng;

/**
 * A chain of order M over K symbols (13.2, 13.4), which stores only the runs that it saw. The first M symbols of a
 * sequence are predicted from the shorter contexts that they have, so every order scores every symbol.
 */
public final class MarkovChain {
    public static final int HIGHEST_ORDER = 20;
    public static final int MOST_SYMBOLS = 65_536;

    /** A run of up to M + 1 symbols, and at how many places in the data it was the longest such run to start there. */
    public record Count(int[] run, int times) {}

    private final NgramCounts grams;
    private final int symbols;
    private final int order;
    private final ChainPrior smoothing;

    private MarkovChain(NgramCounts grams, int symbols, int order, ChainPrior smoothing) {
        Checks.range("symbols", symbols, 1, MOST_SYMBOLS);
        Checks.range("order", order, 0, HIGHEST_ORDER);
        this.grams = grams;
        this.symbols = symbols;
        this.order = order;
        this.smoothing = smoothing;
    }

    public static MarkovChain fit(List<int[]> sequences, int symbols, int order, ChainPrior smoothing) {
        MarkovChain chain = new MarkovChain(new NgramCounts(), symbols, order, smoothing);
        for (int s = 0; s < sequences.size(); s++) {
            int[] sequence = sequences.get(s);
            chain.check(Checks.at("sequences", s), sequence);
            for (int n = 0; n < sequence.length; n++) {
                chain.grams.add(sequence, n, Math.min(sequence.length, n + order + 1), 1);
            }
        }
        return chain;
    }

    /** The chain whose {@link #counts} these are. */
    public static MarkovChain of(List<Count> counts, int symbols, int order, ChainPrior smoothing) {
        MarkovChain chain = new MarkovChain(new NgramCounts(), symbols, order, smoothing);
        for (int i = 0; i < counts.size(); i++) {
            Count count = counts.get(i);
            String field = Checks.at("counts", i);
            chain.check(field + ".run", count.run);
            Checks.range(field + ".run.length", count.run.length, 1, order + 1);
            Checks.range(field + ".times", count.times, 0, Integer.MAX_VALUE);
            chain.grams.add(count.run, 0, count.run.length, count.times);
        }
        return chain;
    }

    public List<Count> counts() {
        List<Count> counts = new ArrayList<>();
        for (int node = 1; node < grams.size(); node++) {
            if (grams.added(node) > 0) {
                counts.add(new Count(grams.run(node), (int) grams.added(node)));
            }
        }
        return counts;
    }

    /** The chain that the same data give at an order no higher than this one's, without counting again. */
    public MarkovChain with(int lowerOrder, ChainPrior otherSmoothing) {
        Checks.range("order", lowerOrder, 0, order);
        return new MarkovChain(grams, symbols, lowerOrder, otherSmoothing);
    }

    public int symbols() {
        return symbols;
    }

    public int order() {
        return order;
    }

    public ChainPrior smoothing() {
        return smoothing;
    }

    /** K^M (K − 1), the free entries of the full table. */
    public double parameters() {
        return Portable.power(symbols, order) * (symbols - 1);
    }

    /** p(x_n | x_1..x_{n−1}) for each symbol, after this history. */
    public double[] next(int[] history) {
        check("history", history);
        return next(history, history.length);
    }

    /** How often each symbol followed this run of at most M symbols. */
    public double[] followers(int[] context) {
        check("context", context);
        Checks.range("context.length", context.length, 0, order);
        int node = grams.find(context, 0, context.length);
        double[] times = new double[symbols];
        for (int k = 0; k < symbols && grams.followed(node) > 0; k++) {
            times[k] = grams.count(node, k);
        }
        return times;
    }

    /** ln p(x_1..x_N); minus infinity if an unsmoothed chain never saw one of its moves. */
    public double logLikelihood(int[] sequence) {
        check("observations", sequence);
        double sum = 0;
        double[] probability = new double[1];
        for (int n = 0; n < sequence.length; n++) {
            predict(sequence, n, sequence[n], probability);
            sum += Portable.log(probability[0]);
        }
        return sum;
    }

    public double logLikelihood(List<int[]> sequences) {
        double sum = 0;
        for (int[] sequence : sequences) {
            sum += logLikelihood(sequence);
        }
        return sum;
    }

    /** The start, then this many more symbols. A longer draw from the same seed extends a shorter one. */
    public int[] generate(int[] start, int length, Rng rng) {
        check("start", start);
        Checks.range("length", length, 0, Checks.LARGEST_ARRAY / (double) symbols);
        int[] sequence = Arrays.copyOf(start, start.length + length);
        for (int n = start.length; n < sequence.length; n++) {
            sequence[n] = rng.categorical(next(sequence, n));
        }
        return sequence;
    }

    private double[] next(int[] sequence, int n) {
        double[] probabilities = new double[symbols];
        predict(sequence, n, 0, probabilities);
        return probabilities;
    }

    /** The probabilities at step n of as many symbols, from the first, as the array holds. */
    private void predict(int[] sequence, int n, int first, double[] into) {
        Arrays.fill(into, 1.0 / symbols);
        double prior = smoothing.pseudoCount() * symbols;
        int longest = Math.min(order, n);
        for (int length = smoothing.backOff() || prior == 0 ? 0 : longest; length <= longest; length++) {
            int context = grams.find(sequence, n - length, n);
            double seen = grams.followed(context);
            if (seen == 0) {
                return;
            }
            for (int i = 0; i < into.length; i++) {
                into[i] = (grams.count(context, first + i) + prior * into[i]) / (seen + prior);
            }
        }
    }

    private void check(String field, int[] sequence) {
        for (int n = 0; n < sequence.length; n++) {
            if (sequence[n] < 0 || sequence[n] >= symbols) {
                Checks.range(Checks.at(field, n), sequence[n], 0, symbols - 1);
            }
        }
    }
}
