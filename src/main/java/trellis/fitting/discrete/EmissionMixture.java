package trellis.fitting.discrete;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Estimates;
import trellis.fitting.ResidualCheck;
import trellis.fitting.Tails;
import trellis.fitting.optimise.Bfgs;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.GaussianMixture;
import trellis.hmm.emission.Poisson;
import trellis.lds.KalmanFilter;
import trellis.lds.LinearGaussian;
import trellis.math.Matrices;
import trellis.math.Portable;

/** What an emission gives in any mixture of its states: moments, intervals and likeliest symbols. */
public final class EmissionMixture {
    private static final int BISECTIONS = 50;

    private final Emission emission;

    /** A row for each Gaussian, or else for each state. */
    private final DMatrixRMaj means;

    private final DMatrixRMaj variances;
    private final List<DMatrixRMaj> covariances = new ArrayList<>();

    /** Each row's share of its state. */
    private final double[] shares;

    private final int components;

    public EmissionMixture(Emission emission) {
        this.emission = emission;
        components = emission instanceof GaussianMixture mixture ? mixture.components() : 1;
        shares = new double[emission.states() * components];
        Arrays.fill(shares, 1);
        means = components == 1 ? emission.expectedValues() : new DMatrixRMaj(shares.length, emission.columns());
        if (emission instanceof GaussianMixture mixture) {
            for (int c = 0; c < shares.length; c++) {
                shares[c] = mixture.weights().data[c];
                Matrices.setRow(means, c, Matrices.row(mixture.means()[c / components], c % components));
                covariances.add(mixture.covariances()[c / components][c % components]);
            }
        } else if (emission instanceof Gaussian gaussian) {
            covariances.addAll(Arrays.asList(gaussian.covariances()));
        }
        variances = means.copy();
        for (int i = 0; i < variances.getNumElements(); i++) {
            int d = i % means.numCols;
            variances.data[i] = !covariances.isEmpty()
                    ? covariances.get(i / means.numCols).get(d, d)
                    : emission instanceof Poisson ? means.data[i] : means.data[i] * (1 - means.data[i]);
        }
    }

    /** The free parameters of the emission. */
    public double parameters() {
        int d = emission.columns();
        if (emission instanceof Categorical categorical) {
            return emission.states() * (categorical.symbols() - 1.0);
        }
        return shares.length * (d + (covariances.isEmpty() ? 0 : d * (d + 1) / 2.0) + 1) - emission.states();
    }

    public double mean(double[] states, int column) {
        double mean = 0;
        for (int c = 0; c < shares.length; c++) {
            mean += states[c / components] * shares[c] * means.unsafe_get(c, column);
        }
        return mean;
    }

    public double variance(double[] states, int column) {
        double mean = mean(states, column);
        double variance = 0;
        for (int c = 0; c < shares.length; c++) {
            double apart = means.unsafe_get(c, column) - mean;
            variance += states[c / components] * shares[c] * (variances.unsafe_get(c, column) + apart * apart);
        }
        return variance;
    }

    /** The chance of one symbol; 0 for numbers. */
    public double chance(double[] states, int symbol) {
        return emission instanceof Categorical categorical
                ? Bfgs.dot(states, Matrices.column(categorical.probabilities(), symbol))
                : 0;
    }

    /** The chance of each symbol; empty for numbers. */
    public double[] symbols(double[] states) {
        if (!(emission instanceof Categorical categorical)) {
            return new double[0];
        }
        double[] chances = new double[categorical.symbols()];
        for (int symbol = 0; symbol < chances.length; symbol++) {
            chances[symbol] = chance(states, symbol);
        }
        return chances;
    }

    /** Estimates the missing entries of a row, given its other entries and the states' probabilities given them too. */
    public void fill(double[] states, double[] row, Estimates into, int step) {
        if (emission instanceof Categorical) {
            into.means().set(step, 0, ResidualCheck.greatest(symbols(states)));
            return;
        }
        double[] weights = shares.clone();
        DMatrixRMaj centres = means;
        DMatrixRMaj spreads = variances;
        if (!covariances.isEmpty() && !Matrices.allMissing(row)) {
            centres = means.copy();
            spreads = variances.copy();
            condition(row, weights, centres, spreads);
        }
        for (int c = 0; c < weights.length; c++) {
            weights[c] *= states[c / components];
        }
        for (int d = 0; d < row.length; d++) {
            if (Double.isNaN(row[d])) {
                double[] centre = Matrices.column(centres, d);
                double[] spread = Matrices.column(spreads, d);
                into.set(
                        step,
                        d,
                        Bfgs.dot(weights, centre),
                        quantile(Estimates.TAIL, weights, centre, spread),
                        quantile(1 - Estimates.TAIL, weights, centre, spread));
            }
        }
    }

    /** Conditioning a Gaussian on some of its entries is a Kalman update without noise. */
    private void condition(double[] row, double[] weights, DMatrixRMaj centres, DMatrixRMaj spreads) {
        int columns = row.length;
        LinearGaussian exact =
                new LinearGaussian(Matrices.identity(columns), new double[columns], new DMatrixRMaj(columns, columns));
        double[] logs = new double[weights.length];
        for (int c = 0; c < logs.length; c++) {
            KalmanFilter belief = new KalmanFilter(Matrices.row(means, c), covariances.get(c));
            logs[c] = Portable.log(shares[c]) + belief.update(exact, row, 0);
            Matrices.setRow(centres, c, belief.mean());
            DMatrixRMaj covariance = belief.covariance();
            for (int d = 0; d < columns; d++) {
                spreads.set(c, d, covariance.get(d, d));
            }
        }
        for (int c = 0; c < logs.length && components > 1; c++) {
            int first = c - c % components;
            weights[c] = Portable.exp(logs[c] - Portable.logSumExp(logs, first, first + components));
        }
    }

    /** The least value at which the mixture's distribution function reaches this level. */
    private double quantile(double level, double[] weights, double[] centres, double[] spreads) {
        if (emission instanceof Bernoulli) {
            return 1 - Bfgs.dot(weights, centres) >= level ? 0 : 1;
        }
        boolean counts = emission instanceof Poisson;
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int c = 0; c < weights.length; c++) {
            double reach = 3 * Math.sqrt(spreads[c]);
            low = weights[c] > 1e-9 ? Math.min(low, centres[c] - reach) : low;
            high = weights[c] > 1e-9 ? Math.max(high, centres[c] + reach) : high;
        }
        low = counts ? -1 : low;
        high = counts ? Math.ceil(high) + 2 : high;
        for (int i = 0; counts ? high - low > 1 && i < 2 * BISECTIONS : i < BISECTIONS; i++) {
            double middle = counts ? Math.floor((low + high) / 2) : (low + high) / 2;
            double below = 0;
            for (int c = 0; c < weights.length; c++) {
                below += weights[c]
                        * (counts
                                ? Tails.poisson(middle, centres[c])
                                : Tails.normal((middle - centres[c]) / Math.sqrt(spreads[c])));
            }
            low = below < level ? middle : low;
            high = below < level ? high : middle;
        }
        return high;
    }
}
