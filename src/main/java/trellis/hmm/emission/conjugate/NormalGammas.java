package trellis.hmm.emission.conjugate;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.EmissionStart;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Evidence;
import trellis.math.GammaFunction;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;

/**
 * For each state and column, a Gaussian's precision τ ~ Gamma(shape, rate) and its mean ~ N(mean, 1/(weight·τ)). Columns
 * are independent given the state. Each table has a row a state.
 */
public final class NormalGammas implements EmissionBelief {
    /** The prior on a mean is worth this many observations. */
    public static final double WEIGHT = 0.01;

    /** The prior on a precision is worth twice this many. */
    public static final double SHAPE = 1;

    /** The prior's mean in each column. */
    private final double[] centres;

    /** The prior's rate in each column. */
    private final double[] spreads;

    /** The weight of data behind each entry. */
    private final DMatrixRMaj counts;

    private final DMatrixRMaj means;
    private final DMatrixRMaj rates;

    private NormalGammas(double[] centres, double[] spreads, DMatrixRMaj counts, DMatrixRMaj means, DMatrixRMaj rates) {
        this.centres = centres;
        this.spreads = spreads;
        this.counts = counts;
        this.means = means;
        this.rates = rates;
    }

    /** A weak prior in the data's own units: at their mean, and expecting a tenth of their variance. */
    public static NormalGammas prior(int states, Sequences data) {
        Gaussian whole =
                Gaussian.start(new EmissionStart(Family.GAUSSIAN, 1, data, true, new Rng(0).stream("emission")));
        double[] spreads = new double[whole.columns()];
        for (int d = 0; d < spreads.length; d++) {
            spreads[d] = SHAPE * whole.covariance(0).unsafe_get(d, d) / 10;
        }
        DMatrixRMaj none = new DMatrixRMaj(states, spreads.length);
        return new NormalGammas(whole.means().data, spreads, none, none, none)
                .given(data, new DMatrixRMaj(data.rows().numRows, states));
    }

    public double[] centres() {
        return centres.clone();
    }

    public double[] spreads() {
        return spreads.clone();
    }

    @Override
    public NormalGammas given(Sequences data, DMatrixRMaj gamma) {
        NormalGammas next =
                new NormalGammas(centres, spreads, counts.createLike(), counts.createLike(), counts.createLike());
        DMatrixRMaj rows = data.rows();
        for (int i = 0; i < counts.data.length; i++) {
            int d = i % centres.length;
            double count = 0;
            double mean = centres[d];
            double rate = spreads[d];
            for (int n = 0; n < rows.numRows; n++) {
                double weight = gamma.unsafe_get(n, i / centres.length);
                double error = rows.unsafe_get(n, d) - mean;
                if (!Double.isNaN(error)) {
                    double gain = weight / (WEIGHT + count + weight);
                    rate += (WEIGHT + count) * gain * error * error / 2;
                    mean += gain * error;
                    count += weight;
                }
            }
            next.counts.data[i] = count;
            next.means.data[i] = mean;
            next.rates.data[i] = rate;
        }
        return next;
    }

    /** The typical Gaussian's log density, less a penalty in each observed column for the uncertainty about it. */
    @Override
    public Evidence evidence(Sequences data) {
        Evidence typical = typical().evidence(data);
        double[] penalties = new double[counts.data.length];
        for (int i = 0; i < penalties.length; i++) {
            penalties[i] =
                    (1 / (WEIGHT + counts.data[i]) + Portable.log(shape(i)) - GammaFunction.digamma(shape(i))) / 2;
        }
        int columns = centres.length;
        return (from, to, into) -> {
            typical.logLikelihoods(from, to, into);
            for (int n = from; n < to; n++) {
                for (int i = 0; i < penalties.length; i++) {
                    boolean missing = Double.isNaN(data.rows().unsafe_get(n, i % columns));
                    into[(n - from) * counts.numRows + i / columns] -= missing ? 0 : penalties[i];
                }
            }
        };
    }

    @Override
    public double divergence() {
        double sum = 0;
        for (int i = 0; i < counts.data.length; i++) {
            double shape = shape(i);
            double rateRatio = spreads[i % centres.length] / rates.data[i];
            double weightRatio = WEIGHT / (WEIGHT + counts.data[i]);
            double moved = means.data[i] - centres[i % centres.length];
            sum += (shape - SHAPE) * GammaFunction.digamma(shape) - GammaFunction.log(shape) + GammaFunction.log(SHAPE);
            sum += shape * (rateRatio - 1) - SHAPE * Portable.log(rateRatio);
            sum += (weightRatio - 1 - Portable.log(weightRatio) + WEIGHT * shape * moved * moved / rates.data[i]) / 2;
        }
        return sum;
    }

    /** Each variance is one over the mean precision. */
    @Override
    public Gaussian typical() {
        DMatrixRMaj[] covariances = new DMatrixRMaj[counts.numRows];
        for (int k = 0; k < covariances.length; k++) {
            double[] variances = Matrices.row(rates, k);
            for (int d = 0; d < variances.length; d++) {
                variances[d] /= shape(k * variances.length + d);
            }
            covariances[k] = Matrices.diagonal(variances);
        }
        return new Gaussian(means, covariances);
    }

    private double shape(int entry) {
        return SHAPE + counts.data[entry] / 2;
    }
}
