package trellis.lds;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.lds.LdsModels.assertClose;
import static trellis.lds.LdsModels.plain;
import static trellis.lds.LdsModels.real;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.lds.kernel.Tiling;
import trellis.math.Matrices;
import trellis.math.Rng;

/** The kernels for large states and for settled gains, which short series on small models never reach. */
class KernelsTest {
    private static final Output[] BELIEFS = {
        Output.FILTERED_MEANS, Output.FILTERED_COVARIANCES, Output.SMOOTHED_MEANS, Output.SMOOTHED_COVARIANCES
    };

    /** The prior is too wide for the Cholesky step, and the long complete stretch settles, so the kernels take turns. */
    @ParameterizedTest
    @CsvSource({"7, 1", "8, 4", "9, 5", "10, 2", "16, 8"})
    void largeStatesFollowTheBooksRecursions(int m, int d) {
        Rng rng = new Rng(m);
        Lds model = LdsModels.scaled(stable(m, d, rng), Parameter.INITIAL_COVARIANCE, 100);
        int steps = 100;
        DMatrixRMaj x = model.sample(steps, rng).observations();
        for (int i = 0; i < x.data.length; i++) {
            x.data[i] = (i < 15 * d || i > 85 * d) && rng.uniform() < 0.3 ? Double.NaN : x.data[i];
        }
        Posterior actual = tiled(model.stateSpace(), x, ForwardPass.TAPE_NUMBERS, Output.values())
                .run();

        RealMatrix a = real(model.transition());
        RealMatrix[] predicted = new RealMatrix[steps], p = new RealMatrix[steps];
        RealMatrix[] mean = new RealMatrix[steps], v = new RealMatrix[steps];
        for (int n = 0; n < steps; n++) {
            predicted[n] =
                    n == 0 ? real(model.initialMean()) : a.multiply(mean[n - 1]).add(real(model.transitionOffset()));
            p[n] = n == 0
                    ? real(model.initialCovariance())
                    : a.multiply(v[n - 1]).multiplyTransposed(a).add(real(model.processNoise()));
            mean[n] = predicted[n];
            v[n] = p[n];
            double[] row = Matrices.row(x, n);
            int[] seen =
                    IntStream.range(0, d).filter(i -> !Double.isNaN(row[i])).toArray();
            if (seen.length > 0) {
                RealMatrix c = real(model.observation())
                        .getSubMatrix(seen, IntStream.range(0, m).toArray());
                RealMatrix noise = real(model.observationNoise()).getSubMatrix(seen, seen);
                RealMatrix reading =
                        real(row).subtract(real(model.observationOffset())).getSubMatrix(seen, new int[1]);
                RealMatrix gain = p[n].multiplyTransposed(c)
                        .multiply(MatrixUtils.inverse(
                                c.multiply(p[n]).multiplyTransposed(c).add(noise)));
                mean[n] = predicted[n].add(gain.multiply(reading.subtract(c.multiply(predicted[n]))));
                v[n] = p[n].subtract(gain.multiply(c).multiply(p[n]));
                v[n] = v[n].add(v[n].transpose()).scalarMultiply(0.5);
            }
            assertBelief(mean[n], v[n], actual.filtered(), n);
        }
        for (int n = steps - 2; n >= 0; n--) {
            RealMatrix j = v[n].multiplyTransposed(a).multiply(MatrixUtils.inverse(p[n + 1]));
            assertArrayEquals(plain(j.multiply(v[n + 1])).data, Matrices.row(actual.pairCovariances(), n), 1e-9);
            mean[n] = mean[n].add(j.multiply(mean[n + 1].subtract(predicted[n + 1])));
            v[n] = v[n].add(j.multiply(v[n + 1].subtract(p[n + 1])).multiplyTransposed(j));
            assertBelief(mean[n], v[n], actual.smoothed(), n);
        }
        assertSameBits(
                actual,
                tiled(model.stateSpace(), x, ForwardPass.TAPE_NUMBERS, BELIEFS).run());
        Posterior filtered =
                tiled(model.stateSpace(), x, 1, Output.FILTERED_COVARIANCES).run();
        assertClose(actual.filtered().covariances(), filtered.filtered().covariances(), 0);
        Posterior refilled = tiled(model.stateSpace(), x, 100 * m * m, BELIEFS).run();
        assertClose(actual.smoothed().covariances(), refilled.smoothed().covariances(), 1e-12);
    }

    /** A sensor remembers the rows of its last missing pattern, for any filter. */
    @ParameterizedTest
    @CsvSource({"2, 2", "8, 3"})
    void runsThatShareAModelAndTakeTurnsGiveTheBitsOfEachAlone(int m, int d) {
        Rng rng = new Rng(m);
        Lds model = stable(m, d, rng);
        DMatrixRMaj complete = model.sample(120, rng).observations();
        DMatrixRMaj gappy = complete.copy();
        Arrays.setAll(gappy.data, i -> rng.uniform() < 0.3 ? Double.NaN : complete.data[i]);
        StateSpace shared = model.stateSpace();
        KalmanRun first = tiled(shared, complete, ForwardPass.TAPE_NUMBERS, BELIEFS);
        KalmanRun second = tiled(shared, gappy, ForwardPass.TAPE_NUMBERS, BELIEFS);
        while (first.advance(1)) {
            second.advance(1);
        }
        Posterior together = second.run();
        assertSameBits(
                tiled(stable(m, d, new Rng(m)).stateSpace(), complete, ForwardPass.TAPE_NUMBERS, BELIEFS)
                        .run(),
                first.run());
        assertSameBits(
                tiled(stable(m, d, new Rng(m)).stateSpace(), gappy, ForwardPass.TAPE_NUMBERS, BELIEFS)
                        .run(),
                together);
    }

    @Test
    void aLargeFilterStillSettles() {
        Lds model = stable(16, 8, new Rng(1));
        KalmanFilter filter = new KalmanFilter(16, false, new Tiling());
        LinearGaussian dynamics = model.dynamics();
        LinearGaussian sensor = model.sensor();
        for (int n = 0; n < 100; n++) {
            filter.predict(dynamics);
            filter.update(sensor, new double[8], 0);
        }
        assertTrue(filter.belief.reused());
    }

    /** Without the tiled kernels, a run takes every step back through the smoother's phases. */
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 3", "3, 1", "4, 2", "4, 4"})
    void settledStretchesGiveTheBitsOfSingleSteps(int m, int d) {
        Rng rng = new Rng(10 * m + d);
        Lds model = stable(m, d, rng);
        DMatrixRMaj x = LdsModels.withGaps(model.sample(5000, rng).observations(), 0.001, rng);
        LinearGaussian dynamics = model.dynamics();
        LinearGaussian sensor = model.sensor();
        LinearGaussian pushed = dynamics.withOffset(model.initialMean());
        LinearGaussian shifted = sensor.withOffset(new double[d]);
        LinearGaussian weak = sensor.weakened(0.5);
        StateSpace chain = new StateSpace(
                model.prior(),
                n -> n % 7 == 0 ? pushed : dynamics,
                n -> n == 3000 ? weak : n % 5 == 0 ? shifted : sensor);
        for (int tapeNumbers : new int[] {ForwardPass.TAPE_NUMBERS, 700 * (3 * m * m + 2 * m + 2)}) {
            Posterior single = new KalmanRun(chain, x, tapeNumbers, Output.values()).run();
            KalmanRun sliced = tiled(chain, x, tapeNumbers, BELIEFS);
            for (int slice = 1; slice < 130; slice++) {
                sliced.advance(slice);
            }
            assertSameBits(single, sliced.run());
            Posterior means =
                    tiled(chain, x, tapeNumbers, Output.SMOOTHED_MEANS).run();
            assertClose(single.smoothed().means(), means.smoothed().means(), 0);
        }
    }

    @Test
    void anOverflowInASettledStretchNamesItsStep() {
        DMatrixRMaj x = new DMatrixRMaj(500, 1);
        x.set(400, 0, 1e200);
        KalmanTest.assertRefused("observations[400]", () -> Kalman.smooth(LdsModels.scalar(0.5, 1, 1, 0, 1), x));
    }

    private static KalmanRun tiled(StateSpace chain, DMatrixRMaj x, int tapeNumbers, Output... outputs) {
        return new KalmanRun(chain, x, tapeNumbers, new Tiling(), (output, rows, columns) -> null, outputs);
    }

    private static Lds stable(int m, int d, Rng rng) {
        return LdsModels.scaled(LdsModels.general(m, d, rng), Parameter.TRANSITION, 1 / Math.sqrt(m));
    }

    private static void assertBelief(RealMatrix mean, RealMatrix covariance, GaussianSeries actual, int step) {
        assertArrayEquals(plain(mean).data, actual.mean(step), 1e-9);
        assertClose(plain(covariance), actual.covariance(step), 1e-9);
    }

    private static void assertSameBits(Posterior expected, Posterior actual) {
        assertEquals(expected.logLikelihood(), actual.logLikelihood());
        assertClose(expected.filtered().means(), actual.filtered().means(), 0);
        assertClose(expected.filtered().covariances(), actual.filtered().covariances(), 0);
        assertClose(expected.smoothed().means(), actual.smoothed().means(), 0);
        assertClose(expected.smoothed().covariances(), actual.smoothed().covariances(), 0);
    }
}
