package trellis.fitting.discrete;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.DataChecks;
import trellis.fitting.FitRun;
import trellis.fitting.Observed;
import trellis.fitting.statistics.SampleMoments;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Filter;
import trellis.math.Learner;
import trellis.math.Portable;
import trellis.math.Rng;
import trellis.math.optimise.Bfgs;

/**
 * Maximises Hamilton's likelihood, whose tied parameters have no closed M step. A point holds the standardised means, the
 * coefficients, the log standard deviation, and the log odds of each move against staying.
 */
public record SwitchingMeanFit(int states, int lags) {
    private static final int MOST_HISTORIES = 128;
    private static final double EXACT = 1e-7;

    public static FitRun start(Observed data, int states, int lags, Rng rng, double tolerance) {
        double histories = Portable.power(states, lags + 1);
        DataChecks.limit(histories, MOST_HISTORIES, "histories of states (K to the power of earlier steps + 1)");
        DataChecks.requireRoom(data, histories + lags);
        SwitchingMeanFit fit = new SwitchingMeanFit(states, lags);
        double[] point = new double[states * states + lags + 1];
        int scored = AutoregressiveModel.scored(data, lags);
        DataChecks.requireSteps(scored, point.length + 1);
        for (int i = 0; i < point.length; i++) {
            point[i] = i < states
                    ? 2 * (i + rng.uniform()) / states - 1
                    : i < states + lags ? 0 : i == states + lags ? -0.4 : -1 - 2 * rng.uniform();
        }
        SampleMoments spread = SampleMoments.of(data, 0);
        Sequences standard = Sequences.of(data.column(0, spread::standard));
        Bfgs bfgs = new Bfgs(at -> Filter.logLikelihood(
                fit.model(at, new SampleMoments(0, 0, 1)).chain().factors(standard)));
        Learner<double[]> learner = at -> {
            Learner.Round<double[]> round = bfgs.improve(at);
            if (round.improved()[states + lags] < Portable.log(EXACT)) {
                throw new Learner.Degenerate("The model predicts every value exactly, so there is no noise to learn.");
            }
            double inUnits = round.logLikelihood() - scored * Portable.log(spread.deviation());
            return new Learner.Round<>(inUnits, round.improved(), round.warnings());
        };
        return FitRun.of(learner, point, tolerance, at -> new SwitchingMeanModel(fit.model(at, spread)));
    }

    /** With its states in order of mean. */
    private SwitchingMean model(double[] point, SampleMoments units) {
        int[] order = AutoregressiveModel.ascending(Arrays.copyOf(point, states));
        double[] means = new double[states];
        DMatrixRMaj odds = new DMatrixRMaj(states, states);
        for (int j = 0; j < states; j++) {
            means[j] = units.mean() + units.deviation() * point[order[j]];
            int row = states + lags + 1 + order[j] * (states - 1);
            for (int k = 0; k < states; k++) {
                odds.set(j, k, j == k ? 1 : Portable.exp(point[row + order[k] - (order[k] > order[j] ? 1 : 0)]));
            }
        }
        return new SwitchingMean(
                StateTables.normalise(odds),
                means,
                Arrays.copyOfRange(point, states, states + lags),
                units.variance() * Portable.exp(2 * point[states + lags]));
    }
}
