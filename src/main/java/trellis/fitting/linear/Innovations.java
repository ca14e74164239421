package trellis.fitting.linear;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Portable;

/**
 * The sums over one column's innovations that its likelihood needs.
 *
 * @param logs of the logarithms of their variances
 * @param squares of their squares, each over its variance
 * @param spent the steps that go to learn each sequence's unknown start, and say nothing of the noise
 */
record Innovations(double logs, double squares, int count, int spent) {
    /** The variances among the parameters must sum to 1. */
    static Innovations of(Structure structure, double[] parameters, List<DMatrixRMaj> sequences) {
        int unknown = structure.unknownAtStart();
        int count = 0;
        int spent = 0;
        double logs = 0;
        double squares = 0;
        for (DMatrixRMaj sequence : sequences) {
            StructuralFilter filter = StructuralModel.filter(structure, parameters, sequence.data);
            int seen = 0;
            double product = 1;
            for (int n = 0; n < sequence.numRows; n++) {
                if (!Double.isNaN(sequence.data[n])) {
                    double variance = filter.update(sequence.data[n]);
                    squares += filter.innovation * filter.innovation / variance;
                    product *= variance;
                    // One logarithm serves several steps.
                    if (++seen % 8 == 0) {
                        logs += Portable.log(product);
                        product = 1;
                    }
                }
                filter.predict();
            }
            logs += Portable.log(product);
            count += seen;
            spent += Math.min(seen, unknown);
        }
        return new Innovations(logs, squares, count, spent);
    }

    /** The likeliest sum of the variances. */
    double scale() {
        return squares / (count - spent);
    }

    /** ln p of a column of variance 1, under the prior of {@link Structure#system}, if the variances sum to this. */
    double logLikelihood(double scale) {
        double deviance = logs + (count - spent) * Portable.log(scale) + squares / scale + count * Portable.LOG_TWO_PI;
        return Double.isNaN(deviance) ? Double.NEGATIVE_INFINITY : -deviance / 2;
    }
}
