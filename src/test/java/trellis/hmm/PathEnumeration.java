package trellis.hmm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.GaussianMixture;
import trellis.hmm.emission.Poisson;
import trellis.math.Matrices;

/** Sums over every path, with textbook densities: shares no arithmetic with the library. */
final class PathEnumeration {
    final double[][] logEmissions;
    private final Hmm model;

    PathEnumeration(Hmm model, DMatrixRMaj observations) {
        this.model = model;
        logEmissions = new double[observations.numRows][model.states()];
        for (int n = 0; n < logEmissions.length; n++) {
            double[] row = Matrices.row(observations, n);
            Arrays.setAll(logEmissions[n], k -> logDensity(model.emission(), k, row));
        }
    }

    List<int[]> paths(int length) {
        List<int[]> paths = new ArrayList<>();
        for (int code = 0; code < Math.pow(model.states(), length); code++) {
            int[] path = new int[length];
            for (int n = 0, rest = code; n < length; n++, rest /= model.states()) {
                path[n] = rest % model.states();
            }
            paths.add(path);
        }
        return paths;
    }

    /** ln p(x_1..x_n, z_1..z_n) for a path of any length n. */
    double logJoint(int[] path) {
        return Math.log(model.initial()[path[0]]) + logEmissions[0][path[0]] + logOnward(0, path);
    }

    /** ln Σ p(x_1..x_n, z_1..z_n) over the chosen paths of length n. */
    double logSum(int length, Predicate<int[]> chosen) {
        return logSum(paths(length).stream()
                .filter(chosen)
                .mapToDouble(this::logJoint)
                .toArray());
    }

    double logBeta(int step, int state) {
        return logSum(paths(logEmissions.length - step).stream()
                .filter(path -> path[0] == state)
                .mapToDouble(path -> logOnward(step, path))
                .toArray());
    }

    double omega(int step, int state) {
        return paths(step + 1).stream()
                .filter(path -> path[step] == state)
                .mapToDouble(this::logJoint)
                .max()
                .orElseThrow();
    }

    private double logOnward(int start, int[] path) {
        return IntStream.range(1, path.length)
                .mapToDouble(i ->
                        Math.log(model.transition().get(path[i - 1], path[i])) + logEmissions[start + i][path[i]])
                .reduce(0, Double::sum);
    }

    private static double logSum(double[] logs) {
        double largest = Arrays.stream(logs).max().orElseThrow();
        return Double.isInfinite(largest)
                ? largest
                : largest
                        + Math.log(Arrays.stream(logs)
                                .map(log -> Math.exp(log - largest))
                                .sum());
    }

    private static double logDensity(Emission emission, int k, double[] x) {
        int[] seen =
                IntStream.range(0, x.length).filter(d -> !Double.isNaN(x[d])).toArray();
        if (seen.length == 0) {
            return 0;
        }
        if (emission instanceof Gaussian g) {
            return logNormal(x, seen, Matrices.row(g.means(), k), g.covariances()[k]);
        }
        if (emission instanceof GaussianMixture g) {
            return logSum(IntStream.range(0, g.components())
                    .mapToDouble(m -> Math.log(g.weights().get(k, m))
                            + logNormal(x, seen, Matrices.row(g.means()[k], m), g.covariances()[k][m]))
                    .toArray());
        }
        double sum = 0;
        for (int d : seen) {
            if (emission instanceof Categorical c) {
                sum += Math.log(c.probabilities().get(k, (int) x[d]));
            } else if (emission instanceof Bernoulli b) {
                sum += Math.log(Math.abs(1 - x[d] - b.probabilities().get(k, d)));
            } else {
                double rate = ((Poisson) emission).rates().get(k, d);
                sum += IntStream.rangeClosed(1, (int) x[d])
                                .mapToDouble(i -> Math.log(rate / i))
                                .reduce(0, Double::sum)
                        - rate;
            }
        }
        return sum;
    }

    private static double logNormal(double[] x, int[] seen, double[] mean, DMatrixRMaj covariance) {
        DMatrixRMaj residual = new DMatrixRMaj(seen.length, 1);
        DMatrixRMaj marginal = new DMatrixRMaj(seen.length, seen.length);
        for (int i = 0; i < seen.length; i++) {
            residual.set(i, x[seen[i]] - mean[seen[i]]);
            for (int j = 0; j < seen.length; j++) {
                marginal.set(i, j, covariance.get(seen[i], seen[j]));
            }
        }
        DMatrixRMaj solved = residual.copy();
        CommonOps_DDRM.solve(marginal, residual, solved);
        return -(CommonOps_DDRM.dot(residual, solved)
                        + Math.log(CommonOps_DDRM.det(marginal))
                        + seen.length * Math.log(2 * Math.PI))
                / 2;
    }
}
