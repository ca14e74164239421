package trellis.fitting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.markov.ChainPrior;
import trellis.markov.MarkovChain;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;

/** A Markov chain of any order. A missing symbol ends a run, and the next run starts without a context. */
public final class ChainModel implements Model {
    /** Beyond one step, a forecast is the mean prediction over this many seeded continuations. */
    private static final int CONTINUATIONS = 1000;

    private static final int MOST_CONTEXTS_SHOWN = 16;

    private final MarkovChain chain;

    public ChainModel(MarkovChain chain) {
        this.chain = chain;
    }

    /** Counting needs no climb: the first round finds the maximum, and the second confirms it. */
    static Climb counted(Observed data, int order) {
        // The residuals ask for every symbol's chance at each step, which takes time though not memory.
        Refusals.requireRoom(data, Math.max(order + 1, data.symbols().size() / 10.0));
        Model model = new ChainModel(MarkovChain.fit(runs(data), data.symbols().size(), order, ChainPrior.NONE));
        double logLikelihood = model.logLikelihood(data);
        return Climb.of(same -> new Learner.Round<>(logLikelihood, same, new ArrayList<>()), model, data, same -> same);
    }

    private static List<int[]> runs(Observed data) {
        List<int[]> runs = new ArrayList<>();
        for (DMatrixRMaj sequence : data.sequences()) {
            for (int end = 1; end <= sequence.numRows; end++) {
                if (sequence.data[end - 1] >= 0 && (end == sequence.numRows || Double.isNaN(sequence.data[end]))) {
                    runs.add(before(sequence, end, end));
                }
            }
        }
        return runs;
    }

    /** Up to {@code most} symbols before a step, back as far as a gap. */
    private static int[] before(DMatrixRMaj sequence, int step, int most) {
        int length = 0;
        while (length < Math.min(step, most) && sequence.data[step - length - 1] >= 0) {
            length++;
        }
        int[] symbols = new int[length];
        for (int i = 0; i < length; i++) {
            symbols[i] = (int) sequence.data[step - length + i];
        }
        return symbols;
    }

    @Override
    public Object core() {
        return chain;
    }

    @Override
    public Observed accept(Observed data) {
        return Refusals.requireSymbols(data, chain.symbols());
    }

    @Override
    public double logLikelihood(Observed data) {
        return chain.logLikelihood(runs(data));
    }

    /** Pure counts would call any new move impossible, so each context gets one observation's worth of a shorter one. */
    @Override
    public double heldOut(Observed data, Observed head) {
        Model smoothed = new ChainModel(chain.with(chain.order(), new ChainPrior(1.0 / chain.symbols(), true)));
        return smoothed.logLikelihood(data) - smoothed.logLikelihood(head);
    }

    @Override
    public double parameters() {
        return chain.parameters();
    }

    @Override
    public Analysis analyse(Observed data) {
        Estimates fitted = Estimates.unknown(data.steps(), 1);
        DMatrixRMaj residuals = Estimates.missing(data.steps(), 1);
        int commonest = Residuals.greatest(data.symbolCounts());
        int step = 0;
        for (DMatrixRMaj sequence : data.sequences()) {
            for (int n = 0; n < sequence.numRows; n++, step++) {
                double[] chances = chain.next(before(sequence, n, chain.order()));
                residuals.data[step] = Residuals.ofSymbol(sequence.data[n], commonest, chances[commonest]);
                fitted.means().data[step] = sequence.data[n] >= 0 ? Double.NaN : Residuals.greatest(chances);
            }
        }
        return new Analysis(
                logLikelihood(data), new DMatrixRMaj(step, 0), new int[0], fitted, residuals, new ArrayList<>());
    }

    @Override
    public Outlook forecast(DMatrixRMaj sequence, int horizon) {
        int[] context = before(sequence, sequence.numRows, chain.order());
        DMatrixRMaj symbols = new DMatrixRMaj(horizon, chain.symbols());
        Rng rng = new Rng(1);
        for (int i = 0; i < CONTINUATIONS; i++) {
            int[] future = Arrays.copyOf(context, context.length + horizon);
            for (int n = context.length; n < future.length; n++) {
                double[] chances = chain.next(Arrays.copyOfRange(future, Math.max(0, n - chain.order()), n));
                future[n] = rng.categorical(chances);
                for (int symbol = 0; symbol < chances.length; symbol++) {
                    symbols.add(n - context.length, symbol, chances[symbol] / CONTINUATIONS);
                }
            }
        }
        Estimates values = Estimates.unknown(horizon, 1);
        for (int h = 0; h < horizon; h++) {
            values.means().data[h] = Residuals.greatest(Matrices.row(symbols, h));
        }
        return new Outlook(values, new DMatrixRMaj(horizon, 0), symbols);
    }

    @Override
    public Account account(Observed data, Analysis analysis) {
        Account account = new Account();
        int order = chain.order();
        account.say((order == 0
                        ? "Each symbol is drawn afresh"
                        : "Each symbol depends on the " + (order == 1 ? "one" : Integer.toString(order)) + " before it")
                + ", which leaves " + Account.number(-analysis.logLikelihood() / data.seen() / Portable.LOG_TWO)
                + " bits of surprise a symbol.");
        List<int[]> contexts = commonContexts(data.symbols());
        List<String> names = new ArrayList<>();
        DMatrixRMaj chances = new DMatrixRMaj(contexts.size(), chain.symbols());
        for (int[] context : contexts) {
            Matrices.setRow(chances, names.size(), chain.next(context));
            names.add(order == 0 ? "always" : "after " + spelt(context, data.symbols()));
        }
        if (!contexts.isEmpty()) {
            account.say((order == 0
                            ? "It gives "
                            : "The commonest context, " + Refusals.quoted(spelt(contexts.get(0), data.symbols()))
                                    + ", is followed by ")
                    + EmissionWords.commonest(Matrices.row(chances, 0), data.symbols()) + ".");
            account.table("The next symbol, commonest contexts first", names, data.symbols(), chances);
        }
        return account;
    }

    private List<int[]> commonContexts(List<String> symbols) {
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
            int best = Residuals.greatest(times);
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
