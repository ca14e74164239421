package trellis.particle;

import org.ejml.data.DMatrixRMaj;
import trellis.math.FlushedExp;
import trellis.math.Portable;
import trellis.math.Rng;

/** The particles' weights. They are kept as logarithms, so one that underflows can still recover. */
final class Weights {
    // Both are scaled so that the largest weight is 1. While all weights are equal, neither is read.
    private final double[] logs;
    private final double[] scaled;
    private final FlushedExp exps;
    private boolean equal = true;
    private double total;
    private double squares;

    Weights(int count) {
        logs = new double[count];
        scaled = new double[count];
        exps = new FlushedExp(count);
        total = count;
        squares = count;
    }

    /** Multiplies each weight by a factor, and returns ln Σ w·factor, the estimate of ln p(x_n | x_1..x_{n−1}). */
    double multiply(double[] logFactors) {
        double[] log = logs;
        double[] weight = scaled;
        double[] product = equal ? logFactors : log;
        if (!equal) {
            for (int i = 0; i < log.length; i++) {
                log[i] += logFactors[i];
            }
        }
        double largest = Double.NEGATIVE_INFINITY;
        for (double value : product) {
            if (value > largest) {
                largest = value;
            }
        }
        if (largest == Double.NEGATIVE_INFINITY) {
            return largest;
        }
        double sum = 0;
        double sumOfSquares = 0;
        exps.apply(product, product.length, largest, weight);
        for (int i = 0; i < log.length; i++) {
            double w = weight[i];
            log[i] = product[i] - largest;
            sum += w;
            sumOfSquares += w * w;
        }
        double logEvidence = largest + Portable.log(sum / total);
        equal = false;
        total = sum;
        squares = sumOfSquares;
        return logEvidence;
    }

    /** Chooses parents by weight, which leaves the weights equal. */
    void spend(Resampler resampler, Rng rng, int[] parents) {
        resampler.choose(scaled, total, rng, parents);
        equal = true;
        total = logs.length;
        squares = logs.length;
    }

    double effectiveSize() {
        return total * total / squares;
    }

    double[] normalised() {
        double[] weights = new double[scaled.length];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (equal ? 1 : scaled[i]) / total;
        }
        return weights;
    }

    /** One coordinate of (13.117), just after {@link #multiply}. */
    double mean(DMatrixRMaj particles, int column) {
        double[] values = particles.data;
        double[] weight = scaled;
        double sum = 0;
        for (int i = 0, at = column, width = particles.numCols; i < weight.length; i++, at += width) {
            sum += weight[i] * values[at];
        }
        return sum / total;
    }
}
