package trellis.lds;

import static trellis.lds.LdsModels.real;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;

/**
 * The judge: one Gaussian over every state and observation, conditioned an entry at a time at 90 digits. It has no
 * backward pass and no factors. Variable {@code state(n) + i} is z_n[i], and {@code reading(n) + i} is x_n[i].
 */
final class DenseJoint {
    private static final MathContext DIGITS = new MathContext(90);
    private static final BigDecimal NOTHING = new BigDecimal("1e-65");

    private final int m;
    private final int d;
    private final BigDecimal[] mean;

    /** The lower triangle. */
    private final BigDecimal[][] covariance;

    private final BigDecimal[] priorVariance;

    DenseJoint(IntFunction<Lds> models, int steps) {
        Lds first = models.apply(0);
        m = first.stateSize();
        d = first.observationSize();
        int size = steps * (m + d);
        mean = new BigDecimal[size];
        covariance = new BigDecimal[size][size];
        priorVariance = new BigDecimal[size];
        append(0, 0, new DMatrixRMaj(m, 0), first.initialMean(), first.initialCovariance());
        for (int n = 0; n < steps; n++) {
            Lds model = models.apply(n);
            if (n > 0) {
                append(state(n), state(n - 1), model.transition(), model.transitionOffset(), model.processNoise());
            }
            append(reading(n), state(n), model.observation(), model.observationOffset(), model.observationNoise());
        }
    }

    int state(int n) {
        return n * (m + d);
    }

    int reading(int n) {
        return state(n) + m;
    }

    /** Conditions on row n and returns ln c_n. */
    double observe(DMatrixRMaj observations, int n) {
        double log = 0;
        for (int i = 0; i < d; i++) {
            int v = reading(n) + i;
            BigDecimal variance = at(v, v);
            if (Double.isNaN(observations.get(n, i)) || variance.compareTo(priorVariance[v].multiply(NOTHING)) <= 0) {
                continue;
            }
            BigDecimal miss = new BigDecimal(observations.get(n, i)).subtract(mean[v], DIGITS);
            double s = variance.doubleValue();
            log -= (Math.log(2 * Math.PI * s) + miss.pow(2).doubleValue() / s) / 2;
            BigDecimal[] column =
                    IntStream.range(0, mean.length).mapToObj(j -> at(j, v)).toArray(BigDecimal[]::new);
            for (int j = 0; j < mean.length; j++) {
                BigDecimal gain = column[j].divide(variance, DIGITS);
                mean[j] = mean[j].add(gain.multiply(miss), DIGITS);
                for (int k = 0; k <= j; k++) {
                    covariance[j][k] = covariance[j][k].subtract(gain.multiply(column[k], DIGITS), DIGITS);
                }
            }
        }
        return log;
    }

    RealMatrix mean(int from, int count) {
        return real(IntStream.range(from, from + count)
                .mapToDouble(i -> mean[i].doubleValue())
                .toArray());
    }

    RealMatrix covariance(int row, int rows, int column, int columns) {
        RealMatrix block = MatrixUtils.createRealMatrix(rows, columns);
        for (int i = 0; i < rows * columns; i++) {
            block.setEntry(
                    i / columns,
                    i % columns,
                    at(row + i / columns, column + i % columns).doubleValue());
        }
        return block;
    }

    private BigDecimal at(int i, int j) {
        return covariance[Math.max(i, j)][Math.min(i, j)];
    }

    private void append(int start, int parent, DMatrixRMaj weights, double[] offset, DMatrixRMaj noise) {
        for (int i = 0; i < offset.length; i++) {
            int v = start + i;
            mean[v] = weighted(offset[i], weights, i, k -> mean[parent + k]);
            for (int j = 0; j <= v; j++) {
                int other = j;
                double own = j < start ? 0 : noise.get(i, j - start);
                covariance[v][j] = weighted(own, weights, i, k -> at(parent + k, other));
            }
            priorVariance[v] = covariance[v][v];
        }
    }

    private static BigDecimal weighted(double base, DMatrixRMaj weights, int row, IntFunction<BigDecimal> term) {
        BigDecimal sum = new BigDecimal(base);
        for (int k = 0; k < weights.numCols; k++) {
            sum = sum.add(new BigDecimal(weights.get(row, k)).multiply(term.apply(k)), DIGITS);
        }
        return sum;
    }
}
