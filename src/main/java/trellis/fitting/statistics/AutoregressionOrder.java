package trellis.fitting.statistics;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Portable;

/** Chooses how many earlier steps an autoregression should use. */
public final class AutoregressionOrder {
    private static final int MOST_STEPS = 5000;

    private AutoregressionOrder() {}

    /** The order from 1 to {@code most} of least corrected AIC. Gaps lower the limit, so that half the steps stay in use. */
    public static int byAic(double[] all, int most) {
        double[] values = Arrays.copyOfRange(all, Math.max(0, all.length - MOST_STEPS), all.length);
        SampleMoments moments = SampleMoments.of(values);
        for (int limit = most; limit > 1; limit = limit * 2 / 3) {
            int rows = 0;
            for (int n = 0, run = 0; n < values.length; n++) {
                run = Double.isNaN(values[n]) ? 0 : run + 1;
                rows += run > limit ? 1 : 0;
            }
            if (2 * rows >= moments.count() && rows > 2 * limit) {
                return best(values, moments, limit, rows);
            }
        }
        return 1;
    }

    /** Every order is fitted to the same rows. */
    private static int best(double[] values, SampleMoments moments, int limit, int rows) {
        DMatrixRMaj products = new DMatrixRMaj(limit + 2, limit + 2);
        double[] row = new double[limit + 2];
        row[0] = 1;
        for (int n = 0, run = 0; n < values.length; n++) {
            run = Double.isNaN(values[n]) ? 0 : run + 1;
            for (int i = 1; i < row.length && run > limit; i++) {
                row[i] = moments.standard(values[n - i % (limit + 1)]);
            }
            for (int i = 0; i < row.length && run > limit; i++) {
                for (int j = i; j < row.length; j++) {
                    products.data[i * row.length + j] += row[i] * row[j];
                }
            }
        }
        int best = 1;
        double least = Double.POSITIVE_INFINITY;
        // Eliminating a predictor from the sums of products leaves the target's residual sum of squares in the corner.
        for (int order = 0; order <= limit && products.get(order, order) > 1e-9 * rows; order++) {
            for (int i = order + 1; i < row.length; i++) {
                for (int j = i; j < row.length; j++) {
                    products.add(i, j, -products.get(order, i) * products.get(order, j) / products.get(order, order));
                }
            }
            double aic = rows * Portable.log(Math.max(1e-9, products.get(limit + 1, limit + 1)))
                    + 2.0 * (order + 1) * rows / (rows - order - 2);
            best = order > 0 && aic < least ? order : best;
            least = order > 0 ? Math.min(least, aic) : least;
        }
        return best;
    }
}
