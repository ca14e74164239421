package trellis.lds;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.lds.LdsModels.plain;
import static trellis.lds.LdsModels.real;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Learner;
import trellis.math.Learners;
import trellis.math.Matrices;
import trellis.math.Rng;

class LdsLearnerTest {
    private static final List<Parameter> ALL = List.of(Parameter.values());
    private static final List<Parameter> NOISES = List.of(Parameter.PROCESS_NOISE, Parameter.OBSERVATION_NOISE);

    /** The book's M step for one link, from raw moments of the dense joint Gaussian. */
    private static final class Moments {
        private final DMatrixRMaj weights;
        private final RealMatrix offset;
        private RealMatrix yy;
        private RealMatrix yz;
        private RealMatrix zz;
        private int count;

        Moments(DMatrixRMaj weights, double[] offset) {
            this.weights = weights;
            this.offset = real(offset);
            yy = MatrixUtils.createRealMatrix(weights.numRows, weights.numRows);
            yz = MatrixUtils.createRealMatrix(weights.numRows, weights.numCols);
            zz = MatrixUtils.createRealMatrix(weights.numCols, weights.numCols);
        }

        /** A negative {@code z} stands for the constant 1. */
        void add(DenseJoint joint, int y, int z) {
            int rows = weights.numRows;
            int columns = weights.numCols;
            RealMatrix output = joint.mean(y, rows).subtract(offset);
            RealMatrix input = z < 0 ? real(1) : joint.mean(z, columns);
            yy = yy.add(output.multiply(output.transpose())).add(joint.covariance(y, rows, y, rows));
            yz = yz.add(output.multiply(input.transpose()));
            zz = zz.add(input.multiply(input.transpose()));
            if (z >= 0) {
                yz = yz.add(joint.covariance(y, rows, z, columns));
                zz = zz.add(joint.covariance(z, columns, z, columns));
            }
            count++;
        }

        void check(boolean learnsWeights, double[] actual, boolean learnsNoise, DMatrixRMaj before, DMatrixRMaj after) {
            RealMatrix w = learnsWeights ? yz.multiply(MatrixUtils.inverse(zz)) : real(weights);
            assertArrayEquals(plain(w).data, actual, learnsWeights ? 1e-10 : 0);
            RealMatrix cross = w.multiply(yz.transpose());
            RealMatrix noise = yy.subtract(cross)
                    .subtract(cross.transpose())
                    .add(w.multiply(zz).multiply(w.transpose()));
            LdsModels.assertClose(
                    learnsNoise ? plain(noise.scalarMultiply(1.0 / count)) : before, after, learnsNoise ? 1e-10 : 0);
        }
    }

    @Test
    void everySubsetOfParametersMatchesTheDenseMStepOnPartlyMissingRows() {
        for (int subset = 0; subset < 64; subset++) {
            Rng rng = new Rng(subset);
            Lds model = LdsModels.withRanks(2, 3, 1 + rng.nextInt(2), 3, 2, rng);
            List<DMatrixRMaj> sequences = IntStream.of(4, 1, 3)
                    .mapToObj(n ->
                            LdsModels.withGaps(model.sample(n, rng.stream(n)).observations(), 0.35, rng))
                    .toList();
            int bits = subset;
            compareRound(
                    model,
                    sequences,
                    IntStream.range(0, 6)
                            .filter(i -> (bits >> i & 1) == 1)
                            .mapToObj(ALL::get)
                            .toList());
        }
    }

    @Test
    void theMStepIsRightOnceGainsAreReused() {
        Lds model = new Lds(
                Matrices.diagonal(0.5),
                Matrices.diagonal(1),
                LdsModels.column(1, 2),
                Matrices.of(2, 2, 0.01, 0.005, 0.005, 0.02),
                new double[1],
                Matrices.diagonal(1));
        DMatrixRMaj x = model.sample(36, new Rng(1)).observations();
        IntStream.range(18, 36).forEach(n -> x.set(n, 1, Double.NaN));
        compareRound(model, List.of(x), ALL);
    }

    @Test
    void theNileReachesItsPublishedVariances() throws IOException {
        double[] flow = Files.readAllLines(Path.of("demos/data/nile.csv")).stream()
                .skip(1)
                .mapToDouble(line -> Double.parseDouble(line.split(",")[1]))
                .toArray();
        Fit<Lds> fit = fit(LdsModels.scalar(1, 1000, 10_000, 0, 1e7), LdsModels.column(flow), NOISES, 1000);
        assertEquals(15099.7, fit.model().observationNoise().get(0), 0.05);
        assertEquals(1468.50, fit.model().processNoise().get(0), 0.005);
        assertEquals(-641.58558, fit.logLikelihoods()[999], 5e-6);
        Lds diffuse = fit(LdsModels.scalar(1, 1000, 10_000, 0, 1e20), LdsModels.column(flow), NOISES, 1000)
                .model();
        assertEquals(15098.5, diffuse.observationNoise().get(0), 0.05);
        assertEquals(1469.18, diffuse.processNoise().get(0), 0.005);
    }

    @Test
    void dataNearABillionGiveTheSameNoises() {
        DMatrixRMaj x = walk(200);
        Lds near = fit(LdsModels.scalar(1, 2, 2, 0, 10), x, NOISES, 30).model();
        CommonOps_DDRM.add(x, 1e9);
        Lds far = fit(LdsModels.scalar(1, 2, 2, 1e9, 10), x, NOISES, 30).model();
        LdsModels.assertClose(near.processNoise(), far.processNoise(), 1e-6);
        LdsModels.assertClose(near.observationNoise(), far.observationNoise(), 1e-6);
        assertEquals(30, fit(LdsModels.scalar(1, 2, 2, 1e9, 10), x, ALL, 30).logLikelihoods().length);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1, 5, 1e9})
    void aConstantColumnEndsInAPlainMessage(double value) {
        double[] values = new double[30];
        Arrays.fill(values, value);
        for (List<Parameter> learn : List.of(NOISES, ALL)) {
            assertCollapses(0, fit(LdsModels.scalar(1, 1, 1, value, 1), LdsModels.column(values), learn, 3000));
        }
    }

    @Test
    void aDuplicatedColumnEndsInAPlainMessage() {
        DMatrixRMaj x = plain(real(walk(50)).multiply(real(1, 1).transpose()));
        Lds start = new Lds(
                Matrices.diagonal(1),
                Matrices.diagonal(1),
                LdsModels.column(1, 0.5),
                Matrices.diagonal(1, 2),
                new double[1],
                Matrices.diagonal(1));
        assertCollapses(1, fit(start, x, ALL, 100));
    }

    @Test
    void oneRowLeavesTheDynamicsAloneAndSaysSo() {
        Fit<Lds> fit = fit(LdsModels.scalar(0.9, 2, 1, 0, 1), LdsModels.column(3), ALL, 500);
        assertCollapses(0, fit);
        assertEquals(2, fit.model().processNoise().get(0));
        assertTrue(fit.warnings().toString().contains("No step of the data bears on transition"));
    }

    @Test
    void noValuesLeaveTheSensorAloneAndSaySo() {
        Fit<Lds> fit = fit(LdsModels.scalar(0.9, 2, 3, 0, 1), LdsModels.column(Double.NaN, Double.NaN), ALL, 5);
        assertEquals(3, fit.model().observationNoise().get(0));
        assertEquals(2, fit.model().processNoise().get(0), 1e-13);
        assertTrue(fit.warnings().toString().contains("Column 0 has no values"));
    }

    @Test
    void aFarOutlierOrManyEqualValuesStillFit() {
        DMatrixRMaj outlier = walk(100);
        outlier.set(40, 0, 1e15);
        DMatrixRMaj mostlyZero = new DMatrixRMaj(100, 1);
        mostlyZero.set(70, 0, 1);
        for (DMatrixRMaj x : List.of(outlier, mostlyZero)) {
            for (List<Parameter> learn : List.of(NOISES, ALL)) {
                assertEquals(
                        Fit.Status.OUT_OF_ITERATIONS,
                        fit(LdsModels.scalar(1, 1, 1, 0, 1), x, learn, 100).status());
            }
        }
    }

    @Test
    void aStateThatNeverMovesKeepsItsCoefficientsAndItsZeros() {
        Lds start = new Lds(
                Matrices.of(2, 2, 0.9, 0.25, 0, 0.5),
                Matrices.diagonal(1, 0),
                Matrices.of(1, 2, 1, 0.75),
                Matrices.diagonal(1),
                new double[2],
                Matrices.diagonal(1, 0));
        Fit<Lds> fit = fit(start, walk(60), ALL, 20);
        assertArrayEquals(new double[] {0.25, 0.5}, Matrices.column(fit.model().transition(), 1));
        assertArrayEquals(new double[2], Matrices.column(fit.model().processNoise(), 1), 0);
        assertEquals(0.75, fit.model().observation().get(1));
        assertTrue(fit.warnings().toString().contains("never varies"));
    }

    @Test
    void identicalStartingStatesAndSingularNoisesStillClimb() {
        DMatrixRMaj identity = Matrices.diagonal(1, 1, 1);
        Lds twins =
                new Lds(identity, identity, Matrices.of(1, 3, 1, 1, 1), Matrices.diagonal(1), new double[3], identity);
        assertEquals(Fit.Status.OUT_OF_ITERATIONS, fit(twins, walk(60), ALL, 50).status());
        for (int seed = 0; seed < Integer.getInteger("models", 10); seed++) {
            Rng rng = new Rng(seed);
            Lds model = LdsModels.withRanks(3, 2, 1 + rng.nextInt(3), 1 + rng.nextInt(2), 3, rng);
            model = LdsModels.scaled(model, Parameter.TRANSITION, 0.5);
            DMatrixRMaj x = LdsModels.withGaps(model.sample(60, rng).observations(), 0.1, rng);
            Fit<Lds> fit = fit(model, x, ALL, 20);
            assertEquals(Fit.Status.OUT_OF_ITERATIONS, fit.status(), seed + " " + fit.warnings());
        }
    }

    @Test
    void aPerfectSensorGivesLeastSquaresAndHoldsThePrior() {
        DMatrixRMaj x = walk(50);
        double cross =
                IntStream.range(1, 50).mapToDouble(n -> x.get(n) * x.get(n - 1)).sum();
        double squares =
                IntStream.range(0, 49).mapToDouble(n -> x.get(n) * x.get(n)).sum();
        Fit<Lds> fit = fit(LdsModels.scalar(0.5, 1, 0, x.get(0), 1e-12), x, ALL, 5);
        assertEquals(Fit.Status.OUT_OF_ITERATIONS, fit.status());
        assertEquals(cross / squares, fit.model().transition().get(0), 1e-13);
        assertEquals(1e-12, fit.model().initialCovariance().get(0));
        assertTrue(fit.warnings().toString().contains("shrink initialCovariance"));
    }

    @Test
    void badSequencesAreNamed() {
        List<DMatrixRMaj> impossible = List.of(LdsModels.column(1, 1), LdsModels.column(2, 2, 3));
        KalmanTest.assertRefused(
                "sequences[1][2]", () -> new LdsLearner(impossible, ALL).improve(LdsModels.scalar(1, 0, 0, 0, 1)));
        KalmanTest.assertRefused("sequences[1][0]", () -> new LdsLearner(List.of(walk(3), new DMatrixRMaj(3, 2)), ALL));
        KalmanTest.assertRefused("sequences", () -> new LdsLearner(List.of(), ALL));
    }

    private static DMatrixRMaj walk(int steps) {
        return LdsModels.scalar(1, 1, 1, 0, 1).sample(steps, new Rng(1)).observations();
    }

    /** Every fit here must climb, whatever else it does. */
    private static Fit<Lds> fit(Lds start, DMatrixRMaj x, List<Parameter> learn, int iterations) {
        Fit<Lds> fit = new Em<>(
                        Learners.neverFalling(new LdsLearner(List.of(x), learn)), start, iterations, Em.ALL_ITERATIONS)
                .run();
        double[] trace = fit.logLikelihoods();
        for (int i = 1; i < trace.length; i++) {
            assertTrue(trace[i] >= trace[i - 1] - 1e-9 * Math.max(1, Math.abs(trace[i])), "round " + i);
        }
        assertTrue(Double.isFinite(Kalman.infer(fit.model(), x).logLikelihood()));
        return fit;
    }

    private static void assertCollapses(int column, Fit<Lds> fit) {
        String warnings = fit.warnings().toString();
        assertEquals(Fit.Status.DEGENERATE, fit.status(), warnings);
        assertTrue(warnings.contains("noise of column " + column + " has shrunk"), warnings);
    }

    private static void compareRound(Lds model, List<DMatrixRMaj> sequences, List<Parameter> learn) {
        Moments start = new Moments(LdsModels.column(model.initialMean()), new double[model.stateSize()]);
        Moments dynamics = new Moments(model.transition(), model.transitionOffset());
        Moments sensor = new Moments(model.observation(), model.observationOffset());
        double logLikelihood = 0;
        for (DMatrixRMaj x : sequences) {
            DenseJoint joint = new DenseJoint(n -> model, x.numRows);
            logLikelihood += IntStream.range(0, x.numRows)
                    .mapToDouble(n -> joint.observe(x, n))
                    .sum();
            start.add(joint, joint.state(0), -1);
            for (int n = 0; n < x.numRows; n++) {
                if (n > 0) {
                    dynamics.add(joint, joint.state(n), joint.state(n - 1));
                }
                if (!Arrays.stream(Matrices.row(x, n)).allMatch(Double::isNaN)) {
                    sensor.add(joint, joint.reading(n), joint.state(n));
                }
            }
        }
        Learner.Round<Lds> round = new LdsLearner(sequences, learn).improve(model);
        Lds next = round.improved();
        assertEquals(logLikelihood, round.logLikelihood(), 1e-10);
        start.check(
                learn.contains(Parameter.INITIAL_MEAN),
                next.initialMean(),
                learn.contains(Parameter.INITIAL_COVARIANCE),
                model.initialCovariance(),
                next.initialCovariance());
        dynamics.check(
                learn.contains(Parameter.TRANSITION),
                next.transition().data,
                learn.contains(Parameter.PROCESS_NOISE),
                model.processNoise(),
                next.processNoise());
        sensor.check(
                learn.contains(Parameter.OBSERVATION),
                next.observation().data,
                learn.contains(Parameter.OBSERVATION_NOISE),
                model.observationNoise(),
                next.observationNoise());
    }
}
