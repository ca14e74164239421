package trellis.fitting.selection;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Model;
import trellis.fitting.Observed;
import trellis.fitting.Plan;
import trellis.fitting.statistics.Predictive;
import trellis.fitting.statistics.SampleMoments;
import trellis.math.InvalidInput;
import trellis.math.Portable;
import trellis.math.Rng;
import trellis.math.Vectors;

/** Holds out the end of the data, and scores a model that was fitted to the rest on how well it predicts them. */
public final class Backtest {
    private static final int MOST_ORIGINS = 120;

    /** Forecasts look one step ahead, and then these shares of the horizon. */
    private static final double[] LEAD_SHARES = {0.25, 0.5, 0.75, 1};

    private final Observed data;
    private final Observed training;
    private final int[] leads;

    /** For each sequence, the steps that each forecast has seen. */
    private final int[][] origins;

    Backtest(Observed data, int trainingSteps) {
        this.data = data;
        training = data.head(trainingSteps);
        leads = leads(Math.max(1, Math.min(Plan.horizonFor(data), heldOutSteps() / 2)));
        origins = origins();
    }

    /** The steps that are not held out. */
    public Observed training() {
        return training;
    }

    int heldOutSteps() {
        return data.steps() - training.steps();
    }

    private static int[] leads(int horizon) {
        int[] leads = new int[1 + LEAD_SHARES.length];
        leads[0] = 1;
        for (int i = 0; i < LEAD_SHARES.length; i++) {
            leads[i + 1] = (int) Math.ceil(LEAD_SHARES[i] * horizon);
        }
        return leads;
    }

    /** Held-out steps in the later half of their sequence. Among many, they are picked so as to keep time with no cycle. */
    private int[][] origins() {
        int[][] picked = new int[data.sequences().size()][];
        double stride = Math.max(1, heldOutSteps() / (double) MOST_ORIGINS);
        Rng rng = new Rng(1);
        for (int s = 0, slot = 0, row = training.steps(); s < picked.length; s++) {
            int[] steps = new int[row < data.start(s + 1) ? MOST_ORIGINS + 1 : 0];
            int count = 0;
            while (row < data.start(s + 1)) {
                if (2 * (row - data.start(s)) >= data.sequences().get(s).numRows) {
                    steps[count++] = row - data.start(s);
                }
                row = Math.max(row + 1, training.steps() + (int) ((++slot + rng.uniform()) * stride));
            }
            picked[s] = Arrays.copyOf(steps, count);
        }
        return picked;
    }

    /** The mean ln p of a held-out step, given the steps before it. */
    public double logScore(Model model) {
        int steps = data.seenBy(model) - training.seenBy(model);
        try {
            return steps == 0 ? Double.NaN : model.heldOut(data, training) / steps;
        } catch (InvalidInput impossible) {
            return Double.NEGATIVE_INFINITY;
        }
    }

    /**
     * For numbers, the mean {@link Predictive#crps} of forecasts from many origins, as a geometric mean over the leads
     * and the columns: near and far count alike, and so do columns in different units. For symbols, which have no
     * distance, it is minus the {@link #logScore}. NaN if the model cannot forecast.
     */
    public double error(Model model) {
        if (data.isSymbolic()) {
            return -logScore(model);
        }
        int columns = data.columns();
        double[] sums = new double[leads.length * columns];
        int[] counts = new int[sums.length];
        for (int s = 0; s < origins.length; s++) {
            DMatrixRMaj sequence = data.sequences().get(s);
            Predictive[][] forecasts;
            try {
                forecasts = origins[s].length == 0 ? new Predictive[0][] : model.forecasts(sequence, origins[s], leads);
            } catch (InvalidInput cannot) {
                return Double.NaN;
            }
            for (int o = 0; o < forecasts.length; o++) {
                for (int i = 0; i < sums.length; i++) {
                    int step = origins[s][o] + leads[i / columns] - 1;
                    if (step < sequence.numRows && !Double.isNaN(sequence.get(step, i % columns))) {
                        sums[i] += forecasts[o][i].crps(sequence.get(step, i % columns));
                        counts[i]++;
                    }
                }
            }
        }
        return Portable.exp(meanOrNaN(
                Vectors.of(sums.length, i -> counts[i] == 0 ? Double.NaN : Portable.log(sums[i] / counts[i]))));
    }

    private static double meanOrNaN(double[] values) {
        SampleMoments moments = SampleMoments.of(values);
        return moments.count() == 0 ? Double.NaN : moments.mean();
    }
}
