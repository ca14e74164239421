package trellis.fitting.discrete;

import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.DataChecks;
import trellis.fitting.Estimates;
import trellis.fitting.Model;
import trellis.fitting.ModelForecast;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.AutoregressiveForecast;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Posterior;
import trellis.math.Matrices;
import trellis.math.optimise.Bfgs;

/** An autoregressive HMM. Its intervals are Gaussian, with the exact mean and variance of the forecast. */
public class AutoregressiveModel extends StateModel {
    /** A gap is forecast from this many steps before it. */
    private static final int MEMORY = 100;

    /** The 5% point of Dickey and Fuller's n(ρ − 1), with an intercept. */
    private static final double DICKEY_FULLER = -14;

    private final Autoregressive chain;

    public AutoregressiveModel(Autoregressive chain) {
        this.chain = chain;
    }

    /** With its states in order of the first column's mean over the steps that each explains. */
    public static Model ordered(Autoregressive model, Observed data) {
        DMatrixRMaj gamma = model.smooth(data.joined()).smoothed();
        double[] means = new double[model.states()];
        for (int k = 0; k < means.length; k++) {
            double weight = 0;
            for (int n = 0; n < data.steps(); n++) {
                double value = data.rows().unsafe_get(n, 0);
                if (gamma.unsafe_get(n, k) > 0 && !Double.isNaN(value)) {
                    weight += gamma.unsafe_get(n, k);
                    means[k] += gamma.unsafe_get(n, k) / weight * (value - means[k]);
                }
            }
        }
        return new AutoregressiveModel(model.relabel(ascending(means)));
    }

    /** The steps that follow this many complete ones. */
    public static int scored(Observed data, int lags) {
        int count = 0;
        for (boolean scored : Autoregressive.scored(data.joined(), lags)) {
            count += scored ? 1 : 0;
        }
        return count;
    }

    /** The states in order of these means, lowest first. */
    static int[] ascending(double[] means) {
        double[] left = means.clone();
        int[] order = new int[left.length];
        for (int k = order.length - 1; k >= 0; k--) {
            order[k] = ResidualCheck.greatest(left);
            left[order[k]] = Double.NEGATIVE_INFINITY;
        }
        return order;
    }

    @Override
    public Object core() {
        return chain;
    }

    @Override
    Factors factors(Sequences data) {
        return chain.factors(data);
    }

    @Override
    DMatrixRMaj transition() {
        return chain.transition();
    }

    @Override
    int states() {
        return chain.states();
    }

    @Override
    public Observed accept(Observed data) {
        DataChecks.requireColumns(data, chain.emission().noise().columns());
        return data;
    }

    /** Whether, to judge from this many steps, some state's first column may be a random walk that never returns. */
    public boolean mayHaveUnitRoot(int steps) {
        boolean may = false;
        for (DMatrixRMaj weights : chain.emission().weights()) {
            double sum = 0;
            for (int i = 0; i < weights.numCols; i += weights.numRows) {
                sum += weights.get(0, i);
            }
            may |= steps * (sum - 1) > DICKEY_FULLER;
        }
        return may;
    }

    @Override
    public boolean[] scored(Observed data) {
        return Autoregressive.scored(data.joined(), chain.order());
    }

    @Override
    public Model forNewData() {
        return new AutoregressiveModel(new Autoregressive(
                openStart(chain.initial(), chain.transition()), chain.transition(), chain.emission()));
    }

    @Override
    public double parameters() {
        return new HiddenModel(chain.innovations()).parameters()
                + states() * chain.emission().weights()[0].getNumElements();
    }

    @Override
    void describeSteps(Observed data, Factors factors, Posterior posterior, Analysis into) {
        DMatrixRMaj lags = Autoregressive.lags(data.joined(), chain.order());
        Gaussian noise = chain.emission().noise();
        double[] means = new double[chain.states()];
        for (int n = 0; n < data.steps(); n++) {
            double[] before = predicted(factors, posterior, n);
            for (int d = 0; d < data.columns(); d++) {
                for (int k = 0; k < means.length; k++) {
                    means[k] = noise.means().unsafe_get(k, d) + chain.emission().effect(k, d, lags, n);
                }
                double mean = Bfgs.dot(before, means);
                double variance = 0;
                for (int k = 0; k < means.length; k++) {
                    variance += before[k]
                            * (noise.covariances()[k].unsafe_get(d, d) + (means[k] - mean) * (means[k] - mean));
                }
                into.fitted().means().unsafe_set(n, d, Bfgs.dot(Matrices.row(posterior.smoothed(), n), means));
                into.residuals()
                        .unsafe_set(n, d, ResidualCheck.standardise(data.rows().unsafe_get(n, d), mean, variance));
            }
        }
        for (int s = 0; s < data.sequences().size(); s++) {
            fillGaps(data, data.start(s), data.start(s + 1), into.fitted());
        }
    }

    /** Each run of incomplete rows is forecast from the last complete rows before it, if there are enough. */
    private void fillGaps(Observed data, int start, int end, Estimates fitted) {
        for (int n = start, run = 0, origin = -1; n < end; ) {
            if (Regression.known(data.rows(), n++)) {
                origin = ++run >= chain.order() ? n : origin;
                continue;
            }
            int from = n - 1;
            run = 0;
            while (n < end && !Regression.known(data.rows(), n)) {
                n++;
            }
            if (origin >= 0 && from - origin < MEMORY) {
                Estimates ahead = forecast(data.stretch(Math.max(start, origin - MEMORY), from), n - from)
                        .values();
                for (int i = 0; i < ahead.means().getNumElements(); i++) {
                    if (Double.isNaN(data.rows().data[from * data.columns() + i])) {
                        fitted.set(
                                from + i / data.columns(),
                                i % data.columns(),
                                ahead.means().data[i],
                                ahead.lows().data[i],
                                ahead.highs().data[i]);
                    }
                }
            }
        }
    }

    @Override
    public ModelForecast forecast(DMatrixRMaj sequence, int horizon) {
        AutoregressiveForecast ahead = chain.forecast(Sequences.single(sequence), horizon);
        Estimates values = Estimates.unknown(horizon, sequence.numCols);
        for (int i = 0; i < horizon * sequence.numCols; i++) {
            values.setGaussian(
                    i / sequence.numCols, i % sequence.numCols, ahead.means().data[i], ahead.variances().data[i]);
        }
        return new ModelForecast(
                values, Posterior.merge(ahead.states(), chain.states() / states()), new DMatrixRMaj(horizon, 0));
    }
}
