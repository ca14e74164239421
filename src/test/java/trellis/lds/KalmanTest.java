package trellis.lds;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.lds.LdsModels.plain;
import static trellis.lds.LdsModels.real;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

class KalmanTest {
    private static final double NAN = Double.NaN;

    @Test
    void oneScalarStepGivesTheWorkedFigure() {
        KalmanFilter filter = new KalmanFilter(new double[] {0}, Matrices.diagonal(0.30));
        filter.predict(new LinearGaussian(Matrices.diagonal(1), new double[] {1}, Matrices.diagonal(0.64)));
        assertEquals(1, filter.mean()[0]);
        assertEquals(0.94, filter.covariance().get(0), 1e-15);
        filter.update(LdsModels.scalar(1, 0, 0.36, 0, 0).sensor(), new double[] {2}, 0);
        assertEquals(0.7231, filter.gain().get(0), 5e-5);
        assertEquals(0.2603, filter.covariance().get(0), 5e-5);
        assertEquals(1.7231, filter.mean()[0], 5e-5);
    }

    @Test
    void aPerfectSensorIsCopied() {
        Lds any = LdsModels.general(3, 3, new Rng(1));
        Lds model = new Lds(
                any.transition(),
                any.processNoise(),
                Matrices.identity(3),
                new DMatrixRMaj(3, 3),
                any.initialMean(),
                any.initialCovariance());
        DMatrixRMaj x = model.sample(20, new Rng(2)).observations();
        GaussianSeries filtered = Kalman.filter(model, x).filtered();
        LdsModels.assertClose(x, filtered.means(), 1e-13);
        assertEquals(0, CommonOps_DDRM.elementMaxAbs(filtered.covariances()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e16, 1e40, 1e200})
    void aConstantUnderAHugePriorGivesTheRunningMean(double prior) {
        DMatrixRMaj x = plain(LdsModels.matrix(50, 1, new Rng(3)));
        Posterior posterior = Kalman.smooth(LdsModels.scalar(1, 0, 2, 0, prior), x);
        double sum = 0;
        for (int n = 0; n < 50; n++) {
            sum += x.get(n);
            assertEquals(sum / (n + 1), posterior.filtered().mean(n)[0], 1e-14);
            assertEquals(2.0 / (n + 1), posterior.filtered().variance(n, 0), 1e-14);
            assertEquals(2.0 / 50, posterior.smoothed().variance(n, 0), 1e-14);
        }
    }

    @Test
    void withoutDynamicsEachStepIsProbabilisticPca() {
        RealMatrix w = LdsModels.matrix(3, 2, new Rng(4));
        Lds model = new Lds(
                new DMatrixRMaj(2, 2),
                Matrices.diagonal(1, 1),
                plain(w),
                Matrices.diagonal(0.3, 0.3, 0.3),
                new double[2],
                Matrices.diagonal(1, 1));
        DMatrixRMaj x = model.sample(5, new Rng(5)).observations();
        RealMatrix inverse = MatrixUtils.inverse(w.transpose().multiply(w).add(real(Matrices.diagonal(0.3, 0.3))));
        GaussianSeries smoothed = Kalman.smooth(model, x).smoothed();
        LdsModels.assertClose(plain(real(x).multiply(w).multiply(inverse)), smoothed.means(), 1e-13);
        LdsModels.assertClose(plain(inverse.scalarMultiply(0.3)), smoothed.covariance(2), 1e-14);
    }

    @Test
    void reportedGainsSatisfyTheBooksEquations() {
        Lds model = LdsModels.general(3, 2, new Rng(6));
        DMatrixRMaj x = model.sample(8, new Rng(7)).observations();
        Posterior p = Kalman.infer(model, x, Output.values());
        RealMatrix a = real(model.transition());
        RealMatrix c = real(model.observation());
        for (int n = 0; n < 7; n++) {
            RealMatrix k = real(p.predicted().covariance(n))
                    .multiply(c.transpose())
                    .multiply(MatrixUtils.inverse(real(p.predictedObservations().covariance(n))));
            LdsModels.assertClose(plain(k), p.gain(n), 1e-12);
            RealMatrix mean = real(p.predicted().mean(n)).add(k.multiply(real(Matrices.row(p.innovations(), n))));
            assertArrayEquals(plain(mean).data, p.filtered().mean(n), 1e-12);
            RealMatrix j = real(p.filtered().covariance(n))
                    .multiply(a.transpose())
                    .multiply(MatrixUtils.inverse(real(p.predicted().covariance(n + 1))));
            LdsModels.assertClose(plain(j), p.smootherGain(n), 1e-12);
            RealMatrix signal = c.multiply(real(p.smoothed().mean(n))).add(real(model.observationOffset()));
            assertArrayEquals(plain(signal).data, p.smoothedSignals().mean(n), 1e-12);
            RealMatrix spread = c.multiply(real(p.smoothed().covariance(n))).multiply(c.transpose());
            LdsModels.assertClose(plain(spread), p.smoothedSignals().covariance(n), 1e-12);
        }
    }

    /** New link objects at every step rule out reuse, so that run is the yardstick for both short cuts. */
    @ParameterizedTest
    @ValueSource(ints = {1, 500, 9000, ForwardPass.TAPE_NUMBERS})
    void reusedGainsAndRefilledTapesChangeNothing(int tapeNumbers) {
        Lds model = LdsModels.general(3, 2, new Rng(8));
        DMatrixRMaj x = LdsModels.withGaps(model.sample(800, new Rng(9)).observations(), 0.003, new Rng(10));
        StateSpace fresh = new StateSpace(model.prior(), n -> model.dynamics(), n -> model.sensor());
        Posterior expected = new KalmanRun(fresh, x, Output.values()).run();
        KalmanRun run = new KalmanRun(model.stateSpace(), x, tapeNumbers, Output.values());
        assertTrue(run.advance(400));
        assertEquals(0.25, run.progress());
        Posterior actual = run.run();
        assertEquals(expected.logLikelihood(), actual.logLikelihood(), 1e-10);
        LdsModels.assertClose(
                expected.filtered().covariances(), actual.filtered().covariances(), 1e-12);
        LdsModels.assertClose(expected.smoothed().means(), actual.smoothed().means(), 1e-12);
        LdsModels.assertClose(
                expected.smoothed().covariances(), actual.smoothed().covariances(), 1e-12);
        LdsModels.assertClose(expected.pairCovariances(), actual.pairCovariances(), 1e-12);
        Posterior means = new KalmanRun(model.stateSpace(), x, tapeNumbers, Output.SMOOTHED_MEANS).run();
        LdsModels.assertClose(actual.smoothed().means(), means.smoothed().means(), 0);
        assertEquals(0, means.smoothed().covariances().numRows);
    }

    @Test
    void theGainIsReusedOnceTheCovarianceSettles() {
        for (int seed = 0; seed < 20; seed++) {
            Lds model = LdsModels.general(4, 2, new Rng(seed));
            KalmanRun run = new KalmanRun(model.stateSpace(), new DMatrixRMaj(500, 2));
            run.run();
            assertTrue(run.filter().belief.reused(), "seed " + seed);
        }
    }

    @Test
    void stepsMayComeInAnyOrderAndCopiesAreIndependent() {
        Lds model = LdsModels.scalar(2, 1, 4, 0, 0);
        KalmanFilter filter = new KalmanFilter(new double[] {1}, Matrices.diagonal(1));
        filter.predict(model.dynamics());
        filter.predict(model.dynamics());
        KalmanFilter copy = filter.copy();
        filter.update(model.sensor(), new double[] {3}, 0);
        filter.update(model.sensor(), new double[] {7}, 0);
        double variance = 1 / (1 / 21.0 + 2 / 4.0);
        assertEquals(variance, filter.covariance().get(0), 1e-14);
        assertEquals(variance * (4 / 21.0 + 10 / 4.0), filter.mean()[0], 1e-14);
        assertEquals(21, copy.covariance().get(0), 1e-13);
        assertEquals(4, copy.mean()[0]);
    }

    @Test
    void aResetGivesTheOptimalProposal() {
        Lds model = LdsModels.scalar(0.5, 1, 3, 0, 1);
        LinearGaussian dynamics = model.dynamics();
        LinearGaussian sensor = model.sensor();
        KalmanFilter filter = new KalmanFilter(model.initialMean(), model.initialCovariance());
        double[] particles = {-2, 0, 6};
        double[] draw = new double[1];
        for (int l = 0; l < 3; l++) {
            filter.reset(particles, l);
            filter.predict(dynamics);
            double miss = 1 - particles[l] / 2;
            assertEquals(
                    -(Math.log(8 * Math.PI) + miss * miss / 4) / 2, filter.update(sensor, new double[] {1}, 0), 1e-14);
            filter.sample(new Rng(l), draw, 0);
            assertEquals(particles[l] / 2 + miss / 4 + Math.sqrt(0.75) * new Rng(l).gaussian(), draw[0], 1e-14);
            assertEquals(l > 0, filter.belief.reused());
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-30, 1, 1e30})
    void impossibleDataNameTheFirstImpossibleStep(double unit) {
        Lds constant = LdsModels.scalar(1, 0, 0, 0.7 * unit, unit * unit);
        assertRefused(
                "observations[3]",
                () -> Kalman.smooth(constant, LdsModels.column(unit, NAN, unit, 1.000001 * unit, 0)));
        double first = Kalman.filter(constant, LdsModels.column(0)).logLikelihood();
        assertEquals(first, Kalman.filter(constant, LdsModels.column(0, 0, 0)).logLikelihood());
    }

    @Test
    void aNoiselessOscillatorStaysPossibleThroughItsZeros() {
        double c = Math.cos(Math.PI / 6);
        Lds model = new Lds(
                Matrices.of(2, 2, c, -0.5, 0.5, c),
                new DMatrixRMaj(2, 2),
                Matrices.of(1, 2, 1, 0),
                new DMatrixRMaj(1, 1),
                new double[2],
                Matrices.diagonal(1, 1));
        DMatrixRMaj x = LdsModels.column(IntStream.range(0, 5000)
                .mapToDouble(n -> Math.cos(n % 12 * Math.PI / 6))
                .toArray());
        assertArrayEquals(
                new double[] {1, 0}, Kalman.smooth(model, x).smoothed().mean(0), 1e-14);
    }

    /** With more perfect sensors than sources of noise, most readings are determined, and must stay possible. */
    @Test
    void longSamplesFromOverdeterminedModelsAreTracked() {
        for (int seed = 0; seed < Integer.getInteger("models", 30); seed++) {
            Rng rng = new Rng(seed);
            Lds model = LdsModels.withRanks(3, 2 + rng.nextInt(2), 1, 0, 3, rng);
            model = LdsModels.scaled(model, Parameter.TRANSITION, 0.6);
            Lds.Sample sample = model.sample(300, rng);
            DMatrixRMaj x = LdsModels.withGaps(sample.observations(), seed % 2 * 0.1, rng);
            GaussianSeries smoothed = Kalman.smooth(model, x).smoothed();
            for (int i = 0; i < 900; i++) {
                double tolerance = 1e-9 + 6 * Math.sqrt(smoothed.variance(i / 3, i % 3));
                assertEquals(sample.states().get(i), smoothed.means().get(i), tolerance, "seed " + seed);
            }
        }
    }

    @Test
    void overflowIsRefusedAndUnderflowIsHarmless() {
        Lds explosive = LdsModels.scalar(1e10, 1, 1, 0, 1);
        double[] missing = new double[40];
        Arrays.fill(missing, NAN);
        assertRefused("observations[16]", () -> Kalman.smooth(explosive, LdsModels.column(missing)));
        assertRefused("horizon", () -> Kalman.forecast(explosive, LdsModels.column(1), 40));
        assertRefused(
                "observations[1]", () -> Kalman.smooth(LdsModels.scalar(1, 1, 1, 0, 1), LdsModels.column(0, 1e200)));
        Posterior decayed = Kalman.smooth(LdsModels.scalar(0.5, 0, 1, 0, 1), new DMatrixRMaj(2000, 1));
        assertEquals(1 / (1 + 4 / 3.0), decayed.smoothed().variance(0, 0), 1e-13);
    }

    @Test
    void badInputNamesItsField() {
        DMatrixRMaj one = Matrices.diagonal(1);
        Lds model = LdsModels.scalar(1, 1, 1, 0, 1);
        assertRefused("processNoise[0][0]", () -> LdsModels.scalar(1, -1, 1, 0, 1));
        assertRefused("transition[0][0]", () -> LdsModels.scalar(NAN, 1, 1, 0, 1));
        assertRefused("observation", () -> new Lds(one, one, new DMatrixRMaj(1, 2), one, new double[1], one));
        assertRefused("initialMean", () -> new Lds(one, one, one, one, new double[2], one));
        assertRefused("observations[0]", () -> Kalman.filter(model, new DMatrixRMaj(3, 2)));
        assertRefused("observations", () -> Kalman.filter(model, new DMatrixRMaj(0, 1)));
        assertRefused(
                "observations", () -> Kalman.filter(LdsModels.general(40, 1, new Rng(1)), new DMatrixRMaj(100_000, 1)));
    }

    static void assertRefused(String field, Executable call) {
        assertEquals(field, assertThrows(InvalidInput.class, call).field());
    }
}
