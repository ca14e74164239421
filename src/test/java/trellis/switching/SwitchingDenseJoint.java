package trellis.switching;

import static trellis.nonlinear.Examples.dense;
import static trellis.nonlinear.Examples.entries;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import trellis.lds.Lds;

/** The posterior of a switching system with no recursion: one joint Gaussian over all steps for each regime path. */
final class SwitchingDenseJoint {
    final double logLikelihood;
    final DMatrixRMaj regimes;

    /** Of all the states, end to end. */
    final RealMatrix mean;

    final RealMatrix covariance;

    SwitchingDenseJoint(SwitchingLds model, DMatrixRMaj data) {
        int size = data.numRows * model.stateSize();
        regimes = new DMatrixRMaj(data.numRows, model.chain().size());
        RealMatrix first = MatrixUtils.createRealMatrix(size, 1);
        RealMatrix second = MatrixUtils.createRealMatrix(size, size);
        double total = 0;
        for (int[] path : paths(model.chain().size(), data.numRows)) {
            Given given = given(model, path, data);
            double weight = probability(model.chain().initial(), model.chain().transition(), path) * given.density;
            total += weight;
            first = first.add(given.mean.scalarMultiply(weight));
            second = second.add(given.covariance
                    .add(given.mean.multiply(given.mean.transpose()))
                    .scalarMultiply(weight));
            for (int n = 0; n < path.length; n++) {
                regimes.add(n, path[n], weight);
            }
        }
        for (int i = 0; i < regimes.getNumElements(); i++) {
            regimes.data[i] /= total;
        }
        logLikelihood = Math.log(total);
        mean = first.scalarMultiply(1 / total);
        covariance = second.scalarMultiply(1 / total).subtract(mean.multiply(mean.transpose()));
    }

    static List<int[]> paths(int values, int steps) {
        List<int[]> paths = new ArrayList<>();
        for (int code = 0; code < Math.pow(values, steps); code++) {
            int[] path = new int[steps];
            for (int n = 0, rest = code; n < steps; n++, rest /= values) {
                path[n] = rest % values;
            }
            paths.add(path);
        }
        return paths;
    }

    static double probability(double[] initial, DMatrixRMaj transition, int[] path) {
        double probability = initial[path[0]];
        for (int n = 1; n < path.length; n++) {
            probability *= transition.get(path[n - 1], path[n]);
        }
        return probability;
    }

    record Given(double density, RealMatrix mean, RealMatrix covariance) {}

    static Given given(SwitchingLds model, int[] path, DMatrixRMaj data) {
        int m = model.stateSize();
        int d = data.numCols;
        int steps = path.length;
        RealMatrix links = MatrixUtils.createRealIdentityMatrix(steps * m);
        RealMatrix drift = MatrixUtils.createRealMatrix(steps * m, 1);
        RealMatrix shocks = MatrixUtils.createRealMatrix(steps * m, steps * m);
        RealMatrix sensor = MatrixUtils.createRealMatrix(steps * d, steps * m);
        RealMatrix noise = MatrixUtils.createRealMatrix(steps * d, steps * d);
        RealMatrix centred = MatrixUtils.createRealMatrix(steps * d, 1);
        for (int n = 0; n < steps; n++) {
            Lds regime = model.regimes().get(path[n]);
            if (n > 0) {
                links.setSubMatrix(dense(regime.transition()).scalarMultiply(-1).getData(), n * m, (n - 1) * m);
            }
            drift.setSubMatrix(
                    dense(n == 0 ? regime.initialMean() : regime.transitionOffset())
                            .getData(),
                    n * m,
                    0);
            shocks.setSubMatrix(
                    dense(n == 0 ? regime.initialCovariance() : regime.processNoise())
                            .getData(),
                    n * m,
                    n * m);
            sensor.setSubMatrix(dense(regime.observation()).getData(), n * d, n * m);
            noise.setSubMatrix(dense(regime.observationNoise()).getData(), n * d, n * d);
            for (int i = 0; i < d; i++) {
                centred.setEntry(
                        n * d + i,
                        0,
                        Double.isNaN(data.get(n, i)) ? 0 : data.get(n, i) - regime.observationOffset()[i]);
            }
        }
        int[] seen = IntStream.range(0, steps * d)
                .filter(i -> !Double.isNaN(data.data[i]))
                .toArray();
        RealMatrix pick = MatrixUtils.createRealMatrix(seen.length, steps * d);
        IntStream.range(0, seen.length).forEach(i -> pick.setEntry(i, seen[i], 1));
        RealMatrix spread = MatrixUtils.inverse(links);
        RealMatrix mean = spread.multiply(drift);
        RealMatrix prior = spread.multiply(shocks).multiply(spread.transpose());
        RealMatrix reads = pick.multiply(sensor);
        RealMatrix marginal = reads.multiply(prior)
                .multiply(reads.transpose())
                .add(pick.multiply(noise).multiply(pick.transpose()));
        RealMatrix error = pick.multiply(centred).subtract(reads.multiply(mean));
        RealMatrix gain = prior.multiply(reads.transpose()).multiply(MatrixUtils.inverse(marginal));
        double density = Math.exp(-error.transpose()
                                .multiply(MatrixUtils.inverse(marginal))
                                .multiply(error)
                                .getTrace()
                        / 2)
                / Math.sqrt(new LUDecomposition(marginal.scalarMultiply(2 * Math.PI)).getDeterminant());
        return new Given(
                density,
                mean.add(gain.multiply(error)),
                prior.subtract(gain.multiply(reads).multiply(prior)));
    }

    double[] covarianceAt(int step, int size) {
        return entries(covariance.getSubMatrix(step * size, (step + 1) * size - 1, step * size, (step + 1) * size - 1));
    }
}
