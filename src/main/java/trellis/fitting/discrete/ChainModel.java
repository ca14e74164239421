package trellis.fitting.discrete;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.DataChecks;
import trellis.fitting.Estimates;
import trellis.fitting.FitRun;
import trellis.fitting.Model;
import trellis.fitting.ModelForecast;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.markov.ChainPrior;
import trellis.markov.MarkovChain;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Rng;

/** A Markov chain of any order. A missing symbol ends a run, and the next run starts without a context. */
public final class ChainModel implements Model {
    /** Beyond one step, a forecast is the mean prediction over this many seeded continuations. */
    private static final int CONTINUATIONS = 1000;

    private final MarkovChain chain;

    public ChainModel(MarkovChain chain) {
        this.chain = chain;
    }

    /** Counting needs no search: the first round finds the maximum, and the second confirms it. */
    public static FitRun counted(Observed data, int order) {
        // The residuals ask for every symbol's chance at each step, which takes time though not memory.
        DataChecks.requireRoom(data, Math.max(order + 1, data.symbols().size() / 10.0));
        Model model = new ChainModel(MarkovChain.fit(runs(data), data.symbols().size(), order, ChainPrior.NONE));
        double logLikelihood = model.logLikelihood(data);
        return FitRun.of(same -> new Learner.Round<>(logLikelihood, same, new ArrayList<>()), model, 1, same -> same);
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
        return DataChecks.requireSymbols(data, chain.symbols());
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
        int commonest = ResidualCheck.greatest(data.symbolCounts());
        int step = 0;
        for (DMatrixRMaj sequence : data.sequences()) {
            for (int n = 0; n < sequence.numRows; n++, step++) {
                double[] chances = chain.next(before(sequence, n, chain.order()));
                residuals.data[step] = ResidualCheck.ofSymbol(sequence.data[n], commonest, chances[commonest]);
                fitted.means().data[step] = sequence.data[n] >= 0 ? Double.NaN : ResidualCheck.greatest(chances);
            }
        }
        return new Analysis(
                logLikelihood(data), new DMatrixRMaj(step, 0), new int[0], fitted, residuals, new ArrayList<>());
    }

    @Override
    public ModelForecast forecast(DMatrixRMaj sequence, int horizon) {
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
            values.means().data[h] = ResidualCheck.greatest(Matrices.row(symbols, h));
        }
        return new ModelForecast(values, new DMatrixRMaj(horizon, 0), symbols);
    }
}
